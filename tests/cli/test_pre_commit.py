import json
import os
import re
import shutil
import subprocess
import sys

import pytest
import yaml
from helpers.projects import REPOSITORY, example

from hipify import buildfiles
from hipify.cli.hooks import main
from hipify.syntax.languages import HEADER_SUFFIXES, UNIT_SUFFIXES

UNPORTABLE = "void reset() { cudaVDPAUGetDevice(); }\n"
PACKAGE = ("hipify", "mappings", "pyproject.toml", "README.md", "LICENSE", ".pre-commit-hooks.yaml")


def git(folder, *arguments):
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    command = ["git", *identity, "-c", "commit.gpgsign=false", *arguments]
    return subprocess.run(command, cwd=folder, check=True, capture_output=True, text=True).stdout


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


@pytest.fixture
def configuration(tmp_path):
    """The manual's configuration, pointing at a repository that holds this working tree."""
    hooks = tmp_path / "hooks"
    hooks.mkdir()
    for name in PACKAGE:
        if (REPOSITORY / name).is_dir():
            shutil.copytree(REPOSITORY / name, hooks / name, ignore=shutil.ignore_patterns("*.pyc"))
        else:
            shutil.copy(REPOSITORY / name, hooks)
    git(hooks, "init")
    git(hooks, "add", ".")
    git(hooks, "commit", "-m", "Hooks")
    text = example("pre-commit.md", "yaml").replace("URL", json.dumps(str(hooks)))
    return text.replace("REVISION", json.dumps(git(hooks, "rev-parse", "HEAD").strip()))


def test_hooks(configuration, tmp_path):
    project = tmp_path / "project"
    write(
        project,
        {
            ".pre-commit-config.yaml": configuration,
            "hipify.toml": 'exclude = ["vendor"]\n',
            "old/reset.cu": UNPORTABLE,
            "include/own.h": "inline void cudaVDPAUGetDevice() {}\n",
            "src/free.cu": "void release(int *p) { cudaFree(p); }\n",
        },
    )
    git(project, "init")
    environment = {**os.environ, "PRE_COMMIT_HOME": str(tmp_path / "cache")}

    def run(*arguments):
        git(project, "add", ".")
        command = [sys.executable, "-m", *arguments]
        finished = subprocess.run(
            command, cwd=project, env=environment, capture_output=True, text=True
        )
        return finished.returncode, finished.stdout + finished.stderr

    def passes(*arguments):
        status, output = run(*arguments)
        assert status == 0, output

    passes(*example("pre-commit.md", "sh").split())
    status, output = run("pre_commit", "run")
    assert status == 1 and "Updated hip/free.hip" in output, output
    assert "hipFree" in (project / "hip/free.hip").read_text()
    passes("pre_commit", "run")

    write(project, {"vendor/a.cu": UNPORTABLE, "app/own.cu": '#include "own.h"\n' + UNPORTABLE})
    for name in ("vendor/a.cu", "app/own.cu"):
        passes("pre_commit", "run", "hipify-check", "--files", name)

    write(project, {"old/reset.cu": "\n" + UNPORTABLE + UNPORTABLE.replace("reset", "again")})
    status, output = run("pre_commit", "run", "hipify-check")
    assert status == 1 and "old/reset.cu:3:" in output and "old/reset.cu:2:" not in output, output

    # The wheel that pre-commit built also puts the CMake module where find_package looks.
    assert list((tmp_path / "cache").glob("*/py_env*/share/cmake/hipify/hipify-config.cmake"))


def test_the_check_is_given_every_kind_of_source_and_build_file():
    hooks = yaml.safe_load((REPOSITORY / ".pre-commit-hooks.yaml").read_text())
    is_given = re.compile(hooks[0]["files"]).search
    suffixes = [*UNIT_SUFFIXES, *HEADER_SUFFIXES, *buildfiles._CONVERTER_BY_SUFFIX]
    names = [*buildfiles._CONVERTER_BY_NAME, *(f"a{suffix}" for suffix in suffixes)]
    names += ["a.h.in", "a.cmake.in", "Makefile.cuda"]
    assert [name for name in names if not (is_given(name) and is_given(f"sub/{name}"))] == []
    assert not any(map(is_given, ["README.md", "a.pyc", "a.cu.orig"]))


def test_the_check_reports_build_files(tmp_path, monkeypatch, capsys):
    extension = "from torch.utils.cpp_extension import CUDAExtension\nf(libraries=['nppc'])\n"
    write(tmp_path, {"setup.py": extension, "meson.build": "cc.find_library('nppc')\n"})
    monkeypatch.chdir(tmp_path)
    for name in ("setup.py", "meson.build"):
        assert main(["check", name]) == 1
        assert "[HIP604]" in capsys.readouterr().err


def test_only_the_warnings_of_changed_files_are_shown_again(tmp_path, monkeypatch, capsys):
    lock = "__global__ void k(int *lock) { while (atomicCAS(lock, 0, 1)) {} }\n"
    write(tmp_path, {"src/a.cu": lock, "src/b.cu": lock, "src/c.cu": UNPORTABLE})
    monkeypatch.chdir(tmp_path)

    def reported():
        assert main(["convert", "src", "-o", "hip"]) == 1
        return re.findall(r"(?m)^src/(\w+)", capsys.readouterr().err)

    assert reported() == ["a", "b", "c"]
    write(tmp_path, {"src/b.cu": lock + "int more;\n"})
    assert reported() == ["b", "c"]

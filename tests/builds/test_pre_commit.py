import json
import os
import shutil
import subprocess
import sys

import pytest
from helpers.projects import REPOSITORY, example

from hipify import Diagnostic, HipifyError
from hipify.diagnostics.baseline import new_diagnostics, write_baseline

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


def test_baseline_moves_with_the_project(tmp_path):
    def finding(folder, line):
        return Diagnostic(
            str(tmp_path / folder / "a.cu"), line, 1, "error", "HIP101", "no such name"
        )

    write_baseline(tmp_path / "here/baseline.json", [finding("here", 1)])
    (tmp_path / "here").rename(tmp_path / "there")
    findings = [finding("there", 5), finding("there", 9)]
    assert new_diagnostics(tmp_path / "there/baseline.json", findings) == findings[1:]


@pytest.mark.parametrize(
    ("text", "message"),
    [('{"version": 2}', "format version 2"), ("[", "not a baseline"), (None, "--write-baseline")],
)
def test_unusable_baseline(tmp_path, text, message):
    if text:
        (tmp_path / "baseline.json").write_text(text)
    with pytest.raises(HipifyError, match=message):
        new_diagnostics(tmp_path / "baseline.json", [])

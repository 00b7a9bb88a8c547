import json
import os
import subprocess
import sysconfig
from pathlib import Path

import pytest
from helpers.projects import copy_project, example

from hipify import Settings, translate
from hipify.cli.main import main
from hipify.compat.legacy import REFUSED, is_legacy

CUDA = "void f(int *p) { cudaFree(p); }\n"
UNPORTABLE = "void f() { cudaVDPAUGetDevice(); }\n"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("sub").mkdir()
    for name in ("a.cu", "sub/b.cu"):
        Path(name).write_text(CUDA)


def test_manual_page(tmp_path):
    folder = copy_project("findcuda", tmp_path / "project")
    path = sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"]
    script = ["sh", "-ec", example("other-tools.md", "sh")]
    finished = subprocess.run(
        script, cwd=folder, env={**os.environ, "PATH": path}, capture_output=True, check=True
    )
    assert b"[HIPIFY] info: file 'squares.cu' statistics:" in finished.stderr
    assert b"cudaMalloc => hipMalloc: 1" in finished.stderr
    assert (folder / "squares.hip").read_text() == (folder / "out/squares.cu.hip").read_text()
    assert "hipLaunchKernelGGL(squares, 1, 8, 0, 0, device);" in (folder / "squares.cu").read_text()


def test_second_run_in_place_keeps_edits():
    assert main(["-inplace", "a.cu"]) == 0
    Path("a.cu").write_text(Path("a.cu").read_text() + "void g() { cudaDeviceReset(); }\n")
    assert main(["--inplace", "a.cu"]) == 0
    assert "hipDeviceReset" in Path("a.cu").read_text()
    assert Path("a.cu.prehip").read_text() == CUDA


def test_examine_writes_nothing(capsys):
    assert main(["-examine", "a.cu"]) == 0
    output = capsys.readouterr()
    assert output.out == "" and "CONVERTED refs count: 1" in output.err


@pytest.mark.parametrize("flag", ["-exclude-dirs=other,sub", "-exclude-files=sub/b.cu"])
def test_exclusion(flag):
    assert main(["-inplace", flag, "a.cu", "sub/b.cu"]) == 0
    assert Path("sub/b.cu").read_text() == CUDA != Path("a.cu").read_text()


def test_whitelist(capsys):
    Path("a.cu").write_text(UNPORTABLE)
    assert main(["-no-output", "-quiet-warnings", "a.cu"]) == 1
    assert "a.cu:1:12: error" in capsys.readouterr().err
    assert main(["-no-output", "-whitelist", "cudaVDPAUGetDevice", "a.cu"]) == 0


def test_whole_database():
    entry = {"directory": os.getcwd(), "file": "a.cu", "command": "nvcc -c a.cu"}
    Path("sub/compile_commands.json").write_text(json.dumps([entry]))
    assert main(["-p", "sub"]) == 0
    assert "hipFree" in Path("a.cu.hip").read_text()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        *(([f"-{name}", "a.cu"], f"-{name} is not supported") for name in REFUSED),
        (["-miopen", "-o", "x", "a.cu", "sub/b.cu"], "-o takes one input"),
        (["-miopen", "-o", "a.cu", "a.cu"], "would replace the input"),
        (["-inplace", "-o=x", "a.cu"], "cannot be used together"),
        (["-inplace", "-bogus", "a.cu"], "-bogus is not a flag"),
        (["-inplace", "missing.cu"], "no such file"),
    ],
)
def test_refusal(capsys, arguments, message):
    assert main(arguments) == 2
    assert message in capsys.readouterr().err
    assert Path("a.cu").read_text() == CUDA


@pytest.mark.parametrize(
    "line", ["a.cu -o out -Iinclude -DNAME -j2", "sub -p sub -o out", "a.cu -p sub --diff"]
)
def test_our_own_lines_are_not_taken_over(line):
    assert not is_legacy(line.split())


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("k<<<1, 2>>>();", "hipLaunchKernelGGL(k, 1, 2, 0, 0);"),
        (
            "if (a) n::k<int, 2><<<f(1, 2), 2, 8>>>(a);",
            "if (a) hipLaunchKernelGGL((n::k<int, 2>), f(1, 2), 2, 8, 0, a);",
        ),
        (
            "k<<<1, 2, 0, cudaStreamPerThread>>>(a, b);",
            "hipLaunchKernelGGL(k, 1, 2, 0, hipStreamPerThread, a, b);",
        ),
        ("k<<<dim3{1, 2}, 2>>>(a);", None),
        ("table[0]<<<1, 2>>>(a);", None),
        ("CHECK((k<<<1, 2>>>(a)));", None),
        ("k /* why */ <<<1, 2>>>(a);", None),
    ],
)
def test_launch_macro(before, after):
    text = translate(f"void f() {{ {before} }}", settings=Settings(launch_syntax="macro")).text
    assert text.endswith(f"void f() {{ {after or before} }}")

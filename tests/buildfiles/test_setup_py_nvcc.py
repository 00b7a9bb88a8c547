"""A setup.py that calls nvcc itself."""

import sys

import pytest
from helpers.buildfiles import convert
from helpers.converted_builds import commands_of, convert_builds, false_rocm, has

SCRIPT = """import os
import shutil
import subprocess
from os.path import join

home = os.getenv("CUDAHOME") or os.path.dirname(os.path.dirname(shutil.which("nvcc")))
cuda = {"nvcc": join(home, "bin", "nvcc"), "lib64": join(home, "lib64")}
assert b"release 13" in subprocess.check_output([cuda["nvcc"], "--version"])
libraries = ["cudart", "cufft"]
arguments = {"gcc": ["-G"], "nvcc": ["-G", "--compiler-options", "'-fPIC'"]}
arguments["nvcc"] += ["-Xcompiler", os.getenv("H")]
for number in (70, 80):
    option = f"-gencode=arch=compute_{number},code=sm_{number}"
    arguments["nvcc"].insert(0, option)
subprocess.check_call([cuda["nvcc"], *arguments["nvcc"], "-c", "a.cu"])
subprocess.check_call(["g++", "-L" + cuda["lib64"], *("-l" + name for name in libraries)])
"""


@pytest.mark.parametrize("is_dual", [False, True])
def test_it_finds_rocm_and_runs_clang(tmp_path, is_dual):
    rocm, folder = false_rocm(tmp_path / "rocm"), tmp_path / "a project"
    assert convert_builds(folder, {"setup.py": SCRIPT}, dual=is_dual) == []
    variables = {"USE_HIP": "1", "CUDAHOME": "/opt/cuda", "H": "-Ofast,-DA"}
    kernel, link = commands_of(f"{sys.executable} setup.py", folder, rocm, **variables)
    assert has(kernel, "-fPIC", "-Xarch_host", "-Ofast", "-DA")
    assert has(kernel, "-Xarch_device", "-O0") and has(kernel, "-x", "hip", "a.cu")
    assert link == ["g++", f"-L{rocm}/lib", "-lamdhip64", "-lhipfft"]


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ('os.system("nvcc -c a.cu")', "HIP608"),
        ('home = os.path.dirname(shutil.which("nvcc"))', "HIP608"),
        ('run(["nvcc", "a.cu"]); os.system(f"nvcc {flags}")', "HIP625"),
        ('run(["nvcc", "a.cu"]); fast = "--use_fast_math"', "HIP625"),
    ],
)
def test_what_cannot_be_converted_is_named(line, code):
    assert convert("setup.py", f"import os\n{line}\n")[1] == [(2, code)]

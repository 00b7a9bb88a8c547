"""Build files for both vendors."""

import shutil
import subprocess

import pytest
from helpers.buildfiles import convert
from helpers.converting import run_hipify
from helpers.projects import copy_project, example, run_on_device, shell
from helpers.verifying import write_files


@pytest.mark.parametrize("name", ["build.sh", "Makefile.am"])
def test_another_kind_of_file_stays_and_is_reported(name):
    assert convert(name, "nvcc a.cu\n", dual=True) == ("nvcc a.cu\n", [(1, "HIP608")])


def test_the_manuals_examples_build_and_run(toolchain, tmp_path):
    project = copy_project("amplifier", tmp_path / "amplifier")
    shell(toolchain, example("dual.md", "sh"), project)
    run_on_device(toolchain, ["build/amplifier"], project)
    run_on_device(toolchain, ["./amplifier"], project)
    assert run_hipify("convert", project, "--dual", "--diff").stdout == ""


def test_findcuda(toolchain, tmp_path):
    copy_project("findcuda", tmp_path / "cuda")
    cmake = "cmake -B build -DUSE_HIP=ON -DCMAKE_HIP_ARCHITECTURES=gfx1100 && cmake --build build"
    shell(toolchain, f"hipify convert cuda --dual -o both && cd both && {cmake}", tmp_path)
    run_on_device(toolchain, ["both/build/squares"], tmp_path)


OWN_STREAM_TYPE = """#ifndef __DRIVER_TYPES_H__
struct CUstream_st;
typedef struct CUstream_st *cudaStream_t;
#endif
int finish(cudaStream_t stream);
"""
FINISH = "int finish(cudaStream_t stream) { return cudaStreamSynchronize(stream); }\n"
MAKEFILE = """app: main.o finish.o
\tnvcc -o $@ $^
main.o: main.cu
\tnvcc -c $<
finish.o: finish.{suffix}
\t{compiler} -c $<
"""


@pytest.mark.parametrize(("suffix", "compiler"), [("c", "$(CC)"), ("cpp", "g++")])
@pytest.mark.parametrize(
    "includes",
    [
        '#include "api.h"\n#include <cuda_runtime.h>\n',
        '#include "/usr/local/cuda-10.1/include/cuda_runtime.h"\n',
    ],
    ids=["restated type", "full path"],
)
def test_a_host_file_that_meets_cuda_before_any_shim(
    toolchain, tmp_path, includes, suffix, compiler
):
    linkage = 'extern "C"' if suffix == "c" else 'extern "C++"'
    files = {
        "api.h": OWN_STREAM_TYPE,
        f"finish.{suffix}": includes + FINISH,
        "main.cu": f'{linkage} {{\n#include "api.h"\n}}\nint main() {{ return finish(0); }}\n',
        "Makefile": MAKEFILE.format(suffix=suffix, compiler=compiler),
    }
    project = write_files(tmp_path / "project", files)
    steps = ["hipify convert . --dual --in-place", "hipify run make USE_HIP=1", "hipify run ./app"]
    shell(toolchain, " && ".join(steps), project)
    assert run_hipify("convert", project, "--dual", "--diff").stdout == ""


@pytest.mark.skipif(not shutil.which("make"), reason="needs make")
def test_without_the_switch_make_does_what_it_did(tmp_path):
    project = copy_project("amplifier", tmp_path / "amplifier")
    before = subprocess.check_output(["make", "--dry-run", "WITH_CUDNN=1"], cwd=project)
    run_hipify("convert", project, "--dual", "--in-place")
    assert subprocess.check_output(["make", "--dry-run", "WITH_CUDNN=1"], cwd=project) == before


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("format.sh", "clang-format -i src/*.cu\n"),
        ("versions.sh", "nvcc --version | tail -1 > a.cu.log\necho run nvcc a.cu\n"),
        ("install.sh", "# nvcc a.cu\nwhich nvcc\n"),
        ("SConstruct", "# Not a.cu\nProgram('a.c')\n"),
    ],
)
def test_a_file_that_builds_no_cuda_is_not_reported(name, text):
    assert convert(name, text, dual=True) == (text, [])

"""The converted build files, run by the real cmake, make and pip."""

import pytest
from helpers.converting import write_files
from helpers.projects import copy_project, example, rebuilt_after_touching, run_on_device, shell

CMAKE = "cmake -B build -DCMAKE_HIP_ARCHITECTURES=gfx1100 && cmake --build build"


@pytest.mark.full
def test_cmake_with_cudnn(toolchain, tmp_path):
    copy_project("amplifier", tmp_path / "amplifier")
    shell(toolchain, example("cmake.md", "sh"), tmp_path)
    assert "clipped" in run_on_device(toolchain, ["build/amplifier"], tmp_path)


def test_cmake_in_place(toolchain, tmp_path):
    project = copy_project("amplifier", tmp_path / "amplifier")
    shell(toolchain, f"hipify convert . --in-place && {CMAKE}", project)
    assert "amplify.cu" in run_on_device(toolchain, ["build/amplifier"], project)


def test_findcuda(toolchain, tmp_path):
    copy_project("findcuda", tmp_path / "cuda")
    shell(toolchain, f"hipify convert cuda -o hip && cd hip && {CMAKE}", tmp_path)
    run_on_device(toolchain, ["hip/build/squares"], tmp_path)


def test_make(toolchain, tmp_path):
    copy_project("amplifier", tmp_path / "amplifier")
    shell(toolchain, example("build-files.md", "sh", 1), tmp_path)
    converted = tmp_path / "amplifier-hip"
    run_on_device(toolchain, ["./amplifier"], converted)

    rebuilt = rebuilt_after_touching(
        converted / "src/gain.cuh", converted, lambda: shell(toolchain, "make", converted)
    )
    assert rebuilt == ["gain"]


def test_setuptools(toolchain, tmp_path):
    project = copy_project("python", tmp_path / "python")
    (project / "setup.py").write_text(example("setuptools.md", "python"))
    shell(toolchain, example("setuptools.md", "sh"), project)

    [library] = (project / "site").glob("squares.*.so")
    use = (
        "import ctypes, sys; values = (ctypes.c_int * 3)(2, 3, 4);"
        "assert ctypes.CDLL(sys.argv[1]).square_all(values, 3) == 0;"
        "assert list(values) == [4, 9, 16]; print('PASS')"
    )
    run_on_device(toolchain, ["python", "-c", use, library], project)


def test_a_host_compiler_reads_chrono_after_the_runtime(toolchain, tmp_path):
    files = {
        "gpu.h": "#include <cuda_runtime.h>\n",
        "timer.h": "#include <chrono>\n",
        "direct.cpp": "#include <cuda_runtime.h>\n#include <vector>\n#include <chrono>\n",
        "through_headers.cpp": '#include "gpu.h"\n#include "timer.h"\n',
        "before.cpp": '#include <chrono>\n#include "gpu.h"\n',
    }
    write_files(tmp_path / "cuda", files)
    compile_all = "g++ -std=c++20 -D__HIP_PLATFORM_AMD__ -fsyntax-only hip/*.cpp"
    shell(toolchain, f"hipify convert cuda -o hip && {compile_all}", tmp_path)
    assert (tmp_path / "hip/before.cpp").read_text() == files["before.cpp"]

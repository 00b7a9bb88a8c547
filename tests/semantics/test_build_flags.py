"""What a build says of a file reaches its parse: language, standard and forced includes."""

from helpers.converting import write_files

from hipify.project.cache import Job
from hipify.project.isolation import Isolated
from hipify.semantics.setup import Flags, Layout, Setup
from hipify.settings import Settings


def convert(folder, name, **flags):
    worker = Isolated(Setup(Settings(), Layout(str(folder))))
    try:
        return worker.convert([Job(str(folder / name), Flags(**flags))])[0]
    finally:
        worker.close()


def test_a_cpp_file_that_nvcc_compiles_converts_as_a_cu_file(tmp_path):
    text = "__global__ void fill(float *p) { *p = threadIdx.x; }\n"
    write_files(tmp_path, {"a.cpp": text, "a.cu": text})
    assert convert(tmp_path, "a.cpp", language="cuda").text == convert(tmp_path, "a.cu").text


def test_the_builds_standard_decides_what_is_parsed(tmp_path):
    text = """
        #include <cuda_runtime.h>
        #if __cplusplus >= 202002L
        using Limits = cudaDeviceProp;
        #else
        struct Limits { int warpSize; };
        #endif
        int lanes(Limits limits) { return limits.warpSize; }
        """
    write_files(tmp_path, {"a.cu": text})
    assert "hipifyWarpSize" in convert(tmp_path, "a.cu", standard="gnu++20").text
    assert "hipifyWarpSize" not in convert(tmp_path, "a.cu", standard="c++14").text


def test_a_forced_include_comes_before_the_first_line(tmp_path):
    files = {
        "first.h": '#pragma once\n#include "names.h"\nusing Limits = cudaDeviceProp;\n',
        "names.h": "#pragma once\nstruct Other {};\n",
        "a.cu": "int lanes(Limits limits) { return limits.warpSize; }\n",
    }
    write_files(tmp_path, files)
    forced = (str(tmp_path / "first.h"), "cuda_runtime.h", "stdio.h")
    conversion = convert(tmp_path, "a.cu", forced_includes=forced)
    assert "hipifyWarpSize" in conversion.text
    assert conversion.headers == (str(tmp_path / "names.h"), str(tmp_path / "first.h"))
    assert conversion.diagnostics == ()


def test_a_header_that_is_forced_is_not_put_before_itself(tmp_path):
    text = "#pragma once\ninline int lanes(cudaDeviceProp limits) { return limits.warpSize; }\n"
    write_files(tmp_path, {"first.h": text})
    conversion = convert(tmp_path, "first.h", forced_includes=(str(tmp_path / "first.h"),))
    assert "hipifyWarpSize" in conversion.text
    assert conversion.diagnostics == ()

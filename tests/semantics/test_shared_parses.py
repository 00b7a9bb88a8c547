"""Headers are parsed as a part of their includer, and host files first in outline."""

import os

import pytest
from helpers.converting import convert_project

from hipify.base import worker
from hipify.project.converter import Converter
from hipify.project.isolation import Isolated
from hipify.semantics import outline, program, tree
from hipify.semantics.parser import Parser
from hipify.semantics.setup import Setup


@pytest.fixture
def parses(monkeypatch):
    """The main file of each parse, with "outline" for one. The conversion stays in this process."""
    seen, converters, parse = [], {}, Parser.parse

    def counted(self, path, flags, *rest):
        is_outline = any(flag.endswith("outline.pch") for flag in flags)
        seen.append(path.rpartition("/")[2] + (" outline" if is_outline else ""))
        return parse(self, path, flags, *rest)

    def call(self, method, *arguments):
        if self not in converters:
            converters[self] = Converter(Setup(*self._recipe[2]), Parser(is_isolated=True))
        return getattr(converters[self], method)(*arguments)

    monkeypatch.setattr(Parser, "parse", counted)
    monkeypatch.setattr(Isolated, "call", call)
    monkeypatch.setattr(outline, "FEWEST_HEADER_BYTES", 1)
    return seen


def test_one_parse_serves_many_headers(tmp_path, parses):
    files = {f"h{n}.cuh": f"__device__ Pixel f{n}() {{ return {{{n}}}; }}\n" for n in range(9)}
    includes = "".join(f'#include "{name}"\n' for name in files)
    files["a.cu"] = f"using Pixel = float2;\n{includes}__global__ void k() {{}}\n"
    texts, diagnostics = convert_project(tmp_path, files, cache=False, jobs=1)
    assert parses == ["a.cu", "a.cu"] and diagnostics == []
    assert all(f"{{{n}, 0}}" in texts[f"h{n}.cuh"] for n in range(9))


def test_a_header_is_checked_in_the_branches_that_its_includer_skips(tmp_path):
    header = "#ifdef WIDE\n__device__ Pixel f() { return {1}; }\n#endif\nint n;\n"
    unused = "__device__ float3 g() { return {2}; }\n"
    unit = 'using Pixel = float2;\n#include "f.cuh"\n#ifdef OTHER\n#include "g.cuh"\n#endif\n'
    texts, _ = convert_project(tmp_path, {"f.cuh": header, "g.cuh": unused, "a.cu": unit})
    assert "{1, 0}" in texts["f.cuh"] and "{2, 0, 0}" in texts["g.cuh"]


def test_a_template_is_checked_for_a_header_function_that_nothing_calls(tmp_path):
    files = {
        "one.cuh": "#pragma once\ntemplate <class T> __device__ T one() { return T{1}; }\n",
        "use.cuh": '#include "one.cuh"\n__device__ float4 unused() { return {one<float4>()}; }\n',
        "a.cu": '#include "use.cuh"\n',
        "b.cu": '#include "x.h"\n#include "y.h"\n#include "one.cuh"\n',
        "x.h": "",
        "y.h": "",
    }
    assert "T{1}" not in convert_project(tmp_path, files)[0]["one.cuh"]


def test_a_header_follows_a_change_in_its_includer(tmp_path):
    header = "__device__ Pixel f() { return {1}; }\n"
    for kind, expected in (("float2", "{1, 0}"), ("float3", "{1, 0, 0}")):
        files = {"f.cuh": header, "a.cu": f'using Pixel = {kind};\n#include "f.cuh"\n'}
        assert expected in convert_project(tmp_path, files)[0]["f.cuh"]


TYPES = """
    #include <cuda_runtime.h>
    #include <memory>
    using Pixel = float2;
    template <class T> struct Image { T first; Image() { first = T{1}; } };
    inline int generation() { cudaDeviceProp p; cudaGetDeviceProperties(&p, 0); return p.major; }
"""


def test_an_outline_serves_a_file_that_uses_nothing_of_cuda(tmp_path, parses):
    files = {"types.h": TYPES, "a.cpp": '#include "types.h"\nint numbers[] = {1, 2};\n'}
    convert_project(tmp_path, files, cache=False, jobs=1)
    assert parses[0] == "a.cpp outline" and parses.count("a.cpp") <= 1  # That one is for types.h.


@pytest.mark.parametrize(
    "use",
    [
        "int n[] = {1}; auto image = std::make_shared<Image<Pixel>>();",
        "int n[] = {1}; bool f() { return generation() >= 7; }",
    ],
)
def test_an_outline_finds_what_a_whole_parse_does(tmp_path, parses, monkeypatch, use):
    files = {"types.h": TYPES, "a.cpp": f'#include "types.h"\n{use}\n'}
    outlined = convert_project(tmp_path / "outlined", files, cache=False, jobs=1)
    assert parses[0] == "a.cpp outline"
    monkeypatch.setattr(outline, "FEWEST_HEADER_BYTES", 10**9)
    assert convert_project(tmp_path / "whole", files, cache=False, jobs=1) == outlined


def test_a_template_that_only_the_library_instantiates_is_checked(tmp_path, parses):
    header = """
        #include <cuda_runtime.h>
        #include <algorithm>
        #include <vector>
        struct Card { cudaDeviceProp limits; };
        struct Wider {
          template <class T> bool operator()(const T &a, const T &b) const {
            return a.limits.warpSize > b.limits.warpSize;
          }
        };
        """
    source = """
        #include "cards.h"
        void rank(std::vector<Card> &cards) { std::sort(cards.begin(), cards.end(), Wider{}); }
        """
    texts, _ = convert_project(tmp_path, {"cards.h": header, "a.cpp": source}, cache=False, jobs=1)
    assert parses[0] == "a.cpp outline"
    assert "hipifyWarpSize(a.limits.warpSize)" in texts["cards.h"]


def test_a_header_is_parsed_alone_if_its_includer_crashes_clang(tmp_path, monkeypatch):
    parse = Parser.parse

    def crashing(self, path, *rest):
        return os._exit(1) if path.endswith("a.cpp") else parse(self, path, *rest)

    monkeypatch.setattr(Parser, "parse", crashing)
    monkeypatch.setattr(worker, "_is_only_thread", lambda: True)  # A fork keeps the change.
    files = {"f.cuh": "__device__ float2 f() { return {1}; }\n", "a.cpp": '#include "f.cuh"\n'}
    texts, diagnostics = convert_project(tmp_path, files, cache=False)
    assert "{1, 0}" in texts["f.cuh"] and "f.cuh" not in [name for name, *_ in diagnostics]


def test_instantiations_beyond_the_limit_are_counted_and_the_rest_checked(
    tmp_path, parses, monkeypatch
):
    monkeypatch.setattr(tree, "FULL_TREE", 30)
    uses = "".join(f"template __global__ void k<{number}>(int *);\n" for number in range(40))
    kernel = "template <int N> __global__ void k(int *out) { *out = N; }\n"
    files = {"a.cu": f"{kernel}{uses}float2 last = {{1}};\n"}
    texts, diagnostics = convert_project(tmp_path, files, cache=False, jobs=1)
    assert diagnostics == [("a.cu", 1, "HIP030")] and "{1, 0}" in texts["a.hip"]


def test_a_header_named_like_a_standard_one_hides_nothing(tmp_path):
    files = {
        "lib/common.h": "#pragma once\n#include <math.h>\nusing Pixel = float2;\n",
        "lib/math.h": '#pragma once\n#include "common.h"\n__device__ Pixel f() { return {1}; }\n',
        "a.cu": '#include "lib/common.h"\n#include "lib/math.h"\n',
    }
    texts, diagnostics = convert_project(tmp_path, files)
    assert "{1, 0}" in texts["lib/math.h"] and diagnostics == []


def test_one_parse_takes_the_skipped_branches_of_many_headers(tmp_path, parses):
    header = "#ifdef WIDE\n__device__ Pixel f{0}() {{ return {{{0}}}; }}\n#endif\nint n{0};\n"
    files = {f"h{n}.cuh": header.format(n) for n in range(12)}
    includes = "".join(f'#include "{name}"\n' for name in files)
    files["a.cu"] = f"using Pixel = float2;\n{includes}__global__ void k() {{}}\n"
    texts, diagnostics = convert_project(tmp_path, files, cache=False, jobs=1)
    assert parses.count("a.cu") == 3 and diagnostics == []
    assert all(f"{{{n}, 0}}" in texts[f"h{n}.cuh"] for n in range(12))


def test_a_source_that_another_includes_takes_the_includers_repairs(tmp_path):
    files = {
        "main.cu": """
            #ifdef __CUDA_ARCH__
            struct Field { __device__ void square() {} };
            #else
            struct Field {};
            #endif
            #include "kernels.cu"
            void launch(Field *x) { run<<<1, 1>>>(x); }
            """,
        "kernels.cu": "template <class T> __global__ void run(T *x) {\n  x->square();\n}\n",
    }
    texts, _ = convert_project(tmp_path, files)
    assert "#if !defined(__HIP__) || defined(__HIP_DEVICE_COMPILE__)" in texts["kernels.hip"]


def test_a_large_tree_leaves_no_room_for_other_branches(tmp_path, parses, monkeypatch):
    monkeypatch.setattr(program, "MOST_TREE_BYTES", 1)
    files = {"a.cu": "float2 first = {1};\n#ifdef OTHER\nfloat2 second = {2};\n#endif\n"}
    texts, diagnostics = convert_project(tmp_path, files, cache=False, jobs=1)
    assert [code for *_, code in diagnostics] == ["HIP009"] and "{1, 0}" in texts["a.hip"]


def test_a_file_that_exhausts_the_memory_is_converted_without_a_parse(tmp_path, monkeypatch):
    def exhausting(*arguments):
        raise MemoryError

    monkeypatch.setattr(Parser, "parse", exhausting)
    monkeypatch.setattr(worker, "_is_only_thread", lambda: True)
    files = {"a.cu": "float2 first = {1};\ncudaStream_t stream;\n"}
    texts, diagnostics = convert_project(tmp_path, files, cache=False)
    assert [code for *_, code in diagnostics] == ["HIP005"] and "hipStream_t" in texts["a.hip"]

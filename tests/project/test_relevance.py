"""What nothing builds or calls does not block a port, and a project's other files are found."""

import pytest
from helpers.converting import convert_project, converted, run_hipify, write_files
from helpers.projects import shell

import hipify

HELPERS = """\
#pragma once
#include <cuda_runtime.h>
inline bool has_table() { return cudaGetExportTable(0, 0) == cudaSuccess; }
inline bool is_plain(int type) { return !has_table(); }
inline int weight(int n) { return n; }
inline int weight(cudaGraphConditionalHandle *h) { return cudaGraphConditionalHandleCreate(h, 0); }
template <class T = int>
void describe(T) {
  cudaGetExportTable(0, 0);
}
struct Graph {
  void add() { cudaGraphExec_t run; cudaGetExportTable(0, 0); }
  int size() const { return 0; }
};
int not_inline() { return cudaGetExportTable(0, 0); }
static int pool(cudaMemPoolProps &p) { p.allocType = cudaMemAllocationTypeManaged; return 0; }
#define FREE_IMAGE(p) nppiFree(p)
"""
UNPORTABLE = "int status = cudaGetExportTable(0, 0);\n"


def severities(tmp_path, files):
    results = hipify.translate_project(write_files(tmp_path / "in", files), tmp_path / "out")
    return [(each.line, each.severity) for result in results for each in result.diagnostics]


def program(body):
    return {"helpers.h": HELPERS, "main.cu": f'#include "helpers.h"\nint main() {{ {body} }}\n'}


def test_helpers_that_nothing_calls_do_not_stop_the_build(toolchain, tmp_path):
    found = severities(
        tmp_path, program("return weight(short(0)) + Graph().size(); /* describe */")
    )
    assert found == [(line, "warning") for line in (3, 6, 9, 12, 15, 16, 17)]
    shell(toolchain, "hipcc -O0 -Wall -Wno-unused -Werror out/main.hip", tmp_path)


@pytest.mark.parametrize(
    ("call", "line"),
    [
        ("is_plain(0);", 3),
        ("describe(1);", 9),
        ("Graph().add();", 12),
        ("not_inline();", 15),
        ("cudaMemPoolProps p; pool(p);", 16),
        ("FREE_IMAGE(0);", 17),
    ],
)
def test_a_call_is_an_error(tmp_path, call, line):
    found = severities(tmp_path, program(call))
    assert [each for each in found if each[1] == "error"] == [(line, "error")]


def test_the_compiler_says_why_it_refuses_a_call(toolchain, tmp_path):
    severities(tmp_path, program("is_plain(0); cudaMemPoolProps p; pool(p); FREE_IMAGE(0);"))
    output = shell(toolchain, "hipcc -c out/main.hip", tmp_path, status=1)
    for subject in ("`cudaGetExportTable`", "`nppiFree`", "this constant"):
        assert f"{subject} cannot be ported: " in output


def test_a_header_that_amd_never_includes_draws_nothing(tmp_path):
    main = '#ifndef __HIP_PLATFORM_AMD__\n#include "outer.h"\n#endif\n'
    files = {"main.cu": main, "outer.h": '#include "inner.h"\n', "inner.h": UNPORTABLE}
    assert severities(tmp_path, files) == []
    assert severities(tmp_path, {"other.cu": '#include "inner.h"\n'}) == [(1, "error")]


def test_optional_code_is_listed_after_the_blockers(tmp_path):
    main = f'#ifdef MULTINODE\n#include "nodes.h"\n{UNPORTABLE}#endif\n{UNPORTABLE}'
    write_files(tmp_path, {"main.cu": main, "nodes.h": UNPORTABLE})
    lines = run_hipify("check", ".", cwd=tmp_path).stderr.splitlines()
    starts = ["main.cu:5", "Only in a build that defines MULTINODE", "main.cu:3", "nodes.h:1"]
    assert all(map(str.startswith, lines, starts))
    assert "3 errors (2 in optional code)" in lines[4]
    assert "optional" not in run_hipify("check", ".", "-DMULTINODE", cwd=tmp_path).stderr


def test_vendored_code_is_converted_only_if_it_needs_it(tmp_path):
    files = {
        "third_party/vec/setup.h": "#if defined(__HIPCC__)\n#endif\n",
        "third_party/vec/vec.h": "#ifdef __CUDACC__\n__device__ int f();\n#endif\n",
        "vendor/format.h": "#ifdef __NVCC__\n#define NO_INT128\n#endif\n",
        "extern/timer/timer.h": "cudaEvent_t start;\n",
    }
    texts, found = convert_project(tmp_path, files)
    assert [name for name in files if texts[name] != files[name]] == ["extern/timer/timer.h"]
    assert found == [("setup.h", 1, "HIP014")]


def test_a_variant_of_a_source_is_converted_and_a_backup_is_not(tmp_path):
    text = "#include <cuda_runtime.h>\n"
    texts, _ = convert_project(tmp_path, dict.fromkeys(["a.h.Cuda", "a.cpp.nv", "a.cu.orig"], text))
    assert [name for name in sorted(texts) if texts[name] == text] == ["a.cu.orig"]


@pytest.mark.parametrize(
    ("name", "text", "is_kept"),
    [
        ("Makefile", "EXT = cu\n", True),
        ("Makefile", "S = $(foreach e,cpp cu,$(wildcard *.$(e)))\n", True),
        ("Makefile", "S = $(shell ls *.{cu,cpp})\n", True),
        ("CMakeLists.txt", "set(SUFFIXES cpp cu)\n", True),
        ("CMakeLists.txt", "file(GLOB S *.c*)\n", True),
        ("CMakeLists.txt", "instantiate(cuda cu float)\n", True),
        ("Makefile", "F = -x cu -O2\n", False),
        ("BUILD", 'cuda_library(srcs = ["a.cu"])\n', True),
        ("ops.py", 'from torch.utils.cpp_extension import load\nload("a", ["a.cu"])\n', True),
        ("Makefile", "S = a.cu # EXT = cu\n", False),
        ("count.py", 'glob("*.cu")\n', False),
    ],
)
def test_sources_keep_their_names_if_the_build_cannot_be_followed(tmp_path, name, text, is_kept):
    texts, _ = convert_project(tmp_path, {"a.cu": "int a;\n", name: text})
    assert ("a.cu" in texts) == is_kept


def test_a_deep_file_includes_the_support_at_the_top(toolchain, tmp_path):
    kernel = "__global__ void k(int *p) { *p = __shfl_sync(~0u, *p, 0); }\n"
    texts, _ = convert_project(tmp_path, {"a/b/c/k.cu": kernel})
    assert '#include "../../../hipify_support/warp.h"' in texts["a/b/c/k.hip"]
    assert [path.name for path in (tmp_path / "out/a/b/c").iterdir()] == ["k.hip"]
    shell(toolchain, "hipcc -c -Wall -Werror out/a/b/c/k.hip", tmp_path)


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("cudaMemset(p,\n           0, n);", "hipMemset(p,\n          0, n);"),
        ("f(cudaMemset(p,\n             0),\n  1);", "f(hipMemset(p,\n            0),\n  1);"),
        ("\tcuInit(a,\r\n\t       b);", "\thipInit(a,\r\n\t        b);"),
        ("cudaMemset(p,\n    0, n);", "hipMemset(p,\n    0, n);"),
        (
            "#define A        \\\n  cudaFree(p);   \\\n  b",
            "#define A        \\\n  hipFree(p);    \\\n  b",
        ),
    ],
)
def test_what_lined_up_still_does(source, expected):
    assert converted(source) == expected

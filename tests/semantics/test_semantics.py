"""The parse that rules rely on: what it is given, and what is said when something is missing."""

import pytest
from helpers.converting import run_hipify, write_files

import hipify
from hipify.rewrite.edits import settle
from hipify.rules.findings import Edit, Fix
from hipify.semantics import prelude, system
from hipify.syntax.libclang import TranslationUnit, clang

VECTOR_IN_TEMPLATE = "template <class T> __device__ T one() { return T{1}; }\n"
USES_TEMPLATE = '#include "one.cuh"\n__global__ void k(float4 *v) { *v = one<float4>(); }\n'


def convert(folder, files):
    (folder / "src").mkdir()
    for name, text in files.items():
        (folder / "src" / name).write_text(text)
    results = hipify.translate_project(folder / "src", folder / "out")
    return [each for result in results for each in result.diagnostics]


@pytest.fixture
def no_c_library(monkeypatch):
    monkeypatch.setattr(system, "machine_folders", list)


def errors_in_prelude(standard):
    flags, contents, *_ = prelude.plain_prelude(standard)
    unit = TranslationUnit("/a.cu", flags, {**contents, "/a.cu": b""})
    found = clang.getDiagnosticSetFromTU(unit.handle)
    numbers = range(clang.getNumDiagnosticsInSet(found))
    return [clang.getDiagnosticSpelling(clang.getDiagnosticInSet(found, n)) for n in numbers]


@pytest.mark.parametrize("standard", ["c++17", "c++20"])
def test_the_prelude_has_no_errors(standard):
    assert errors_in_prelude(standard) == []


def test_the_prelude_needs_no_c_library(no_c_library):
    assert errors_in_prelude("c++17") == []


def test_a_missing_header_is_named_once(tmp_path):
    text = '#include "generated.h"\n__global__ void k(float4 *v) { *v = {1}; }\n'
    [note] = convert(tmp_path, {"a.cu": text, "b.cu": text})
    assert note.code == "HIP009" and "generated.h" in note.message
    assert "{1, 0, 0, 0}" in (tmp_path / "out/b.hip").read_text()


def test_statements_with_matrix_fragments_are_checked(tmp_path):
    text = """#include <mma.h>
using namespace nvcuda;
__global__ void k(float4 *v) {
  wmma::fragment<wmma::accumulator, 16, 16, 16, float> sum;
  wmma::fill_fragment(sum, 1);
  *v = {sum.x[0]};
}
"""
    assert convert(tmp_path, {"a.cu": text}) == []
    assert "{sum.x[0], 0, 0, 0}" in (tmp_path / "out/a.hip").read_text()


def test_an_includer_changes_a_template_in_its_header(tmp_path):
    assert convert(tmp_path, {"one.cuh": VECTOR_IN_TEMPLATE, "a.cu": USES_TEMPLATE}) == []
    assert VECTOR_IN_TEMPLATE not in (tmp_path / "out/one.cuh").read_text()


def test_a_header_that_is_left_out_is_reported(tmp_path):
    (tmp_path / "one.cuh").write_text(VECTOR_IN_TEMPLATE)
    (tmp_path / "a.cu").write_text(USES_TEMPLATE)
    [warning] = hipify.translate(USES_TEMPLATE, tmp_path / "a.cu").diagnostics
    assert (warning.code, warning.line, warning.file) == ("HIP115", 1, str(tmp_path / "one.cuh"))


def test_a_group_of_edits_applies_whole_or_not_at_all():
    first = Fix((Edit(0, 4, ("a",)),))
    second = Fix((Edit(2, 6, ("b",)), Edit(10, 12, ("c",))))
    assert settle([first, second]) == ([first], [second.parts[0]])


def test_arithmetic_on_unknown_names_leaves_the_rest_checked():
    sums = "".join(f"  out[{n}] = (Lost){n} + lost * {n};\n" for n in range(300))
    text = f"__global__ void k(int *out, float4 *v) {{\n{sums}  *v = {{1}};\n}}\n"
    assert "{1, 0, 0, 0}" in hipify.translate(text).text


@pytest.mark.parametrize("command", [["check"], ["convert", "-o", "out"]], ids=" ".join)
def test_the_summary_counts_the_files_that_were_partly_parsed(tmp_path, command):
    kernel = "__global__ void k() {}\n"
    partly = f'#include "generated.h"\n{kernel}'
    write_files(tmp_path / "src", {"a.cu": partly, "b.cu": partly, "c.cu": kernel})
    for options in ([], [], ["--ignore", "HIP009"]):
        summary = run_hipify(*command, "src", *options, cwd=tmp_path).stderr
        assert "0 errors, 0 warnings. 2 files were only partly parsed" in summary
    write_files(tmp_path / "src", {"generated.h": ""})
    assert "partly" not in run_hipify(*command, "src", cwd=tmp_path).stderr


def test_a_declaration_that_clang_dropped_is_not_called_missing(tmp_path):
    body = "thrust::counting_iterator<int> first(0);\n*out = first[1];"
    source = f"#include <thrust/version.h>\n__global__ void k(int *out) {{\n{body}\n}}\n"
    [note] = convert(tmp_path, {"a.cu": source})
    assert note.code == "HIP009" and "nothing declares" not in note.message

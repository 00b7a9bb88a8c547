"""What the rules for cuSPARSE, cuBLAS and the other libraries change, report and leave alone."""

import re
from pathlib import Path

import pytest

import hipify
from hipify.settings import Settings
from hipify.tables import load_tables

SUPPORT = Path(hipify.__file__).parent / "support" / "libraries"
GEMM = "cublasGemmEx(h, a, b, m, n, k, x, A, t, 1, B, t, 1, y, C, t, 1, {}, algo);"


def convert(body, before="", filename="input.cu", **settings):
    source = f"{before}\nvoid f(void) {{\n{body}\n}}\n"
    return hipify.translate(source, filename, settings=Settings(**settings))


def codes(body, before="", **options):
    return [diagnostic.code for diagnostic in convert(body, before, **options).diagnostics]


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("cusparseCreateDnVec(&x, n, p, CUDA_R_16F);", ["HIP450"]),
        ("cusparseCreateConstDnMat(&x, m, n, m, p, CUDA_R_8I, order);", ["HIP450"]),
        ("cusparseCreateSpVec(&x, n, z, i, p, CUSPARSE_INDEX_16U, base, CUDA_R_32F);", ["HIP450"]),
        ("auto type = CUDA_R_16BF; cusparseCreateDnVec(&x, n, p, type);", ["HIP450"]),
        (
            "auto t = CUDA_R_32F; if (n) t = CUDA_R_8I; cusparseCreateDnVec(&x, n, p, t);",
            ["HIP451"],
        ),
        ("cusparseCreateDnVec(&x, n, p, CUDA_C_64F); other(CUDA_R_16F);", []),
        ("switch (type) { case CUDA_R_16F: return; } cusparseCreateDnVec(&x, n, p, type);", []),
    ],
)
def test_sparse_value_types(body, expected):
    assert codes(body) == expected


def test_a_sparse_value_type_is_only_a_warning_for_a_later_rocm():
    assert codes("cusparseCreateDnVec(&x, n, p, CUDA_R_16F);", rocm="7.0") == ["HIP451"]
    assert codes("cusparseCreateDnVec(&x, n, p, CUDA_C_16F);", rocm="7.0") == ["HIP450"]


@pytest.mark.parametrize(
    ("setup", "expected"),
    [
        ("int rows = 2, entries = 5;", ["HIP452"]),
        ("int rows = 2, entries = 4;", []),
        ("int rows = 2, entries = 5; rows *= 8;", []),
        ("int rows = 2, entries = 5; read(&rows);", []),
    ],
)
def test_sparse_entry_counts(setup, expected):
    call = "cusparseCreateCoo(&A, rows, COLUMNS, entries, i, j, v, index_type, base, CUDA_R_32F);"
    assert codes(setup + call, before="#define COLUMNS 2") == expected


def test_blocked_ell_avoids_the_hipsparse_call_whose_layout_differs():
    result = convert("cusparseCreateBlockedEll(&A, 4, 4, 2, 2, i, v, index, base, CUDA_R_32F);")
    assert "hipifySparseCreateBlockedEll(&A" in result.text
    assert not result.diagnostics


def test_a_data_type_becomes_a_compute_type():
    result = convert(GEMM.format("CUDA_R_32F"), filename="input.c")
    assert "1, HIPBLAS_COMPUTE_32F, algo);" in result.text
    assert not result.diagnostics


@pytest.mark.parametrize(
    ("declared", "filename", "expected"),
    [
        ("cudaDataType_t", "input.c", ["HIP453"]),
        ("cublasComputeType_t", "input.c", []),
        ("cudaDataType_t", "input.cpp", []),
    ],
)
def test_compute_type_variables(declared, filename, expected):
    assert codes(f"{declared} compute; " + GEMM.format("compute"), filename=filename) == expected


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("g((cublasOperation_t)flag, CUBLAS_OP_N);", ["HIP454"]),
        ("auto fill = static_cast<cublasFillMode_t>(1);", ["HIP454"]),
        ("g(cusolverEigMode_t(vectors));", ["HIP454"]),
        ("g((cublasOperation_t)(flag ? CUBLAS_OP_T : CUBLAS_OP_N));", []),
        ("g(sizeof(cublasOperation_t) * 2);", []),
        ("void choose(cublasOperation_t); cublasOperation_t (*pick)(int);", []),
        ("g((cusparseOperation_t)flag);", []),
    ],
)
def test_numbers_cast_to_enumerations(body, expected):
    assert codes(body) == expected


def test_the_structure_behind_a_handle_becomes_void():
    before = "struct cusparseContext;\ntypedef struct cusparseContext *cusparseHandle_t;"
    result = convert("std::unique_ptr<cusparseContext, Destroy> handle;", before)
    assert "typedef void *hipsparseHandle_t;" in result.text
    assert "unique_ptr<void, Destroy>" in result.text
    assert "struct" not in result.text
    assert not result.diagnostics


@pytest.mark.parametrize("header", ["<cufftXt.h>", '"cublasLt.h"'])
def test_headers_that_c_cannot_read(header):
    assert codes("", f"#include {header}", filename="input.c") == ["HIP455"]
    assert codes("", f"#include {header}", filename="input.cpp") == []


def test_the_argument_count_tells_the_two_cublas_interfaces_apart():
    text = convert("cublasSscal(n, 2, x, 1); cublasSscal(handle, n, &two, x, 1);").text
    assert "hipifyBlasSscal(n, 2, x, 1); hipblasSscal(handle, n, &two, x, 1);" in text


def test_run_time_versions_equal_the_version_macros():
    header = (SUPPORT / "library_version.h").read_text()
    versions = dict(re.findall(r"#define HIPIFY_(CU\w+_VERSION) (\d+)", header))
    tables = load_tables(Settings())
    assert len(versions) == 5
    assert versions == {name: tables.row(name).to for name in versions}


def test_property_names_are_converted_only_where_a_library_is_asked():
    text = convert(
        "CHECK(cufftGetProperty(MINOR_VERSION, &minor));\n"
        "libraryPropertyType parts[] = {MAJOR_VERSION, PATCH_LEVEL};\n"
        "show(MAJOR_VERSION);"
    ).text
    assert "(HIP_LIBRARY_MINOR_VERSION, &minor)" in text
    assert "{HIP_LIBRARY_MAJOR_VERSION, HIP_LIBRARY_PATCH_LEVEL}" in text
    assert "show(MAJOR_VERSION);" in text


def test_overloads_on_two_handles_are_kept_apart():
    before = "void release(cublasHandle_t h) { a(h); }\nvoid release(cusparseHandle_t h) { b(h); }"
    assert "void release_cusparse(hipsparseHandle_t h)" in convert("", before).text


def test_a_function_that_returns_a_plan_is_not_a_plan():
    assert "make(-1)" in convert("make(-1);", "cufftHandle make(int sign);").text


def test_minus_one_stays_usable_as_no_plan():
    text = convert("cufftHandle a = -1, b = -1; int n = -1; if (b != -1) cufftDestroy(b);").text
    assert "a = (hipfftHandle)-1, b = (hipfftHandle)-1; int n = -1;" in text
    assert "if (b != (hipfftHandle)-1)" in text


def test_a_plan_that_hipfftw_lacks_is_reported_only_with_cufftw():
    call = "fftwf_plan_many_dft(1, n, 2, x, 0, 1, 4, y, 0, 1, 4, FFTW_FORWARD, 0);"
    assert codes(call, "#include <cufftw.h>") == ["HIP109", "HIP101"]
    assert codes(call, "#include <fftw3.h>") == []


def test_what_rocm_has_gained_converts_unless_an_older_release_is_named():
    call = "cudaLibraryUnload(a); cudaLibraryEnumerateKernels(k, 1, a); cudaLibraryUnload(b);"
    [note] = convert(call).diagnostics
    assert note.message == "`cudaLibraryEnumerateKernels` needs ROCm 7.2 or newer"
    assert codes(call, rocm="7.1") == ["HIP105"]
    assert codes(call, rocm="6.4") == ["HIP105"] * 3

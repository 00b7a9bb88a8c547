"""Seeded random programs: only CUDA's names change, and a second pass changes nothing."""

import random

import pytest
from helpers.converting import FIXTURES, RUNTIME, convert_project

import hipify
from hipify.rewrite.edits import apply, flatten, settle
from hipify.rules.findings import Edit, Fix, Span

CODE = [
    ("cudaFree(p);", "hipFree(p);"),
    ("cudaStream_t s;", "hipStream_t s;"),
    ("if (e != cudaSuccess) return;", "if (e != hipSuccess) return;"),
    ("cusparseCreate( &h );", "hipsparseCreate( &h );"),
    ("k << <1, 2>> >(p);", "k <<<1, 2>>>(p);"),
    ("\n#define M cudaGetLastError()\n", "\n#define M hipGetLastError()\n"),
    (
        "\n#ifdef A\ncudaEvent_t a;\n#else\ncudaEvent_t b;\n#endif\n",
        "\n#ifdef A\nhipEvent_t a;\n#else\nhipEvent_t b;\n#endif\n",
    ),
]
INERT = [
    "// cudaFree(p) {}\n",
    "// spliced \\\n cudaFree(p)\n",
    "/* cudaMalloc <<< \n # {} */",
    'f("cudaFree \\" {}");',
    'f(R"x(cudaFree\n#endif )" {})x");',
    "c = '\"';",
    "s.cudaFree = my_cudaFree;",
    "k<<<1, 2>>>(p);",
    "\t \f\n\n",
]
GUARDS = [
    "!defined(__CUDA_ARCH__) || __CUDA_ARCH__ >= 600",
    "defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 600",
    "defined(__CUDA_ARCH__)",
    "CUDART_VERSION < 9000",
    "defined(__CUDACC__)",
    "defined(OPTION)",
]
GUARDED = [
    "__device__ double atomicAdd(double *a, double v) { return v; }",
    "inline float root(float x) { return sqrt(x); }",
    "__device__ int first(int x) { return __shfl_sync(~0u, x, 0); }",
    "__device__ float2 operator+(float2 a, float b) { return {b}; }",
    "__device__ unsigned mask(int n) { return (1u << n) - 1; }",
    "__global__ void k(int *v) { __shared__ dim3 shape; *v = min(*v, shape.x); }",
]
ENCODINGS = {"utf-8": "é日本", "utf-8-sig": "é", "latin-1": "é ü", "cp932": "表示する ソース"}


@pytest.mark.parametrize("seed", range(60))
def test_bytes_outside_edits_are_untouched(seed):
    generator = random.Random(seed)
    encoding = generator.choice(sorted(ENCODINGS))
    newline = generator.choice(["\n", "\r\n", "\r"])
    inert = [(text.format(ENCODINGS[encoding]),) * 2 for text in INERT]
    pieces = generator.choices(CODE + inert, k=40)

    def program(header, side):
        text = header + "void f() {\n" + " ".join(piece[side] for piece in pieces) + "}"
        return text.replace("\n", newline).encode(encoding)

    expected = program(RUNTIME, 1)
    for data in (program("#include <cuda_runtime.h>\n", 0), expected):
        assert hipify.translate(data).text.encode("utf-8", "surrogateescape") == expected


@pytest.mark.parametrize("seed", range(80))
def test_damaged_code_converts_and_keeps_its_comments(seed):
    generator = random.Random(seed)
    topics = ("names", "launch", "guards", "includes", "kernels", "runtime")
    path = generator.choice(sorted(p for topic in topics for p in (FIXTURES / topic).rglob("*.cu")))
    text = path.read_text()
    for _ in range(generator.randrange(1, 8)):
        start = generator.randrange(len(text))
        junk = generator.choice(
            ["", "(", "}", "<", "\n#endif\n", "\n#else\n", "\n#if\n", "##", "::", ","]
        )
        text = text[:start] + junk + text[start + generator.randrange(20) :]
    mark = "/* cudaFree(p) */"
    assert mark in hipify.translate(mark + "\n" + text).text


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_wide_text_becomes_utf8_with_a_note(encoding):
    result = hipify.translate("cudaStream_t s; // é\r\n".encode(encoding), "a.h")
    assert result.text == "hipStream_t s; // é\r\n"
    assert [each.code for each in result.diagnostics] == ["HIP004"]


def test_a_stray_nul_does_not_make_a_file_binary():
    assert hipify.translate(b"// \0\ncudaStream_t s;", "a.h").text == "// \0\nhipStream_t s;"


def test_a_shift_jis_backslash_hides_nothing_from_us_and_is_reported():
    result = hipify.translate(
        '// 表\ncudaStream_t s = f("表", cudaSuccess);'.encode("cp932"), "a.h"
    )
    assert result.text.count("hip") == 2
    assert [each.code for each in result.diagnostics] == ["HIP008", "HIP008"]


@pytest.mark.parametrize(("encoding", "letter"), [("big5", "功"), ("gbk", "淺"), ("cp932", "能")])
def test_the_byte_of_a_backslash_is_the_cause_in_any_encoding(encoding, letter):
    result = hipify.translate(f"int a; // {letter}\ncudaStream_t s;".encode(encoding), "a.h")
    [warning] = result.diagnostics
    assert "hipStream_t" in result.text and "0x5C" in warning.message


def test_an_escape_after_an_accented_letter_is_meant():
    text = 'auto a = "café\\n", b = "un \\"café\\" noir"; cudaStream_t s;'
    assert hipify.translate(text.encode("latin-1"), "a.h").diagnostics == ()


@pytest.mark.parametrize("name", ["a.cu", "a.cuh", "a.h"])
@pytest.mark.parametrize("seed", range(8))
def test_a_second_pass_changes_nothing_under_any_guard(tmp_path, name, seed):
    generator = random.Random(seed)
    text = "#include <cuda_runtime.h>\n"
    for piece in generator.sample(GUARDED, 3):
        guard = generator.choice(GUARDS)
        branches = [piece, ""] if "__CUDACC__" in guard else generator.sample([piece, ""], 2)
        text += f"#if {guard}\n{branches[0]}\n#else\n{branches[1]}\n#endif\n"
    once, _ = convert_project(tmp_path, {name: text})
    assert not any(
        each.converted for each in hipify.translate_project(tmp_path / "out", tmp_path / "again")
    ), once


def test_edits_nest():
    swap = Edit(0, 5, (Span(3, 5), "|", Span(0, 2)))
    edits = [Edit(3, 5, ("X",)), swap, Edit(3, 5, ("(", Span(3, 5), ")")), Edit(5, 5, ("!",))]
    assert apply("ab,cd ef", flatten("ab,cd ef", edits)) == "(X)|ab! ef"


@pytest.mark.parametrize(
    "loser",
    [Edit(4, 7, ("crosses",)), Edit(0, 5, ("same range",)), Edit(1, 4, ("cut by a span",))],
)
def test_a_fix_that_collides_is_dropped_whole_and_named(loser):
    first = Fix((Edit(0, 5, (Span(3, 5), "|", Span(0, 2))),))
    assert settle([first, Fix((Edit(7, 8, ("far away",)), loser))]) == ([first], [loser])


def test_a_renaming_gives_way_to_a_rule_for_the_same_tokens():
    first = Fix((Edit(0, 5, ("particular",)),))
    assert settle([first, Fix((Edit(0, 5, ("general",)),), gives_way=True)]) == ([first], [])

import random

import pytest
from helpers.converting import convert_project, converted, findings

from hipify.syntax.expressions import UNDEFINED, Macro, evaluate

DEVICE = "defined(__HIP_DEVICE_COMPILE__)"
UNPORTABLE = "auto c = cooperative_groups::this_cluster();"


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("#ifdef __CUDACC__", "#ifdef __HIPCC__"),
        ("#ifndef __CUDA_ARCH__", "#ifndef __HIP_DEVICE_COMPILE__"),
        ("#if __CUDA_ARCH__", "#if __HIP_DEVICE_COMPILE__"),
        ("#if __CUDA_ARCH__ >= 600", f"#if {DEVICE} /* __CUDA_ARCH__ >= 600 */"),
        ("#if 600 > __CUDA_ARCH__", f"#if !{DEVICE} /* 600 > __CUDA_ARCH__ */"),
        ("#if __CUDA_ARCH__ == 610", "#if 0 /* __CUDA_ARCH__ == 610 */"),
        ("#if __CUDA_ARCH__ >= LEAST", f"#if ({DEVICE} ? 800 : 0) /* __CUDA_ARCH__ */ >= LEAST"),
        (
            "#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 600",
            f"#if {DEVICE} /* __CUDA_ARCH__ >= 600 */",
        ),
        ("#if CUDART_VERSION < 9000", "#if 0 /* CUDART_VERSION < 9000 */"),
        ("#if CUDART_VERSION / 1000 >= 11", "#if 1 /* CUDART_VERSION / 1000 >= 11 */"),
        ("#ifndef CUDA_VERSION", "#if 0 /* ifndef CUDA_VERSION */"),
        ("#if defined(__CUDACC__) || defined(__HIPCC__)",) * 2,
    ],
)
def test_condition(line, expected):
    assert converted(f"{line}\nint i;\n#endif\n") == f"{expected}\nint i;\n#endif\n"


@pytest.mark.parametrize(
    ("test", "answer"),
    [
        ("((CUDNN_MAJOR*10 + CUDNN_MINOR) >= 72)", "defined(HIPIFY_SUPPORT_DNN_H)"),
        ("CUDNN_MAJOR * 1000 < 7200", "!defined(HIPIFY_SUPPORT_DNN_H)"),
        ("CUDNN_MAJOR > 7 || (CUDNN_MAJOR == 7 && CUDNN_MINOR)", "defined(HIPIFY_SUPPORT_DNN_H)"),
        ("(CUDNN_MAJOR == 7 && CUDNN_MINOR >= 2)", "0"),
    ],
)
def test_arithmetic_on_versions_is_folded_whole(test, answer):
    written = test if test.startswith("(") else f" {test}"
    assert converted(f"#if{written}\n#endif\n", "a.h") == f"#if {answer} /* {test} */\n#endif\n"


def test_a_library_that_a_header_includes_is_present(tmp_path):
    source = '#include "gpu.h"\n#if FAST && CUDNN_MAJOR * 10 + CUDNN_MINOR >= 72\n#endif\n'
    texts, _ = convert_project(tmp_path, {"gpu.h": "#include <cudnn.h>\n", "net.cpp": source})
    assert "#if FAST && 1 /* CUDNN_MAJOR * 10 + CUDNN_MINOR >= 72 */" in texts["net.cpp"]


def test_a_version_as_a_template_argument_stays_a_number():
    assert "f<1, 13000 /* CUDART_VERSION */>(3)" in converted("int x = f<1, CUDART_VERSION>(3);")


def test_a_version_is_absent_where_its_library_may_be():
    text = converted("#if CUDART_VERSION >= 9000\n#endif\n", "shared.h")
    assert text == "#if defined(HIP_VERSION) /* CUDART_VERSION >= 9000 */\n#endif\n"


def test_a_version_in_code_is_a_number():
    assert converted("int v = CUDART_VERSION;") == "int v = 13000 /* CUDART_VERSION */;"


def test_the_nvidia_side_of_ported_code_is_untouched():
    source = (
        "#ifdef __HIP_PLATFORM_AMD__\nint w = warpSize;\n"
        f"#else\ncudaStream_t s;\n{UNPORTABLE}\n#endif\n"
    )
    assert converted(source) == source
    assert findings(source) == []


def test_a_rocm_switch_that_may_be_off_leaves_both_sides_working():
    source = (
        "#ifdef USE_ROCM\nint w = warpSize; cudaStream_t a;\n"
        f"#else\ncudaStream_t b;\n{UNPORTABLE}\n#endif\n"
    )
    assert converted(source) == source.replace("cudaStream_t", "hipStream_t")
    assert findings(source) == [(5, "HIP101")]
    assert findings(source, defines=["USE_ROCM"]) == []


def test_dead_branches_are_converted_and_not_reported():
    source = f"#if CUDART_VERSION < 9000\ncudaStream_t s; {UNPORTABLE}\n#endif\n"
    assert "hipStream_t" in converted(source)
    assert findings(source) == []


@pytest.mark.parametrize("test", ["__CUDA_ARCH__ >= 800", "CUDART_VERSION >= 11080"])
def test_a_fallback_is_taken(test):
    source = f"void f() {{\n#if {test}\n{UNPORTABLE}\n#else\nslow();\n#endif\n}}"
    assert f"#if 0 /* {test} */" in converted(source)
    assert findings(source) == [(2, "HIP201")]


@pytest.mark.parametrize(
    "other", ["", "#else\n", "#else\n#error old\n", "#else\nassert(0);\n", "#else\n(void)x;\n"]
)
def test_a_branch_that_gives_up_is_no_fallback(other):
    source = f"void f() {{\n#if __CUDA_ARCH__ >= 800\n{UNPORTABLE}\n{other}#endif\n}}"
    assert (3, "HIP101") in findings(source)


def test_only_what_depends_on_a_fallback_follows_it():
    source = f"""\
#if __CUDA_ARCH__ >= 800
__device__ void fast() {{ {UNPORTABLE} }}
#endif
__device__ void f() {{
#if __CUDA_ARCH__ >= 800
  fast(); {UNPORTABLE}
#else
  slow();
#endif
#if __CUDA_ARCH__ >= 800
  unrelated();
#endif
}}"""
    tests = [
        line.split(" /*")[0] for line in converted(source).splitlines() if line.startswith("#if")
    ]
    assert tests == ["#if 0", "#if 0", f"#if {DEVICE}"]
    assert findings(source) == [(1, "HIP201"), (5, "HIP201")]


@pytest.mark.parametrize(
    ("definition", "test"),
    [
        ("#if __CUDA_ARCH__ >= 800\n#define FAST\n#endif\n", "ifdef FAST"),
        ("\n\n#define FAST (CUDART_VERSION >= 11080)\n", "if FAST"),
    ],
)
def test_a_fallback_is_taken_through_the_programs_own_flag(definition, test):
    source = f"{definition}void f() {{\n#{test}\n{UNPORTABLE}\n#else\nslow();\n#endif\n}}"
    assert f"#if 0 /* {test.removeprefix('if ')} */" in converted(source)
    assert findings(source) == [(5, "HIP201")]


def test_a_header_with_no_counterpart_is_known_to_be_absent():
    source = "#if __has_include(<cupti.h>)\n#include <cupti.h>\n#endif\n"
    assert converted(source).startswith("#if 0 /* __has_include(<cupti.h>) */\n")
    assert findings(source) == []


def test_include_guards_are_mapped():
    assert "__DRIVER_TYPES_H__" not in converted("#ifdef __DRIVER_TYPES_H__\n#endif\n")


def test_expressions_agree_with_python():
    generator = random.Random(1)

    def expression(depth):
        if depth == 0:
            return str(generator.randrange(9))
        operator = generator.choice(["+", "-", "*", "<", ">=", "==", "&", "|"])
        return f"( {expression(depth - 1)} {operator} {expression(generator.randrange(depth))} )"

    for _ in range(300):
        text = expression(4)
        assert evaluate(text.split(), {}) == eval(text)


def test_unknown_macros_decide_only_what_they_must():
    macros = {"ON": Macro(True, 1), "OFF": UNDEFINED}
    results = {
        "X && OFF": 0,
        "X || ON": 1,
        "X && ON": None,
        "F ( 1 ) || ON": 1,
        "X ? 2 : 2": 2,
        "010 + 0x10u": 24,
    }
    assert {text: evaluate(text.split(), macros) for text in results} == results


def test_any_tokens_give_a_value_or_unknown():
    generator = random.Random(2)
    words = [
        "(",
        ")",
        "!",
        "-",
        "~",
        "+",
        "*",
        "/",
        "%",
        "<<",
        ">>",
        "&&",
        "||",
        "?",
        ":",
        "defined",
        "X",
        "ON",
        "0",
        "1",
        "99999999999999999999",
        "0x",
        "08",
        ",",
        "'",
    ]
    for _ in range(5000):
        value = evaluate(
            generator.choices(words, k=generator.randrange(12)), {"ON": Macro(True, 1)}
        )
        assert value is None or isinstance(value, int)
    assert evaluate(["("] * 20_000 + ["1"] + [")"] * 20_000, {}) is None

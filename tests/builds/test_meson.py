import pytest
from helpers.buildfiles import convert
from helpers.converting import FIXTURES
from helpers.verifying import verify_all


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("nvcc = find_program('nvcc') # nvcc", "nvcc = find_program('hipcc') # nvcc"),
        (
            "cc.find_library('cublas', dirs: '/usr/local/cuda/lib64')",
            "cc.find_library('hipblas', dirs: '/opt/rocm/lib')",
        ),
        ("nvcc_args = ['-Xcompiler', '-fPIC', '-arch=sm_' + n]", "nvcc_args = ['-fPIC']"),
        ("nvcc_args += '-lineinfo'", "nvcc_args += ['-gline-tables-only']"),
        (
            "custom_target(input: 'a.cu', command: [nvcc, '-dc'])",
            "custom_target(input: 'a.cu', command: [nvcc, '-fgpu-rdc', '-c'])",
        ),
        ("if get_option('nvcc')\n  message('no nvcc')\nendif",) * 2,
    ],
)
def test_a_build_that_calls_nvcc_itself(text, expected):
    assert convert("meson.build", text) == (expected, [])


def test_a_bracket_that_is_never_closed():
    assert convert("meson.build", "a = 1\nb = f([1)\n")[1] == [(2, "HIP601")]


def test_mesons_cuda_language(toolchain):
    rows = verify_all(FIXTURES / "projects/meson", "--project", "--arch", "gfx1100")
    assert [(row["name"], row["outcome"]) for row in rows] == [
        ("meson", "passed"),
        ("squares", "passed"),
    ]

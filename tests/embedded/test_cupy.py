"""Kernels that are converted as a CuPy program makes them."""

import subprocess
import sys

import pytest
from helpers.verifying import hipify

from hipify.hooks.cupy_support import convert_call
from hipify.settings import Settings
from hipify.toolchain.releases import DEFAULT

PROGRAM = """
import cupy
steps = "".join(f"v += __shfl_down_sync(~0u, v, {offset});" for offset in (16, 8, 4, 2, 1))
kernel = cupy.RawKernel(
    'extern "C" __global__ void k(float *x) { float v = x[threadIdx.x];' + steps + "x[threadIdx.x] = v; }",
    "k",
)
x = cupy.arange(64, dtype="f")
kernel((1,), (64,), (x,))
print(x[::32].tolist(), isinstance(kernel, cupy.RawKernel))
"""  # noqa: E501


def test_a_call_gets_its_support_code_and_options():
    listed = ["T x", "T y", "y = __shfl_sync(~0u, x, 0)", None]
    options = {"options": ["-arch=sm_80", "-DN=1"]}
    changes, diagnostics = convert_call("ElementwiseKernel", listed, options, Settings())
    changes = dict(changes)
    assert (changes[2], changes["options"]) == ("y = hipify::shfl_sync(~0u, x, 0)", ("-DN=1",))
    assert "namespace hipify" in changes["preamble"] and 3 not in changes
    assert [found for found in diagnostics if found.severity != "note"] == []


@pytest.mark.full
def test_a_program_keeps_its_32_lanes(toolchain, tmp_path):
    if toolchain.rocm != DEFAULT:
        pytest.skip("CuPy's wheel is for ROCm 7")
    install = ["pip", "install", "--quiet", "--target", tmp_path, "cupy-rocm-7-0"]
    subprocess.run([sys.executable, "-m", *install], check=True)
    (tmp_path / "program.py").write_text(PROGRAM)
    done = hipify("run", "--arch=gfx942", sys.executable, "program.py", cwd=tmp_path)
    assert done.stdout.strip() == "[496.0, 1520.0] True", done.stderr

"""Faults of real GPUs that show in the assembly, and not on the software device."""

import re

import pytest
from helpers.converting import FIXTURES

import hipify

# The atomics that PCIe carries out: compare-and-swap, swap, and addition of integers.
SAFE_ATOMIC = re.compile(r"_(cmpswap|swap|add)(_x2|_[bu]32|_[bu]64)?")


def kernels_of(fixture, architecture, toolchain, folder):
    source = FIXTURES / fixture / "main.cu"
    (folder / "main.hip").write_text(hipify.translate(source.read_text(), source).text)
    options = [
        "-S",
        "--offload-device-only",
        f"--offload-arch={architecture}",
        f"-I{source.parent}",
    ]
    done = toolchain.run(["hipcc", *options, "main.hip", "-o", "-"], cwd=folder)
    assert done.returncode == 0, done.stderr
    return dict(re.findall(r"(?ms)^(\w+): +; @\1\n(.*?)^\.Lfunc_end", done.stdout))


@pytest.mark.parametrize("architecture", ["gfx90a", "gfx1100"])
def test_atomics_hold_on_managed_memory(architecture, toolchain, tmp_path):
    kernels = kernels_of("kernels/system_atomics", architecture, toolchain, tmp_path)
    used = {
        name: set(re.findall(r"(?:global|flat)_atomic(\w+)", code))
        for name, code in kernels.items()
    }
    assert len(used) == 11
    assert all(used.values())
    assert {name for name in used if not all(map(SAFE_ATOMIC.fullmatch, used[name]))} == set()


@pytest.mark.parametrize(
    ("architecture", "clock"), [("gfx1100", "MSG_RTN_GET_REALTIME"), ("gfx90a", "s_memtime")]
)
def test_clocks_have_all_their_bits(architecture, clock, toolchain, tmp_path):
    kernels = kernels_of("kernels/clock_wait", architecture, toolchain, tmp_path)
    assert len(kernels) == 3
    assert all(clock in code and "SHADER_CYCLES" not in code for code in kernels.values())

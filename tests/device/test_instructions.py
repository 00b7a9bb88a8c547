"""Each scenario compares the device with the host, and prints only what differs."""

import os

import pytest
from helpers.device_programs import Program, scenarios

EXACT_ARITHMETIC = ("-fwrapv", "-ffp-contract=off")


@pytest.fixture(scope="module")
def arithmetic(gpu, toolchain, tmp_path_factory):
    # Optimising the host's half would double the compile time and change no result.
    flags = (
        *EXACT_ARITHMETIC,
        "-O2",
        "-Xarch_host",
        "-O0",
        *["-DON_GFX9"] * gpu.startswith("gfx9"),
        *(["-DON_GFX950"] if gpu == "gfx950" else []),
    )
    return Program(
        toolchain, tmp_path_factory.mktemp("device"), "arithmetic", *flags, architecture=gpu
    )


@pytest.fixture(scope="module", params=["-O3", pytest.param("-O0", marks=pytest.mark.full)])
def waves(request, gpu, toolchain, tmp_path_factory):
    """Unoptimised code keeps everything on the stack and calls every function."""
    if (toolchain.release, gpu, request.param) == ("6.4", "gfx1201", "-O0"):
        pytest.skip("the compiler crashes on this release's unoptimised grid.sync() for gfx12")
    return Program(
        toolchain,
        tmp_path_factory.mktemp("device"),
        "waves",
        "-fwrapv",
        request.param,
        architecture=gpu,
    )


@pytest.mark.parametrize("scenario", scenarios("arithmetic"))
def test_arithmetic_matches_the_host(arithmetic, scenario):
    run = arithmetic.run(scenario)
    assert (run.status, run.stdout, run.stderr) == (0, "", "")
    assert run.report.launches > 0


@pytest.mark.parametrize("scenario", scenarios("waves"))
def test_threads_cooperate(waves, scenario):
    run = waves.run(scenario)
    assert (run.status, run.stdout) == (0, ""), run.stderr
    assert run.report.launches > 0


def test_the_order_of_atomics_does_not_depend_on_the_cores(waves):
    on_one_core = waves.run(
        "order_of_arrival", launcher=("taskset", "-c", str(min(os.sched_getaffinity(0))))
    )
    assert on_one_core.stderr
    assert on_one_core == waves.run("order_of_arrival") == waves.run("order_of_arrival")

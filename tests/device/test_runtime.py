import pytest
from helpers.device_programs import PACES, Program, scenarios


@pytest.fixture(scope="module")
def program(toolchain, tmp_path_factory):
    """Its code is compressed, as that of newer ROCm libraries is."""
    folder = tmp_path_factory.mktemp("device")
    return Program(toolchain, folder, "runtime", "-O1", "--offload-compress", "-lhiprtc")


@pytest.mark.parametrize("pace", PACES)
@pytest.mark.parametrize("scenario", scenarios("runtime"))
def test_scenario_passes_its_own_checks(program, scenario, pace):
    run = program.run(scenario, PACES[pace])
    assert (run.status, run.stderr, run.report.ran_unasked) == (0, "", False), run.stdout


@pytest.mark.parametrize("pace", PACES)
def test_runs_repeat_exactly(program, pace):
    first, second = (program.run("streams_events_and_callbacks", PACES[pace]) for _ in range(2))
    assert first.stdout
    assert first == second


def test_report_counts_kernels_and_launches(program):
    idle, busy = program.run("pools").report, program.run("host_threads").report
    assert (idle.loaded, idle.kernels, idle.launches, idle.instructions) == (True, 5, 0, 0)
    assert busy.launches == 8
    assert busy.instructions > 8 * 50 * 2

"""When work runs, and each way in which the host and the device can wait for one another."""

import pytest
from helpers.device_programs import LATE, PACES, RACES, WAITS, Program, scenarios

from hipify.device import AT_ONCE, Mode

LACKING = [name for name in scenarios("waits") if name.startswith("lacks")]
PROPER = [name for name in scenarios("waits") if name not in (*LACKING, "host_watches_memory")]


@pytest.fixture(scope="module")
def program(toolchain, tmp_path_factory):
    return Program(toolchain, tmp_path_factory.mktemp("device"), "waits", "-Xarch_host", "-O0")


@pytest.mark.parametrize("scenario", LACKING)
def test_a_missing_wait_shows_unless_work_runs_at_once(program, scenario):
    assert program.run(scenario).status == 0
    assert "not true" in program.run(scenario, LATE).stdout
    assert program.run(scenario, WAITS).report.problem.kind == "race"


@pytest.mark.parametrize("pace", PACES)
@pytest.mark.parametrize("scenario", PROPER)
def test_a_proper_wait_needs_no_timer(program, scenario, pace):
    run = program.run(scenario, PACES[pace])
    assert (run.status, run.stdout, run.stderr, run.report.ran_unasked) == (0, "", "", False)


@pytest.mark.parametrize(
    ("mode", "ran_unasked"), [(AT_ONCE, False), (RACES, False), (Mode(patience=1), True)]
)
def test_the_host_may_watch_memory(program, mode, ran_unasked):
    run = program.run("host_watches_memory", mode)
    assert (run.status, run.stderr, run.report.ran_unasked) == (0, "", ran_unasked)

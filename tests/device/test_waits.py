"""When work runs, and each way in which the host and the device can wait for one another."""

import pytest
from helpers.device_programs import PACES, Program, scenarios

LACKING = [name for name in scenarios("waits") if name.startswith("lacks")]
PROPER = [name for name in scenarios("waits") if name not in (*LACKING, "host_watches_memory")]


@pytest.fixture(scope="module")
def program(toolchain, tmp_path_factory):
    return Program(toolchain, tmp_path_factory.mktemp("device"), "waits", "-Xarch_host", "-O0")


@pytest.mark.parametrize("scenario", LACKING)
def test_a_missing_wait_shows_unless_work_runs_at_once(program, scenario):
    assert program.run(scenario).status == 0
    assert "not true" in program.run(scenario, **PACES["late"]).stdout
    assert program.run(scenario, **PACES["races"]).report.problem.kind == "race"


@pytest.mark.parametrize("pace", PACES)
@pytest.mark.parametrize("scenario", PROPER)
def test_a_proper_wait_needs_no_timer(program, scenario, pace):
    run = program.run(scenario, **PACES[pace])
    assert (run.status, run.stdout, run.stderr, run.report.ran_unasked) == (0, "", "", False)


@pytest.mark.parametrize(
    ("options", "ran_unasked"), [({}, False), ({"races": True}, False), ({"patience": 1}, True)]
)
def test_the_host_may_watch_memory(program, options, ran_unasked):
    run = program.run("host_watches_memory", **options)
    assert (run.status, run.stderr, run.report.ran_unasked) == (0, "", ran_unasked)

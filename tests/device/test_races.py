import os

import pytest
from helpers.device_programs import RACES, WAITS, Program, marked_line, scenarios

RACY = [name for name in scenarios("races") if name.startswith("racy")]
ORDERED = [name for name in scenarios("races") if name not in RACY]


@pytest.fixture(scope="module")
def program(gpu, toolchain, tmp_path_factory):
    flags = ("-gline-tables-only", "-O3", "-Xarch_host", "-O0")
    return Program(toolchain, tmp_path_factory.mktemp("device"), "races", *flags, architecture=gpu)


@pytest.mark.parametrize("scenario", RACY)
def test_names_both_lines(program, scenario):
    problem = program.run(scenario, RACES).report.problem
    assert problem.kind == "race"
    assert problem.location == marked_line("races", "blames", scenario)
    assert marked_line("races", "with", scenario) in problem.message


@pytest.mark.parametrize("scenario", ORDERED)
def test_finds_none_in_ordered_work(program, scenario):
    run = program.run(scenario, RACES)
    assert (run.status, run.stdout, run.stderr) == (0, "", "")


def test_the_report_does_not_depend_on_the_cores(program):
    one_core = ("taskset", "-c", str(min(os.sched_getaffinity(0))))
    alone = program.run("racy_among_many_blocks", RACES, one_core)
    assert alone.stderr == program.run("racy_among_many_blocks", RACES).stderr


@pytest.mark.parametrize("scenario", ["racy_blocks", "racy_lanes", "racy_first_barrier"])
def test_the_search_for_a_missing_wait_passes_over_races_in_a_kernel(program, scenario):
    assert program.run(scenario, WAITS).status == 0


def test_is_off_unless_asked_for(program):
    assert program.run("racy_blocks").status == 0

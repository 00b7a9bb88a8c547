import pytest
from helpers.device_programs import UNWRITTEN, Program, marked_line, scenarios

FAULTY = [name for name in scenarios("unwritten") if name.startswith("reads")]
SOUND = [name for name in scenarios("unwritten") if name not in FAULTY]


@pytest.fixture(scope="module")
def program(gpu, toolchain, tmp_path_factory):
    folder, flags = tmp_path_factory.mktemp("device"), ("-gline-tables-only", "-Xarch_host", "-O0")
    return Program(toolchain, folder, "unwritten", *flags, architecture=gpu)


@pytest.mark.parametrize("scenario", FAULTY)
def test_names_the_read(program, scenario):
    problem = program.run(scenario, UNWRITTEN).report.problem
    assert problem.kind == "unwritten"
    assert problem.location == marked_line("unwritten", "blames", scenario)


@pytest.mark.parametrize("scenario", SOUND)
def test_accuses_no_sound_program(program, scenario):
    run = program.run(scenario, UNWRITTEN)
    assert (run.status, run.stdout, run.stderr) == (0, "", "")


def test_names_the_place_the_thread_and_the_use(program):
    problem = program.run("reads_the_tail", UNWRITTEN).report.problem
    assert "4 bytes at offset 252 of an allocation of 256 bytes" in problem.message
    assert marked_line("unwritten", "blames", "reads_a_counter") in problem.message
    assert problem.thread == "block (0,0,0) thread (63,0,0)"


def test_is_off_unless_asked_for(program):
    assert program.run("reads_the_tail").status == 0

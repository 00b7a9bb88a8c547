"""What the device catches, and how it says so."""

import copy

import pytest
from helpers.device_programs import LATE, Program, marked_line

STOPPED = 86
FIRST = "block (0,0,0) thread (0,0,0)"


@pytest.fixture(scope="module")
def program(gpu, toolchain, tmp_path_factory):
    folder = tmp_path_factory.mktemp("device")
    return Program(toolchain, folder, "problems", "-gline-tables-only", architecture=gpu)


@pytest.mark.parametrize(
    ("scenario", "kind", "message", "thread"),
    [
        (
            "overrun",
            "fault",
            "write of 4 bytes at offset 796 of an allocation of 796 bytes",
            "block (1,0,0) thread (99,0,0)",
        ),
        ("overrun_by_a_full_wave", "fault", "at offset 508", "block (1,0,0) thread (63,0,0)"),
        ("underrun", "fault", "read of 4 bytes at offset -4 of an allocation of 40", FIRST),
        ("uniform_overrun", "fault", "at offset 40 of an allocation of 40 bytes", FIRST),
        ("atomic_overrun", "fault", "atomic update of 4 bytes at offset 12", "thread (3,0,0)"),
        ("shared_overrun", "fault", "offset 256 of 256 bytes of shared memory", "thread (63,0,0)"),
        ("null_pointer", "fault", "through a null pointer", FIRST),
        ("host_pointer", "fault", "not device memory", FIRST),
        ("memory_of_a_peer", "fault", "device 1 has no peer access", FIRST),
        ("host_reads_device_memory", "fault", "host code touches device memory, at offset 8", ""),
        ("use_after_free", "fault", "that was freed", FIRST),
        ("smaller_pool_block", "fault", "offset 396 of an allocation of 396", "thread (99,0,0)"),
        ("returned_pool_block", "fault", "that was freed", FIRST),
        ("copy_from_a_returned_block", "fault", "read by a copy of 4 bytes", ""),
        ("graph_allocation", "fault", "offset 12 of an allocation of 12", "thread (3,0,0)"),
        ("stack_overflow", "fault", "of a stack of", "block (0,0,0)"),
        ("endless_wait", "deadlock", "a loop waits", FIRST),
        ("endless_wait_beside_a_blocked_thread", "deadlock", "a loop waits", FIRST),
        ("lock_within_a_wave", "deadlock", "a loop waits", "thread (1,0,0)"),
        ("failed_assert", "assert", "threadIdx.x != 70", "thread (70,0,0)"),
        ("unknown_instruction", "unsupported", "instruction v_cubeid_f32", FIRST),
    ],
)
def test_names_the_cause_the_thread_and_the_line(program, scenario, kind, message, thread):
    run = program.run(scenario)
    problem = run.report.problem
    assert (run.status, problem.kind) == (STOPPED, kind)
    assert message in problem.message
    assert thread in problem.thread
    assert problem.location == marked_line("problems", "blames", scenario)
    assert problem.message in run.stderr


def test_names_the_kernel(program):
    assert program.run("overrun").report.problem.kernel == "write_all(int*)"


def test_images_are_refused_by_name_on_a_gpu_that_has_them(program):
    run = program.run("texture")
    if program.architecture in ("gfx942", "gfx950"):
        assert (run.status, run.report.problem) == (1, None)
    else:
        assert str(run.report.problem) == "unsupported by the device: HIP's own arrays and textures"


@pytest.mark.parametrize("scenario", ["overrun", "returned_pool_block", "endless_wait"])
def test_late_work_has_the_same_problem(program, scenario):
    assert program.run(scenario, LATE).report.problem == program.run(scenario).report.problem


def test_code_for_another_gpu_is_refused(program):
    other = copy.copy(program)
    other.architecture = "gfx900" if program.architecture != "gfx900" else "gfx90a"
    problem = other.run("overrun").report.problem
    assert problem.kind == "unsupported"
    assert (
        f"built for {program.architecture}; build with --offload-arch={other.architecture}"
        in problem.message
    )


@pytest.mark.parametrize("scenario", ["poison", "poison_in_a_reused_block"])
def test_fresh_global_and_shared_memory_read_as_nan(program, scenario):
    assert program.run(scenario).stdout == "1 1 1\n"


def test_printf(program):
    text = "a string that is too long to travel to the host in a single packet"
    expected = [f"{thread}: -7  | 3.14|{text}|x|123456789ab|  5|100%" for thread in range(2)]
    assert program.run("formats").stdout.splitlines() == expected

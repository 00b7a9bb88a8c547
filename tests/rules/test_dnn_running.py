"""What the fixtures cannot show, because it has no counterpart on NVIDIA's cuDNN 9."""

from pathlib import Path

import pytest

from hipify.settings import load_settings
from hipify.verify.discovery import find_programs
from hipify.verify.formats import as_text
from hipify.verify.verifier import Options, verify

PROGRAMS = Path(__file__).parent / "programs"


def run(name, toolchain):
    programs = find_programs([PROGRAMS / name], load_settings)
    options = Options(device="software", architectures=("gfx1100",), timeout=600, jobs=1)
    (result,) = verify(programs, toolchain, options)
    assert result.acceptable, as_text([result], str(toolchain))
    return result


@pytest.fixture(scope="module")
def resources(toolchain):
    return run("resources", toolchain)


def test_a_shape_is_searched_once_and_not_into_the_output(resources):
    assert "searches 1, into the output 0\n" in resources.stdout


def test_nothing_waits_for_the_device(resources):
    assert "waits 0\n" in resources.stdout


def test_scratch_memory_and_descriptors_are_released(resources):
    assert "scratch used, 0 left\ndescriptors left 0\n" in resources.stdout


def test_a_refusal_is_returned_every_time_and_printed_once(resources):
    assert resources.stdout.count("convolution: CUDNN_STATUS_SUCCESS\n") == 4
    assert resources.stdout.count("refusal: CUDNN_STATUS_NOT_SUPPORTED\n") == 4
    assert resources.log.count("more than 3 dimensions") == 1


def test_the_preference_queries_of_cudnn_7(toolchain):
    assert run("cudnn7", toolchain).stdout == "PASS\n"


def test_the_recurrent_networks_of_cudnn_7(toolchain):
    assert run("recurrent7", toolchain).stdout.endswith("PASS\n")

"""Every fixture is converted, built and run. Adding a folder under fixtures/ adds a test."""

import pytest
from helpers.converting import FIXTURES
from helpers.sampling import FOLDERS, cases, is_program, one_of

from hipify.device import ARCHITECTURES, SKIPPED_MIOPEN_SOLVERS
from hipify.settings import load_settings
from hipify.verify.devices import usual_pair
from hipify.verify.discovery import find_programs
from hipify.verify.formats import as_text
from hipify.verify.results import Outcome, Stage
from hipify.verify.verifier import Options, verify

KERNEL_TOPICS = {"kernels", "launch", "matrix", "textures"}
KERNEL_RULES = FIXTURES.parent / "hipify/rules/kernel"


def verify_folder(folder, toolchain, options):
    results = verify(find_programs([folder], load_settings), toolchain, options)
    if not all(result.acceptable for result in results):
        pytest.fail(as_text(results, str(toolchain)), pytrace=False)
    if all(result.outcome is Outcome.SKIPPED for result in results):
        pytest.skip(results[0].detail)
    return results


def is_about_kernels(folder):
    return folder.parent.name in KERNEL_TOPICS or (KERNEL_RULES / f"{folder.name}.py").exists()


def gpus_for(folder, toolchain, wants_all):
    """Kernels run with 64 lanes, where most can go wrong. The others share the two GPUs."""
    pair = usual_pair(toolchain)
    if wants_all:
        return tuple(gpu for gpu in ARCHITECTURES if toolchain.has_kernels("rocblas", gpu))
    return (pair[0] if is_about_kernels(folder) else one_of(pair, folder),)


@pytest.mark.parametrize("folder", cases(filter(is_program, FOLDERS)))
def test_prints_pass_without_a_race_on_the_software_device(folder, toolchain, request):
    is_full = request.config.getoption("full")
    gpus = gpus_for(folder, toolchain, is_full)
    races = is_full or is_about_kernels(folder)
    options = Options(architectures=gpus, races=races, timeout=600, jobs=1)
    for result in verify_folder(folder, toolchain, options):
        if result.outcome is not Outcome.SKIPPED and not result.expected_failure:
            assert result.stage is Stage.RUN, "a fixture must run, and not only build"
            assert "PASS" in result.stdout
            assert "FAIL" not in result.stdout


@pytest.mark.parametrize(
    "name",
    [
        "dnn_conv_forward",
        pytest.param("convolution", marks=pytest.mark.full),
        pytest.param("convolution_algorithms", marks=pytest.mark.full),
        pytest.param("training_in_c", marks=pytest.mark.full),
    ],
)
def test_convolutions_pass_with_the_solvers_of_a_real_gpu(name, toolchain, monkeypatch):
    """Debian's MIOpen ranks some first whose source it lacks."""
    for solver in SKIPPED_MIOPEN_SOLVERS:
        monkeypatch.setenv(solver, "1")
    monkeypatch.setenv("MIOPEN_DEVICE_CU", "304")
    options = Options(architectures=usual_pair(toolchain)[:1], timeout=600, jobs=1)
    [result] = verify_folder(FIXTURES / "dnn" / name, toolchain, options)
    assert "PASS" in result.stdout


@pytest.mark.parametrize("name", ["kernels/named_barriers", "rules/waiting_warps"])
def test_support_code_that_looks_for_its_mark_is_no_unwritten_read(name, toolchain):
    options = Options(architectures=usual_pair(toolchain)[:1], unwritten=True, jobs=1)
    [result] = verify_folder(FIXTURES / name, toolchain, options)
    assert "PASS" in result.stdout

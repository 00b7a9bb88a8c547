"""Every fixture is converted, built and run. Adding a folder under fixtures/ adds a test."""

from pathlib import Path

import pytest
from helpers.sampling import cases, one_of

from hipify.device import ARCHITECTURES
from hipify.settings import load_settings
from hipify.verify.devices import usual_pair
from hipify.verify.discovery import find_programs
from hipify.verify.formats import as_text
from hipify.verify.results import Outcome, Stage
from hipify.verify.verifier import Options, verify

FIXTURES = Path(__file__).parent.parent / "fixtures"
KERNEL_TOPICS = {"kernels", "launch", "matrix", "textures"}
KERNEL_RULES = FIXTURES.parent / "hipify/rules/kernel"
NOT_PROGRAMS = {"unportable", "projects"}
FOLDERS = [
    folder
    for folder in sorted(FIXTURES.glob("*/*"))
    if folder.is_dir() and folder.parent.name not in NOT_PROGRAMS
    if not any(folder.glob("unportable.*"))
]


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
    """Kernels run with both warp widths. The other fixtures share the two GPUs between them."""
    pair = usual_pair(toolchain)
    if wants_all:
        return tuple(gpu for gpu in ARCHITECTURES if toolchain.has_kernels("rocblas", gpu))
    return pair if is_about_kernels(folder) else (one_of(pair, folder),)


@pytest.mark.parametrize(
    "folder", cases(FOLDERS, one_in=lambda folder: 1 if is_about_kernels(folder) else 2)
)
def test_prints_pass_without_a_race_on_the_software_device(folder, toolchain, request):
    gpus = gpus_for(folder, toolchain, request.config.getoption("full"))
    options = Options(architectures=gpus, races=True, timeout=600, jobs=1)
    for result in verify_folder(folder, toolchain, options):
        if result.stage is Stage.RUN and not result.expected_failure:
            assert "PASS" in result.stdout
            assert "FAIL" not in result.stdout

"""Every fixture is converted, built and run. Adding a folder under fixtures/ adds a test."""

from pathlib import Path

import pytest

from hipify.settings import load_settings
from hipify.verify.discovery import find_programs
from hipify.verify.formats import as_text
from hipify.verify.results import Outcome, Stage
from hipify.verify.verifier import Options, verify

FIXTURES = Path(__file__).parent.parent / "fixtures"
NOT_PROGRAMS = {"unportable", "projects"}
FOLDERS = [
    pytest.param(folder, id=str(folder.relative_to(FIXTURES)))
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


@pytest.mark.parametrize("folder", FOLDERS)
def test_prints_pass_on_the_software_device(folder, toolchain):
    options = Options(device="software", timeout=600, jobs=1)
    for result in verify_folder(folder, toolchain, options):
        if result.expected_failure:
            pytest.xfail(result.expected_failure)
        if result.stage is Stage.RUN:
            assert "PASS" in result.stdout
            assert "FAIL" not in result.stdout


def pytest_generate_tests(metafunc):
    if metafunc.function is test_builds_for_real_gpus:
        sample = [folder for folder in FOLDERS if folder.id == "sparse/cusparse_spmv"]
        wants_all = metafunc.config.getoption("all_architectures")
        metafunc.parametrize("folder", FOLDERS if wants_all else sample)


def test_builds_for_real_gpus(folder, toolchain):
    options = Options(run=False, architectures=("gfx90a", "gfx942", "gfx1100"), jobs=1)
    results = verify_folder(folder, toolchain, options)
    assert {result.architectures[0] for result in results} == set(options.architectures)

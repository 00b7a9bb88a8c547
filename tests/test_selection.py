"""What a plain `scripts/test` takes, and what `--quick` leaves out."""

import re
import subprocess
import sys
from pathlib import Path

import pytest
from helpers.converting import FIXTURES
from helpers.projects import projects_with_a_test

from hipify.settings import load_settings
from hipify.syntax.languages import UNIT_SUFFIXES
from hipify.toolchain.releases import DEFAULT
from hipify.verify.devices import USUAL_PAIR
from hipify.verify.discovery import find_programs

TESTS = Path(__file__).parent
SOURCES = [
    path.relative_to(FIXTURES) for path in FIXTURES.rglob("*") if path.suffix in UNIT_SUFFIXES
]
NAMES = {"/".join(path.parts[:2]) for path in SOURCES if path.parts[0] != "projects"}
UNPORTABLE = {"/".join(path.parts[:2]) for path in SOURCES if "unportable" in str(path)}


def collected(*options):
    """The fixtures that each test takes."""
    files = ["test_fixtures.py", "test_fixture_diagnostics.py", "dual/test_fixtures_for_both.py"]
    command = [sys.executable, "-m", "pytest", "--collect-only", "-q", *options, *files]
    listing = subprocess.run(command, cwd=TESTS, capture_output=True, text=True, check=True).stdout
    taken = {}
    for test, name in re.findall(r"(?m)::(\w+)\[(.*)\]$", listing):
        taken.setdefault(test, set()).add(name)
    return taken


@pytest.fixture(scope="module")
def plain_run():
    return collected()


def test_every_fixture_is_converted_and_every_program_is_run(plain_run):
    assert plain_run["test_diagnostics_and_second_pass"] == NAMES
    run = plain_run["test_prints_pass_without_a_race_on_the_software_device"]
    assert run == NAMES - UNPORTABLE


def test_a_share_of_each_topic_runs_as_a_tree_for_both_vendors(plain_run):
    programs = [name.split("/")[0] for name in NAMES - UNPORTABLE]
    run = [name.split("/")[0] for name in plain_run["test_it_passes_on_amd"]]
    assert [topic for topic in set(programs) if 16 * run.count(topic) < programs.count(topic)] == []


def test_no_fixture_is_skipped_with_the_default_rocm():
    programs = find_programs([FIXTURES / name for name in NAMES - UNPORTABLE], load_settings)
    marks = [(program.name, mark) for program in programs for mark in program.manifest.skip]
    assert [name for name, mark in marks if mark.applies(USUAL_PAIR, DEFAULT)] == []


def test_some_test_builds_each_project():
    texts = "".join(path.read_text() for path in TESTS.rglob("test_*.py"))
    named = set(re.findall(r'(?:copy_project\("|projects/)(\w+)', texts))
    named.update(projects_with_a_test())
    assert {path.name for path in (FIXTURES / "projects").iterdir()} <= named


def test_a_quick_run_collects_no_test_that_needs_rocm():
    assert collected("--quick").keys() == {
        "test_diagnostics_and_second_pass",
        "test_nvcc_reads_the_same_and_a_second_pass_changes_nothing",
    }

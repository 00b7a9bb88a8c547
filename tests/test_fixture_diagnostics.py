"""Each fixture draws the diagnostics that its `// expect: CODE` comments name, and no others.

What the conversion changes is kept in `snapshots/`. `pytest --update-snapshots` rewrites those.
"""

import difflib
import re
from pathlib import Path

import pytest
from helpers.converting import FIXTURES

import hipify
from hipify.rules import rule_modules

PROGRAMS = sorted(p for p in FIXTURES.glob("*/*") if p.is_dir() and p.parent.name != "projects")
SNAPSHOTS = Path(__file__).with_name("snapshots")


def expected_in(program):
    for path in filter(Path.is_file, program.rglob("*")):
        for number, line in enumerate(path.read_text("latin-1").splitlines(), 1):
            for codes in re.findall(r"expect: ((?:HIP\d+[, ]*)+)", line):
                yield from ((path.name, number, code) for code in re.findall(r"HIP\d+", codes))


def changes(program, results):
    for result in sorted(results):
        if result.converted and result.source.is_relative_to(program):
            texts = (
                path.read_text("latin-1").splitlines() for path in (result.source, result.output)
            )
            name = str(result.source.relative_to(program))
            yield from difflib.unified_diff(*texts, name, result.output.name, n=0, lineterm="")


def test_each_rule_has_a_fixture_of_its_name():
    rules = {module.rpartition(".")[2] for module in rule_modules()}
    assert {path.name for path in (FIXTURES / "rules").iterdir()} == rules


def test_each_snapshot_has_a_fixture():
    names = {str(path.relative_to(SNAPSHOTS).with_suffix("")) for path in SNAPSHOTS.glob("*/*")}
    assert names <= {str(path.relative_to(FIXTURES)) for path in PROGRAMS}


@pytest.mark.parametrize("program", PROGRAMS, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_diagnostics_and_second_pass(program, tmp_path, pytestconfig):
    # Programs of one topic may share a header that lies beside their folders.
    settings = hipify.load_settings(program)._replace(ignore=["HIP107"])
    results = hipify.translate_project(program, tmp_path / "once", settings=settings)
    expected = set(expected_in(program))
    found = {
        (Path(each.file).name, each.line, each.code): each.severity
        for result in results
        for each in result.diagnostics
    }
    assert {key for key in found if found[key] != "note" or key in expected} == expected

    snapshot = SNAPSHOTS / program.relative_to(FIXTURES).with_suffix(".diff")
    diff = "".join(f"{line}\n" for line in changes(program, results))
    if pytestconfig.getoption("update_snapshots"):
        snapshot.parent.mkdir(parents=True, exist_ok=True)
        snapshot.write_text(diff, "latin-1")
    assert diff == snapshot.read_text("latin-1")

    again = hipify.translate_project(tmp_path / "once", tmp_path / "twice", settings=settings)
    assert [result.source.name for result in again if result.converted] == []
    for result in results:
        if result.source.suffix == ".cu":
            # `--in-place` keeps the suffix, so its second pass reads the text as CUDA.
            text = result.output.read_bytes()
            name = result.output.with_suffix(".cu")
            second = hipify.translate(text, name, settings=settings).text
            assert second.encode("utf-8", "surrogateescape") == text

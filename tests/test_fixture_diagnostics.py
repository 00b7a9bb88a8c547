"""Each fixture draws exactly the diagnostics that its `// expect: CODE` comments name."""

import re
from pathlib import Path

import pytest
from helpers.converting import FIXTURES

import hipify

PROGRAMS = sorted(p for p in FIXTURES.glob("*/*") if p.is_dir() and p.parent.name != "projects")


def expected_in(program):
    for path in filter(Path.is_file, program.rglob("*")):
        for number, line in enumerate(path.read_text("latin-1").splitlines(), 1):
            for codes in re.findall(r"expect: ((?:HIP\d+[, ]*)+)", line):
                yield from ((path.name, number, code) for code in re.findall(r"HIP\d+", codes))


@pytest.mark.parametrize("program", PROGRAMS, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_diagnostics_and_second_pass(program, tmp_path):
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

    again = hipify.translate_project(tmp_path / "once", tmp_path / "twice", settings=settings)
    assert [result.source.name for result in again if result.converted] == []
    for result in results:
        if result.source.suffix == ".cu":
            # `--in-place` keeps the suffix, so its second pass reads the text as CUDA.
            text = result.output.read_bytes()
            name = result.output.with_suffix(".cu")
            second = hipify.translate(text, name, settings=settings).text
            assert second.encode("utf-8", "surrogateescape") == text

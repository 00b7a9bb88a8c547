"""Shorthands for tests of the conversion."""

import os
import subprocess
import sys
from pathlib import Path
from textwrap import dedent

import hipify

FIXTURES = Path(__file__).parents[2] / "fixtures"
RUNTIME = "#include <hip/hip_runtime.h>\n"
HIPIFY = [sys.executable, "-m", "hipify"]


def converted(source, filename="input.cuh", **settings):
    """A header by default, so that no runtime include is added."""
    return translation(source, filename, **settings).text


def translation(source, filename="input.cuh", **settings):
    result = hipify.translate(source, filename, settings=hipify.Settings(**settings))
    again = hipify.translate(result.text, filename, settings=hipify.Settings(**settings))
    assert again.text == result.text, "a second pass changed the text"
    return result


def findings(source, filename="input.cuh", **settings):
    return [
        (each.line, each.code) for each in translation(source, filename, **settings).diagnostics
    ]


def write_files(folder, files):
    for name, contents in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(dedent(contents).encode() if isinstance(contents, str) else contents)
    return folder


def convert_project(tmp_path, files, **settings):
    """The text of each output file, and the (file name, line, code) of each diagnostic."""
    source = write_files(tmp_path / "in", files)
    results = hipify.translate_project(
        source, tmp_path / "out", settings=hipify.Settings(**settings)
    )
    texts = {
        str(r.output.relative_to(tmp_path / "out")): r.output.read_text("latin-1") for r in results
    }
    return texts, [(Path(d.file).name, d.line, d.code) for r in results for d in r.diagnostics]


def run_hipify(*arguments, variables=None, **options):
    return subprocess.run(
        [*HIPIFY, *map(str, arguments)],
        capture_output=True,
        encoding="latin-1",
        env=os.environ | (variables or {}),
        timeout=120,
        check=False,
        **options,
    )

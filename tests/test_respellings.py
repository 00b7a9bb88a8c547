"""A fixture gives the same diagnostics and results however its code is spelt."""

import random
import shutil
from pathlib import Path

import pytest
from helpers.converting import FIXTURES
from helpers.respelling import RESPELLINGS

import hipify
from hipify.verify.discovery import find_programs
from hipify.verify.formats import as_text
from hipify.verify.verifier import Options, verify

WARNINGS = ["spin_lock", "divergent_collective", "library_enum_number", "compute_capability"]
RESULTS = [
    "vector_initializer",
    "index_conversion",
    "device_pointer",
    "struct_initializer",
    "shift_by_width",
    "unset_value",
    "out_of_range_cast",
    "shared_constructor",
    "narrowing",
]


def respelt(name, folder, respellings, seed):
    """What the new spellings need goes into a header, which takes the opening comment's line."""
    program = Path(shutil.copytree(FIXTURES / "rules" / name, folder / "rules" / name))
    headers = [shutil.copy(header, folder) for header in FIXTURES.glob("*.h")]
    elsewhere = "".join(Path(path).read_text() for path in (*headers, *program.glob("*.h")))
    text, header = (program / "main.cu").read_text().partition("\n")[2], ""
    generator = random.Random(f"{name} {seed}")
    for respell in respellings:
        text, declarations = respell(text, generator, elsewhere)
        header += declarations
    (program / "spellings.h").write_text(header)
    (program / "main.cu").write_text(f'#include "spellings.h"\n{text}')
    return program


def diagnostics(program, output):
    results = hipify.translate_project(program, output, settings=hipify.Settings(ignore=["HIP107"]))
    return {
        (Path(each.file).name, each.line, each.code)
        for result in results
        for each in result.diagnostics
    }


@pytest.mark.parametrize("respelling", RESPELLINGS, ids=lambda each: each.__name__)
@pytest.mark.parametrize("name", WARNINGS)
def test_the_same_diagnostics(name, respelling, tmp_path):
    program = respelt(name, tmp_path, [respelling], seed=1)
    expected = diagnostics(FIXTURES / "rules" / name, tmp_path / "before")
    assert diagnostics(program, tmp_path / "after") == expected != set()


@pytest.mark.parametrize("name", RESULTS)
def test_the_same_results(name, toolchain, tmp_path):
    program = respelt(name, tmp_path, RESPELLINGS, seed=2)
    assert diagnostics(program, tmp_path / "converted") == set()
    programs = find_programs([program], hipify.load_settings)
    options = Options(device="software", architectures=("gfx90a",), jobs=1)
    [result] = verify(programs, toolchain, options)
    assert result.acceptable and "PASS" in result.stdout, as_text([result], str(toolchain))

"""No rule judges by a name that the program chose: with other names, it does the same."""

import random
import shutil
from pathlib import Path

import pytest
from helpers.converting import FIXTURES
from helpers.renaming import new_names, own_names, rename

import hipify
from hipify.syntax.source import Source

PROGRAMS = sorted([*FIXTURES.glob("rules/*"), *FIXTURES.glob("spellings/*")])


def conversion(program, output, settings):
    results = hipify.translate_project(program, output, settings=settings)
    diagnostics = {
        (Path(found.file).name, found.line, found.code)
        for result in results
        for found in result.diagnostics
    }
    tokens = {
        result.source.name: Source("output", result.output.read_text("latin-1")).tokens
        for result in results
        if result.source.is_relative_to(program) and result.converted
    }
    return diagnostics, tokens


def corresponds(old, new, renames):
    """A name that a rule adds may be made from one of the program's, or shares its spelling."""
    derived = (old.lower().replace(a.lower(), b.lower()) for a, b in renames.items())
    return new in (old, renames.get(old)) or new.lower() in derived


def check_renaming(original, folder, seed, **options):
    program = shutil.copytree(original, folder / original.relative_to(FIXTURES))
    for header in (*FIXTURES.glob("*.h"), *original.parent.glob("*.h")):
        shutil.copy(header, folder / header.relative_to(FIXTURES))
    settings = hipify.load_settings(program)._replace(ignore=["HIP107"], **options)
    diagnostics, tokens = conversion(program, folder / "before", settings)

    generator = random.Random(f"{original.name} {seed}")
    renames = new_names(program, own_names(program, settings), generator)
    rename(program, renames)
    new_diagnostics, new_tokens = conversion(program, folder / "after", settings)

    assert new_diagnostics == diagnostics
    assert new_tokens.keys() == tokens.keys()
    for name, old in tokens.items():
        new = new_tokens[name]
        for index, pair in enumerate(zip(old, new, strict=False)):
            around = slice(max(index - 8, 0), index + 8)
            assert corresponds(*pair, renames), (" ".join(old[around]), " ".join(new[around]))
        assert len(new) == len(old)
    return renames


@pytest.mark.parametrize("program", PROGRAMS, ids=lambda path: path.name)
def test_the_same_edits_and_diagnostics(program, tmp_path):
    check_renaming(program, tmp_path, seed=1)


@pytest.mark.parametrize("rule", ["cuda_name", "device_pointer", "inline_ptx", "shift_by_width"])
def test_the_same_tree_for_both_vendors(rule, tmp_path):
    assert check_renaming(FIXTURES / "rules" / rule, tmp_path, seed=2, dual=True)

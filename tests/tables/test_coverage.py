"""No CUDA name is forgotten, and none is decided in two places."""

import re
from collections import Counter
from pathlib import Path

import pytest
import yaml
from helpers.table_probes import recorded_prototypes

from hipify.settings import Settings
from hipify.tables import MAPPINGS, load_tables

ROCM_FOLDERS = re.compile(r"hip(blas|blas-common|blaslt|fft|rand|solver|sparse)?|rccl")
COMMENT = re.compile(r"/\*.*?\*/|//[^\n]*", re.DOTALL)


def names_in(table):
    for section in ("headers", "types", "functions", "constants", "device", "namespaces"):
        yield from table.get(section, {})
    for group in table.get("unsupported", []):
        yield from (*group.get("names", []), *group.get("headers", []))


def test_a_name_has_one_row():
    counts = Counter(
        name
        for path in Path(MAPPINGS).glob("*.yaml")
        for name in names_in(yaml.load(path.read_bytes(), yaml.CSafeLoader))
    )
    assert [name for name, count in counts.items() if count > 1] == []


def test_every_recorded_function_has_a_row():
    tables = load_tables(Settings())
    groups = (group for name, group in recorded_prototypes().items() if name != "nccl")
    names = {prototype.name for group in groups for prototype in group}
    assert len(names) > 2000
    assert sorted(name for name in names if tables.row(name) is None) == []


def words_in_rocm(include_directory):
    folders = [path for path in include_directory.iterdir() if ROCM_FOLDERS.fullmatch(path.name)]
    texts = (path.read_text("latin-1") for folder in folders for path in folder.rglob("*.h"))
    return {word for text in texts for word in re.findall(r"\w+", COMMENT.sub("", text))}


def test_covers_what_hipify_perl_maps_to_something_that_exists(toolchain, tmp_path, monkeypatch):
    found = toolchain.run(["sh", "-c", 'cp "$(command -v hipify-perl)" "$0"', str(tmp_path)])
    if found.returncode != 0:
        pytest.skip("this ROCm has no hipify-perl")
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "tools")
    from propose_mappings import read_perl_rows

    existing = words_in_rocm(Path(toolchain.include_directory))
    renames = read_perl_rows(tmp_path / "hipify-perl")
    wanted = {name for name, target in renames.items() if name != target and target in existing}
    tables = load_tables(Settings(rocm="99.0"))
    assert len(wanted) > 3000
    # The guard rule converts __CUDACC__.
    assert sorted(name for name in wanted - {"__CUDACC__"} if tables.row(name) is None) == []

import os

import pytest
from helpers.converting import write_files

import hipify
from hipify.base.store import Store
from hipify.project.isolation import Isolated
from hipify.project.mirror import mirror


@pytest.fixture
def project(tmp_path, monkeypatch):
    monkeypatch.setenv("HIPIFY_CACHE_DIR", str(tmp_path / "cache"))
    return write_files(
        tmp_path / "in", {"src/a.cpp": '#include "own.h"\nint i = cudaFree(0);\n', "own.h": "\n"}
    )


def last_line(project, **settings):
    hipify.translate_project(project, project.parent / "out", settings=hipify.Settings(**settings))
    return (project.parent / "out/src/a.cpp").read_text().splitlines()[-1]


def test_an_unchanged_tree_is_not_converted_again(project, monkeypatch):
    last_line(project)
    monkeypatch.setattr(Isolated, "convert", None)
    assert last_line(project) == "int i = hipFree(0);"
    with pytest.raises(TypeError):
        last_line(project, cache=False)


def test_the_key_covers_headers_their_search_and_the_tables(project):
    assert "hipFree" in last_line(project)
    (project / "own.h").write_text("int cudaFree(int);\n")
    assert "cudaFree" in last_line(project)
    (project / "src/own.h").write_text("// This one is found first.\n")
    assert "hipFree" in last_line(project)
    table = project.parent / "table.yaml"
    for target in ("oneFree", "twoFree"):
        table.write_text(f"version: 1\nfunctions: {{cudaFree: {target}}}")
        os.utime(table, (0, 0))
        assert target in last_line(project, tables=[table])


def test_a_kernel_file_that_only_a_string_names_is_looked_for_again(project):
    write_files(project, {"load.cpp": '#include <nvrtc.h>\nauto name = "kernel.cu";\n'})
    for expected in ([], ["HIP423"]):
        results = hipify.translate_project(project, project.parent / "out")
        assert [each.code for result in results for each in result.diagnostics] == expected
        write_files(project, {"kernel.cu": ""})


def test_old_entries_are_cleared_away(project):
    store = Store("results")
    store.put("old", "key", 1)
    os.utime(project.parent / "cache/results/old", (0, 0))
    store.put("new00", "key", 2)
    assert (store.get("old", "key"), store.get("new00", "key")) == (None, 2)


def test_a_damaged_or_unusable_cache_changes_nothing(project, monkeypatch):
    last_line(project)
    for entry in (project.parent / "cache").glob("*/*"):
        entry.write_bytes(entry.read_bytes().replace(b"hipFree", b"hipFlee"))
    assert last_line(project) == "int i = hipFree(0);"
    monkeypatch.setenv("HIPIFY_CACHE_DIR", str(project / "own.h" / "not a folder"))
    assert last_line(project) == "int i = hipFree(0);"


def test_files_that_are_compiled_in_turn_keep_their_results(project, monkeypatch):
    write_files(project, {"b.cu": '#include "own.h"\n', "c.cu": '#include "own.h"\nfloat2 f;\n'})
    for _ in ("fills the cache", "converts nothing"):
        for name in ("b.cu", "c.cu"):
            assert len(mirror([project / name], project.parent / name, hipify.Settings())) == 2
        monkeypatch.setattr(Isolated, "convert", None)

"""Seeded damage to the files that hipify reads again: a clear error, and nothing is lost."""

import json
import random
import shutil

import pytest
from helpers.converting import write_files

from hipify import Diagnostic, HipifyError
from hipify.base.store import file_digest
from hipify.cli.main import main
from hipify.diagnostics.baseline import new_diagnostics, write_baseline
from hipify.project import transaction

SOURCE = "void a() { cudaFree(0); }\n\n\n\nvoid b() {}\n\n\n\nvoid c() {}\n"
STRANGE = [None, 1, -1, 1e999, True, "", "\0", "\ud800", "../outside", "/", [], {}, [[]]]


def with_a_strange_value(value, generator):
    if not (value and isinstance(value, dict | list)) or generator.random() < 0.15:
        return generator.choice(STRANGE)
    copy = value.copy()
    key = generator.choice(list(copy) if isinstance(copy, dict) else range(len(copy)))
    if isinstance(copy, dict) and generator.random() < 0.2:
        copy[str(generator.choice(STRANGE))] = copy.pop(key)
    else:
        copy[key] = with_a_strange_value(copy[key], generator)
    return copy


def damaged(data):
    generator = random.Random(1)
    yield from (b"", b"\0" * len(data), b"[" * 100_000, b"<<<<<<< HEAD\n" + data)
    for _ in range(25):
        place = generator.randrange(len(data) - 2)
        yield data[:place]
        yield data[:place] + generator.randbytes(1) + data[place + 1 :]
        yield json.dumps(with_a_strange_value(json.loads(data), generator)).encode()


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_the_record(tmp_path, capsys):
    source, output = write_files(tmp_path / "in", {"a.cu": SOURCE}), tmp_path / "out"
    command = ["convert", str(source), "-o", str(output)]
    main(command)
    record = output / ".hipify-output.json"
    edited = (output / "a.hip").read_text().replace("b() {}", "b() { mine(); }")
    write_files(source, {"a.cu": SOURCE.replace("c() {}", "c() { theirs(); }")})
    statuses = set()
    for data in damaged(record.read_bytes()):
        before = contents(write_files(output, {"a.hip": edited, record.name: data}))
        statuses.add(status := main([*command, "--merge"]))
        text = (output / "a.hip").read_text()
        assert "mine();" in text and (status != 0 or "theirs();" in text), data
        if status == 2:
            assert str(record) in capsys.readouterr().err and contents(output) == before, data
    assert statuses == {0, 1, 2}


def test_output_with_a_damaged_record_is_not_taken_for_input(tmp_path, capsys):
    write_files(tmp_path, {"a.cu": SOURCE, "hip/a.hip": "", "hip/.hipify-output.json": "{"})
    assert main(["check", str(tmp_path)]) == 2
    assert ".hipify-output.json: this record" in capsys.readouterr().err


def interrupted_in(tree, monkeypatch):
    write_files(tree, {"a.h": "old", "sub/b.h": "old"})
    interrupted = transaction.Transaction(str(tree))
    for path in (tree / "a.h", tree / "sub/b.h"):
        interrupted.stage(str(path), b"new", file_digest(path))
    with monkeypatch.context() as patch:
        patch.setattr(transaction, "_finish", lambda *_: [])
        interrupted.commit()
    return tree


@pytest.mark.parametrize("start", [".", "tree/sub", "tree/sub/b.h"])
def test_a_run_from_another_folder_finishes_an_interrupted_one(start, tmp_path, monkeypatch):
    tree = interrupted_in(tmp_path / "tree", monkeypatch)
    main(["convert", str(tmp_path / start), "--in-place"])
    assert contents(tree) == {tree / "a.h": b"new", tree / "sub/b.h": b"new"}


def test_the_journal(tmp_path, monkeypatch):
    tree = interrupted_in(tmp_path / "tree", monkeypatch)
    journal = tree / ".journal.hipify-tmp"
    for number, data in enumerate([journal.read_bytes(), *damaged(journal.read_bytes())]):
        copy = shutil.copytree(tree, tmp_path / str(number))
        before = contents(write_files(copy, {journal.name: data}))
        try:
            transaction.finish_interrupted([str(copy / "a.h")])
        except HipifyError as error:
            assert number and journal.name in str(error) and contents(copy) == before, data
        else:
            assert contents(copy) == {copy / "a.h": b"new", copy / "sub/b.h": b"new"}, data


def test_the_baseline(tmp_path):
    path = tmp_path / "baseline.json"
    old = Diagnostic(str(tmp_path / "a.cu"), 1, 1, "error", "HIP101", "`old` cannot be ported")
    new = old._replace(message="`other` cannot be ported")
    write_baseline(path, [old])
    for data in damaged(path.read_bytes()):
        path.write_bytes(data)
        try:
            assert new in new_diagnostics(path, [old, new]), data
        except HipifyError as error:
            assert str(error).startswith(f"{path}: ")

"""Replacing many files, so that a run which stops anywhere changes none or can be finished.

The new contents are first written beside each file. A journal then lists them, and from that moment
only renames are left, which the next run does if this one cannot.
"""

import json
import os
from collections.abc import Iterable, Iterator
from contextlib import suppress

from hipify.base.documents import load_document, name_inside, reporting_damage, typed
from hipify.base.files import TEMPORARY_SUFFIX, read_bytes, upwards, write_atomically
from hipify.base.store import digest, digest_of, file_digest
from hipify.project.output import remove_temporaries

FORMAT_VERSION = 1
_JOURNAL = f".journal{TEMPORARY_SUFFIX}"
_DAMAGED = (
    "a conversion in place was interrupted, and this list of its unfinished work is damaged, so"
    " nothing was changed. Some files may be converted and others not: restore them from version"
    " control, delete this file, and convert again"
)


class Transaction:
    """The caller holds the lock on `root`."""

    def __init__(self, root: str) -> None:
        self._root = root
        # The digest that each staged file had when it was read.
        self._originals: dict[str, str] = {}
        self._tidied: set[str] = set()

    def stage(self, path: str, data: bytes, original: str) -> None:
        if file_digest(path) != original:
            raise OSError(0, "it changed while it was being converted")
        if (folder := os.path.dirname(_staged(path))) not in self._tidied:
            self._tidied.add(folder)
            remove_temporaries(folder)
        write_atomically(_staged(path), data, os.stat(path).st_mode, durable=True)
        self._originals[path] = original

    def drop(self, paths: Iterable[str]) -> None:
        for path in self._originals.keys() & paths:
            del self._originals[path]
            os.unlink(_staged(path))

    def commit(self) -> list[str]:
        """Returns the files that were replaced."""
        if not self._originals:
            return []
        files = {os.path.relpath(path, self._root): old for path, old in self._originals.items()}
        journal = json.dumps({"version": FORMAT_VERSION, "files": files, "seal": digest_of(files)})
        try:
            write_atomically(os.path.join(self._root, _JOURNAL), journal.encode(), durable=True)
        except OSError:
            self.drop(list(self._originals))
            raise
        return _finish(self._root, files)


def finish_interrupted(paths: Iterable[str]) -> None:
    """Finish each run that was cut short in a folder which holds some of these files."""
    parents = set(map(os.path.dirname, paths))
    for root in sorted({folder for parent in parents for folder in upwards(parent)}):
        journal = os.path.join(root, _JOURNAL)
        # In a folder that users share, it may be someone else's.
        if os.access(journal, os.W_OK):
            _finish(root, _read(journal))


def _finish(root: str, originals: dict[str, str]) -> list[str]:
    replaced = list(_replace(root, originals))
    with suppress(FileNotFoundError):
        os.unlink(os.path.join(root, _JOURNAL))
    return replaced


def _read(journal: str) -> dict[str, str]:
    with reporting_damage(journal, _DAMAGED):
        document = load_document(journal, read_bytes(journal), FORMAT_VERSION)
        files = typed(document["files"], dict)
        # A changed name or digest would leave one file of a group unconverted.
        if "seal" in document and document["seal"] != digest_of(files):
            raise ValueError("the seal does not match")
        return {name_inside(name): typed(original, str) for name, original in files.items()}


def _replace(root: str, originals: dict[str, str]) -> Iterator[str]:
    for name, original in originals.items():
        path = os.path.join(root, name)
        with suppress(FileNotFoundError):
            # Someone may have edited the file since the run was cut short.
            if file_digest(path) == original:
                os.replace(_staged(path), os.path.realpath(path))
                yield path
            os.unlink(_staged(path))


def _staged(path: str) -> str:
    folder, name = os.path.split(os.path.realpath(path))
    return os.path.join(folder, f".{digest(os.fsencode(name))}{TEMPORARY_SUFFIX}")

"""Listing a project's files."""

import os
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hipify.base.files import TEMPORARY_SUFFIX
from hipify.support import SUPPORT_FOLDER

RECORD_NAME = ".hipify-output.json"

_VERSION_CONTROL = frozenset({".git", ".hg", ".svn"})


class Entry(NamedTuple):
    path: str
    # Where a symbolic link leads, if the output is to have a link as well.
    link: str | None = None
    # Why a folder could not be listed.
    error: str | None = None


def walk(root: str, skipped: Sequence[str] = ()) -> Iterator[Entry]:
    """Every file, apart from version control, the `skipped` folders and earlier output.

    A link to something outside `root` is followed. Any other link, and any loop, stays a link.
    """
    real_root = os.path.realpath(root)
    pending: list[tuple[str, tuple[str, ...]]] = [(root, (real_root,))]
    for folder, real_folders in pending:
        try:
            with os.scandir(folder) as listing:
                entries = sorted(listing, key=lambda entry: entry.name)
        except OSError as error:
            yield Entry(folder, error=error.strerror)
            continue
        if folder != root and _is_output(folder, entries):
            continue
        for entry in entries:
            if entry.name in _VERSION_CONTROL or entry.name.endswith(
                (TEMPORARY_SUFFIX, RECORD_NAME)
            ):
                continue
            real = os.path.join(real_folders[-1], entry.name)
            if entry.is_symlink():
                real = os.path.realpath(real)
                is_loop = any(is_within(passed, real) for passed in real_folders)
                if is_within(real, real_root):
                    target = os.path.join(root, os.path.relpath(real, real_root))
                    yield Entry(entry.path, link=os.path.relpath(target, folder))
                    continue
                if is_loop or not os.path.exists(real):
                    yield Entry(entry.path, link=os.readlink(entry.path))
                    continue
            if entry.is_file():
                yield Entry(entry.path)
            elif entry.is_dir() and real not in skipped:
                pending.append((entry.path, (*real_folders, real)))


def _is_output(folder: str, entries: list["os.DirEntry[str]"]) -> bool:
    has_record = any(entry.name == RECORD_NAME for entry in entries)
    return has_record and os.path.basename(folder) != SUPPORT_FOLDER


def is_within(path: str, folder: str) -> bool:
    return path == folder or path.startswith(folder.rstrip("/") + "/")

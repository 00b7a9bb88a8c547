"""Listing a project's files."""

import os
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hipify.base.files import TEMPORARY_SUFFIX
from hipify.project.record import RECORD_NAME, EarlierOutput

_VERSION_CONTROL = frozenset({".git", ".hg", ".svn"})


class Entry(NamedTuple):
    path: str
    # Where a symbolic link leads, if the output is to have a link as well.
    link: str | None = None
    # Why a folder could not be listed.
    error: str | None = None
    is_empty_folder: bool = False


def walk(root: str, skipped: Sequence[str] = ()) -> Iterator[Entry]:
    """Every file, apart from version control, the `skipped` folders and earlier output.

    A link to something outside `root` is followed. Any other link, and any loop, stays a link.
    """
    real_root = os.path.realpath(root)
    pending: list[tuple[str, tuple[str, ...]]] = [(root, (real_root,))]
    earlier_output, outputs = EarlierOutput(root), []
    for folder, real_folders in pending:
        try:
            with os.scandir(folder) as listing:
                entries = sorted(listing, key=lambda entry: entry.name)
        except OSError as error:
            yield Entry(folder, error=error.strerror)
            continue
        if not entries and folder != root:
            yield Entry(folder, is_empty_folder=True)
        if folder != root and any(entry.name == RECORD_NAME for entry in entries):
            outputs.append(folder)
        if any(is_within(folder, output) for output in outputs):
            entries = [entry for entry in entries if entry.path not in earlier_output]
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


def is_within(path: str, folder: str) -> bool:
    return path == folder or path.startswith(folder.rstrip("/") + "/")

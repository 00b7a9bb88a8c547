"""Gives a program a working directory that looks like its own folder and is safe to write in."""

import os
import shutil
from collections import deque
from pathlib import Path

MOST_COPIED_BYTES = 256 << 20
MOST_COPIED_ENTRIES = 2000


def shadow(folder: Path, place: Path) -> Path:
    """Copies `folder` to `place`/<its absolute path>, and returns that.

    The neighbours of the folder and of its ancestors appear as links, so that a path such as
    ../data/input.bin leads where it did.
    """
    original, copy = Path(folder.anchor), place
    for name in folder.parts[1:]:
        (copy / name).mkdir(parents=True)
        for entry in _entries(original):
            if entry.name != name:
                (copy / entry.name).symlink_to(entry.path)
        original, copy = original / name, copy / name
    _copy_nearest_first(folder, copy, place)
    return copy


def put(source: Path, target: Path, workspace: Path) -> None:
    """Replaces `target` with a copy of `source`, unless a link would lead out of `workspace`."""
    if target.parent.resolve().is_relative_to(workspace.resolve()):
        target.parent.mkdir(parents=True, exist_ok=True)
        target.unlink(missing_ok=True)
        shutil.copyfile(source, target)


def _copy_nearest_first(folder: Path, copy: Path, place: Path) -> None:
    """What is beyond the limits is linked, so a file in a huge folder is still quick to verify."""
    bytes_left, entries_left = MOST_COPIED_BYTES, MOST_COPIED_ENTRIES
    pending = deque([(folder, copy)])
    while pending:
        original, copy = pending.popleft()
        for entry in _entries(original):
            target = copy / entry.name
            entries_left -= 1
            wanted = entries_left >= 0 and os.access(entry.path, os.R_OK)
            if wanted and entry.is_file() and entry.stat().st_size <= bytes_left:
                bytes_left -= entry.stat().st_size
                shutil.copyfile(entry.path, target)
                target.chmod(entry.stat().st_mode & 0o777 | 0o600)
            elif wanted and _is_data_folder(entry, place):
                target.mkdir()
                pending.append((Path(entry.path), target))
            else:
                target.symlink_to(entry.path)


def _is_data_folder(entry: os.DirEntry[str], place: Path) -> bool:
    return (
        entry.is_dir(follow_symlinks=False)
        and not entry.name.startswith(".")
        and not place.is_relative_to(entry.path)
    )


def _entries(folder: Path) -> list[os.DirEntry[str]]:
    try:
        return sorted(os.scandir(folder), key=lambda entry: entry.name)
    except OSError:
        return []

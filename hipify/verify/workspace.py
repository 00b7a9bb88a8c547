"""Gives a program a working directory that looks like its own folder and is safe to write in."""

import os
import shutil
from collections import deque
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

# Of the folders above the program's, this many have their contents copied, as `../results` needs.
_COPIED_LEVELS = 2


@dataclass
class _Allowance:
    size: int
    entries: int

    def takes(self, entry: os.DirEntry[str]) -> bool:
        try:
            size = 0 if entry.is_dir() else entry.stat().st_size
        except OSError:
            return False
        is_readable = (entry.is_dir() or entry.is_file()) and os.access(entry.path, os.R_OK)
        if self.entries < 1 or size > self.size or not is_readable:
            return False
        self.entries -= 1
        self.size -= size
        return True


class Workspace:
    """A copy of `folder` and of what lies near it, at `place`/<its absolute path>.

    Whatever is further off, or beyond the allowance, appears as a link if `may_link`. That is for
    a program which cannot write through links.
    """

    def __init__(self, folder: Path, place: Path, may_link: bool) -> None:
        self._place = place
        self._may_link = may_link
        # Copies of files that are not the program's, with their time stamps.
        self._neighbours: dict[Path, int] = {}
        self.cwd = self._copy_of(folder)
        self.cwd.mkdir(parents=True)
        self._fill(folder, _Allowance(256 << 20, 2000))
        nearby = _Allowance(16 << 20, 500)
        for level, above in enumerate(folder.parents):
            is_near = level < _COPIED_LEVELS and above != above.parent
            self._fill(above, nearby if is_near else _Allowance(0, 0))

    def put(self, source: Path, name: str) -> None:
        """Replaces a file with a copy of `source`, unless a link would lead out of here."""
        target = self.cwd / name
        if target.parent.resolve().is_relative_to(self._place.resolve()):
            target.parent.mkdir(parents=True, exist_ok=True)
            target.unlink(missing_ok=True)
            shutil.copyfile(source, target)

    def leave_only_results(self) -> None:
        """What is kept may be uploaded, so no link and no untouched neighbour stays."""
        for folder, _, _ in os.walk(self._place, topdown=False):
            for path in (Path(folder, name) for name in os.listdir(folder)):
                is_untouched = self._neighbours.get(path) == path.lstat().st_mtime_ns
                if path.is_symlink() or is_untouched:
                    path.unlink()
            if not Path(folder).is_relative_to(self.cwd) and not os.listdir(folder):
                os.rmdir(folder)

    def _copy_of(self, original: Path) -> Path:
        return self._place / original.relative_to(original.anchor)

    def _fill(self, folder: Path, allowance: _Allowance) -> None:
        """The nearest entries come first, so a file in a huge folder is still quick to verify."""
        is_own = self._copy_of(folder) == self.cwd
        pending = deque([folder])
        while pending:
            for entry in _entries(pending.popleft()):
                original = Path(entry.path)
                copy = self._copy_of(original)
                is_private = entry.name == ".git" or (entry.name[0] == "." and not is_own)
                if os.path.lexists(copy) or original == self._place.parent:
                    continue
                if entry.is_symlink():
                    copy.symlink_to(self._copy_of(Path(os.path.realpath(original))))
                elif is_private or not allowance.takes(entry):
                    if self._may_link:
                        copy.symlink_to(original)
                elif entry.is_dir():
                    copy.mkdir()
                    pending.append(original)
                else:
                    with suppress(FileNotFoundError):  # Other programs use these folders too.
                        self._copy_file(original, copy, is_own)

    def _copy_file(self, original: Path, copy: Path, is_own: bool) -> None:
        shutil.copy2(original, copy)
        copy.chmod(copy.stat().st_mode & 0o777 | 0o600)
        if not is_own:
            self._neighbours[copy] = copy.stat().st_mtime_ns


def _entries(folder: Path) -> list[os.DirEntry[str]]:
    try:
        return sorted(os.scandir(folder), key=lambda entry: entry.name)
    except OSError:
        return []

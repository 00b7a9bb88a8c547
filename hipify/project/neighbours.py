"""Looking through the project for a header that no search path holds."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import islice

from hipify.base.files import upwards
from hipify.project.discovery import RECORD_NAME, Entry, is_within, walk

_PROJECT_MARKS = (".git", "hipify.toml")
# How far to look: in a project, and in a folder that may be anything.
_MOST_PROJECT_FILES = 200_000
_MOST_NEIGHBOURS = 2_000


class Neighbours:
    """The project is the closest repository or folder with settings, and otherwise `root`."""

    def __init__(
        self,
        root: str,
        is_whole_tree: bool,
        skipped: Sequence[str] = (),
        listed: Sequence[Entry] = (),
    ) -> None:
        """`listed` is the input's files, which spares a search if they are the whole project."""
        self._skipped = skipped
        marked = (
            folder
            for folder in upwards(root)
            if any(os.path.exists(os.path.join(folder, mark)) for mark in _PROJECT_MARKS)
        )
        project = next(marked, None)
        self._project = project or root
        self._limit = _MOST_PROJECT_FILES if project or is_whole_tree else _MOST_NEIGHBOURS
        self._listed = listed if is_whole_tree and self._project == root else ()
        self._nearby: dict[tuple[str, str], list[str]] = {}
        self._subfolders: dict[str, list[str]] = {}

    def __call__(self, name: str, folder: str) -> Iterator[str]:
        """First the usual places above and beside `folder`, which spares listing a large tree."""
        if name.startswith("../") or (self._listed and os.path.basename(name) not in self._by_name):
            return
        for above in upwards(folder):
            if not is_within(above, self._project):
                break
            yield from self._at_or_just_below(above, name)
        fitting = (
            path
            for path in self._by_name.get(os.path.basename(name), ())
            if path.endswith("/" + name)
        )
        yield from sorted(
            fitting, key=lambda path: (-len(os.path.commonpath([path, folder])), path.count("/"))
        )

    def _at_or_just_below(self, folder: str, name: str) -> list[str]:
        if (folder, name) not in self._nearby:
            paths = (f"{place}/{name}" for place in (folder, *self._folders_in(folder)))
            found = (path for path in paths if os.access(path, os.F_OK) and os.path.isfile(path))
            self._nearby[folder, name] = list(map(os.path.normpath, found))
        return self._nearby[folder, name]

    def _folders_in(self, folder: str) -> list[str]:
        if folder not in self._subfolders:
            paths = []
            with suppress(OSError), os.scandir(folder) as listing:
                entries = islice(listing, self._limit)
                paths = [entry.path for entry in entries if entry.is_dir(follow_symlinks=False)]
            self._subfolders[folder] = sorted(filter(self._is_input, paths))
        return self._subfolders[folder]

    def _is_input(self, folder: str) -> bool:
        return folder not in self._skipped and not os.access(f"{folder}/{RECORD_NAME}", os.F_OK)

    @cached_property
    def _by_name(self) -> dict[str, list[str]]:
        files: dict[str, list[str]] = {}
        for entry in self._listed or islice(walk(self._project, self._skipped), self._limit):
            files.setdefault(os.path.basename(entry.path), []).append(entry.path)
        return files

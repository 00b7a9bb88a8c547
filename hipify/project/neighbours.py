"""Looking through the project for a header that no search path holds."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import islice

from hipify.base.files import upwards
from hipify.project.discovery import Entry, is_within, walk
from hipify.project.record import EarlierOutput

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
        self._root = root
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
        self._earlier_output = EarlierOutput(self._project)
        self._nearby: dict[tuple[str, str], list[str]] = {}
        self._subfolders: dict[str, list[str]] = {}
        self._fitting: dict[str, dict[str, list[str]]] = {}

    def __call__(self, name: str, folder: str) -> Iterator[str]:
        """Those below the closest folder come first. Until one is found, no tree is listed."""
        if name.startswith("../") or (self._listed and os.path.basename(name) not in self._by_name):
            return
        folders = [above for above in upwards(folder) if is_within(above, self._project)]
        for above in () if self._listed else folders:
            yield from self._at_or_just_below(above, name)
        for above in folders or [self._project]:
            yield from self._by_folder(name).get(above, ())

    def _by_folder(self, name: str) -> dict[str, list[str]]:
        """For each folder, the files below it that fit the name, the shallowest first."""
        if name not in self._fitting:
            found: dict[str, list[str]] = {}
            paths = self._by_name.get(os.path.basename(name), ())
            for path in sorted(paths, key=lambda path: path.count("/")):
                place = path.removesuffix("/" + name)
                for above in upwards(place) if place != path else ():
                    found.setdefault(above, []).append(path)
            self._fitting[name] = found
        return self._fitting[name]

    def _at_or_just_below(self, folder: str, name: str) -> list[str]:
        if (folder, name) not in self._nearby:
            paths = (f"{place}/{name}" for place in (folder, *self._folders_in(folder)))
            found = (path for path in paths if os.access(path, os.F_OK) and os.path.isfile(path))
            self._nearby[folder, name] = list(filter(self._is_input, map(os.path.normpath, found)))
        return self._nearby[folder, name]

    def _folders_in(self, folder: str) -> list[str]:
        if folder not in self._subfolders:
            paths = []
            with suppress(OSError), os.scandir(folder) as listing:
                entries = islice(listing, self._limit)
                paths = [entry.path for entry in entries if entry.is_dir(follow_symlinks=False)]
            self._subfolders[folder] = sorted(set(paths).difference(self._skipped))
        return self._subfolders[folder]

    def _is_input(self, path: str) -> bool:
        return is_within(path, self._root) or path not in self._earlier_output

    @cached_property
    def _by_name(self) -> dict[str, list[str]]:
        files: dict[str, list[str]] = {}
        for entry in self._listed or islice(walk(self._project, self._skipped), self._limit):
            if not entry.is_empty_folder:
                files.setdefault(os.path.basename(entry.path), []).append(entry.path)
        return files

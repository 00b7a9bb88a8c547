"""Keeps the files that a dry run has generated or fetched, for the parse to read."""

import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from hipify.base.files import read_bytes, upwards
from hipify.configure.building import Build
from hipify.configure.commands import Commands
from hipify.configure.scratch import BUILD_FOLDER, Scratch
from hipify.project.selection import supports_hip
from hipify.semantics.setup import FETCHED_FOLDER, GENERATED_FOLDER
from hipify.syntax.languages import is_source

_MARKS_OF_A_PROJECT = ("CMakeLists.txt", "meson.build", ".git")
_NO_HEADERS = (".o", ".a", ".so", ".d", ".cmake", ".make", ".json", ".log", ".txt", ".rsp", ".md")


@dataclass(frozen=True)
class Made:
    """The paths in `folder` stay the same from run to run, so results for them can be cached."""

    folder: Path

    def places_of(self, path: str) -> list[str]:
        """Where the files are that the build made at a neutral path, or below it."""
        places = (self._place(kind, path) for kind in (GENERATED_FOLDER, FETCHED_FOLDER))
        return [str(place) for place in places if place.exists()]

    def keep(self, build: Build, commands: Commands) -> list[str]:
        """Returns the folders of the fetched dependencies that know nothing of HIP."""
        scratch, copied = build.scratch, set(build.project.files)
        known = copied.union(step.output for step in commands.steps)
        made = [path for path in _files_in(scratch) if scratch.neutral(path) not in known]
        fetched = {
            folder: paths
            for folder, paths in _dependencies(made, scratch, copied).items()
            if not supports_hip(filter(is_source, paths))
        }
        is_fetched = {path for paths in fetched.values() for path in paths}
        kept = set()
        for path in made:
            kind = FETCHED_FOLDER if path in is_fetched else GENERATED_FOLDER
            kept.add(place := self._place(kind, scratch.neutral(path)))
            self._move(path, place, scratch)
        for kind in (GENERATED_FOLDER, FETCHED_FOLDER):
            _remove_all_but(kept, self.folder / kind)
        return sorted(map(scratch.neutral, fetched))

    def _place(self, kind: str, path: str) -> Path:
        return Scratch(self.folder / kind).actual(path)

    def _move(self, path: str, place: Path, scratch: Scratch) -> None:
        if is_source(path) and os.fsencode(scratch.folder) in (data := read_bytes(path)):
            text = scratch.neutral(os.fsdecode(data))
            generated = str(self._place(GENERATED_FOLDER, BUILD_FOLDER))
            os.unlink(path)
            Path(path).write_bytes(os.fsencode(text.replace(BUILD_FOLDER, generated)))
        with suppress(OSError):  # Last time, a folder may have had its name.
            place.parent.mkdir(parents=True, exist_ok=True)
            os.replace(path, place)


def _files_in(scratch: Scratch) -> Iterator[str]:
    for top in (scratch.tree, scratch.build):
        for folder, subfolders, names in os.walk(top):
            subfolders[:] = [name for name in subfolders if name not in (".git", ".cmake")]
            paths = (os.path.join(folder, name) for name in names if not name.endswith(_NO_HEADERS))
            yield from (path for path in paths if not os.path.islink(path))


def _dependencies(made: list[str], scratch: Scratch, copied: set[str]) -> dict[str, list[str]]:
    """The outermost new folders that hold a project, each with its files."""
    old = {str(scratch.copy_of(above)) for path in copied for above in upwards(path)}
    old |= {str(scratch.build), *upwards(str(scratch.tree))}
    folders = {above for path in made for above in upwards(os.path.dirname(path))} - old
    projects = {
        folder
        for folder in folders
        if folder.endswith("-src")  # As FetchContent and CPM name them.
        or any(os.path.exists(f"{folder}/{mark}") for mark in _MARKS_OF_A_PROJECT)
    }
    found: dict[str, list[str]] = {}
    for path in made if projects else ():
        if holders := projects.intersection(upwards(path)):
            found.setdefault(min(holders, key=len), []).append(path)
    return found


def _remove_all_but(kept: set[Path], top: Path) -> None:
    for folder, _, names in os.walk(top, topdown=False):
        for path in {Path(folder, name) for name in names} - kept:
            path.unlink()
        with suppress(OSError):
            os.rmdir(folder)

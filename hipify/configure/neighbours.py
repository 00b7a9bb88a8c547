"""Finds what a project's build takes from outside its folder, such as `../../Common`."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from hipify.base.files import read_bytes, upwards
from hipify.buildfiles import is_build_file
from hipify.project.discovery import Entry, is_within, walk
from hipify.syntax.languages import is_source

_VARIABLE = re.compile(r"\$[({][\w.]+[)}]|\$\w+")
_COMMENT = re.compile(r"(?m)^[ \t]*#.*")
# In a build file. `$` stands for a variable.
_PATH = re.compile(r"(?:(?<![\w.])-[IL])?([\w.$+/-]+)")
_INCLUDE = re.compile(r'(?m)^[ \t]*#[ \t]*include[ \t]*[<"]([^>"\n]+)')
_BUILD_MARKS = {"CMakeCache.txt", "build.ninja"}
_SOURCE_MARKS = {"CMakeLists.txt", "meson.build"}
_READ_IN_PLACE = {*_SOURCE_MARKS, "GNUmakefile", "makefile", "Makefile"}
# Anything larger is data, which a build can read where it lies.
_MOST_FILES, _MOST_BYTES = 20_000, 512 << 20


class Part(NamedTuple):
    """The project's folder, or a folder or a file outside it that its build uses."""

    path: str
    entries: list[Entry]

    @property
    def has_code(self) -> bool:
        return any(is_source(entry.path) or is_build_file(entry.path) for entry in self.entries)


class _Mention(NamedTuple):
    file: str
    path: str
    # Whether it starts at a folder that only the build knows: a variable's, or one from -I.
    is_floating: bool


def parts_of(folder: str, skipped: tuple[str, ...] = ()) -> list[Part]:
    """The project first. Its neighbours are those that build files and `#include` lines lead to."""
    parts = [Part(folder, _without_builds(list(walk(folder, skipped))))]
    top, refused = repository_of(folder) or folder, set[str]()
    for part in parts:
        mentions = {mention for entry in part.entries for mention in _mentions(entry.path)}
        top = min([top, *_ancestors_among(mentions, folder)], key=len)
        targets = filter(None, (_target(mention, folder, top) for mention in mentions))
        for path in sorted(set(targets) - refused):
            if any(is_within(path, known) for known in (*skipped, *(p.path for p in parts))):
                continue
            if neighbour := _neighbour(path, skipped):
                parts.append(neighbour)
            else:
                refused.add(path)
    return [
        part
        for part in parts
        if not any(other is not part and is_within(part.path, other.path) for other in parts)
    ]


def repository_of(folder: str) -> str | None:
    return next((above for above in upwards(folder) if os.path.exists(f"{above}/.git")), None)


def _mentions(path: str) -> Iterator[_Mention]:
    if is_build_file(path) and not path.endswith(".json"):
        text = _VARIABLE.sub("$", _COMMENT.sub("", text_of(path)))
        for word in _PATH.findall(text):
            before, variable, rest = word.rpartition("$")
            if before.startswith("../"):
                yield _Mention(path, os.path.dirname(before.partition("$")[0]), False)
            elif variable and rest.startswith("/"):
                yield _Mention(path, rest.lstrip("/"), True)
            elif ".." in word.split("/") and not word.startswith("/") and not variable:
                yield _Mention(path, word, False)
    elif is_source(path):
        for name in _INCLUDE.findall(text_of(path)):
            if not name.startswith("/"):
                yield _Mention(path, name, True)


def _ancestors_among(mentions: set[_Mention], project: str) -> Iterator[str]:
    """The folders above the project that are named outright, as in `ROOT = ../..`."""
    for mention in mentions:
        path = os.path.normpath(os.path.join(mention.file, "..", mention.path))
        if is_within(project, path):
            yield path


def _target(mention: _Mention, project: str, top: str) -> str | None:
    """What the mention leads to, unless that is the project or a folder above it."""
    starts = [os.path.dirname(mention.file)]
    # A file that another includes is read in that one's folder.
    if mention.is_floating or os.path.basename(mention.file) not in _READ_IN_PLACE:
        starts.append(project)
    if mention.is_floating and not mention.path.startswith(".."):
        starts += (above for above in upwards(project) if is_within(above, top))
    paths = [os.path.normpath(os.path.join(start, mention.path)) for start in starts]
    if mention.path.startswith(".."):
        # A file that the build is yet to make shows by its folder.
        paths += [os.path.dirname(path) for path in paths]
    if (found := next(filter(os.path.exists, paths), None)) is None:
        return None
    # A file comes with the others in its folder, unless that holds the project too.
    if os.path.isfile(found) and not is_within(project, os.path.dirname(found)):
        found = os.path.dirname(found)
    return None if is_within(project, found) else found


def _neighbour(path: str, skipped: tuple[str, ...]) -> Part | None:
    if not os.path.isdir(path):
        entries = [Entry(path)]
    else:
        entries = _without_builds(list(islice(walk(path, skipped), _MOST_FILES + 1)))
    size = sum(os.path.getsize(entry.path) for entry in entries if entry == Entry(entry.path))
    return Part(path, entries) if len(entries) <= _MOST_FILES and size <= _MOST_BYTES else None


def _without_builds(entries: list[Entry]) -> list[Entry]:
    """CMake's and Meson's build folders are tied to the place where they were made."""

    def folders_with(names: set[str]) -> set[str]:
        paths = (os.path.split(entry.path) for entry in entries)
        return {f"{folder}/" for folder, name in paths if name in names}

    builds = tuple(folders_with(_BUILD_MARKS) - folders_with(_SOURCE_MARKS))
    return [entry for entry in entries if not entry.path.startswith(builds)]


def text_of(path: str) -> str:
    with suppress(OSError):
        return os.fsdecode(read_bytes(path))
    return ""

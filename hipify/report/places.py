"""Finds the lines of the report's files that a text names."""

import os
import re
from collections.abc import Iterator
from pathlib import PurePath
from typing import NamedTuple

from hipify.project.tree import Tree
from hipify.syntax.languages import is_source

# The end of `a.cu:12`, `a.cu:12:3` and `a.cu(12)`.
_LINE_NUMBER = re.compile(r"(?<=\w)(?::([1-9]\d{0,8})(?::\d+)?|\(([1-9]\d{0,8})\))")
_START_OF_PATH = re.compile(r"(?<![^\s\"'`(\[<=:])\S")
_LONGEST_PATH = 1024


class Place(NamedTuple):
    """`file` starts at the report's root. Line 0 stands for the whole file."""

    file: str
    line: int


class Link(NamedTuple):
    text: str
    file: str
    line: int


LinkedText = tuple[str | Link, ...]


def places_in(text: LinkedText) -> list[Place]:
    return [Place(part.file, part.line) for part in text if isinstance(part, Link)]


def plain(text: LinkedText) -> str:
    return "".join(part.text if isinstance(part, Link) else part for part in text)


class Sources:
    """The files that were read. No other is ever opened, whatever a result names."""

    def __init__(self, tree: Tree) -> None:
        self.root = PurePath(tree.root)
        self.paths: dict[str, str] = {}
        for file in tree.files:
            if file.source and file.conversion:
                relative = os.path.relpath(file.source, tree.root)
                self.paths.setdefault(os.path.realpath(file.source), relative)
                self.paths[file.source] = relative
        self.suffixes = tuple({os.path.splitext(path)[1] or path for path in self.paths})


class Linker:
    """Reads the paths in one program's results, which may come from another checkout."""

    def __init__(self, sources: Sources, program_path: str) -> None:
        self._sources = sources
        self._checkout_there, self._checkout_here = _checkouts(PurePath(program_path), sources.root)
        self.program_path = self._local(program_path)
        is_folder = not is_source(program_path)
        self._folder = self.program_path if is_folder else os.path.dirname(self.program_path)

    def file(self, path: str) -> str | None:
        """The report's name for a file, if it has the file."""
        local = self._local(path)
        for folder in (self._folder, self._sources.root):
            if found := self._sources.paths.get(os.path.normpath(os.path.join(folder, local))):
                return found
        return None

    def link(self, text: str) -> LinkedText:
        """A link shows its path from the report's root."""
        return tuple(filter(None, self._parts(text)))

    def _parts(self, text: str) -> Iterator[str | Link]:
        done = 0
        for number in _LINE_NUMBER.finditer(text):
            end = number.start()
            if not text.endswith(self._sources.suffixes, 0, end):
                continue
            earliest = max(done, end - _LONGEST_PATH)
            earliest = max(earliest, text.rfind("\n", earliest, end))
            # A path may hold spaces and brackets, so the longest that is known wins.
            for start in _START_OF_PATH.finditer(text, earliest, end):
                if file := self.file(text[start.start() : end]):
                    yield text[done : start.start()]
                    yield Link(file + number[0], file, int(number[1] or number[2]))
                    done = number.end()
                    break
        yield text[done:]

    def _local(self, path: str) -> str:
        if f"{path}/".startswith(self._checkout_there):
            return os.path.normpath(self._checkout_here + path[len(self._checkout_there) :])
        return path


def _checkouts(program: PurePath, root: PurePath) -> tuple[str, str]:
    """A folder above the program where it was verified, and the same folder on this machine.

    The longest end of the program's path that exists in or above `root` tells. Both end in a slash.
    """
    is_project = not is_source(str(program))
    # A project often holds a folder of its own name.
    folders = [*root.parents, root] if is_project else [root, *root.parents]
    for there in reversed(program.parents):
        for here in folders:
            if os.path.exists(here / program.relative_to(there)):
                return os.path.join(there, ""), os.path.join(here, "")
    if is_project:
        return os.path.join(program, ""), os.path.join(root, "")
    return "/", "/"

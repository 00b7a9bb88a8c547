"""Converts a project, with its neighbours, into the folder where it is built."""

import os
import re
from contextlib import suppress
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cached_property
from pathlib import Path

from hipify.base.files import read_bytes
from hipify.configure.project import Project
from hipify.configure.scratch import BUILD_FOLDER, Scratch
from hipify.project.discovery import is_within
from hipify.project.output import write_tree
from hipify.project.tree import ConvertedFile, Input, Tree, convert_tree
from hipify.settings import Settings
from hipify.syntax.languages import is_source
from hipify.toolchain import sandbox


@dataclass(frozen=True)
class ConvertedProject:
    project: Project
    settings: Settings
    tree: Tree
    scratch: Scratch

    @classmethod
    def write(
        cls, project: Project, found: Input, settings: Settings, scratch: Scratch
    ) -> "ConvertedProject":
        """With `#line` directives, so that the compiler and the device name the CUDA source."""
        tree = convert_tree(found, settings, marks_lines=True)
        written = write_tree(tree._replace(is_whole=True), str(scratch.copy_of(tree.root)))
        converted = {entry.path for entry in found.entries}
        scratch.copy(
            part
            for part in project.parts
            if converted.isdisjoint(entry.path for entry in part.entries)
        )
        scratch.complete(project.parts, may_link=sandbox.is_available())
        tree = tree._replace(notes=(*tree.notes, *written.diagnostics))
        return cls(project, settings, tree, scratch)

    def shown(self, path: str) -> str:
        """A neutral path as a message gives it."""
        if is_within(path, BUILD_FOLDER):
            return path.removeprefix("/")
        return os.path.relpath(path, self.project.folder) if self._is_own(path) else path

    def libraries_of(self, source: str) -> set[str]:
        return {name for file in self._reached(source) for name in file.libraries}

    def mentions(self, source: str, name: str) -> bool:
        """Whether the word is in the converted source, or in a header that it reaches."""
        word = re.compile(rb"\b%b\b" % re.escape(os.fsencode(name)))
        return any(word.search(file.contents()) for file in self._reached(source))

    def locate(self, path: Path, line: int) -> tuple[str, int] | None:
        """The user's file and line for those that a tool has named, if they are the project's."""
        if str(path) in self._by_source:
            return str(path), line
        file = self._by_output.get(self.scratch.neutral(str(path)))
        if file is None:
            return None
        return file.source, line if is_source(file.source) else _line_in_original(file, line)

    def _is_own(self, path: str) -> bool:
        return any(is_within(path, part.path) for part in self.project.parts)

    def _reached(self, source: str) -> list[ConvertedFile]:
        if (file := self._by_source.get(source)) is None:
            return []
        headers = filter(None, map(self._by_source.get, file.headers))
        return [reached for reached in (file, *headers) if reached.is_readable]

    @cached_property
    def _by_source(self) -> dict[str, ConvertedFile]:
        return {file.source: file for file in self.tree.files}

    @cached_property
    def _by_output(self) -> dict[str, ConvertedFile]:
        return {os.path.join(self.tree.root, file.output): file for file in self.tree.files}


def input_of(project: Project, root: str | None) -> Input:
    """The project and its neighbours with code. For both vendors, they count as all of `root`."""
    parts = project.parts_with_code
    entries = sorted(entry for part in parts for entry in part.entries)
    folders = [
        part.path if os.path.isdir(part.path) else os.path.dirname(part.path) for part in parts
    ]
    top = os.path.commonpath([*folders, *filter(None, [root])])
    return Input(top, entries, set(), root is not None or len(parts) == 1, ())


def _line_in_original(file: ConvertedFile, line: int) -> int:
    """Build files have no `#line`. A line that conversion wrote counts as the one it replaces."""
    with suppress(OSError):
        old, new = read_bytes(file.source).splitlines(), file.contents().splitlines()
        old, new = ([text.strip() for text in lines] for lines in (old, new))
        for _, start, stop, new_start, new_stop in SequenceMatcher(None, old, new).get_opcodes():
            if new_start < line <= new_stop:
                return min(start + line - new_start, max(stop, start + 1), len(old))
    return line

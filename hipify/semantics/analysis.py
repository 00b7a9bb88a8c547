"""One file while it is converted: its headers, what they make known, and its parse."""

import os
from functools import cached_property
from typing import TYPE_CHECKING

from hipify.semantics.facts import Facts
from hipify.semantics.file import File
from hipify.semantics.outline import suits_outline
from hipify.semantics.references import Names
from hipify.semantics.setup import Flags, HeaderGroup
from hipify.semantics.workspace import Workspace
from hipify.syntax.languages import CUDA_SUFFIXES
from hipify.syntax.macros import PasteSite

if TYPE_CHECKING:
    from hipify.semantics.program import Program


class Analysis:
    def __init__(
        self,
        workspace: Workspace,
        file: File,
        flags: Flags,
        inherited: Facts,
        includer: str | None,
        group: HeaderGroup | None = None,
        may_outline: bool = False,
    ) -> None:
        """With `may_outline`, a use of `program` may raise OutlineTooThin."""
        self._group = group
        self._may_outline = may_outline
        self.workspace = workspace
        self.file = file
        self.flags = flags
        # For a header, a source file that is converted along with it and includes it.
        self.includer = includer
        # The files that shaped the result, beside those in `view`.
        self.other_paths: set[str] = set()
        self._seen: dict[str, bool] = {}
        self.view = workspace.view_from(file, flags)

        pastes = inherited.pastes
        self.paste_sites: list[PasteSite] = []
        for seen in (*self.view.headers, file):
            self.paste_sites = seen.paste_sites(pastes)
            pastes = pastes.union(site.paste for site in self.paste_sites)
        # What the file, its headers and the files that include it make known.
        self.facts = Facts.union([inherited, file.facts, self.view.facts])._replace(pastes=pastes)
        is_cuda = file.suffix in CUDA_SUFFIXES
        self.names = Names(file, self.facts, workspace.setup.tables, is_cuda)

    @cached_property
    def program(self) -> "Program":
        from hipify.semantics.program import Program

        is_outline = self._may_outline and suits_outline(self.file, self._parsed_files())
        program = Program(self.workspace, self.file, self.flags, self._group, is_outline)
        self.other_paths.update(program.consulted)
        return program

    def _parsed_files(self) -> list[File]:
        """A header is parsed with all that the unit of its group includes."""
        unit = self.workspace.header(self._group.unit, self.flags) if self._group else None
        if unit is None:
            return [self.file, *self.view.headers]
        return [unit, *self.workspace.view_from(unit, self.flags).headers]

    def sees(self, word: str) -> bool:
        """Whether the file or one of its headers has the word."""
        if word not in self._seen:
            files = (self.file, *self.view.headers)
            self._seen[word] = any(word in file.source.words for file in files)
        return self._seen[word]

    @property
    def header_settings(self) -> tuple[str, ...]:
        """The lines by which the file sets up its headers, such as `#define IMPLEMENTATION`."""
        source = self.file.source
        last_include = max((line.include.first for line in self.file.includes), default=0)
        return tuple(
            source.spelling(line.first, line.stop - 1)
            for line in source.directives
            if line.name == "define"
            and line.first < last_include
            and any(source[line.first + 2] in header.source.words for header in self.view.headers)
        )

    @property
    def is_parsed(self) -> bool:
        return "program" in vars(self)

    def close(self) -> None:
        if self.is_parsed:
            self.program.close()

    def other_file(self, path: str) -> File | None:
        """A file that no `#include` names. The result is cached only while it stays the same."""
        file = self.workspace.header(path, self.flags) if os.path.isfile(path) else None
        headers = self.workspace.view_from(file, self.flags).paths if file else ()
        self.other_paths.update((path, *headers))
        return file

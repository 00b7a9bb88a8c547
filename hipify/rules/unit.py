"""What a rule is given: one file, and the answers to its questions about it."""

import os
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, wraps
from typing import TYPE_CHECKING, Final, TypeVar, cast

from hipify.diagnostics import Diagnostic
from hipify.rules.editing import insert_lines, remove
from hipify.rules.findings import Edit, Piece, Span
from hipify.semantics.analysis import Analysis
from hipify.semantics.file import File, Included
from hipify.semantics.include_graph import View
from hipify.semantics.references import Reference
from hipify.semantics.regions import Region
from hipify.semantics.text import Text
from hipify.settings import Settings
from hipify.support import SUPPORT_FOLDER
from hipify.syntax.encoding import as_bytes_text
from hipify.syntax.expressions import Macro
from hipify.syntax.includes import is_standard
from hipify.syntax.languages import CUDA_SUFFIXES, UNIT_SUFFIXES
from hipify.syntax.macro_arguments import MacroArguments
from hipify.syntax.macros import PasteSite
from hipify.syntax.source import Source

if TYPE_CHECKING:
    from hipify.semantics.program import Program

# Converts a text that the program compiles while it runs, given its path and the settings.
ConvertAlone = Callable[[str, str, Settings], tuple[str, tuple[Diagnostic, ...]]]

_Result = TypeVar("_Result")


class Unit:
    """A read-only view. It leads to the file and its headers, and to no other part of a project."""

    def __init__(self, analysis: Analysis, convert_alone: ConvertAlone) -> None:
        setup, file = analysis.workspace.setup, analysis.file
        self._analysis: Final = analysis
        self.convert_alone: Final = convert_alone
        self.settings: Final = setup.settings
        self.tables: Final = setup.tables
        self.layout: Final = setup.layout
        self.defines: Final = analysis.flags.defines
        self.file: Final = file
        self.source: Final = file.source
        self.regions: Final = file.regions
        self.suffix: Final = file.suffix
        self.is_cuda: Final = self.suffix in CUDA_SUFFIXES
        # For a header, a source file that is converted along with it and includes it.
        self.includer: Final = analysis.includer
        # The project's headers that the file reaches. Of very many, only those that it uses.
        self.headers: Final[Sequence[File]] = analysis.view.headers
        self.paste_sites: Final[Sequence[PasteSite]] = analysis.paste_sites
        # What the file, its headers and the files that include it make known.
        self.facts: Final = analysis.facts
        self.names: Final = analysis.names
        self._shared: dict[object, object] = {}

    @cached_property
    def references(self) -> list[Reference]:
        """Each use of a name that the tables know, in order."""
        is_member = self.macro_arguments.is_only_member
        return [use for use in self.names.references() if not is_member(use.first, use.last)]

    @cached_property
    def macro_arguments(self) -> MacroArguments:
        return MacroArguments(self.source, [file.source for file in (self.file, *self.headers)])

    @cached_property
    def reference_ending_at(self) -> dict[int, Reference]:
        return {reference.last: reference for reference in self.references}

    @cached_property
    def aliased_words(self) -> frozenset[str]:
        """CUDA's names that the headers' macros use, and that this file may so use unseen."""
        return frozenset().union(*(header.macro_words for header in self.headers))

    def references_to(self, names: str | frozenset[str] | set[str]) -> list[Reference]:
        wanted = {names} if isinstance(names, str) else names
        return [reference for reference in self.references if reference.row.name in wanted]

    def is_switched_off(self, index: int) -> bool:
        """Whether a token is built only with a header that converted code no longer finds."""
        if not self.facts.switched_off:
            return False
        parts = (switch.partition("=") for switch in self.facts.switched_off)
        macros = {name: Macro(bool(value), 0) for name, _, value in parts}
        branches = self.source.conditionals.branches_around(index)
        return not all(self.regions.is_reached(branch, macros) for branch in branches)

    def is_hip(self, index: int) -> bool:
        """Whether a token is in code that was written for HIP."""
        return self.regions.at(index) is Region.HIP

    @property
    def program(self) -> "Program":
        """The parse, which takes some 50 ms. Ask for it once the tokens show a reason."""
        return self._analysis.program

    @property
    def is_parsed(self) -> bool:
        return self._analysis.is_parsed

    @property
    def is_fragment(self) -> bool:
        """Whether the text may lean on code that is out of sight, so its errors mean nothing."""
        is_lone_header = self.suffix not in UNIT_SUFFIXES and self.includer is None
        is_part_of_header = self.suffix in UNIT_SUFFIXES and any(
            self.source.path in header.project_includes for header in self.headers
        )
        return is_lone_header or is_part_of_header or not os.path.isfile(self.source.path)

    @cached_property
    def missing_header(self) -> str:
        """The first header that the parse did not find; "" if there is none."""
        from hipify.semantics.program import NOT_FOUND

        names = (NOT_FOUND.match(error.message) for error in self.program.errors)
        return next((found[1] for found in names if found), "")

    @cached_property
    def has_unseen_header(self) -> bool:
        """Whether some header in reach is neither the project's, the toolkit's nor standard."""
        lines = (line for file in (self.file, *self.headers) for line in file.built_includes)
        return any(not (path or row or is_standard(include.name)) for include, path, row in lines)

    def sees(self, words: Iterable[str]) -> bool:
        """Whether the file or one of its headers has one of the words."""
        return any(map(self._analysis.sees, words))

    def text(self, first: int, last: int | None = None) -> Text:
        return Text(self.file, first, first if last is None else last)

    def other_file(self, path: str) -> File | None:
        """A file that a string names."""
        return self._analysis.other_file(path)

    def header(self, line: Included) -> File | None:
        """The project's header that one of the file's `#include` lines names."""
        analysis = self._analysis
        return analysis.workspace.header(line.path, analysis.flags) if line.path else None

    def source_of(self, path: str) -> Source:
        """That of a header which a finding concerns."""
        header = self._analysis.workspace.header(path, self._analysis.flags)
        return (header or self.program.files[path]).source

    def view_from(self, header: File) -> View:
        """What one of the file's headers reaches in turn."""
        return self._analysis.workspace.view_from(header, self._analysis.flags)

    @property
    def pastes_support(self) -> bool:
        """A build copies a template to another folder, from which no relative path would hold."""
        return self.layout.inlines_support or self.source.path.endswith(".in")

    def support_path(self, header: str) -> str:
        """How this file names a support header in an `#include`."""
        folder, layout = os.path.dirname(self.source.path), self.layout
        is_beside = self.pastes_support or self.settings.dual
        root = folder if is_beside else layout.root
        return as_bytes_text(os.path.relpath(os.path.join(root, SUPPORT_FOLDER, header), folder))

    def span(self, first: int, last: int) -> Span:
        return Span(self.source.starts[first], self.source.ends[last])

    def replace(self, first: int, last: int, *pieces: Piece) -> Edit:
        """Replace the tokens `first` to `last`. A `span` among the pieces keeps its own edits."""
        return Edit(self.source.starts[first], self.source.ends[last], pieces)

    def wrap(self, first: int, last: int, before: str, after: str = "") -> Edit:
        return self.replace(first, last, before, self.span(first, last), after)

    def remove(self, first: int, last: int) -> Edit:
        """Remove tokens, and the blank after them."""
        return remove(self.text(first, last))

    def insert_lines(self, offset: int, *lines: str) -> Edit:
        return insert_lines(self.source, offset, *lines)


def shared(analyse: Callable[[Unit], _Result]) -> Callable[[Unit], _Result]:
    """Have an analysis of a file run once, however many rules ask for it."""

    @wraps(analyse)
    def remembered(unit: Unit) -> _Result:
        if analyse not in unit._shared:
            unit._shared[analyse] = analyse(unit)
        return cast(_Result, unit._shared[analyse])

    return remembered

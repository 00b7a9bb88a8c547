"""One run of clang, which may serve the conversion of several files."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Mapping, Set
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from hipify.semantics import kinds
from hipify.semantics.places import Places
from hipify.semantics.text import Text
from hipify.syntax.libclang import (
    CONTINUE,
    RECURSE,
    Cursor,
    Location,
    TranslationUnit,
    Visitor,
    clang,
    diagnostics_in,
    file_and_offset,
)

if TYPE_CHECKING:
    from hipify.semantics.file import File

_SCOPES = (kinds.NAMESPACE, kinds.LINKAGE, 1)


class ClangError(NamedTuple):
    """An error of clang's, or a note on one. The places are None outside the project."""

    message: str
    place: Text | None
    # The token as written, which may be in a macro's body.
    token: Text | None
    notes: tuple[ClangError, ...]

    def is_in(self, files: Set[File]) -> bool:
        return self.place is not None and self.place.file in files


class Parse:
    """`files` are all of the project's that it may have read."""

    def __init__(self, unit: TranslationUnit, files: Mapping[str, File], is_outline: bool) -> None:
        self.unit = unit
        self.files = files
        self.is_outline = is_outline
        self.places = Places(unit.handle, files)
        # The paths outside the project that shaped it, in sets that many parses have in common.
        self.consulted: set[frozenset[str]] = set()
        self.files_read: set[File] = set()
        self._skipped: dict[File, list[int]] = {}
        self.errors = list(map(self._error, unit.errors()))

    def close(self) -> None:
        self.unit.close()

    @cached_property
    def declarations(self) -> list[tuple[Cursor, File]]:
        """What the project declares outside functions and classes, and its instantiations."""
        found: list[tuple[Cursor, File]] = []

        def visit(cursor: Cursor, above: Cursor, data: object) -> int:
            if cursor.kind not in kinds.DECLARATION_KINDS:
                return CONTINUE
            file = self.places.file_of(clang.getCursorLocation(cursor))
            if file and cursor.kind not in _SCOPES:
                found.append((cursor, file))
            return RECURSE if file and cursor.kind in _SCOPES else CONTINUE

        clang.visitChildren(clang.getTranslationUnitCursor(self.unit.handle), Visitor(visit), None)
        return found

    @cached_property
    def declaring_files(self) -> set[File]:
        return {file for _, file in self.declarations}

    def _error(self, diagnostic: int) -> ClangError:
        location = clang.getDiagnosticLocation(diagnostic)
        notes = diagnostics_in(clang.getChildDiagnostics(diagnostic))
        place = self.places.where_used(location)
        return ClangError(
            clang.getDiagnosticSpelling(diagnostic),
            place,
            self.places.where_written(location) or place,
            tuple(map(self._error, notes)),
        )

    def compiles(self, file: File, index: int) -> bool:
        """Whether a token of the file is in a branch that this parse took."""
        if file not in self._skipped:
            self._skipped[file] = self._skipped_in(file)
        return bisect_right(self._skipped[file], file.source.starts[index]) % 2 == 0

    def _skipped_in(self, file: File) -> list[int]:
        """The offsets at which the file's skipped text starts and ends, by turns."""
        if file not in self.files_read:
            return [0]
        found = clang.getSkippedRanges(self.unit.handle, self.places.handles[file])
        offsets = [
            file_and_offset(Location(extent.manager, extent.language, code))[1]
            for extent in found.contents.ranges[: found.contents.count]
            for code in (extent.begin, extent.end)
        ]
        clang.disposeSourceRangeList(found)
        return sorted(offsets)

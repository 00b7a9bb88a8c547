"""The few facts about a source file that tell how it belongs to a program."""

import os
import re
from collections.abc import Collection
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from hipify.syntax.brackets import NONE
from hipify.syntax.encoding import as_readable, decode
from hipify.syntax.expressions import UNDEFINED, evaluate
from hipify.syntax.includes import Include, find_includes
from hipify.syntax.source import Source
from hipify.tables import Tables

FILE_NAME = re.compile(r'"([^"%\\:\n]+\.\w+)"')
LINE_MARKER = re.compile(r'#line (\d+) "((?:[^\\]|\\[0-3][0-7]{2})*)"')
LARGEST_SCANNED_BYTES = 64 << 20
_SELF_TEST = re.compile("MAIN|TEST|STANDALONE|DEMO")


class Symbol(NamedTuple):
    """`owner` is the innermost class or namespace, if there is one."""

    name: str
    owner: str = ""


class Scan:
    """A file that cannot be read looks empty here; converting it gives the reason."""

    def __init__(self, path: Path) -> None:
        try:
            with path.open("rb") as stream:
                decoded = decode(stream.read(LARGEST_SCANNED_BYTES))
        except OSError:
            decoded = None
        self._source = Source(str(path), decoded.text if decoded else "")

    @cached_property
    def includes(self) -> list[Include]:
        return list(find_includes(self._source, {}))

    @cached_property
    def named_files(self) -> frozenset[str]:
        """The string literals that look like a file's name, less those that are included."""
        literals = filter(None, map(FILE_NAME.fullmatch, self._source.words))
        included = {include.name for include in self.includes}
        return frozenset(as_readable(literal[1]) for literal in literals) - included

    @property
    def uses_openmp(self) -> bool:
        return any(include.name == "omp.h" for include in self.includes) or any(
            directive.name == "pragma" and self._source[directive.first + 2] == "omp"
            for directive in self._source.directives
        )

    @property
    def has_kernels(self) -> bool:
        """A `__global__` in a directive may only be defined away, for a build without a GPU."""
        source = self._source
        return any(source.directive_at(index) is None for index in source.find("__global__"))

    def names_a_function_of(self, tables: Tables) -> bool:
        """One that needs a library, which a function of a support header may not."""
        rows = filter(None, map(tables.row, self._source.words))
        return any(row.kind == "functions" and not row.support for row in rows)

    def has_main(self, defines: Collection[str]) -> bool:
        """A `main` behind an `#ifdef` that nothing turns on is a library's self-test."""
        return any(
            self._source[index - 1] != "::"
            and self._is_function_definition(index)
            and self._source.brackets.enclosing(index) == NONE
            and self._source.directive_at(index) is None
            and not self._is_switched_off(index, defines)
            for index in self._source.find("main")
        )

    def defines(self, symbol: Symbol) -> bool:
        """Whether other files could link to such a function or variable here."""
        return any(
            self._is_function_definition(index) or self._is_variable_definition(index)
            for index in self._source.find(symbol.name)
            if self._source.scopes.function_around(index) is None
            and self._may_belong_to(index, symbol.owner)
            and "static" not in self._words_before(index)
        )

    def mention(self, name: str, after: str = "") -> tuple[str, int] | None:
        """The file and line, by any `#line`, where `name` first stands in the function `after`.

        Failing that, where it is first defined, or else where it first stands.
        """
        source = self._source
        bodies = filter(self._is_function_definition, source.find(after)) if after else ()
        start = next(iter(bodies), None)
        mentions = source.find(name)
        later = (index for index in mentions if start is not None and index > start)
        definitions = filter(self._is_function_definition, mentions)
        index = next(chain(later, definitions, mentions), None)
        return None if index is None else self._presumed_place(index)

    def _presumed_place(self, index: int) -> tuple[str, int]:
        source = self._source
        line = source.position(source.starts[index])[0]
        for marker in reversed(source.directives):
            if marker.name == "line" and marker.first < index:
                text = source.spelling(marker.first, marker.stop - 1)
                if found := LINE_MARKER.fullmatch(text):
                    name = found[2].encode("latin-1").decode("unicode_escape").encode("latin-1")
                    marker_line = source.position(source.starts[marker.first])[0]
                    return os.fsdecode(name), int(found[1]) + line - marker_line - 1
        return source.path, line

    def _words_before(self, index: int) -> list[str]:
        return self._source.tokens[self._source.scopes.statement_start(index) : index]

    def _may_belong_to(self, index: int, owner: str) -> bool:
        owners = [name for scope in self._source.scopes.around(index) for name in scope.names]
        if self._source[index - 1] in ("::", "~"):
            return owner in (*self._words_before(index), *owners)
        return owner in owners if owner else not owners

    def _is_function_definition(self, index: int) -> bool:
        source = self._source
        if source[index + 1] == "<":
            index = self._source.brackets.closing_angle(index + 1)
        if source[index + 1] != "(" or (index := self._source.brackets.partner(index + 1)) == NONE:
            return False
        while source[index] not in ("{", ";", ""):
            index += 1
        return source[index] == "{"

    def _is_variable_definition(self, index: int) -> bool:
        source = self._source
        return (
            source[index + 1] in ("=", "[", ";", ",", "{")
            and source[self._source.brackets.enclosing(index)] != "("
            and ("extern" not in self._words_before(index) or source[index + 1] == "=")
        )

    def _is_switched_off(self, index: int, defines: Collection[str]) -> bool:
        source = self._source
        definitions = (line for line in source.directives if line.name == "define")
        defined = {source[line.first + 2] for line in definitions if line.first < index}
        defined.update(define.partition("=")[0] for define in defines)
        # Other names may well come from a header or the compiler.
        switches = {word: UNDEFINED for word in source.words - defined if _SELF_TEST.search(word)}
        branches = source.conditionals.branches_around(index)
        return any(evaluate(branch.condition(source), switches) == 0 for branch in branches)

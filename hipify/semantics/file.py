"""One source file, with what can be learnt from it alone."""

import os
from collections.abc import Iterable, Iterator, Set
from functools import cached_property
from typing import NamedTuple

from hipify.semantics.facts import Alias, Facts
from hipify.semantics.ownership import OwnNames
from hipify.semantics.parser import Parser
from hipify.semantics.pastes import find_pastes
from hipify.semantics.regions import ARCHITECTURE, COMPILER_MACROS, PLATFORM, Region, Regions
from hipify.semantics.setup import Flags, Setup
from hipify.semantics.system import is_in_package
from hipify.semantics.vectors import HALF_WORDS, VECTORS
from hipify.syntax.bodies import function_bodies, macro_bodies
from hipify.syntax.expressions import Macro, integer
from hipify.syntax.includes import Include, Lookup, find_includes, is_standard
from hipify.syntax.macros import Paste, PasteSite
from hipify.syntax.parsable import parsable_text
from hipify.syntax.source import Source
from hipify.tables import Row

KERNEL_WORDS = frozenset(
    {"__global__", "__device__", "__host__", "__shared__", "__constant__", "__managed__", "<<<"}
    | {"__forceinline__", "threadIdx", "blockIdx", "dim3"}
)
# Among the mentions, it says that the file is a `.cu` file, or that only such files include it.
FOR_NVCC = ".cu"
_NOTABLE_WORDS = KERNEL_WORDS | {PLATFORM, ARCHITECTURE, *COMPILER_MACROS}


class Included(NamedTuple):
    include: Include
    # The project's file, or else the row for a toolkit header. A system header has neither.
    path: str | None
    row: Row | None


class Body(NamedTuple):
    # "" for a function that a parse cannot do without.
    name: str
    tokens: range
    is_template: bool


class File:
    def __init__(self, source: Source, setup: Setup, parser: Parser, flags: Flags) -> None:
        self.source = source
        self._setup = setup
        self._parser = parser
        self._flags = flags
        # The suffix that says how it is compiled, which the build may have overruled.
        self.suffix = flags.suffix_for(source.path)
        self._pastes: dict[frozenset[Paste], list[PasteSite]] = {}
        self.lookups: list[Lookup] = []
        self.cuda_words = self._setup.tables.words_among(source.words)

    @cached_property
    def regions(self) -> Regions:
        defines = {name: Macro(True, integer(value)) for name, value in self._flags.defines}
        return Regions(self.source, self._setup.tables, defines, self.suffix)

    @cached_property
    def own_names(self) -> OwnNames:
        tables = self._setup.tables
        return OwnNames(self.source, self.cuda_words, tables, self.regions, self._parser)

    def own_names_within(self, namespaces: Iterable[str]) -> OwnNames:
        """Where these are open, more of the file's own names can clash with CUDA's."""
        tables = self._setup.tables
        further = [
            namespace
            for namespace in namespaces
            if Alias("", namespace) not in self.own_names.aliases
            and any(tables.row(f"{namespace}::{word}") for word in self.cuda_words)
        ]
        if not further:
            return self.own_names
        return OwnNames(self.source, self.cuda_words, tables, self.regions, self._parser, further)

    @cached_property
    def includes(self) -> list[Included]:
        folder = os.path.dirname(self.source.path)
        found = []
        for include in find_includes(self.source, dict(self._flags.defines)):
            # `#include_next` asks for the header that the project's own one shadows.
            is_next = include.directive.name == "include_next"
            path = None
            if not is_next:
                lookup = self._setup.look_up(include.name, include.is_quoted, folder, self._flags)
                self.lookups.append(lookup)
                path = lookup.path
            tables = self._setup.tables
            row_of = tables.header if include.is_test else tables.included_header
            row = None if path or include.is_guess else row_of(include.name)
            found.append(Included(include, path, row))
        return found

    @cached_property
    def built_includes(self) -> list[Included]:
        return [
            included
            for included in self.includes
            if self.regions.at(included.include.first) < Region.DEAD
            and not included.include.is_test
        ]

    @cached_property
    def included_names(self) -> frozenset[str]:
        return frozenset(line.include.name for line in self.built_includes)

    @cached_property
    def foreign_includes(self) -> list[Included]:
        """Those of the toolkit and of the system."""
        return [line for line in self.includes if not line.path]

    @cached_property
    def project_includes(self) -> dict[str, list[Include]]:
        """Dead branches count too, because a fallback can bring one to life."""
        found: dict[str, list[Include]] = {}
        for include, path, _ in self.includes:
            if path and not include.is_test:
                found.setdefault(path, []).append(include)
        return found

    @cached_property
    def search_folders(self) -> frozenset[str]:
        """Where a compiler would have to look to find the same headers."""
        found = ((line.path, line.include.name) for line in self.includes if line.path)
        return frozenset(p.removesuffix(name).rstrip("/") for p, name in found if p.endswith(name))

    @cached_property
    def facts(self) -> Facts:
        rows = filter(None, map(self._setup.tables.row, self.cuda_words))
        return Facts(
            declarations=frozenset(self.own_names.declarations),
            aliases=self.own_names.aliases,
            libraries=frozenset(row.library for _, _, row in self.built_includes if row),
            mentions=(self.source.words & _NOTABLE_WORDS).union(
                (row.name for row in rows if row.kind == "types"),
                self.source.words & {*VECTORS, *HALF_WORDS},
                self._types_of_packages(),
                [FOR_NVCC] if self.suffix == ".cu" else [],
            ),
            feature_flags=frozenset(self._feature_flags()),
            switched_off=frozenset(self._switched_off()),
        )

    def _types_of_packages(self) -> Set[str]:
        """No tokens of an installed package are read, so it may use any of the runtime's types."""
        if not any(map(is_in_package, self._flags.include_dirs)):
            return set()
        names = (line.include.name for line in self.foreign_includes)
        if all(is_standard(name) or not set("./") & set(name) for name in names):
            return set()
        return {*VECTORS, *HALF_WORDS, *self._setup.tables.implicit_types}

    def _switched_off(self) -> Iterator[str]:
        source, regions = self.source, self.regions
        tests = regions.absent_headers if "__has_include" in source.words else []
        failing = {source.directive_at(first) for first, _ in tests}
        lost: set[str] = set()
        values: dict[str, set[int | None]] = {}
        for first in (
            directive.first
            for directive in source.directives
            if tests and directive.name == "define"
        ):
            name, branches = source[first + 2], source.conditionals.branches_around(first)
            if regions.at(first) < Region.UNUSED:
                values.setdefault(name, set()).add(integer(source.after(first + 2)))
            elif any(branch.directive in failing for branch in branches):
                lost.add(name)
        yield from (name for name in lost if name not in values)
        yield from (f"{name}=0" for name in lost if values.get(name) == {0})

    def _feature_flags(self) -> Iterator[str]:
        source, regions = self.source, self.regions
        versions = regions.versions(self.cuda_words | (source.words & {ARCHITECTURE}))
        for directive in source.directives if versions else ():
            if directive.name == "define" and regions.at(directive.first) < Region.UNUSED:
                name, *value = source.tokens[directive.first + 2 : directive.stop] or [""]
                branch = source.conditionals.branch_at(directive.first)
                tested = (
                    regions.words_of(branch.chain) if branch and value in ([], ["1"]) else value
                )
                if not versions.keys().isdisjoint(tested):
                    yield name

    @cached_property
    def function_aliases(self) -> dict[str, Row]:
        """Macros that stand for a CUDA function whose calls may need other arguments."""
        rows = (
            (name, index, self._setup.tables.row(self.source[index]))
            for name, index in self.source.one_word_macros.items()
        )
        return {
            name: row
            for name, index, row in rows
            if row and row.calls and self.regions.at(index) < Region.DEAD
        }

    @cached_property
    def parsable(self) -> bytes:
        return parsable_text(self.source)

    @cached_property
    def _without_includes(self) -> bytes:
        text = bytearray(self.parsable)
        for start, end in self._include_lines(self.project_includes):
            text[start:end] = b" " * (end - start)
        return bytes(text)

    def including_only(self, paths: Set[str]) -> bytes:
        """As `parsable`, without the other `#include` lines of the project's headers."""
        text = bytearray(self._without_includes)
        for start, end in self._include_lines(paths & self.project_includes.keys()):
            text[start:end] = self.parsable[start:end]
        return bytes(text)

    def _include_lines(self, paths: Iterable[str]) -> Iterator[tuple[int, int]]:
        for line in (
            include.directive for path in paths for include in self.project_includes[path]
        ):
            if line.name == "include":
                yield self.source.starts[line.first], self.source.ends[line.stop - 1]

    @cached_property
    def functions(self) -> list[tuple[str, range]]:
        return list(function_bodies(self.source))

    @cached_property
    def bodies(self) -> list[Body]:
        source, found = self.source, []
        for name, body in self.functions:
            heads = (scope.head for scope in source.scopes.around(body.start))
            words = {word for head in heads for word in source.tokens[head.start : head.stop]}
            # Such a macro mostly stands for the keyword, and the compiler may then need the body.
            is_needed = any("CONSTEXPR" in word for word in words)
            found.append(Body("" if is_needed else name, body, "template" in words))
        return found

    @cached_property
    def words_behind(self) -> dict[str, set[str]]:
        """For each name of a function or a macro, the words in its bodies."""
        return self._words_behind(self.bodies)

    @cached_property
    def words_behind_templates(self) -> dict[str, set[str]]:
        """The same without the ordinary functions that a parse can do without."""
        return self._words_behind(body for body in self.bodies if body.is_template or not body.name)

    def _words_behind(self, functions: Iterable[Body]) -> dict[str, set[str]]:
        found: dict[str, set[str]] = {}
        for name, body in (*(function[:2] for function in functions), *macro_bodies(self.source)):
            found.setdefault(name, set()).update(self.source.tokens[body.start : body.stop])
        return found

    @cached_property
    def macro_words(self) -> frozenset[str]:
        source = self.source
        return frozenset(
            source[index] for index in source.find(self.cuda_words) if source.directive_at(index)
        )

    @cached_property
    def lists(self) -> list[range]:
        """The insides of the braces that may hold values and not statements."""
        source = self.source
        pairs = ((index, source.brackets.partner(index)) for index in source.find("{"))
        return [
            range(opening + 1, closing)
            for opening, closing in pairs
            if closing > opening + 1
            and source[closing - 1] not in (";", "}")
            and source.directive_at(closing - 1) is source.directive_at(closing)
            and source.scopes.opened_at(opening).kind
            not in ("enum", "namespace", "linkage", "class")
        ]

    @property
    def needs_conversion(self) -> bool:
        return bool(self.facts.libraries) or any(map(self._setup.tables.row, self.cuda_words))

    @property
    def uses_cuda(self) -> bool:
        return bool(self.facts.mentions) or self.needs_conversion

    def paste_sites(self, earlier: frozenset[Paste]) -> list[PasteSite]:
        words = self.source.words
        used = frozenset(paste for paste in earlier if paste.macro in words)
        if not used and "##" not in words:
            return []
        if used not in self._pastes:
            self._pastes[used] = find_pastes(self.source, self._setup.tables, used)
        return self._pastes[used]

"""Which of a file's declarations take a CUDA name for the program's own use."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator
from itertools import takewhile
from operator import attrgetter

from hipify.semantics.facts import ANY_NUMBER, Alias, Declaration
from hipify.semantics.parser import Parser
from hipify.semantics.regions import Region, Regions
from hipify.semantics.roles import roles
from hipify.syntax.declarators import (
    Declarator,
    candidate_at,
    is_call_after_macro,
    is_in_using_declaration,
    local_extent,
    qualified_name,
    statement_end,
)
from hipify.syntax.macros import definition
from hipify.syntax.source import Source
from hipify.tables import Row, Tables

_QUALIFIED_NAME_LENGTH = 20


class OwnNames:
    """A declaration that restates, stubs or wraps CUDA's is not listed: it is renamed with it."""

    def __init__(
        self,
        source: Source,
        cuda_words: frozenset[str],
        tables: Tables,
        regions: Regions,
        parser: Parser,
        opened_elsewhere: Iterable[str] = (),
    ) -> None:
        """`opened_elsewhere` are namespaces that other files open with `using namespace`."""
        self._source = source
        self._tables = tables
        self._regions = regions
        self.aliases = frozenset((*_aliases(source), *_using_declarations(source, cuda_words)))
        own = (alias.target for alias in self.aliases if not alias.name)
        self._opened = [*own, *opened_elsewhere]
        # Each declaration that reaches beyond a function, with the first token that declares it.
        self.declarations: dict[Declaration, int] = {}
        self._locals: dict[str, list[range]] = {}
        # The declaring tokens that must keep their spelling.
        self.tokens: set[int] = set()
        self._names = cuda_words
        self._add_macros()
        for declarator in _find_declarators(source, self._suspects(), parser, self._prelude):
            self._add(declarator)
        self._locals = {name: _merged(extents) for name, extents in self._locals.items()}

    def is_local(self, index: int) -> bool:
        """Whether the token names a local, or a parameter of a function, template or macro."""
        extents = self._locals.get(self._source[index], [])
        position = bisect_right(extents, index, key=attrgetter("start"))
        return position > 0 and index in extents[position - 1]

    def _suspects(self) -> list[int]:
        # The last word of a qualified name, such as `reduce`, clashes only after `using`.
        prefixes = ["", *(f"{namespace}::" for namespace in self._opened)]
        names = {
            word
            for word in self._names
            if any(self._tables.row(prefix + word) for prefix in prefixes)
        }
        source = self._source
        namespaces = (
            index + 1
            for index in source.find("namespace")
            if source[index + 1] in self._names - names
        )
        return sorted([*source.find(names), *namespaces])

    def _prelude(self, declared: set[str]) -> str:
        rows = filter(None, map(self._tables.row, sorted(self._names - declared)))
        return "".join(f"typedef int {row.name};\n" for row in rows if row.kind == "types")

    def _add_macros(self) -> None:
        source = self._source
        for directive in source.directives:
            if directive.name != "define":
                continue
            words = source.tokens[directive.first + 2 : directive.stop]
            if self._names.isdisjoint(words):
                continue
            macro, index = definition(source, directive), directive.first + 2
            for parameter in self._names.intersection(macro.parameters or ()):
                self._locals.setdefault(parameter, []).append(range(index + 1, directive.stop))
            row = self._tables.row(macro.name)
            if row and row.to == "".join(words[1:]) and self._regions.at(index) is Region.LIVE:
                # It already stands for the counterpart, as those do that we add for pasted names.
                self.tokens.add(index)
            elif row:
                self._add_global(
                    index, row, Declaration(macro.name, "macro"), macro.name in words[1:]
                )

    def _add(self, declarator: Declarator) -> None:
        source = self._source
        index, kind = declarator
        name = source[index]
        if extent := local_extent(source, index):
            self.tokens.add(index)
            self._locals.setdefault(name, []).append(extent)
            return
        named = (scope for scope in source.scopes.around(index) if scope.names)
        owner = next((scope.names[0] or "(unnamed)" for scope in named), "")
        row = self._tables.row(name)
        if owner or row is None:
            self.tokens.add(index)
            self.declarations.setdefault(Declaration(name, kind, owner), index)
        elif kind == "function":
            declaration = Declaration(name, kind, "", *_argument_counts(source, index + 1))
            self._add_global(index, row, declaration, self._wraps_or_restates(index, declaration))
        else:
            self._add_global(index, row, Declaration(name, kind), self._restates(index, row))

    def _add_global(self, index: int, row: Row, declaration: Declaration, is_cudas: bool) -> None:
        region = self._regions.at(index)
        is_stub = self._source.conditionals.branch_at(index) is not None
        is_shim = region is Region.HIP and declaration.kind == "macro"
        if row.is_rename and row.kind != "versions" and (is_cudas or is_stub) and not is_shim:
            return
        self.tokens.add(index)
        if region < Region.UNUSED and not (is_shim and not row.unsupported):
            self.declarations.setdefault(declaration, index)

    def _wraps_or_restates(self, index: int, declaration: Declaration) -> bool:
        source = self._source
        end = statement_end(source, index)
        if source[end] == ";":
            head = source.tokens[source.scopes.statement_start(index) : index]
            for scope in source.scopes.around(index):
                head += source.tokens[scope.head.start : scope.head.stop]
            return '"C"' in head or ("extern" in head and source.path.endswith(".c"))
        return any(
            source[inner] == declaration.name and takes_these_arguments(declaration, source, inner)
            for inner in range(index + 1, end)
        )

    def _restates(self, index: int, row: Row) -> bool:
        """`typedef struct CUstream_st *cudaStream_t;`, or more members for CUDA's namespace."""
        source = self._source
        if row.kind == "namespaces":
            return source[index + 1] == "{" and f"<{row.name}/" in source.text.replace('"', "<")
        head = source.tokens[source.scopes.statement_start(index) : index]
        return head[:1] == ["typedef"] and ("struct" in head or any(map(self._tables.row, head)))


def _find_declarators(
    source: Source, indices: Iterable[int], parser: Parser, prelude: Callable[[set[str]], str]
) -> Iterator[Declarator]:
    """`prelude` declares the library's types, apart from the names that it is given."""
    candidates = [found for index in indices if (found := candidate_at(source, index))]
    if all(found.kind == "namespace" for found, _ in candidates):  # A parse would add nothing.
        yield from (found for found, _ in candidates)
        return
    tokens = [candidate.declarator.token for candidate in candidates]
    types = {source[found.token] for found, _ in candidates if found.kind in ("type", "namespace")}
    for (guess, is_certain), role in zip(
        candidates, roles(parser, source, prelude(types), tokens), strict=True
    ):
        if role is None or (role == "use" and guess.kind == "namespace"):
            if is_certain:
                yield guess
        elif role != "use" and not is_call_after_macro(source, guess):
            yield Declarator(guess.token, role)


def takes_these_arguments(declaration: Declaration, source: Source, index: int) -> bool:
    """False when the name at `index` is called with a number of arguments that it does not take."""
    if declaration.most_arguments == ANY_NUMBER or source[index + 1] != "(":
        return True
    count = len(source.brackets.arguments(index + 1) or ())
    return declaration.fewest_arguments <= count <= declaration.most_arguments


def _merged(extents: list[range]) -> list[range]:
    merged: list[range] = []
    for extent in sorted(extents, key=attrgetter("start")):
        if merged and extent.start <= merged[-1].stop:
            merged[-1] = range(merged[-1].start, max(merged[-1].stop, extent.stop))
        else:
            merged.append(extent)
    return merged


def _argument_counts(source: Source, opening: int) -> tuple[int, int]:
    parameters = [
        source.tokens[item.start : item.stop] for item in source.brackets.arguments(opening) or ()
    ]
    if any("..." in parameter or "<" in parameter for parameter in parameters):
        return 0, ANY_NUMBER
    if parameters == [["void"]]:
        return 0, 0
    return sum("=" not in parameter for parameter in parameters), len(parameters)


def _aliases(source: Source) -> Iterator[Alias]:
    for index in source.find("namespace"):
        if source[index - 1] == "using":
            name, first = "", index + 1
        elif source[index + 2] == "=":
            name, first = source[index + 1], index + 3
        else:
            continue
        words = takewhile(";".__ne__, source.tokens[first : first + _QUALIFIED_NAME_LENGTH])
        yield Alias(name, "".join(words).removeprefix("::"))


def _using_declarations(source: Source, cuda_words: frozenset[str]) -> Iterator[Alias]:
    for index in source.find(cuda_words) if "using" in source.words else ():
        if is_in_using_declaration(source, index):
            target = "".join(source[token] for token in qualified_name(source, index))
            yield Alias(f"::{source[index]}", target.removeprefix("::"))

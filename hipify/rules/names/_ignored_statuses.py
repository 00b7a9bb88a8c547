"""Whether a file or its headers throw a `cudaError_t` away."""

from collections.abc import Iterator

from hipify.rules.host_files import is_for_host_compiler
from hipify.rules.unit import Unit
from hipify.semantics.file import File
from hipify.syntax.macros import definition
from hipify.syntax.source import Source

_STATUS_TYPES = frozenset({"cudaError_t", "cudaError", "CUresult"})
_LIBRARIES = ("runtime", "driver")
_BEFORE_STATEMENT = frozenset({";", "{", "}", ":", "else", "do"})


def ignores_status(unit: Unit) -> bool:
    """Tokens decide, so that every `#if` branch counts. In doubt, the answer is yes."""
    files = (unit.file, *unit.headers)
    functions = {name for file in files for name in _status_functions(unit, file)}
    wrappers = set()
    for file in files:
        source = file.source
        for name in source.find(functions & source.words):
            if source[name + 1] == "(" and is_for_host_compiler(file, name):
                if _is_statement(source, name, source.brackets.partner(name + 1)):
                    return True
                wrappers.add(source[source.brackets.enclosing(name) - 1])
    return any(_drops_argument(file.source, wrappers) for file in files)


def _status_functions(unit: Unit, file: File) -> Iterator[str]:
    source = file.source
    for row in filter(None, map(unit.tables.row, file.cuda_words)):
        if row.kind == "functions" and row.library in _LIBRARIES:
            yield row.name
    for index in source.find(_STATUS_TYPES & source.words):
        name = index + 1
        while source[name + 1] == "::":
            name += 2
        if source[name].isidentifier() and source[name + 1] == "(":
            yield source[name]


def _drops_argument(source: Source, macros: set[str]) -> bool:
    """As `#define CHECK(call) call` does, in the branch for a release build."""
    for directive in source.directives:
        if directive.name == "define" and source[directive.first + 2] in macros:
            _, parameters, body = definition(source, directive)
            names = {*(parameters or ()), "__VA_ARGS__"}
            if any(
                source[index] in names and _is_statement(source, index, index) for index in body
            ):
                return True
    return False


def _is_statement(source: Source, first: int, last: int) -> bool:
    """Whether an expression makes up a statement, or the body of a macro."""
    while source[first - 1] in (".", "->", "::"):
        first -= 1
        if source[first - 1] in (")", "]"):
            first = source.brackets.partner(first - 1)
        if source[first - 1].isidentifier() and source[first - 1] not in ("return", "else"):
            first -= 1
    while source[first - 1] == "(" and source.brackets.partner(first - 1) == last + 1:
        first, last = first - 1, last + 1
    if source.after(last) not in (";", ""):
        return False
    directive = source.directive_at(first - 1)
    if directive and first in (directive.stop, definition(source, directive).body.start):
        return True
    before = source[first - 1]
    return before in _BEFORE_STATEMENT or (before == ")" and source[first - 2] != "void")

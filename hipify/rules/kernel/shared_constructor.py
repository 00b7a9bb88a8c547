"""A `__shared__` object whose type has a constructor gets raw storage.

nvcc warns and does not run the constructor. Clang refuses the declaration.

    __shared__ Point tile[64];      __shared__ hipify::SharedStorage<Point[64]> tile_storage;
                                    auto &tile = tile_storage.object();
"""

from collections.abc import Iterator

from hipify.rules import rule
from hipify.rules.editing import fix, replace, report, span
from hipify.rules.findings import Edit, Finding, Piece
from hipify.rules.kernel._dialect import (
    REFUSED,
    SHARED_CONSTRUCTOR,
    declaration_around,
    errors_matching,
)
from hipify.rules.unit import Unit
from hipify.semantics.text import Text

_SPECIFIERS = frozenset({"__shared__", "__device__", "static"})
_ATTRIBUTES = frozenset({"__align__", "alignas", "__attribute__"})


@rule(mentions={"__shared__"})
def shared_constructor(unit: Unit) -> Iterator[Finding]:
    names = {
        error.token: error for error in errors_matching(unit, SHARED_CONSTRUCTOR) if error.token
    }
    declarations: dict[Text, Text] = {}
    for name in sorted(names, key=lambda name: name.first):
        declarations.setdefault(declaration_around(name), name)
    for declaration, name in declarations.items():
        if edit := _in_storage(declaration, name):
            yield fix(declaration, edit, support="shared_storage.h")._replace(error=name)
        else:
            message = "clang refuses a `__shared__` object whose constructor does something"
            yield report(
                REFUSED, name, message, "Declare it in the kernel, in a statement of its own"
            )


def _in_storage(declaration: Text, name: Text) -> Edit | None:
    source = declaration.file.source
    is_local = declaration.is_in_macro or source.scopes.function_around(name.first) is not None
    specifiers, kind = _parts(declaration.at(declaration.first, name.first - 1))
    declarators = list(_declarators(name, declaration.last))
    is_plain = all(
        declarator.words[0].isidentifier() and declarator.words[1:2] in ([], ["["])
        for declarator in declarators
    )
    if not (
        is_local
        and is_plain
        and kind
        and any("__shared__" in specifier.words for specifier in specifiers)
    ):
        return None
    pieces: list[Piece] = []
    for declarator in declarators:
        variable = declarator.words[0]
        is_array = declarator.last > declarator.first
        extents = [span(declarator.at(declarator.first + 1, declarator.last))] if is_array else []
        pieces += ("; ", *(piece for specifier in specifiers for piece in (span(specifier), " ")))
        pieces += ("hipify::SharedStorage<", *_joined(kind), *extents, f"> {variable}_storage; ")
        pieces.append(f"auto &{variable} = {variable}_storage.object()")
    return replace(declaration, *pieces[1:])


def _parts(head: Text) -> tuple[list[Text], list[Text]]:
    """The words that say where the object lives, and the runs of those that give its type."""
    source = head.file.source
    specifiers: list[Text] = []
    kind: list[Text] = []
    index = head.first
    while index <= head.last:
        last = source.brackets.partner(index + 1) if source[index] in _ATTRIBUTES else index
        if last > index or source[index] in _SPECIFIERS:
            specifiers.append(head.at(index, last))
        elif kind and kind[-1].last == index - 1:
            kind[-1] = head.at(kind[-1].first, index)
        else:
            kind.append(head.at(index))
        index = max(last, index) + 1
    return specifiers, kind


def _joined(runs: list[Text]) -> list[Piece]:
    return [piece for run in runs for piece in (" ", span(run))][1:]


def _declarators(first: Text, last: int) -> Iterator[Text]:
    source = first.file.source
    start = index = first.first
    while index <= last:
        index = max(index, source.brackets.partner(index)) + 1
        if index > last or source[index] == ",":
            yield first.at(start, index - 1)
            start = index = index + 1

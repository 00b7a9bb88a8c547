"""A file that narrows a number in braces gets a pragma, since clang refuses what nvcc allows.

                                     #pragma GCC diagnostic ignored "-Wnarrowing"
    size_t rows = count();           size_t rows = count();
    int shape[] = {rows, 3};         int shape[] = {rows, 3};

A `dim3` gets parentheses instead.

    dim3 grid{columns, rows};        dim3 grid(columns, rows);
"""

from collections.abc import Iterator

from hipify.rules import rule
from hipify.rules.editing import fix, insert_lines, replace, span
from hipify.rules.findings import Edit, Finding
from hipify.rules.kernel._kernel_code import (
    KERNEL_CODE,
    has_kernel_code,
    sees_nvcc,
)
from hipify.rules.unit import Unit
from hipify.semantics import kinds
from hipify.semantics.lists import list_type
from hipify.semantics.nodes import Node
from hipify.semantics.program import NARROWING
from hipify.semantics.text import Text
from hipify.syntax.places import top_of_file

_PRAGMA = '#pragma GCC diagnostic ignored "-Wnarrowing"'
_LITERALS = ("NULL", "nullptr", "true", "false")


@rule(words={"{"}, mentions=KERNEL_CODE)
def narrowing(unit: Unit) -> Iterator[Finding]:
    if unit.suffix in (".c", ".hip") or not (has_kernel_code(unit) or _may_narrow(unit)):
        return
    for tree in unit.program.trees:
        places = [error.place for error in tree.errors if NARROWING.search(error.message)]
        nodes = tree.nodes(kinds.LIST, kinds.CALL) if places else []
        lists = {node.text.at(node.text.last): node for node in nodes if node.text}
        for place in filter(None, places):
            brackets = place.file.source.brackets
            braces = place.at(opening := brackets.enclosing(place.first), brackets.partner(opening))
            node = lists.get(place.at(braces.last)) if braces.words[:1] == ["{"] else None
            if node and node.type.cuda_name == "dim3" and not node.is_generic:
                yield fix(braces, _dimensions(braces, node))
            elif not (node and list_type(node).vector_size):  # HIP's constructors cast each value.
                yield from _pragma(place)


def _may_narrow(unit: Unit) -> bool:
    if sees_nvcc(unit):
        return bool(unit.file.lists)
    # The host's compiler has already refused a literal that does not fit.
    words = (unit.source[index] for items in unit.file.lists for index in items)
    names = (word for word in words if word.isidentifier() and word not in _LITERALS)
    return bool(unit.facts.libraries) and any(names)


def _pragma(place: Text) -> Iterator[Finding]:
    source = place.file.source
    if _PRAGMA not in source.text:
        yield fix(place, insert_lines(source, top_of_file(source), _PRAGMA))


def _dimensions(braces: Text, node: Node) -> Edit:
    source = braces.file.source
    before = source[braces.first - 1]
    # `dim3 grid(size_t(n))` would declare a function.
    may_declare = node.user.kind == kinds.VARIABLE and source[braces.first + 2] == "("
    if not before.isidentifier() or before == "return":
        prefix = "dim3"
    else:
        prefix = " = dim3" if node.user.kind == kinds.FIELD or may_declare else ""
    last = braces.last - 1 - (source[braces.last - 1] == ",")
    return replace(braces, f"{prefix}(", span(braces.at(braces.first + 1, last)), ")")

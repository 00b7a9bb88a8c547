"""A file that narrows a number in braces gets a pragma, since clang refuses what nvcc allows.

                                     #pragma GCC diagnostic ignored "-Wnarrowing"
    size_t rows = count();           size_t rows = count();
    int shape[] = {rows, 3};         int shape[] = {rows, 3};

It is found from the declarations in the file: of the array or struct, and of the variables in the
list. Where a type is not written out, pass `-Wno-narrowing` to hipcc.
"""

from collections.abc import Iterable, Iterator
from itertools import repeat
from typing import NamedTuple

from hipify.rules import rule
from hipify.rules.findings import Finding
from hipify.rules.kernel._kernel_code import (
    declared_types,
    function_head,
    is_built_cuda,
    sources_in_view,
)
from hipify.rules.unit import Unit
from hipify.syntax.places import top_of_file
from hipify.syntax.tokens import Source

_PRAGMA = '#pragma GCC diagnostic ignored "-Wnarrowing"'


class _Number(NamedTuple):
    is_real: bool
    bits: int
    is_unsigned: bool = False


_INT, _UNSIGNED, _SIZE = _Number(False, 32), _Number(False, 32, True), _Number(False, 64, True)
# The first word that a declaration has decides, so `long int` is long.
_NUMBERS = {
    "double": _Number(True, 64),
    "float": _Number(True, 32),
    "size_t": _SIZE,
    **{
        f"{sign}int{bits}_t": _Number(False, bits, sign == "u")
        for sign in ("", "u")
        for bits in (8, 16, 32, 64)
    },
    "long": _Number(False, 64),
    "short": _Number(False, 16),
    "char": _Number(False, 8),
    "int": _INT,
    "unsigned": _UNSIGNED,
    "uint": _UNSIGNED,
}
_BUILT_IN_VALUES = {
    **dict.fromkeys(("threadIdx", "blockIdx", "blockDim", "gridDim"), _UNSIGNED),
    **dict.fromkeys(("size", "length", "strlen"), _SIZE),
}
_COMPARISONS = frozenset({"<", ">", "<=", ">=", "==", "!=", "?"})


@rule(words={"__global__", "__device__", "<<<"}, text=["cud"])
def narrowing(unit: Unit) -> Iterator[Finding]:
    source = unit.source
    is_cuda = unit.is_cuda or unit.facts.mentions or unit.facts.libraries
    if not is_cuda or unit.suffix in (".c", ".hip") or "narrowing" in source.text:
        return
    for opening in _lists(source):
        items = source.brackets.arguments(opening) or []
        pairs = zip(items, _element_types(unit, opening), strict=False)
        narrows = any(wanted and _narrows(source, item, wanted) for item, wanted in pairs)
        if narrows and is_built_cuda(unit, opening):
            yield unit.insert_lines(top_of_file(source), _PRAGMA)
            return


def _lists(source: Source) -> Iterator[int]:
    """The braces that initialise something from at least one name."""
    for opening in source.find("{"):
        if source[opening - 1] not in (")", ";", "{", "}", "else", "do", ","):
            closing = source.brackets.partner(opening)
            is_list = closing > opening and source[closing - 1] not in (";", "}")
            if is_list and any(map(str.isidentifier, source.tokens[opening:closing])):
                yield opening


def _element_types(unit: Unit, opening: int) -> Iterable[_Number | None]:
    source = unit.source
    name = opening - 1 - (source[opening - 1] == "=")
    while source[name] == "]":
        name = min(name, source.brackets.partner(name)) - 1
    if source[name] == "return":
        head = function_head(source, opening)
        words = head[: head.index("(")] if "(" in head else []
        if "dim3" in words:
            return repeat(_UNSIGNED)
    elif source[name - 1] == ">":
        words = source.tokens[source.scopes.statement_start(name) : name]
    else:
        words = [source[name], *declared_types(source, source[name], opening)]
    if number := _number(words):
        return repeat(number)
    return next(filter(None, (_members(unit, word) for word in words)), [])


def _members(unit: Unit, name: str) -> list[_Number | None]:
    """The types of the data members of a struct in view."""
    for source in sources_in_view(unit):
        if openings := source.class_bodies.get(name):
            return list(_member_types(source, openings[0]))
    return []


def _member_types(source: Source, opening: int) -> Iterator[_Number | None]:
    words: list[str] = []
    index = opening + 1
    while index < source.brackets.partner(opening):
        token = source[index]
        words.append(token)
        if token in (",", ";") and "(" not in words and "static" not in words:
            yield _number(words)
        if token == ";" or (token == "{" and "(" in words):
            words = []
        if token in ("(", "{", "["):
            index = max(index, source.brackets.partner(index))
        index += 1


def _number(words: list[str]) -> _Number | None:
    found = next((number for word, number in _NUMBERS.items() if word in words), None)
    return found._replace(is_unsigned=True) if found and "unsigned" in words else found


def _narrows(source: Source, item: range, wanted: _Number) -> bool:
    words = source.tokens[item.start : item.stop]
    is_cast = "static_cast" in words or _number(words) is not None
    if is_cast or not _COMPARISONS.isdisjoint(words):
        return False
    given = list(_operand_types(source, item))
    if not given:
        return False
    if any(_is_double_literal(word) for word in words):
        given.append(_NUMBERS["double"])
    result = max(given + [_INT] * (len(words) > 1))
    if result.is_real != wanted.is_real or result.bits > wanted.bits:
        return True
    return result.is_unsigned != wanted.is_unsigned and (
        wanted.is_unsigned or result.bits == wanted.bits
    )


def _operand_types(source: Source, item: range) -> Iterator[_Number]:
    """The types of the variables in an expression, apart from subscripts and arguments."""
    index = item.start
    while index < item.stop:
        name = source[index]
        if name in _BUILT_IN_VALUES and source[index + 1] in (".", "("):
            yield _BUILT_IN_VALUES[name]
        elif name.isidentifier() and source[index - 1] not in (".", "->"):
            words = declared_types(source, name, index)
            if "constexpr" not in words and (number := _number(words)):
                yield number
        if name == "[" or (name == "(" and source[index - 1].isidentifier()):
            index = max(index, source.brackets.partner(index))
        index += 1


def _is_double_literal(word: str) -> bool:
    return word != "." and "." in word and word.replace(".", "").isdigit()

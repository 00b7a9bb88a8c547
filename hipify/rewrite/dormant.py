"""Functions and macros that use what ROCm lacks, and that are built only if something uses them."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from hipify.rewrite.conversion import Dormant
from hipify.rules.findings import Edit, Fix
from hipify.rules.unit import Unit
from hipify.syntax.bodies import Function, declared_functions, macro_bodies
from hipify.syntax.languages import UNIT_SUFFIXES

_BUILT_ON_DEMAND = frozenset(
    {"inline", "__inline", "__inline__", "__forceinline__", "constexpr", "template", "__device__"}
)
# These are built although no code names them.
_ALWAYS_BUILT = frozenset({"virtual", "override", "final", "__global__"})


class _Holder(NamedTuple):
    """A function or a macro."""

    name: str
    tokens: range
    function: Function | None = None


def dormant_code(unit: Unit, refused: list[int], fatal: list[int]) -> Iterator[Dormant | Fix]:
    """The compiler stops at a `refused` token if it makes code for it, and always at a `fatal` one.

    Both are in order. A header that is converted alone has none: its users are out of sight.
    """
    if not refused or (unit.suffix not in UNIT_SUFFIXES and unit.includer is None):
        return
    source = unit.source
    functions = [function for function in declared_functions(source) if function.has_body]
    holders = [_Holder(source[one.name], one.tokens, one) for one in functions]
    holders += (
        _Holder(name, range(body.start - 1, body.stop)) for name, body in macro_bodies(source)
    )
    namesakes = Counter(holder.name for holder in holders)
    affected: set[str] = set()
    for name, tokens, function in sorted(holders, key=lambda holder: holder.tokens.start):
        words = source.tokens[tokens.start : tokens.stop]
        if _holds(tokens, fatal) or not (_holds(tokens, refused) or affected.intersection(words)):
            continue
        if function and not _is_built_on_demand(unit, function):
            if not _may_be_inline(unit, function):
                continue
            yield _made_inline(unit, function)
        affected.add(name)
        is_told_apart = function and namesakes[name] > 1 and _takes_unported_type(unit, function)
        lines = (source.position(source.starts[index])[0] for index in (tokens.start, tokens[-1]))
        yield Dormant("" if is_told_apart else name, *lines)


def _holds(tokens: range, ordered: list[int]) -> bool:
    return bisect_left(ordered, tokens.start) < bisect_left(ordered, tokens.stop)


def _head(unit: Unit, function: Function) -> set[str]:
    """The words around the function's parameters, with those of the macros among them."""
    source = unit.source
    closing = source.brackets.partner(function.name + 1)
    words = source.tokens[function.tokens.start : function.name]
    words += source.tokens[closing + 1 : source.tokens.index("{", closing)]
    sources = (file.source for file in (unit.file, *unit.headers))
    macros = [(name, one, body) for one in sources for name, body in macro_bodies(one)]
    for word in words:
        bodies = (one.tokens[body.start : body.stop] for name, one, body in macros if name == word)
        words += {inner for body in bodies for inner in body}.difference(words)
    return set(words)


def _is_built_on_demand(unit: Unit, function: Function) -> bool:
    head, start = _head(unit, function), function.tokens.start
    if unit.source.tokens[start : start + 3] == ["template", "<", ">"]:
        head.remove("template")
    if head & _ALWAYS_BUILT:
        return False
    # Without optimisation, gcc makes code for every static function.
    is_private = "static" in head and unit.is_cuda
    return bool(function.owner or head & _BUILT_ON_DEMAND or is_private)


def _may_be_inline(unit: Unit, function: Function) -> bool:
    """Another source file may call a source's function, unless that is static."""
    source, head = unit.source, _head(unit, function)
    is_plain = head.isdisjoint({*_ALWAYS_BUILT, "template", "extern", "["})
    is_member = function.owner or source[function.name - 1] == "::"
    is_local = "static" in head or unit.suffix not in UNIT_SUFFIXES
    return is_plain and is_local and not is_member and source[function.name] != "main"


def _made_inline(unit: Unit, function: Function) -> Fix:
    source, first = unit.source, function.tokens.start
    offset = source.starts[first + 1 if source[first] == "static" else first]
    return Fix((Edit(offset, offset, ("inline ",)),))


def _takes_unported_type(unit: Unit, function: Function) -> bool:
    """A call that names such an overload most likely means one of the others."""
    source = unit.source
    parameters = range(function.name + 1, source.brackets.partner(function.name + 1))
    references = filter(None, map(unit.reference_ending_at.get, parameters))
    return any(reference.row.unsupported for reference in references)

"""Leaving a header's unportable functions out of the AMD build, so that only their callers fail."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from hipify.rewrite.conversion import Withdrawn
from hipify.rewrite.optional import Options
from hipify.rules.findings import Edit, Fix, Need, Problem
from hipify.rules.mapping import NEEDS_NEWER_ROCM, NO_EQUIVALENT
from hipify.rules.unit import Unit
from hipify.semantics.regions import PLATFORM, Region
from hipify.syntax.bodies import Function, declared_functions
from hipify.syntax.languages import UNIT_SUFFIXES

# Code that names no such function may still call it, or a call would silently find another.
_MUST_STAY = frozenset({"virtual", "override", "final", "operator", "friend", "~"})


class Withdrawal(NamedTuple):
    fix: Fix
    function: Withdrawn


def withdrawals(unit: Unit, problems: list[Problem]) -> Iterator[Withdrawal]:
    """A header that is converted alone keeps its functions: its callers are out of sight."""
    codes = (NO_EQUIVALENT, NEEDS_NEWER_ROCM)
    missing = sorted(
        each.token
        for each in problems
        if each.code in codes and unit.regions.at(each.token) < Region.UNUSED
    )
    if not missing or unit.suffix in UNIT_SUFFIXES or unit.includer is None:
        return
    source, lost, declared = unit.source, dict[str, str](), set[tuple[int, str]]()
    options = Options(unit)
    functions = list(declared_functions(source))
    namesakes = Counter(source[each.name] for each in functions if each.has_body)
    for function in filter(lambda each: _may_go(unit, each), functions):
        name, tokens = source[function.name], function.tokens
        inside = missing[bisect_left(missing, tokens.start) : bisect_left(missing, tokens.stop)]
        # A part that only an option turns on must not cost every build the whole function.
        own_option = options.needed_for(tokens.start) if inside else None
        inside = [token for token in inside if options.needed_for(token) == own_option]
        callees = (lost[word] for word in source.tokens[tokens.start : tokens.stop] if word in lost)
        cause = source[inside[0]] if inside else next(callees, None)
        is_in_signature = inside and inside[0] < source.brackets.partner(function.name + 1)
        if cause is None or (namesakes[name] > 1 and not is_in_signature):
            continue
        place = source.brackets.enclosing(tokens.start), name
        # The other overloads keep their calls, and none can have an argument for this one.
        is_declared = namesakes[name] <= 1 and place not in declared
        declared.add(place)
        lost |= {name: cause} if is_declared else {}
        lines = (source.position(source.starts[each])[0] for each in (tokens.start, tokens[-1]))
        fix = _withdrawn(unit, function, cause, is_declared)
        yield Withdrawal(fix, Withdrawn(name if namesakes[name] <= 1 else "", *lines))


def _may_go(unit: Unit, function: Function) -> bool:
    source, tokens = unit.source, function.tokens
    head = source.tokens[tokens.start : source.brackets.partner(function.name + 1) + 3]
    is_specialisation = head[:3] == ["template", "<", ">"]
    start = source.line_start(tokens.start)
    is_on_own_lines = (
        source.position(start)[1] == 1
        and source.index_at(source.line_end(source.ends[tokens[-1]])) == tokens.stop
    )
    branch_at = source.conditionals.branch_at
    return (
        _MUST_STAY.isdisjoint(head)
        and not is_specialisation
        and source[function.name - 1] != "::"
        and source[function.name] != function.owner
        and is_on_own_lines
        and branch_at(tokens.start) is branch_at(tokens[-1])
    )


def _withdrawn(unit: Unit, function: Function, cause: str, is_declared: bool) -> Fix:
    source, tokens = unit.source, function.tokens
    start, end = source.line_start(tokens.start), source.line_end(source.ends[tokens[-1]])
    indent, newline = source.text[start : source.starts[tokens.start]], source.newline
    reason = f"it needs {cause}, which ROCm lacks"
    macro = "HIPIFY_UNAVAILABLE" + "_MEMBER" * bool(function.owner)
    line = (
        f'{macro}({source[function.name]}, "{reason}");'
        if is_declared
        else f"/* Left out: {reason}. */"
    )
    text = f"{indent}{line}{newline}"
    if not unit.settings.dual:
        original = source.text[start:end].removesuffix(newline)
        text = newline.join([f"#ifdef {PLATFORM}", f"{text}#else", original, "#endif", ""])
    return Fix((Edit(start, end, (text,)), Need("unavailable.h", tokens.start)))

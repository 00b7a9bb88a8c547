"""`CUdeviceptr` is an integer and `hipDeviceptr_t` a `void *`, so arithmetic on one gets casts.

CUdeviceptr tail = base + n;         hipDeviceptr_t tail = (char *)base + n;
base += n;                           base = (char *)base + n;
p = (p + 255) & ~255;                p = (hipDeviceptr_t)(((size_t)p + 255) & ~255);
size_t address = p;                  size_t address = (size_t)p;
"""

from collections.abc import Iterator

from hipify.rules import rule
from hipify.rules.findings import Edit, Finding
from hipify.rules.runtime._device_pointers import TYPE, DevicePointers
from hipify.rules.unit import Unit
from hipify.syntax.declarators import BUILT_IN_TYPES
from hipify.syntax.operands import (
    ADDITIVE,
    COMPOUND_ASSIGNMENT,
    expression_around,
    is_cast,
    is_parenthesised,
    operand_end,
    operator_after,
    operator_before,
)
from hipify.syntax.tokens import Source

_TARGET = "hipDeviceptr_t"
_STEPS = ("++", "--")
_INTEGER_TYPES = (BUILT_IN_TYPES - {"void", "auto", "bool"}).union(
    ("size_t", "uintptr_t", "uint64_t", "intptr_t", "int64_t")
)


@rule(mentions={TYPE})
def device_pointer(unit: Unit) -> Iterator[Finding]:
    row = unit.tables.row(TYPE)
    if row is None or row.to != _TARGET:
        return
    source, pointers = unit.source, DevicePointers(unit)
    operands = [*_confirmed(unit, pointers), *pointers.casts()]
    ends = {operand[-1] for operand in operands}
    for operand in operands:
        before, after = source.before(operand.start), source.after(operand[-1])
        if before in _STEPS or after in _STEPS or after in COMPOUND_ASSIGNMENT:
            yield _update(unit, operand)
        elif after == "=":
            yield from _store(unit, operand.stop + 1, ends, pointers.type_names)
        elif _is_read_as_number(source, operand):
            yield from _arithmetic(unit, operand, ends)
    # Only a C cast turns both an integer and a pointer to const into a `void *`.
    for index in source.find(pointers.type_names):
        if source[index - 2] in ("static_cast", "reinterpret_cast") and source[index + 1] == ">":
            yield unit.replace(index - 2, index + 1, "(", unit.span(index, index), ")")


def _confirmed(unit: Unit, pointers: DevicePointers) -> list[range]:
    """Another class may have a member of the same name, which only the AST can tell."""
    source, variables = unit.source, list(pointers.variables())
    members = [
        name
        for operand, name in variables
        if source[name - 1] in (".", "->")
        and (_is_read_as_number(source, operand) or source[operand.stop].endswith(("=", *_STEPS)))
    ]
    types = dict(zip(members, unit.types_of(members), strict=True))
    return [operand for operand, name in variables if TYPE in (types.get(name) or TYPE)]


def _is_read_as_number(source: Source, operand: range) -> bool:
    first, last = operand.start, operand[-1]
    if operator_before(source, first):
        return True
    if source[first - 1] == "&" or is_cast(source, first - 1):
        return False
    is_converted = source[first - 3] in _INTEGER_TYPES and source[first - 1] in ("=", "(")
    is_converted &= source[first - 1] == "=" or source[first - 2] == ">"
    return bool(operator_after(source, last)) or (is_converted and source[last + 1] in ";,)")


def _update(unit: Unit, operand: range) -> Edit:
    source, first, last = unit.source, operand.start, operand[-1]
    pointer = unit.span(first, last)
    advance = (pointer, " = (char *)", pointer)
    if source[first - 1] in _STEPS:
        return unit.replace(first - 1, last, "(", *advance, f" {source[first - 1][0]} 1)")
    operator = source[last + 1][:-1]
    if source[last + 1] in _STEPS:
        if source[last + 2] == ";" and source[first - 1] in (";", "{", "}", ")"):
            return unit.replace(first, last + 1, *advance, f" {operator} 1")
        undo = "+" if operator == "-" else "-"
        return unit.replace(first, last + 1, "((char *)(", *advance, f" {operator} 1) {undo} 1)")
    end = last + 2
    while source.after(end := max(end, source.brackets.partner(end))) not in (";", ",", ")", ""):
        end += 1
    amount = unit.span(last + 2, end)
    value = (amount,) if end == operand_end(source, last + 2) else ("(", amount, ")")
    if operator in ADDITIVE:
        return unit.replace(first, end, *advance, f" {operator} ", *value)
    return unit.replace(
        first, end, pointer, f" = ({_TARGET})((size_t)", pointer, f" {operator} ", *value, ")"
    )


def _store(unit: Unit, first: int, ends: set[int], type_names: set[str]) -> Iterator[Edit]:
    """An integer that is stored in a device pointer."""
    source = unit.source
    value = expression_around(source, first, operand_end(source, first))
    words = source.tokens[value.start : value.stop]
    is_pointer = not ends.isdisjoint(value) or not type_names.isdisjoint(words)
    if source[value.stop] in (";", ",", ")") and not is_pointer and words not in (["0"], ["NULL"]):
        yield _as_pointer(unit, value)


def _as_pointer(unit: Unit, value: range) -> Edit:
    if operand_end(unit.source, value.start) == value[-1]:
        return unit.wrap(value.start, value[-1], f"({_TARGET})")
    return unit.wrap(value.start, value[-1], f"({_TARGET})(", ")")


def _arithmetic(unit: Unit, operand: range, ends: set[int]) -> Iterator[Edit]:
    """Offsets stay pointers. Anything else is done on integers, and cast back where it must be."""
    source = unit.source
    # The operators that apply to the operand, and to each pair of parentheses around it.
    operators = set()
    term = operand
    while True:
        operators |= {operator_before(source, term.start), operator_after(source, term[-1])} - {""}
        whole = expression_around(source, term.start, term[-1])
        operators |= {
            word for word in _outer_words(source, whole) if word in ("|", "^", "<<", ">>")
        }
        if not is_parenthesised(source, whole):
            break
        term = range(whole.start - 1, whole.stop + 1)
    is_stored = source[whole.start - 1] == "="
    is_stored_as_integer = is_stored and source[whole.start - 3] in _INTEGER_TYPES
    if operators and operators <= ADDITIVE and not is_stored_as_integer:
        yield unit.wrap(operand.start, operand[-1], "(char *)")
        return
    yield unit.wrap(operand.start, operand[-1], "(size_t)")
    is_passed = source.brackets.enclosing(whole.start) - 1 in unit.reference_ending_at
    is_aligned = "&" in operators and "~" in source.tokens[whole.start : whole.stop]
    if (is_stored and whole.start - 2 in ends) or (is_passed and is_aligned):
        yield _as_pointer(unit, whole)


def _outer_words(source: Source, expression: range) -> Iterator[str]:
    index = expression.start
    while index < expression.stop:
        yield source[index]
        index = max(index, source.brackets.partner(index)) + 1

"""Keeping HIP's own name for a call that does not need the support code in its row."""

from collections.abc import Callable
from fnmatch import fnmatchcase
from typing import Any, NamedTuple

from hipify.rules.forwarding import hides_arguments
from hipify.rules.questions import is_left_open, macro_names, uses_of
from hipify.rules.runtime._grid_sizes import may_be_too_wide
from hipify.rules.unit import Unit
from hipify.semantics import kinds
from hipify.semantics.nodes import Node
from hipify.semantics.references import Reference
from hipify.semantics.regions import Region
from hipify.semantics.values import variable_of
from hipify.tables.shipped import shipped_table

_CAPABILITY = frozenset({"major", "minor"})
_PER_THREAD = ("CUDA_API_PER_THREAD_DEFAULT_STREAM", "HIP_API_PER_THREAD_DEFAULT_STREAM")


class _Call(NamedTuple):
    unit: Unit
    callee: int
    arguments: list[range]

    def words(self, position: int) -> list[str]:
        """Of an argument, counted from 1. Empty if it is left out."""
        given = self.arguments[position - 1 : position]
        return [self.unit.source[index] for argument in given for index in argument]

    def word(self, position: int) -> str:
        return " ".join(self.words(position))

    def parsed(self) -> list[Node]:
        """The call in each of its uses. Empty unless the parse shows them all."""
        token = self.unit.text(self.callee)
        names = [] if is_left_open(self.unit, token) else uses_of(self.unit, token)
        calls = [name.user for name in names]
        is_whole = all(len(call.arguments) >= len(self.arguments) for call in calls)
        return calls if is_whole else []


def _table(section: str) -> Any:
    return shipped_table("behaviour/plain_calls.yaml")[section]


def plain_if_safe(unit: Unit, reference: Reference) -> Reference:
    plain = _plain_name(unit, reference) if reference.row.support else None
    if plain is None:
        return reference
    return reference._replace(row=reference.row._replace(to=plain, support=None))


def _plain_name(unit: Unit, reference: Reference) -> str | None:
    source, (_, last, row) = unit.source, reference
    if row.name in _table("for_hip") and _is_meant_for_hip(unit, reference):
        return str(_table("for_hip")[row.name])
    tests = dict(_table("functions").get(row.name, {}))
    # In a tree for both vendors, one macro serves all the calls and leaves their lines alone.
    if not tests or unit.settings.dual or source.after(last) != "(":
        return None
    arguments = source.brackets.arguments(last + 1) or []
    is_divided = "#" in source.tokens[last : source.brackets.partner(last + 1)]
    if is_divided or any(hides_arguments(source, argument) for argument in arguments):
        return None
    plain, call = str(tests.pop("plain")), _Call(unit, last, arguments)
    return plain if all(_TESTS[test](call, *places) for test, places in tests.items()) else None


def _is_meant_for_hip(unit: Unit, reference: Reference) -> bool:
    """Also properties that both sides share, if the side for HIP reads the GPU's generation."""
    if unit.is_hip(reference.first):
        return True
    return reference.row.name == "cudaGetDeviceProperties" and any(
        file.source[index - 1] in (".", "->") and file.regions.at(index) is Region.HIP
        for file in (unit.file, *unit.headers)
        for index in file.source.find(_CAPABILITY)
    )


def _same_fields(call: _Call, position: int) -> bool:
    """The result goes to a local variable, of which only fields that HIP gets right are read."""
    unit, source, words = call.unit, call.unit.source, call.words(position)
    function = source.scopes.function_around(call.callee)
    if len(words) != 2 or words[0] != "&" or not function or source.directive_at(call.callee):
        return False
    name, opening = words[1], function.head.stop
    body = range(opening, source.brackets.partner(opening))
    is_declared = False
    for index in source.find(name):
        if index not in body:
            if source.directive_at(index):
                return False
        elif index - 1 in unit.reference_ending_at and source[index + 1] in (";", "=", "{"):
            is_declared = True
        elif source[index + 1] == ".":
            if _may_differ(unit, source[index + 2]):
                return False
        elif source.tokens[index - 3 : index] != [source[call.callee], "(", "&"]:
            return False
    in_macros = (
        header.source.directive_at(index)
        for header in unit.headers
        for index in header.source.find(name)
    )
    return is_declared and not any(in_macros)


def _may_differ(unit: Unit, field: str) -> bool:
    changed = _table("changed_fields")
    return field in macro_names(unit) or any(fnmatchcase(field, pattern) for pattern in changed)


def _same_attribute(call: _Call, position: int) -> bool:
    if len(call.words(position)) != 1 or call.word(position) in _table("changed_attributes"):
        return False
    attribute = call.unit.reference_ending_at.get(call.arguments[position - 1].start)
    return attribute is not None and not plain_if_safe(call.unit, attribute).row.support


def _device_variable(call: _Call, position: int) -> bool:
    """The symbol is named, and not managed. HIP lacks the templates for per-thread streams."""
    unit = call.unit
    is_per_thread = unit.sees(_PER_THREAD) or any(name in _PER_THREAD for name, _ in unit.defines)
    uses = [] if is_per_thread or unit.sees({"__managed__"}) else call.parsed()
    variables = [variable_of(use.arguments[position - 1]) for use in uses]
    return bool(variables) and all(
        variable and variable.has(kinds.DEVICE_QUALIFIER, kinds.CONSTANT_QUALIFIER)
        for variable in variables
    )


def _direction(call: _Call, position: int) -> bool:
    return call.word(position) in _table("directions")


def _usual_direction(call: _Call, position: int) -> bool:
    return not call.words(position) or _direction(call, position)


def _from_device(call: _Call, position: int) -> bool:
    return call.word(position) in _table("from_device")


def _wide_pitches(call: _Call, to_pitch: int, from_pitch: int, width: int, height: int) -> bool:
    """Only a copy of one row may have a pitch that is less than its width."""
    if call.word(to_pitch) == call.word(from_pitch) == call.word(width):
        return True
    heights = [use.arguments[height - 1].value for use in call.parsed()]
    return bool(heights) and all(rows is not None and rows != 1 for rows in heights)


def _coherent(call: _Call, position: int) -> bool:
    """The flags are none, or surely include the one for mapped memory."""
    flags = call.word(position)
    is_union = set(call.words(position)[1::2]) <= {"|"}
    return flags in _table("no_flags") or (is_union and _table("mapped") in flags.split())


def _narrow_grid(call: _Call, grid: int, block: int) -> bool:
    uses = call.parsed()
    sizes = ((use.arguments[grid - 1], use.arguments[block - 1]) for use in uses)
    return bool(uses) and not any(may_be_too_wide(*size) for size in sizes)


_TESTS: dict[str, Callable[..., bool]] = {
    "same_fields": _same_fields,
    "same_attribute": _same_attribute,
    "device_variable": _device_variable,
    "direction": _direction,
    "usual_direction": _usual_direction,
    "from_device": _from_device,
    "wide_pitches": _wide_pitches,
    "coherent": _coherent,
    "narrow_grid": _narrow_grid,
}

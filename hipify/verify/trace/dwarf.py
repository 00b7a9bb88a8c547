"""From DWARF's entries for types to layouts."""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from elftools.dwarf.die import DIE
from elftools.dwarf.dwarf_expr import DWARFExprParser

from hipify.verify.trace.layouts import (
    BYTES,
    POINTER,
    UNKNOWN,
    Field,
    Pointer,
    RecordLayout,
    built_in_layout,
)

_ALIASES = {
    f"DW_TAG_{name}"
    for name in ("typedef", "const_type", "volatile_type", "restrict_type", "enumeration_type")
}
_RECORDS = {f"DW_TAG_{name}_type" for name in ("structure", "class", "union")}
_ADDRESSES = {"DW_TAG_pointer_type", "DW_TAG_reference_type"}
_MOST_FIELDS = 1 << 16


def pointers_in(kind: DIE | None, name: str, offset: int) -> Iterator[Pointer]:
    element, count = element_of(kind)
    if element is None or count > _MOST_FIELDS or element.tag not in _ADDRESSES | _RECORDS:
        return
    for label, start in _elements(name, offset, count, size_of(element)):
        if element.tag in _ADDRESSES:
            target = _follow(element, "type")
            is_constant = target is not None and target.tag == "DW_TAG_const_type"
            yield Pointer(label, start, layout_of(element_of(type_of(element))[0]), is_constant)
        for member, suffix, inner in _members(element):
            yield from pointers_in(type_of(member), label + suffix, start + inner)


@lru_cache(4096)
def layout_of(kind: DIE | None) -> RecordLayout:
    size = size_of(kind)
    if kind is None or not size:
        return BYTES
    if known := built_in_layout(name_of(kind)):
        return known
    if kind.tag in _ADDRESSES:
        return RecordLayout(size, (Field("", 0, POINTER, "pointer"),))
    if kind.tag not in _RECORDS or size > _MOST_FIELDS:
        return BYTES
    fields = []
    for member, suffix, offset in _members(kind):
        element, count = element_of(type_of(member))
        inner = layout_of(element)
        count = count * size_of(element) // inner.size
        fields += [
            field._replace(name=label + field.name, offset=start + field.offset)
            for label, start in _elements(suffix, offset, count, inner.size)
            for field in inner.fields
        ]
    for member in kind.iter_children():
        if attribute(member, "data_bit_offset") is not None:
            fields += _bit_field(member, size)
    is_union = kind.tag == "DW_TAG_union_type"
    return RecordLayout(size, tuple(_overlaid(fields, size) if is_union else fields))


def _bit_field(member: DIE, record_size: int) -> Iterator[Field]:
    """In a packed record, it may take a part of several words."""
    first_bit = attribute(member, "data_bit_offset")
    bits = ((1 << attribute(member, "bit_size")) - 1) << first_bit
    word_size = min(size_of(type_of(member)), record_size & -record_size, 8)
    for offset in range(0, record_size, word_size):
        if mask := bits >> 8 * offset & (1 << 8 * word_size) - 1:
            yield Field(f".{name_of(member)}", offset, f"u{word_size}", "bit-field", mask)


def _overlaid(fields: list[Field], size: int) -> list[Field]:
    """Of a union's names for one place, the shortest, such as `.y` and not `.data[1]`."""
    if len({field.kind for field in fields}) > 1 or any(field.mask for field in fields):
        return [Field("", offset, UNKNOWN, "") for offset in range(size)]
    longest_first = sorted(fields, key=lambda field: -len(field.name))
    at_offset = {field.offset: field for field in longest_first}
    return [at_offset[offset] for offset in sorted(at_offset)]


def attribute(entry: DIE, key: str) -> Any:
    found = entry.attributes.get(f"DW_AT_{key}")
    return found and found.value


def _follow(entry: DIE, key: str) -> DIE | None:
    name = f"DW_AT_{key}"
    return entry.get_DIE_from_attribute(name) if name in entry.attributes else None


def name_of(entry: DIE) -> str:
    return str((attribute(entry, "name") or b"").decode(errors="replace"))


def type_of(entry: DIE) -> DIE | None:
    kind = _follow(_follow(entry, "specification") or entry, "type")
    while kind is not None and kind.tag in _ALIASES:
        kind = _follow(kind, "type")
    return kind


def element_of(kind: DIE | None) -> tuple[DIE | None, int]:
    """What an array of any rank is made of, and how many it has."""
    if kind is None or kind.tag != "DW_TAG_array_type":
        return kind, 1
    element, count = element_of(type_of(kind))
    counts = (attribute(bounds, "count") for bounds in kind.iter_children())
    return element, count * math.prod(count if isinstance(count, int) else 0 for count in counts)


def _elements(name: str, offset: int, count: int, size: int) -> list[tuple[str, int]]:
    if count == 1:
        return [(name, offset)]
    return [(f"{name}[{index}]", offset + index * size) for index in range(count)]


def size_of(kind: DIE | None) -> int:
    element, count = element_of(kind)
    if element is None:
        return 0
    return count * (8 if element.tag in _ADDRESSES else int(attribute(element, "byte_size") or 0))


def _members(kind: DIE) -> Iterator[tuple[DIE, str, int]]:
    """Each but the bit-fields, with what it adds to a name, and its offset."""
    for member in kind.iter_children():
        offset = attribute(member, "data_member_location")
        is_whole = isinstance(offset, int) and attribute(member, "bit_size") is None
        if member.tag in ("DW_TAG_member", "DW_TAG_inheritance") and is_whole:
            yield member, f".{name_of(member)}" if name_of(member) else "", offset


def within(scope: DIE, tag: str, nesting_tag: str) -> Iterator[DIE]:
    for child in scope.iter_children():
        if child.tag == tag:
            yield child
        elif child.tag == nesting_tag:
            yield from within(child, tag, nesting_tag)


def place_of(variable: DIE, operation: str) -> int | None:
    expression = attribute(variable, "location")
    if not isinstance(expression, list):
        return None
    steps = DWARFExprParser(variable.cu.structs).parse_expr(expression)
    return int(steps[0].args[0]) if [step.op_name for step in steps] == [operation] else None

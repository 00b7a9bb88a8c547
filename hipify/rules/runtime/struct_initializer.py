"""Initialisers follow HIP's order of fields, in the few structs where it is not CUDA's.

A list by position would otherwise compile and fill the wrong fields. It gets designators, and in
C++ a list of designators is put in HIP's order.

    cudaMemsetParams p = {out, 0, 77, 4, n, 1};
    hipMemsetParams p = {.dst = out, .elementSize = 4, .height = 1, .pitch = 0, ...};
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from hipify.diagnostics import Code
from hipify.rules import rule
from hipify.rules.editing import fix, report, span
from hipify.rules.findings import Edit, Finding, Piece, Span
from hipify.rules.runtime.struct_field import RENAMED_FIELDS, hip_name
from hipify.rules.unit import Unit
from hipify.semantics import kinds
from hipify.semantics.lists import braces_of, elided, list_type
from hipify.semantics.nodes import Node
from hipify.semantics.program import grouped
from hipify.semantics.text import Text
from hipify.semantics.types import Type
from hipify.tables.shipped import shipped_table

UNCLEAR_INITIALIZER = Code(
    "HIP400",
    "unclear-initializer",
    "warning",
    "low",
    "HIP orders the fields of this struct differently from CUDA, and this list could not be "
    "matched to its fields: it lacks braces of its own, takes its values from a macro or its type "
    "from a template, or has an `#if` inside. By position it would fill the wrong fields. Assign "
    "the fields by name.",
)


class FieldOrders(NamedTuple):
    cuda: list[str]
    hip: list[str]


_STRUCTS = shipped_table("behaviour/structs.yaml")
LAYOUTS = {name: FieldOrders(**orders) for name, orders in _STRUCTS["field_orders"].items()}
CUDA_TYPES = frozenset(_STRUCTS["reordered_types"])


@rule(mentions=CUDA_TYPES)
def struct_initializer(unit: Unit) -> Iterator[Finding]:
    if not unit.file.lists and not unit.headers:
        return
    lists = [node for node in unit.program.nodes(kinds.LIST) if node.operands]
    for node in lists:
        for member, first, _ in elided(list_type(node), node.operands):
            if _layout(unit, member) and not _is_zeroed(node):
                yield _unclear(node.operands[first], member)
    for text, uses in grouped(lists, braces_of).items():
        use = next((use for use in uses if _layout(unit, list_type(use))), None)
        if use and (layout := _layout(unit, list_type(use))) and not _is_zeroed(use):
            yield from _reorder(unit, text, use, layout)


def _layout(unit: Unit, kind: Type) -> FieldOrders | None:
    return LAYOUTS.get(hip_name(unit, kind.cuda_name) or "") if kind.cuda_name else None


def _is_zeroed(node: Node) -> bool:
    """Or a copy. Neither depends on the order."""
    [value, *others] = (operand.ignore_paren_casts for operand in node.operands)
    return not others and (
        value.value == 0 or value.type is list_type(node) or value.type.name == "std::nullptr_t"
    )


def _unclear(node: Node, kind: Type) -> Finding:
    message = f"this list initialises a `{kind.name}`, whose fields HIP has in another order"
    return report(UNCLEAR_INITIALIZER, node, message, "Assign the fields by name")


def _reorder(unit: Unit, text: Text, node: Node, layout: FieldOrders) -> Iterator[Finding]:
    source = text.file.source
    items = [item for item in source.brackets.arguments(text.first) or [] if item]
    named = [source[item.start] == "." for item in items]
    is_plain = len(items) == len(node.operands) and "#" not in text.words
    if not is_plain or node.is_generic or any(named) != all(named):
        yield _unclear(node, list_type(node))
        return
    if named[0] and unit.suffix == ".c":
        return
    written = [source[item.start + 1] for item in items] if named[0] else layout.cuda
    fields = [RENAMED_FIELDS.get(field, ("", field))[1] for field in written]
    # What HIP lacks is reserved space or a context, which the call's own arguments imply.
    kept = [number for number, field in enumerate(fields[: len(items)]) if field in layout.hip]
    order = sorted(kept, key=lambda number: layout.hip.index(fields[number]))
    if not named[0] or (order and order != list(range(len(items)))):
        designators = ["" if named[0] else f".{field} = " for field in fields]
        yield fix(text, _permuted(text, items, order, designators))


def _permuted(braces: Text, items: list[range], order: list[int], designators: list[str]) -> Edit:
    """Items change places and take their comments along, while the layout of the list stays."""
    source, text = braces.file.source, braces.file.source.text
    values = [span(braces.at(item.start, item.stop - 1)) for item in items]
    comment_before = re.compile(r"/\*[^*\r\n]*\*/[ \t]*$")
    line_comment = re.compile(r"[ \t]*//[^\r\n]*")
    starts = []
    for item, value in zip(items, values, strict=True):
        comment = comment_before.search(text, source.ends[item.start - 1], value.start)
        starts.append(comment.start() if comment else value.start)
    ends = [source.ends[item.stop - (source[item.stop] != ",")] for item in items]
    comments = [line_comment.match(text, end) for end in ends]
    spans = [Span(*found.span()) for found in comments if found]
    # A line comment can only move to a place where a line ends.
    if len(spans) < len(items) or len(order) < len(items):
        spans = [Span(end, end) for end in ends]

    pieces: list[Piece] = []
    for slot, number in enumerate(order):
        pieces += (Span(starts[number], values[number].start), designators[number], values[number])
        place = slot if slot + 1 < len(order) else len(items) - 1
        pieces += (Span(values[place].end, ends[place]), spans[number])
        if slot + 1 < len(order):
            pieces.append(Span(spans[slot].end, starts[slot + 1]))
    return Edit(starts[0], spans[-1].end, tuple(pieces))

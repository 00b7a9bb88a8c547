"""A shift in device code that may be by the whole width keeps NVIDIA's result.

There, such a shift leaves no bits. C++ leaves it undefined, and an AMD GPU shifts by nothing.

    (1u << count) - 1          (1u << hipify::clamped(count)) - 1
    word >> (32 - bits)        word >> hipify::clamped(32 - bits)

This covers masks that are made from `1` or from all ones, and amounts that count down from the
width. A shift stays as it is where a mask or a loop shows that the amount is smaller, and in a
rotation.
"""

from collections.abc import Iterator

from hipify.rules import rule
from hipify.rules.editing import fix, wrap
from hipify.rules.findings import Finding
from hipify.rules.kernel._kernel_code import (
    KERNEL_CODE,
    has_kernel_code,
)
from hipify.rules.unit import Unit
from hipify.semantics import kinds
from hipify.semantics.nodes import Node
from hipify.semantics.program import grouped
from hipify.semantics.values import limits, origins, variable_of


@rule(mentions=KERNEL_CODE)
def shift_by_width(unit: Unit) -> Iterator[Finding]:
    if not has_kernel_code(unit):
        return
    shifts = (each for each in unit.program.nodes(kinds.BINARY) if each.operator in ("<<", ">>"))
    amounts = (shift.children[1] for shift in shifts if _may_lose_every_bit(shift))
    for text in grouped(amounts, lambda node: node.any_text):
        is_bracketed = text.file.source.brackets.partner(text.first) == text.last
        edit = (
            wrap(text, "hipify::clamped") if is_bracketed else wrap(text, "hipify::clamped(", ")")
        )
        yield fix(text, edit, support="shifts.h")


def _may_lose_every_bit(shift: Node) -> bool:
    value, amount = shift.children
    width = shift.type.bits
    if not (width and shift.runs_on_device and amount.type.bits) or _is_in_rotation(shift):
        return False
    if amount.value is not None:
        return amount.value >= width
    differences = (
        each.children
        for each in origins(amount)
        if each.kind == kinds.BINARY and each.operator == "-"
    )
    starts = [(left.value, right) for left, right in differences if left.value is not None]
    if starts:
        return any(start == width and limits(right).lowest <= 0 for start, right in starts)
    return _makes_mask(shift, value, width) and limits(amount).highest >= width


def _makes_mask(shift: Node, value: Node, width: int) -> bool:
    user = shift.user
    is_decremented = user.operator == "-" and user.children[-1].value == 1
    return (value.value == 1 and is_decremented) or value.value in (-1, 2**width - 1)


def _is_in_rotation(shift: Node) -> bool:
    """There, no bits and all bits give the same."""
    user = shift.user
    sides = [each.bare for each in user.children] if user.operator == "|" else []
    if {each.operator for each in sides} != {"<<", ">>"}:
        return False
    left, right = (variable_of(each.children[0]) for each in sides)
    return left is not None and left is right

"""A shift in device code that may be by the whole width keeps NVIDIA's result.

There, such a shift leaves no bits. C++ leaves it undefined, and an AMD GPU shifts by nothing.

    (1u << count) - 1          (1u << hipify::clamped(count)) - 1
    word >> (32 - bits)        word >> hipify::clamped(32 - bits)

This covers masks that are made from `1` or from all ones, and amounts that count down from the
width. A shift stays as it is where a mask or a loop shows that the amount is smaller, and in a
rotation.
"""

from collections.abc import Iterator

from hipify.rules.editing import fix, wrap_in_call
from hipify.rules.findings import Finding
from hipify.rules.kernel._subscriptions import (
    on_device_code,
)
from hipify.rules.unit import Unit
from hipify.semantics import kinds
from hipify.semantics.nodes import Node
from hipify.semantics.values import limits, origins, variable_of


@on_device_code(kinds.BINARY)
def shift_by_width(unit: Unit, shift: Node) -> Iterator[Finding]:
    is_shift = shift.operator in ("<<", ">>")
    if is_shift and _may_lose_every_bit(shift) and (amount := shift.children[1].any_text):
        edit = wrap_in_call(amount, "hipify::clamped")
        yield fix(amount, edit, support="shifts.h", is_device_code=not shift.runs_on_host)


def _may_lose_every_bit(shift: Node) -> bool:
    value, amount = shift.children
    width = shift.type.bits
    if not (width and amount.type.bits) or _is_in_rotation(shift):
        return False
    if amount.value is not None:
        return amount.value >= width
    differences = (
        origin.children
        for origin in origins(amount)
        if origin.kind == kinds.BINARY and origin.operator == "-"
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
    sides = [child.ignore_paren_casts for child in user.children] if user.operator == "|" else []
    if {side.operator for side in sides} != {"<<", ">>"}:
        return False
    left, right = (variable_of(side.children[0]) for side in sides)
    return left is not None and left is right

"""A conversion to an integer keeps NVIDIA's result where a value out of range is likely.

NVIDIA GPUs clamp. C++ leaves the result undefined, and AMD GPUs clamp only for 32-bit integers.

    size_t bin = x * count;            size_t bin = hipify::saturating(x * count);
    (unsigned char)halfValue           (unsigned char)hipify::saturating(halfValue)

This covers a float that may be negative and becomes a 64-bit unsigned integer in device code, and
half and bfloat16 values that become integers of 8 or 16 bits or unsigned ones of 64. It also
covers a constant that the integer cannot hold, such as infinity in a template that takes `int` too.
"""

import math
from collections.abc import Iterator

from hipify.rules import on_nodes
from hipify.rules.editing import fix, is_wrapped, replace, span, wrap_in_call
from hipify.rules.findings import Finding
from hipify.rules.kernel._kernel_code import (
    sees_nvcc,
)
from hipify.rules.kernel._subscriptions import (
    on_device_code,
)
from hipify.rules.unit import Unit
from hipify.semantics import kinds
from hipify.semantics.nodes import Node
from hipify.semantics.text import Text
from hipify.semantics.types import Type
from hipify.semantics.values import limits
from hipify.semantics.vectors import HALVES


@on_device_code(kinds.IMPLICIT)
def out_of_range_cast(unit: Unit, conversion: Node) -> Iterator[Finding]:
    target = conversion.type
    if not (conversion.is_transparent and target.bits and conversion.children[0].type.is_real):
        return
    value = conversion.children[0]
    if _is_never_in_range(value, target):
        yield from _saturated_constant(value, conversion)
    elif _is_size(target) and limits(value).lowest <= -1:
        yield from _saturated(value)


def _is_never_in_range(value: Node, target: Type) -> bool:
    """Clang folds such a conversion to an arbitrary number."""
    lowest, highest = limits(value)
    least = 0 if target.is_unsigned else -(2 ** (target.bits - 1))
    return math.isnan(lowest) or highest <= least - 1 or lowest >= least + 2**target.bits


def _saturated_constant(value: Node, conversion: Node) -> Iterator[Finding]:
    """A template may also cast it to a class such as `__half`, which needs the number itself."""
    cast, text = conversion.user, value.any_text
    is_generic_cast = cast.kind in kinds.CASTS and cast.is_generic
    if not (text and is_generic_cast and (written := _written_type(cast, text))):
        yield from _saturated(value)
    else:
        edit = replace(text, "hipify::saturated<", span(written), ">(", span(text), ")")
        yield fix(text, edit, support="saturating.h", is_device_code=not value.runs_on_host)


def _written_type(cast: Node, operand: Text) -> Text | None:
    whole = cast.any_text
    if whole is None or whole.file is not operand.file:
        return None
    if cast.kind == kinds.C_CAST:
        return whole.at(whole.first + 1, whole.file.source.brackets.partner(whole.first) - 1)
    if cast.kind == kinds.STATIC_CAST:
        return whole.at(whole.first + 2, operand.first - 3)
    return whole.at(whole.first, operand.first - 2)


@on_nodes(kinds.CALL, mentions={"half"}, only_if=sees_nvcc)
def half_to_integer(unit: Unit, call: Node) -> Iterator[Finding]:
    is_narrow = call.type.bits in (8, 16) or _is_size(call.type)
    if is_narrow and call.referenced and call.referenced.kind == kinds.CONVERSION:
        value = call.children[0].operands[0]
        if value.type.cuda_name in HALVES:
            yield from _saturated(value)


def _is_size(kind: Type) -> bool:
    return kind.is_unsigned and kind.bits == 64


def _saturated(value: Node) -> Iterator[Finding]:
    if (text := value.any_text) and not is_wrapped(text, "saturating"):
        edit = wrap_in_call(text, "hipify::saturating")
        yield fix(text, edit, support="saturating.h", is_device_code=not value.runs_on_host)

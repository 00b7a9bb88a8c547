"""A conversion to an integer keeps NVIDIA's result where a value out of range is likely.

NVIDIA GPUs clamp. C++ leaves the result undefined, and AMD GPUs clamp only for 32-bit integers.

    size_t bin = x * count;            size_t bin = hipify::saturating(x * count);
    (unsigned char)halfValue           (unsigned char)hipify::saturating(halfValue)

This covers a float that may be negative and becomes a 64-bit unsigned integer in device code, and
half and bfloat16 values that become integers of 8 or 16 bits or unsigned ones of 64.
"""

from collections.abc import Iterator

from hipify.rules import rule
from hipify.rules.editing import fix, wrap
from hipify.rules.findings import Finding
from hipify.rules.kernel._kernel_code import (
    KERNEL_CODE,
    has_kernel_code,
    sees_nvcc,
)
from hipify.rules.unit import Unit
from hipify.semantics import kinds
from hipify.semantics.nodes import Node
from hipify.semantics.program import grouped
from hipify.semantics.types import Type
from hipify.semantics.values import limits
from hipify.semantics.vectors import HALVES


@rule(mentions=KERNEL_CODE)
def out_of_range_cast(unit: Unit) -> Iterator[Finding]:
    if not has_kernel_code(unit) and not (sees_nvcc(unit) and "half" in unit.facts.libraries):
        return
    values = [*_floats(unit), *_halves(unit)]
    for text in grouped(values, lambda node: node.any_text):
        if text.file.source[text.first - 2] != "saturating":
            is_bracketed = text.file.source.brackets.partner(text.first) == text.last
            edit = (
                wrap(text, "hipify::saturating")
                if is_bracketed
                else wrap(text, "hipify::saturating(", ")")
            )
            yield fix(text, edit, support="saturating.h")


def _is_size(kind: Type) -> bool:
    return kind.is_unsigned and kind.bits == 64


def _floats(unit: Unit) -> Iterator[Node]:
    for conversion in unit.program.nodes(kinds.IMPLICIT):
        if conversion.runs_on_device and conversion.is_transparent and _is_size(conversion.type):
            value = conversion.children[0]
            if value.type.is_real and limits(value).lowest <= -1:
                yield value


def _halves(unit: Unit) -> Iterator[Node]:
    for call in unit.program.nodes(kinds.CALL) if "half" in unit.facts.libraries else ():
        is_narrow = call.type.bits in (8, 16) or _is_size(call.type)
        if is_narrow and call.referenced and call.referenced.kind == kinds.CONVERSION:
            value = call.children[0].operands[0]
            if value.type.cuda_name in HALVES:
                yield value

"""Dynamic shared memory that is cast to another type is aligned to 16 bytes, as under nvcc.

Clang aligns it only for its declared type, so it may start at any byte after a kernel's other
shared memory.

    extern __shared__ char bytes[];       extern __shared__ __align__(16) char bytes[];
    float4 *tile = (float4 *)bytes;       float4 *tile = (float4 *)bytes;
"""

from collections.abc import Iterator

from hipify.rules import rule
from hipify.rules.editing import fix, wrap
from hipify.rules.findings import Finding
from hipify.rules.kernel._dialect import declaration_around
from hipify.rules.kernel._kernel_code import (
    has_kernel_code,
)
from hipify.rules.unit import Unit
from hipify.semantics import kinds
from hipify.semantics.nodes import Node
from hipify.semantics.program import grouped
from hipify.semantics.types import Type
from hipify.semantics.values import origins, variable_of

_ALIGNMENT = 16


@rule(mentions={"__shared__"})
def dynamic_shared_alignment(unit: Unit) -> Iterator[Finding]:
    if not has_kernel_code(unit):
        return
    casts = (
        each
        for each in unit.program.nodes(*kinds.CASTS)
        if each.type.is_pointer and each.runs_on_device
    )
    arrays = (
        array
        for cast in casts
        for array in _arrays(cast.operands[-1], 4)
        if _is_too_loose(array, cast.type.inner)
    )
    for name in grouped(arrays, lambda node: node.token):
        declaration = declaration_around(name)
        if "__shared__" in declaration.words:
            keyword = name.at(declaration.first + declaration.words.index("__shared__"))
            yield fix(keyword, wrap(keyword, "", f" __align__({_ALIGNMENT})"))


def _arrays(pointer: Node, depth: int) -> Iterator[Node]:
    """The variables that a pointer may point into."""
    for origin in origins(pointer, lambda node: node.type.is_array or node.kind == kinds.SUBSCRIPT):
        if origin.type.is_array and (variable := variable_of(origin)):
            yield variable
        elif depth and (origin.operator in ("+", "&") or origin.kind == kinds.SUBSCRIPT):
            yield from _arrays(origin.children[0], depth - 1)


def _is_too_loose(array: Node, wanted: Type) -> bool:
    is_dynamic = (
        array.kind == kinds.VARIABLE and array.is_extern and array.has(kinds.SHARED_QUALIFIER)
    )
    own = array.type.innermost.alignment
    is_stricter = wanted.alignment > own or wanted.alignment < 0
    return is_dynamic and not array.has(kinds.ALIGNMENT) and own < _ALIGNMENT and is_stricter

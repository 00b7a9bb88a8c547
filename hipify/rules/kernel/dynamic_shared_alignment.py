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
from hipify.semantics.values import supplied_by, supplier_of, variable_of

_ALIGNMENT = 16


@rule(mentions={"__shared__"})
def dynamic_shared_alignment(unit: Unit) -> Iterator[Finding]:
    if not has_kernel_code(unit):
        return
    pointers: dict[int, list[Node]] = {}
    for cast in unit.program.nodes(*kinds.CASTS):
        if cast.type.is_pointer and cast.runs_on_device:
            pointers.setdefault(cast.type.inner.alignment, []).append(cast.operands[-1])
    arrays = (
        array
        for wanted, operands in pointers.items()
        for array in _arrays(operands)
        if _is_too_loose(array, wanted)
    )
    for name in grouped(arrays, lambda node: node.token):
        declaration = declaration_around(name)
        if "__shared__" in declaration.words:
            keyword = name.at(declaration.first + declaration.words.index("__shared__"))
            yield fix(keyword, wrap(keyword, "", f" __align__({_ALIGNMENT})"))


def _arrays(pointers: list[Node]) -> Iterator[Node]:
    """The variables that any of the pointers may point into."""
    pending, followed = list(pointers), set()
    while pending:
        node = pending.pop().ignore_paren_casts
        if node.type.is_array and (variable := variable_of(node)):
            yield variable
        elif node.operator in ("+", "&") or node.kind == kinds.SUBSCRIPT:
            pending.append(node.children[0])
        elif (supplier := supplier_of(node)) not in followed:
            followed.add(supplier)
            pending += supplied_by(supplier)


def _is_too_loose(array: Node, wanted: int) -> bool:
    """`wanted` is an alignment, and negative if that is unknown."""
    is_dynamic = (
        array.kind == kinds.VARIABLE and array.is_extern and array.has(kinds.SHARED_QUALIFIER)
    )
    own = array.type.innermost.alignment
    is_stricter = wanted > own or wanted < 0
    return is_dynamic and not array.has(kinds.ALIGNMENT) and own < _ALIGNMENT and is_stricter

"""For ROCm 6, a vector's element in a constant expression is read through a function.

    constexpr int2 tile{16, 4};          constexpr int2 tile{16, 4};
    __shared__ int row[tile.x];          __shared__ int row[hipify::element<0>(tile)];

With `--rocm 7.0` or later, the line stays as it is.
"""

from collections.abc import Iterator

from hipify.rules import on_nodes
from hipify.rules.editing import fix, replace, span
from hipify.rules.findings import Finding
from hipify.rules.kernel._kernel_code import (
    has_kernel_code,
    sees_nvcc,
)
from hipify.rules.unit import Unit
from hipify.semantics import kinds
from hipify.semantics.nodes import Node
from hipify.semantics.vectors import VECTORS
from hipify.settings import builds_on_rocm_6

_ELEMENTS = ("x", "y", "z", "w")
_OF_CONSTANTS = (
    kinds.CASE,
    kinds.ENUMERATOR,
    kinds.STATIC_ASSERT,
    kinds.FIELD,
    kinds.TYPEDEF,
    kinds.ALIAS,
)


def _may_have_constants(unit: Unit) -> bool:
    if not (sees_nvcc(unit) and builds_on_rocm_6(unit.settings) and unit.sees({"constexpr"})):
        return False
    return has_kernel_code(unit) or not unit.source.words.isdisjoint({"constexpr", *VECTORS})


@on_nodes(kinds.MEMBER, mentions=VECTORS, only_if=_may_have_constants)
def constant_vector(unit: Unit, member: Node) -> Iterator[Finding]:
    if _is_constant_element(member) and (text := member.any_text) and text.words[-2:-1] == ["."]:
        call = f"hipify::element<{_ELEMENTS.index(member.name)}>("
        edit = replace(text, call, span(text.at(text.first, text.last - 2)), ")")
        yield fix(text, edit, support="vector_constants.h", is_device_code=False)


def _is_constant_element(member: Node) -> bool:
    if (
        not member.operands
        or not member.operands[0].type.vector_size
        or member.name not in _ELEMENTS
    ):
        return False
    if member.value is not None:
        return _must_be_constant(member)
    function = member.function.text if member.function else None
    is_read = member.parent is not None and member.parent.kind == kinds.IMPLICIT
    return (
        is_read
        and function is not None
        and "constexpr" in function.words[: function.words.index("(")]
    )


def _must_be_constant(node: Node) -> bool:
    for inner, outer in zip((node, *node.ancestors()), node.ancestors(), strict=False):
        # An expression below a name is one of its template arguments.
        if outer.kind in _OF_CONSTANTS or outer.kind == kinds.NAME:
            return True
        if outer.kind in (kinds.VARIABLE, kinds.PARAMETER):
            return outer.is_constant or inner is not outer.initializer
        if outer.kind not in kinds.EXPRESSION_KINDS:
            return (
                outer.token is not None
                and outer.token.file.source[outer.token.first + 1] == "constexpr"
            )
    return False

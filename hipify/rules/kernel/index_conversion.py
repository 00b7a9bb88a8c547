"""A `uint3` that is used as a `dim3`, or the reverse, is converted, since HIP does not do that.

    dim3 grid = counts;          dim3 grid = hipify::as_vector(counts);
    fill<<<counts, 64>>>();      fill<<<hipify::as_vector(counts), 64>>>();

In HIP, `threadIdx`, `blockIdx`, `blockDim` and `gridDim` have types of their own, which convert
only to `dim3`. For any other use of the whole value, they become vectors too.

    uint3 thread = threadIdx;    uint3 thread = hipify::as_vector(threadIdx);
"""

from collections.abc import Iterator

from hipify.rules import rule
from hipify.rules.editing import fix, wrap
from hipify.rules.findings import Finding
from hipify.rules.kernel._kernel_code import (
    has_kernel_code,
    sees_nvcc,
)
from hipify.rules.unit import Unit
from hipify.semantics import kinds
from hipify.semantics.nodes import Node
from hipify.semantics.program import grouped

_BUILT_INS = frozenset({"threadIdx", "blockIdx", "blockDim", "gridDim"})


@rule(mentions={"uint3"}, words=_BUILT_INS)
def index_conversion(unit: Unit) -> Iterator[Finding]:
    if not has_kernel_code(unit) and not (sees_nvcc(unit) and "uint3" in unit.facts.mentions):
        return
    values = [*_whole_built_ins(unit), *_converted(unit)]
    for text in grouped(values, lambda node: node.any_text):
        if text.file.source[text.first - 2] != "as_vector":
            yield fix(text, wrap(text, "hipify::as_vector(", ")"), support="builtin_index.h")


def _whole_built_ins(unit: Unit) -> Iterator[Node]:
    for name in unit.program.nodes(kinds.NAME):
        if name.type.name in ("uint3", "dim3") and name.cuda_name in _BUILT_INS:
            user = name.user
            is_element = user.kind == kinds.MEMBER and not user.name.startswith("operator")
            if not (
                is_element
                or user.type.cuda_name == "dim3"
                or user.operator == "&"
                or user.kind == kinds.SIZEOF
            ):
                yield name


def _converted(unit: Unit) -> Iterator[Node]:
    for call in unit.program.nodes(kinds.CALL):
        if call.type.name == "dim3" and call.cuda_name == "dim3" and len(call.arguments) == 1:
            value = call.arguments[0].bare
            if value.type.name == "uint3" and value.cuda_name not in _BUILT_INS:
                yield value
        elif call.type.name == "uint3" and call.cuda_name == "operator uint3":
            yield call.children[0].operands[0].bare

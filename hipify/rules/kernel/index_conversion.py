"""A `uint3` that is used as a `dim3`, or the reverse, is converted, since HIP does not do that.

    dim3 grid = counts;          dim3 grid = hipify::as_vector(counts);
    fill<<<counts, 64>>>();      fill<<<hipify::as_vector(counts), 64>>>();

In HIP, `threadIdx`, `blockIdx`, `blockDim` and `gridDim` have types of their own, which convert
only to `dim3`. For any other use of the whole value, they become vectors too.

    uint3 thread = threadIdx;    uint3 thread = hipify::as_vector(threadIdx);

Where `auto` or a template takes on their type, they become exactly CUDA's.

    auto thread = threadIdx;     auto thread = hipify::as_uint3(threadIdx);
    auto size = blockDim;        auto size = dim3(blockDim);
"""

from collections.abc import Iterator

from hipify.rules import on_nodes
from hipify.rules.editing import fix, is_wrapped, wrap
from hipify.rules.findings import Finding
from hipify.rules.kernel._kernel_code import (
    has_kernel_code,
    sees_nvcc,
)
from hipify.rules.unit import Unit
from hipify.semantics import kinds
from hipify.semantics.nodes import Node

_BUILT_INS = frozenset({"threadIdx", "blockIdx", "blockDim", "gridDim"})


def _may_have_indices(unit: Unit) -> bool:
    return has_kernel_code(unit) or ("uint3" in unit.facts.mentions and _has_toolkit(unit))


def _has_toolkit(unit: Unit) -> bool:
    return sees_nvcc(unit) or (bool(unit.facts.libraries) and unit.suffix not in (".c", ".hip"))


@on_nodes(kinds.NAME, kinds.CALL, mentions={"uint3"}, words=_BUILT_INS, only_if=_may_have_indices)
def index_conversion(unit: Unit, node: Node) -> Iterator[Finding]:
    if node.type.name not in ("uint3", "dim3"):
        return
    value = _whole_built_in(node) if node.kind == kinds.NAME else _converted(node)
    text = value.any_text if value else None
    if node.cuda_name in _BUILT_INS and _is_deduced(node) and (whole := node.any_text):
        if node.type.name == "dim3":
            yield fix(whole, wrap(whole, "dim3(", ")"))
        elif not is_wrapped(whole, "as_uint3"):
            yield fix(whole, wrap(whole, "hipify::as_uint3(", ")"), support="builtin_index.h")
    elif text and not is_wrapped(text, "as_vector") and not is_wrapped(text, "as_uint3"):
        edit = wrap(text, "hipify::as_vector(", ")")
        yield fix(text, edit, support="builtin_index.h", is_device_code=unit.is_cuda)


def _is_deduced(name: Node) -> bool:
    """Whether `auto`, a template or `?:` takes on the value's type."""
    user = name.user
    if user.kind == kinds.CALL and user.type is name.type and user.cuda_name == name.type.name:
        user = user.user  # A copy.
    if user.kind == kinds.CALL:
        return user.referenced is not None and user.referenced.template is not None
    if user.kind in kinds.DECLARATION_KINDS and user.token and user.kind not in kinds.FUNCTIONS:
        source = user.token.file.source
        start = source.scopes.statement_start(user.token.first)
        return "auto" in source.tokens[start : user.token.first]
    return user.kind == kinds.CONDITIONAL


def _whole_built_in(name: Node) -> Node | None:
    if name.cuda_name not in _BUILT_INS:
        return None
    user = name.user
    is_element = user.kind == kinds.MEMBER and not user.overloaded_operator
    is_unread = user.operator == "&" or user.kind == kinds.SIZEOF
    return None if is_element or is_unread or user.type.cuda_name == "dim3" else name


def _converted(call: Node) -> Node | None:
    if call.cuda_name == "operator uint3":
        return call.children[0].operands[0].ignore_paren_casts
    if call.cuda_name == "dim3" and len(call.arguments) == 1:
        value = call.arguments[0].ignore_paren_casts
        if value.type.name == "uint3" and value.cuda_name not in _BUILT_INS:
            return value
    return None

"""The host is told that a warp has 32 lanes, because converted kernels work that way.

A launch that is sized from the hardware's 64 would otherwise give the kernel too few warps.

    prop.warpSize                        hipifyWarpSize(prop.warpSize)

The attribute `cudaDevAttrWarpSize` gives 32 too. With `--warp native`, and in code that was written
for HIP, both report the hardware's width.
"""

from collections.abc import Iterator

from hipify.diagnostics import Code
from hipify.rules import on_nodes, rule
from hipify.rules.editing import (
    report,
    sure_fix,
    wrap,
)
from hipify.rules.findings import Finding
from hipify.rules.kernel._kernel_code import (
    is_built_cuda,
    sources_in_view,
)
from hipify.rules.questions import is_left_open, origin_of, origin_of_member, uses_of
from hipify.rules.unit import Unit
from hipify.semantics import kinds
from hipify.semantics.nodes import Node
from hipify.semantics.origin import Origin
from hipify.semantics.regions import Region
from hipify.semantics.text import Text
from hipify.syntax.operands import postfix_start
from hipify.syntax.source import Source

HARDWARE_WARP_SIZE = Code(
    "HIP301",
    "hardware-warp-size",
    "warning",
    "low",
    "Converted kernels see warps of 32 lanes, and here the host may learn the hardware's width, "
    "which is 64 on many AMD GPUs. The field is read in an expression that could "
    "not be rewritten. If the number sizes a launch or a buffer, use 32.",
)

_SUPPORT = "warp_query.h"
_WRAPPER = "hipifyWarpSize"
_PROPERTIES = "cudaDeviceProp"
_ASSIGNMENTS = frozenset({"=", "+=", "-=", "*=", "/=", "++", "--"})
_WAY_OUT = "Use 32 where the number sizes a launch or a buffer"


def _reads_member(unit: Unit) -> bool:
    """Whether `warpSize` may be a member here, or in a header's template or macro."""
    return any(
        source[index - 1] in (".", "->")
        or (source is unit.source and source[index - 1] in ("(", ","))
        for source in sources_in_view(unit)
        for index in source.find("warpSize")
    )


@on_nodes(
    kinds.MEMBER,
    words={"warpSize"},
    mentions={_PROPERTIES},
    when=("warp", "cuda"),
    only_if=_reads_member,
)
def warp_size_query(unit: Unit, member: Node) -> Iterator[Finding]:
    token = member.token
    if member.cuda_name != "warpSize" or token is None or not _is_read(member):
        return
    if token.file.regions.at(token.first) is not Region.HIP:
        is_sure = origin_of(unit, token) is Origin.CUDA and not _is_address(member.user)
        expression = member.any_text or _macro_call(unit, token)
        yield from _limited(token, expression if is_sure else None)


def _macro_call(unit: Unit, token: Text) -> Text | None:
    """The use of a macro that takes the member's name, and expands to that member alone."""
    found = unit.macro_arguments.substitutions(token.first, token.last)
    if token.file is not unit.file or not found:
        return None
    for source, macro, _ in found:
        words = [source[index] for index in macro.body if source[index] not in ("(", ")")]
        if len(words) != 3 or words[1] not in (".", "->"):
            return None
    opening = unit.source.brackets.enclosing(token.first)
    return token.at(opening - 1, unit.source.brackets.partner(opening))


def _is_address(node: Node) -> bool:
    return node.kind == kinds.UNARY and node.operator == "&"


def _is_read(member: Node) -> bool:
    user = member.user
    assigns = user.kind == kinds.COMPOUND_ASSIGNMENT or user.operator in _ASSIGNMENTS
    return not (assigns and user.children[0] is member.with_paren_casts)


@rule(words={"warpSize"}, when=("warp", "cuda"))
def unparsed_member(unit: Unit) -> Iterator[Finding]:
    source = unit.source
    for index in source.find("warpSize"):
        token = unit.text(index)
        is_member = source[index - 1] in (".", "->") and source[index - 2] not in ("{", ",")
        is_read = source[index + 1] not in (*_ASSIGNMENTS, "(")
        if not (is_member and is_read and is_built_cuda(unit, index)) or uses_of(unit, token):
            continue
        first = postfix_start(source, index)
        if first is not None and source[first - 2] == _WRAPPER:
            continue
        if origin_of_member(unit, token) is Origin.CUDA:
            if first is None or _takes_address(source, first - 1):
                yield from _limited(token, None)
            else:
                yield from _limited(token, token.at(first, index))
        elif not (unit.includer and is_left_open(unit, token)):
            yield from _limited(token, None)


def _takes_address(source: Source, index: int) -> bool:
    return source[index] == "&" and source[index - 1] in ("(", ",", "=", "return")


def _limited(token: Text, expression: Text | None) -> Iterator[Finding]:
    """Without an expression that may be changed, it is reported."""
    if expression is None:
        message = "this `warpSize` may be the hardware's 64, while kernels see 32"
        yield report(HARDWARE_WARP_SIZE, token, message, _WAY_OUT)
    elif expression.file.source[expression.first - 2] != _WRAPPER:
        yield sure_fix(expression, wrap(expression, f"{_WRAPPER}(", ")"), support=_SUPPORT)

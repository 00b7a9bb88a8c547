"""The host is told that a warp has 32 lanes, because converted kernels work that way.

A launch that is sized from the hardware's 64 would otherwise give the kernel too few warps.

    prop.warpSize                                        hipifyWarpSize(prop.warpSize)
    cudaDeviceGetAttribute(&n, cudaDevAttrWarpSize, 0)   hipifyDeviceGetWarpSize(&n, 0)

With `--warp native` both report the hardware's width.
"""

from collections.abc import Iterator

from hipify.diagnostics import Code
from hipify.rules import rule
from hipify.rules.calls import written_calls
from hipify.rules.editing import fix, replace, span
from hipify.rules.findings import Edit, Finding, Problem
from hipify.rules.kernel._kernel_code import (
    is_built_cuda,
    sources_in_view,
)
from hipify.rules.unit import Unit
from hipify.syntax.operands import postfix_start
from hipify.syntax.tokens import Source

HARDWARE_WARP_SIZE = Code(
    "HIP301",
    "hardware-warp-size",
    "warning",
    "low",
    "Converted kernels see warps of 32 lanes, and here the host may learn the hardware's width, "
    "which is 64 on many AMD GPUs. The query goes through a function or an expression that could "
    "not be rewritten. If the number sizes a launch or a buffer, use 32.",
)

_SUPPORT = "warp_query.h"
_WRAPPER = "hipifyWarpSize"
_ATTRIBUTES = frozenset({"cudaDevAttrWarpSize", "CU_DEVICE_ATTRIBUTE_WARP_SIZE"})
_QUERIES = frozenset({"cudaDeviceGetAttribute", "cuDeviceGetAttribute"})
_PROPERTIES = "cudaDeviceProp"
_ASSIGNMENTS = frozenset({"=", "+=", "-=", "*=", "/=", "++", "--"})
_WAY_OUT = "Use 32 where the number sizes a launch or a buffer"


@rule(words={"warpSize", *_ATTRIBUTES}, when=("warp", "cuda"))
def warp_size_query(unit: Unit) -> Iterator[Finding]:
    yield from _members(unit)
    yield from _attributes(unit)


def _members(unit: Unit) -> Iterator[Finding]:
    source = unit.source
    reads = [
        index
        for index in source.find("warpSize")
        if source[index - 1] in (".", "->")
        and source[index - 2] not in ("{", ",")
        and source[index + 1] not in (*_ASSIGNMENTS, "(")
        and is_built_cuda(unit, index)
    ]
    if not reads:
        return
    # Without a member of that name in the program, it can only be CUDA's.
    has_namesake = any(map(_declares_member, sources_in_view(unit)))
    members = unit.program.members({"warpSize"}) if has_namesake else {}
    for index in reads:
        owners = {bool(node.cuda_name) for node in members.get(unit.text(index), ())}
        first = postfix_start(source, index)
        if source[first - 2] == _WRAPPER or owners == {False}:
            continue
        is_in_doubt = has_namesake and owners != {True}
        if is_in_doubt and _PROPERTIES not in unit.facts.mentions:
            continue
        is_address = source[first - 1] == "&" and source[first - 2] in ("(", ",", "=", "return")
        if is_address or is_in_doubt:
            message = "this `warpSize` may be the hardware's 64, while kernels see 32"
            yield Problem(HARDWARE_WARP_SIZE, index, message, _WAY_OUT)
        else:
            edit = unit.wrap(first, index, f"{_WRAPPER}(", ")")
            yield fix(unit.text(index), edit, support=_SUPPORT, is_device_code=False)


def _declares_member(source: Source) -> bool:
    return any(
        source[index - 1].isidentifier()
        and source[index + 1] in (";", "=", ",", "{")
        and next((scope.kind for scope in source.scopes.around(index)), None) == "class"
        for index in source.find("warpSize")
    )


def _attributes(unit: Unit) -> Iterator[Finding]:
    calls = {
        call.arguments[1]: call
        for call in written_calls(unit, _QUERIES)
        if len(call.arguments) == 3
    }
    for index, _, _ in unit.references_to(_ATTRIBUTES):
        if not is_built_cuda(unit, index) or unit.source[index - 1] == "case":
            continue
        if call := calls.get(unit.text(index)):
            renamed = replace(call.callee, "hipifyDeviceGetWarpSize")
            dropped = Edit(span(call.arguments[1]).start, span(call.arguments[2]).start, ())
            yield fix(call.callee, renamed, dropped, support=_SUPPORT, is_device_code=False)
        else:
            message = (
                "this query gives the hardware's warp size, which may be 64, while kernels see 32"
            )
            yield Problem(HARDWARE_WARP_SIZE, index, message, _WAY_OUT)

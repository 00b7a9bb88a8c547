"""The host is told that a warp has 32 lanes, because converted kernels work that way.

A launch that is sized from the hardware's 64 would otherwise give the kernel too few warps.

    prop.warpSize                                        hipifyWarpSize(prop.warpSize)
    cudaDeviceGetAttribute(&n, cudaDevAttrWarpSize, 0)   hipifyDeviceGetWarpSize(&n, 0)

With `--warp native` both report the hardware's width.
"""

from collections.abc import Iterator

from hipify.diagnostics import Code
from hipify.rules import rule
from hipify.rules.findings import Finding, Need, Problem
from hipify.rules.kernel._kernel_code import is_built_cuda, sources_in_view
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
_QUERIES = ("cudaDeviceGetAttribute", "cuDeviceGetAttribute")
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
    has_namesake = any(map(_declares_member, sources_in_view(unit)))
    types = unit.types_of([index - 2 for index in reads]) if has_namesake else [None] * len(reads)
    for index, owner in zip(reads, types, strict=True):
        first = postfix_start(source, index)
        if source[first - 2] == _WRAPPER or (owner and _PROPERTIES not in owner):
            continue
        if has_namesake and owner is None and _PROPERTIES not in unit.facts.mentions:
            continue
        is_address = source[first - 1] == "&" and source[first - 2] in ("(", ",", "=", "return")
        if is_address or (has_namesake and owner is None):
            message = "this `warpSize` may be the hardware's 64, while kernels see 32"
            yield Problem(HARDWARE_WARP_SIZE, index, message, _WAY_OUT)
        else:
            yield unit.wrap(first, index, f"{_WRAPPER}(", ")")
            yield Need(_SUPPORT, index)


def _declares_member(source: Source) -> bool:
    return any(
        source[index - 1].isidentifier()
        and source[index + 1] in (";", "=", ",", "{")
        and next((scope.kind for scope in source.scopes.around(index)), None) == "class"
        for index in source.find("warpSize")
    )


def _attributes(unit: Unit) -> Iterator[Finding]:
    source = unit.source
    for index, _, _ in unit.references_to(_ATTRIBUTES):
        if not is_built_cuda(unit, index) or source[index - 1] == "case":
            continue
        opening = source.brackets.enclosing(index)
        arguments = source.brackets.arguments(opening) or []
        if source[opening - 1] in _QUERIES and arguments[1:2] == [range(index, index + 1)]:
            result, device = (
                unit.span(opening, index - 1),
                unit.span(index + 2, source.brackets.partner(opening)),
            )
            yield unit.replace(
                opening - 1,
                source.brackets.partner(opening),
                "hipifyDeviceGetWarpSize",
                result,
                " ",
                device,
            )
            yield Need(_SUPPORT, index)
        else:
            message = (
                "this query gives the hardware's warp size, which may be 64, while kernels see 32"
            )
            yield Problem(HARDWARE_WARP_SIZE, index, message, _WAY_OUT)

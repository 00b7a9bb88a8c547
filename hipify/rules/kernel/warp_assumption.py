"""With `--warp native`, each place that counts on 32 lanes is listed.

A warp is then a whole wavefront, of 32 or 64 lanes. The rule finds a lane count written as a
number, a partial mask, and a ballot kept in 32 bits.

    unsigned votes = __ballot_sync(~0u, ready);    // loses lanes 32 to 63
    int lane = threadIdx.x % 32;                   // is not the lane
"""

import re
from collections.abc import Iterator

from hipify.diagnostics import Code
from hipify.rules import rule
from hipify.rules.findings import Finding, Problem
from hipify.rules.kernel._kernel_code import function_body, is_built_cuda, sees_nvcc, warp_uses
from hipify.rules.unit import Unit
from hipify.semantics.references import Reference
from hipify.syntax.assembly import KEYWORDS, find_assembly
from hipify.syntax.expressions import integer
from hipify.syntax.tokens import Source

ASSUMES_32_LANES = Code(
    "HIP302",
    "assumes-32-lanes",
    "warning",
    "medium",
    "With `--warp native` a warp is the hardware's wavefront, which has 64 lanes on many AMD "
    "GPUs. This line counts on 32. Use `warpSize` for the width, keep masks in 64 bits, and make "
    "lanes sit out by branching. Or convert without `--warp native`, which keeps CUDA's warps.",
)

_GIVES_MASK = r"__(ballot(_sync)?|activemask|match_\w+_sync)"
_WARP_PTX = r"%(?:laneid|warpid|lanemask_\w+)|\b(?:shfl|vote|match|redux|activemask)\b"
_NAMES_WARP = r"(?i)warp|lane|wave"
_NAMES_FULL_MASK = r"(?i)full|all|final|default"
_WIDE_TYPES = frozenset({"auto", "long", "uint64_t", "size_t", "__popcll", "__ffsll", "__clzll"})
_NARROW_BIT_FUNCTIONS = frozenset({"__popc", "__ffs", "__clz", "__brev", "__fns"})
_FULL_MASK = 0xFFFFFFFF


@rule(when=("warp", "native"))
def warp_assumption(unit: Unit) -> Iterator[Finding]:
    if sees_nvcc(unit):
        uses = warp_uses(unit)
        yield from _masks(unit, uses)
        yield from _numbers(unit, uses)
        yield from _ptx(unit)


def _masks(unit: Unit, uses: list[Reference]) -> Iterator[Problem]:
    source = unit.source
    for first, last, row in uses:
        arguments = source.brackets.arguments(last + 1) if source[last + 1] == "(" else None
        if row.name.endswith("_sync") and arguments and not _is_full_mask(source, arguments[0]):
            message = f"`{row.name}` loses its 32-bit mask, and every active lane takes part"
            yield Problem(
                ASSUMES_32_LANES, first, message, "Make the other lanes sit out by branching"
            )
        if not re.fullmatch(_GIVES_MASK, row.name):
            continue
        start = source.scopes.statement_start(first)
        if _WIDE_TYPES.isdisjoint(source.tokens[max(start - 2, 0) : first]):
            message = f"`{row.name}` now gives 64 bits, and may be kept in 32 here"
            yield Problem(ASSUMES_32_LANES, first, message, "Keep it in an unsigned long long")
        for index in function_body(source, first):
            if source[index] in _NARROW_BIT_FUNCTIONS:
                message = f"`{source[index]}` reads 32 bits, and a lane mask now has 64"
                yield Problem(ASSUMES_32_LANES, index, message, "Use its 64-bit form on masks")


def _is_full_mask(source: Source, argument: range) -> bool:
    text = "".join(source.tokens[argument.start : argument.stop]).rstrip("uU")
    is_named_so = text.isidentifier() and re.search(_NAMES_FULL_MASK, text) is not None
    return is_named_so or text in ("~0", "-1", "__activemask()") or integer(text) == _FULL_MASK


def _numbers(unit: Unit, uses: list[Reference]) -> Iterator[Problem]:
    source = unit.source
    with_warps = {function_body(source, use.first) for use in uses} - {range(0)}
    for index in source.find({word for word in source.words if integer(word) in (5, 16, 31, 32)}):
        value, before = integer(source[index]) or 0, source[index - 1]
        near = source.tokens[_clause_start(source, index) : index]
        is_named = any(re.search(_NAMES_WARP, word) for word in near if word.isidentifier())
        is_lane_arithmetic = (before, value) in (("%", 32), ("/", 32), ("&", 31), (">>", 5))
        is_width = value > 16 or (before, value) in ((">>", 5), ("<<", 5), ("=", 16), (",", 16))
        is_about_warps = (
            is_named
            or function_body(source, index) in with_warps
            or (is_lane_arithmetic and "threadIdx" in near)
        )
        # A tile of 32 threads is one at any width.
        is_tile = source[index - 2] in ("tiled_partition", "thread_block_tile")
        if is_width and is_about_warps and not is_tile and is_built_cuda(unit, index):
            message = f"`{source[index]}` stands for a warp of 32 lanes"
            yield Problem(ASSUMES_32_LANES, index, message, "Derive it from warpSize")


def _clause_start(source: Source, index: int) -> int:
    directive = source.directive_at(index)
    return directive.first if directive else source.scopes.statement_start(index)


def _ptx(unit: Unit) -> Iterator[Problem]:
    statements = () if KEYWORDS.isdisjoint(unit.source.words) else find_assembly(unit.source)
    for statement in statements:
        if found := re.search(_WARP_PTX, statement.text):
            message = f"the PTX `{found[0]}` keeps its 32 lanes"
            yield Problem(
                ASSUMES_32_LANES,
                statement.first,
                message,
                "Use HIP's warp functions and __lane_id()",
            )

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
from hipify.rules.editing import report
from hipify.rules.findings import Finding, Problem
from hipify.rules.kernel._kernel_code import (
    WARP_WORDS,
    has_kernel_code,
)
from hipify.rules.kernel._subscriptions import (
    frames,
)
from hipify.rules.unit import Unit
from hipify.semantics import kinds
from hipify.semantics.nodes import Node
from hipify.semantics.threads import Frame, Variation
from hipify.semantics.values import origins
from hipify.syntax.assembly import KEYWORDS, find_assembly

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
_NARROW_BIT_FUNCTIONS = frozenset({"__popc", "__ffs", "__clz", "__brev", "__fns"})
_FULL_MASK = 0xFFFFFFFF
_LANE_ARITHMETIC = {("%", 32), ("/", 32), ("&", 31), (">>", 5)}


@rule(when=("warp", "native"))
def warp_assumption(unit: Unit) -> Iterator[Finding]:
    if not has_kernel_code(unit):
        return
    yield from _masks(unit)
    yield from _ptx(unit)
    for frame in frames(unit, with_uncalled=True):
        yield from _numbers(frame)


def _gives_mask(node: Node) -> bool:
    return re.fullmatch(_GIVES_MASK, node.cuda_name) is not None


def _masks(unit: Unit) -> Iterator[Finding]:
    for call in unit.program.calls(WARP_WORDS | _NARROW_BIT_FUNCTIONS):
        sources = (
            origins(call.arguments[0], lambda node: node.value is not None)
            if call.arguments
            else []
        )
        if call.name in _NARROW_BIT_FUNCTIONS and any(map(_gives_mask, sources)):
            message = f"`{call.name}` reads 32 bits, and a lane mask now has 64"
            yield report(ASSUMES_32_LANES, call, message, "Use its 64-bit form on masks")
        if call.name.endswith("_sync") and not all(map(_is_every_active_lane, sources)):
            message = f"`{call.name}` loses its 32-bit mask, and every active lane takes part"
            yield report(
                ASSUMES_32_LANES, call, message, "Make the other lanes sit out by branching"
            )
        if _gives_mask(call) and _is_kept_in_32_bits(call):
            message = f"`{call.name}` now gives 64 bits, and is kept in 32 here"
            yield report(ASSUMES_32_LANES, call, message, "Keep it in an unsigned long long")


def _is_every_active_lane(mask: Node) -> bool:
    is_full = mask.value is not None and int(mask.value) & _FULL_MASK == _FULL_MASK
    return is_full or mask.cuda_name == "__activemask" or not mask.type.is_known


def _is_kept_in_32_bits(call: Node) -> bool:
    user = call.user
    is_deduced = user.kind == kinds.VARIABLE and user.text is not None and "auto" in user.text.words
    return (
        call.with_paren_casts.type.bits == 32
        and not is_deduced
        and user.operator not in ("==", "!=")
        and user.cuda_name[:2] != "__"
    )


def _numbers(frame: Frame) -> Iterator[Finding]:
    uses_warp = any(call.cuda_name in WARP_WORDS for call in frame.function.walk(kinds.CALL))
    for node in frame.function.walk(kinds.INTEGER, kinds.NAME):
        if not node.runs_on_device or node.value not in (5, 16, 31, 32) or node.cuda_name:
            continue
        user = node.user
        is_lane_arithmetic = (user.operator, node.value) in _LANE_ARITHMETIC
        is_first_step = node.value == 16 and (
            user.kind in (kinds.VARIABLE, kinds.CALL) or user.operator == "="
        )
        is_width = (
            node.value in (31, 32)
            or is_first_step
            or (node.value == 5 and user.operator in ("<<", ">>"))
        )
        is_of_threads = is_lane_arithmetic and frame.variation(user.children[0]) >= Variation.INDEX
        # A tile of 32 threads is one at any width.
        if (is_of_threads or (uses_warp and is_width)) and user.kind != kinds.NAME:
            for origin in origins(node):
                if origin.token and origin.kind == kinds.INTEGER:
                    message = f"`{origin.token.words[0]}` stands for a warp of 32 lanes"
                    yield report(ASSUMES_32_LANES, origin.token, message, "Derive it from warpSize")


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

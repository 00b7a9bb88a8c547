"""A barrier or a warp function that threads reach from several arms of a branch moves out of it.

NVIDIA GPUs since Volta can join threads that call it from different places. A wavefront runs one
arm to its end and then the other, so the calls would never meet. The branch is cut at the calls,
and they become one.

    if (odd) v = __shfl_sync(~0u, a, 0);      const bool in_first_arm = odd;
    else w = __shfl_sync(~0u, b, 0);          const auto exchanged =
                                                  __shfl_sync(~0u, in_first_arm ? a : b, 0);
                                              if (in_first_arm) v = exchanged;
                                              else w = exchanged;

That needs the arms to make the same calls in the same order, and none in a loop or a further
branch. Calls of the program's own functions and macros count too.

Two warps can share a wavefront, so `__syncthreads` is also affected when whole warps branch. If it
cannot be moved, the kernel gets [a wavefront for each warp](waiting_warps.md).
"""

from collections.abc import Iterator

from hipify.diagnostics import Code
from hipify.rules import rule
from hipify.rules.editing import fix, report
from hipify.rules.findings import Finding
from hipify.rules.kernel._kernel_code import KERNEL_CODE
from hipify.rules.kernel._merged_arms import merged
from hipify.rules.kernel._split_branches import split_branches
from hipify.rules.unit import Unit
from hipify.semantics import kinds
from hipify.semantics.nodes import Node
from hipify.semantics.values import origins

_EXPLANATION = (
    "On AMD GPUs the arms run one after the other, so threads in different arms neither wait for "
    "each other nor exchange values. The calls could not be made one, because they do not match "
    "one for one or stand in a loop. Move them out of the branch."
)
DIVERGENT_COLLECTIVE = Code(
    "HIP305",
    "divergent-collective",
    "warning",
    "medium",
    "Several arms of a branch that may split a warp call the same barrier, or the same warp "
    f"function with the same mask. {_EXPLANATION} If all threads of a warp take the same arm, "
    "silence the line.",
)
SPLIT_COLLECTIVE = Code(
    "HIP331",
    "split-collective",
    "error",
    "medium",
    "Several arms of a branch that splits a warp call the same barrier, or the same warp function "
    f"with the same mask. {_EXPLANATION}",
)


@rule(mentions=KERNEL_CODE)
def divergent_collective(unit: Unit) -> Iterator[Finding]:
    for split in split_branches(unit):
        if merge := merged(split):
            yield fix(merge.place, *merge.edits)
        elif not split.is_by_warp:
            is_sure = all(_follows_from_lane(arm.condition) for arm in split.arms if arm.condition)
            for call, collective in split.stranded.items():
                name = collective.name
                code = (
                    SPLIT_COLLECTIVE if is_sure and name != "__syncwarp" else DIVERGENT_COLLECTIVE
                )
                message = f"this `{name}` never meets the one in another arm of the branch"
                yield report(code, call, message, "Move it out of the branch")


def _follows_from_lane(expression: Node, depth: int = 8) -> bool:
    """Whether only `threadIdx.x` and small constants go into it, by `%`, `&` and comparisons."""
    for value in origins(expression):
        if value.kind == kinds.MEMBER and value.name == "x" and value.operands:
            is_plain = value.operands[0].ignore_paren_casts.cuda_name == "threadIdx"
        elif value.value is not None:
            is_plain = 0 <= value.value <= 32
        else:
            is_plain = value.operator in ("%", "&", "<", "<=", ">", ">=", "==", "!=", "!") and all(
                depth and _follows_from_lane(operand, depth - 1) for operand in value.operands
            )
        if not is_plain:
            return False
    return True

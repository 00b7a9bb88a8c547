"""A barrier or a warp function that threads reach from both arms of a branch is reported.

NVIDIA GPUs since Volta can join threads that call it from different places. A wavefront runs one
arm to its end and then the other, so the two calls never meet.

    if (odd_lane) v = __shfl_sync(~0u, a, 0);      v = __shfl_sync(~0u, odd_lane ? a : b, 0);
    else v = __shfl_sync(~0u, b, 0);

Two warps can share a wavefront, so for `__syncthreads` this also holds when whole warps branch.
"""

from collections.abc import Iterator

from hipify.diagnostics import Code
from hipify.rules import rule
from hipify.rules.findings import Finding, Problem
from hipify.rules.kernel._kernel_code import is_built_cuda
from hipify.rules.unit import Unit
from hipify.syntax.declarators import statement_end
from hipify.syntax.expressions import integer
from hipify.syntax.tokens import Source

DIVERGENT_COLLECTIVE = Code(
    "HIP305",
    "divergent-collective",
    "warning",
    "medium",
    "Both arms of a branch on the thread's number call the same barrier, or the same warp "
    "function with the same mask. On AMD GPUs the arms run one after the other, so threads in "
    "different arms neither wait for each other nor exchange values. Move the call out of the "
    "branch. If all threads of a wavefront take the same arm, silence the line.",
)

_BARRIER = "__syncthreads"
_COLLECTIVES = frozenset(
    {_BARRIER, "__syncwarp", "__ballot_sync", "__any_sync", "__all_sync", "__shfl_sync"}
    | {"__shfl_up_sync", "__shfl_down_sync", "__shfl_xor_sync"}
)
_THREAD_NUMBERS = ("threadIdx", "tid")


@rule(words=_COLLECTIVES)
def divergent_collective(unit: Unit) -> Iterator[Finding]:
    source = unit.source
    for keyword in source.find("if"):
        closing = source.brackets.partner(keyword + 1) if source[keyword + 1] == "(" else 0
        if closing <= keyword:
            continue
        first = _arm(source, closing + 1)
        if source[first.stop] != "else" or source[first.stop + 1] == "if":
            continue
        condition = source.tokens[keyword + 2 : closing]
        earlier = set(_calls(source, first).values())
        for index, call in _calls(source, _arm(source, first.stop + 1)).items():
            splits = _splits_block(condition) if call[0] == _BARRIER else _splits_warp(condition)
            if splits and call in earlier and is_built_cuda(unit, index):
                message = f"this `{call[0]}` never meets the one in the other arm of the branch"
                yield Problem(DIVERGENT_COLLECTIVE, index, message, "Move it out of the branch")


def _arm(source: Source, start: int) -> range:
    end = source.brackets.partner(start) if source[start] == "{" else statement_end(source, start)
    return range(start, end + 1)


def _calls(source: Source, tokens: range) -> dict[int, tuple[str, ...]]:
    """The name and the mask of each collective."""
    calls = {}
    for index in tokens:
        if source[index] in _COLLECTIVES and source[index + 1] == "(":
            mask = (source.brackets.arguments(index + 1) or [range(0)])[0]
            calls[index] = (source[index], *source.tokens[mask.start : mask.stop])
    return calls


def _splits_block(condition: list[str]) -> bool:
    return _splits_warp(condition) or any(
        word in _THREAD_NUMBERS or (word.islower() and "warp" in word) or word == "warpId"
        for word in condition
    )


def _splits_warp(condition: list[str]) -> bool:
    if any((word.islower() and "lane" in word) or word.startswith("lane") for word in condition):
        return True
    is_by_thread = any(word in _THREAD_NUMBERS for word in condition)
    is_by_warp = "/" in condition or ">>" in condition
    numbers = filter(None, map(integer, condition))
    return is_by_thread and not is_by_warp and any(number % 32 for number in numbers)

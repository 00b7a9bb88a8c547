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
from hipify.rules.editing import report
from hipify.rules.findings import Finding
from hipify.rules.kernel._kernel_code import (
    KERNEL_CODE,
    has_kernel_code,
)
from hipify.rules.kernel._subscriptions import (
    frames,
)
from hipify.rules.unit import Unit
from hipify.semantics import kinds
from hipify.semantics.nodes import Node
from hipify.semantics.threads import Frame, Variation, parts_of_if
from hipify.semantics.values import callee_of, origins, variable_of

DIVERGENT_COLLECTIVE = Code(
    "HIP305",
    "divergent-collective",
    "warning",
    "medium",
    "Both arms of a branch that depends on the thread call the same barrier, or the same warp "
    "function with the same mask. On AMD GPUs the arms run one after the other, so threads in "
    "different arms neither wait for each other nor exchange values. Move the call out of the "
    "branch. If all threads of a wavefront take the same arm, silence the line.",
)

_BARRIER = "__syncthreads"
_COLLECTIVES = frozenset(
    {_BARRIER, "__syncwarp", "__ballot_sync", "__any_sync", "__all_sync", "__shfl_sync"}
    | {"__shfl_up_sync", "__shfl_down_sync", "__shfl_xor_sync"}
)
_EXITS = (kinds.RETURN, kinds.CONTINUE, kinds.BREAK)
_DEEPEST_CALL = 4

# A collective's name and mask.
_Collective = tuple[str, object]


@rule(mentions=KERNEL_CODE)
def divergent_collective(unit: Unit) -> Iterator[Finding]:
    if not has_kernel_code(unit) or not unit.sees(_COLLECTIVES):
        return
    for frame in frames(unit, with_uncalled=unit.includer is None):
        for branch in frame.function.walk(kinds.IF, kinds.CONDITIONAL):
            if branch.runs_on_device:
                yield from _branch(frame, branch)


def _branch(frame: Frame, branch: Node) -> Iterator[Finding]:
    condition, then, otherwise = parts_of_if(branch) if branch.kind == kinds.IF else branch.operands
    other_arm = [otherwise] if otherwise else _rest_after_exit(branch, then)
    earlier = set(_collectives([then], _DEEPEST_CALL).values()) if other_arm else set()
    for call, collective in _collectives(other_arm, _DEEPEST_CALL).items() if earlier else ():
        name = collective[0]
        least = Variation.BY_WARP if name == _BARRIER else Variation.INDEX
        if collective in earlier and frame.variation(condition) >= least:
            message = f"this `{name}` never meets the one in the other arm of the branch"
            yield report(DIVERGENT_COLLECTIVE, call, message, "Move it out of the branch")


def _rest_after_exit(branch: Node, then: Node) -> list[Node]:
    """After `if (...) { ...; return; }`, the rest of the block is the other arm."""
    last = then.children[-1] if then.kind == kinds.BLOCK and then.children else then
    block = branch.parent
    if last.kind not in _EXITS or block is None or block.kind != kinds.BLOCK:
        return []
    return block.children[block.children.index(branch) + 1 :]


def _collectives(statements: list[Node], depth: int) -> dict[Node, _Collective]:
    """Each call that is a collective, or that leads to one."""
    found = {}
    for call in (each for statement in statements for each in statement.walk(kinds.CALL)):
        if call.name in _COLLECTIVES and call.cuda_name:
            if (mask := _mask(call)) is not None:
                found[call] = (call.name, mask)
        elif depth and (callee := callee_of(call)):
            inner = (
                call.tree.remembered(_in_body, callee)
                if depth == _DEEPEST_CALL
                else _collectives([callee], depth - 1)
            )
            if inner:
                found[call] = next(iter(inner.values()))
    return found


def _in_body(function: Node) -> dict[Node, _Collective]:
    return _collectives([function], _DEEPEST_CALL - 1)


def _mask(call: Node) -> object:
    """What tells one mask from another. None if each arm works out a mask of its own."""
    if not call.arguments:
        return ""
    mask = call.arguments[0]
    sources = origins(mask, lambda node: node.value is not None)
    if len(sources) == 1 and (number := sources[0].value) is not None:
        return int(number) % 2**32
    variable = variable_of(mask)
    is_outside = variable is not None and variable.kind == kinds.VARIABLE and len(sources) == 1
    return variable if is_outside and sources[0].cuda_name != "__activemask" else None

"""Branches that send the threads of one wavefront to the same collective in different arms."""

from collections.abc import Iterator
from typing import NamedTuple

from hipify.rules.kernel._collectives import (
    BLOCK_BARRIERS,
    GROUP_COLLECTIVES,
    WARP_COLLECTIVES,
    Meeting,
    meeting_at,
)
from hipify.rules.kernel._kernel_code import has_kernel_code
from hipify.rules.kernel._statements import ends_in_jump
from hipify.rules.kernel._subscriptions import frames
from hipify.rules.unit import Unit, shared
from hipify.semantics import kinds
from hipify.semantics.nodes import Node
from hipify.semantics.threads import Frame, Variation, parts_of_if
from hipify.semantics.values import callee_of, origins, variable_of

_DEEPEST_CALL = 4
_WHOLE_WARP = 2**32 - 1


class Collective(NamedTuple):
    name: str
    # What tells one mask or group from another.
    mask: object
    is_barrier: bool


class Arm(NamedTuple):
    # None for the last, which takes all other threads.
    condition: Node | None
    # The arm as it is written. None for the rest of a block after `if (...) { ...; return; }`.
    body: Node | None
    statements: list[Node]
    # Each call that is a collective or leads to one.
    calls: dict[Node, Collective]


class Split(NamedTuple):
    branch: Node
    arms: list[Arm]
    # The calls that one of an earlier arm waits for in vain.
    stranded: dict[Node, Collective]
    # Whether the branch keeps each warp together.
    is_by_warp: bool


@shared
def split_branches(unit: Unit) -> list[Split]:
    words = BLOCK_BARRIERS | WARP_COLLECTIVES | {"cooperative_groups"}
    if not has_kernel_code(unit) or not unit.sees(words):
        return []
    found: dict[Node, Split] = {}
    for frame in frames(unit, with_uncalled=unit.includer is None):
        for branch in frame.function.walk(kinds.IF, kinds.CONDITIONAL, kinds.SWITCH):
            outer = found.get(branch.parent) if branch.parent else None
            is_chained = outer and all(arm.body is not branch for arm in outer.arms)
            is_open = branch not in found or found[branch].is_by_warp
            if branch.runs_on_device and is_open and not is_chained:
                found |= {branch: split} if (split := _split(frame, branch)) else {}
    return list(found.values())


def _split(frame: Frame, branch: Node) -> Split | None:
    arms = branch.tree.remembered(_arms, branch)
    seen: set[Collective] = set()
    repeated: dict[Node, Collective] = {}
    for arm in arms:
        repeated |= {call: kind for call, kind in arm.calls.items() if kind in seen}
        seen.update(arm.calls.values())
    conditions = [arm.condition for arm in arms if arm.condition]
    if not repeated or not frame.variation(conditions[0]):
        return None
    is_by_warp = max(map(frame.variation, conditions)) is Variation.BY_WARP
    stranded = {call: kind for call, kind in repeated.items() if kind.is_barrier or not is_by_warp}
    return Split(branch, arms, stranded, is_by_warp) if stranded else None


def _arms(branch: Node) -> list[Arm]:
    if branch.kind == kinds.SWITCH:
        return list(_cases(branch))
    if branch.kind == kinds.CONDITIONAL:
        test, first, second = branch.operands
        return [_arm(test, first), _arm(None, second)]
    condition, then, otherwise = parts_of_if(branch)
    if otherwise is None:
        rest = _rest_after_exit(branch, then)
        return [_arm(condition, then), Arm(None, None, rest, _collectives(rest))] if rest else []
    chain = _arms(otherwise) if otherwise.kind == kinds.IF else []
    return [_arm(condition, then), *(chain or [_arm(None, otherwise)])]


def _arm(condition: Node | None, body: Node) -> Arm:
    statements = body.children if body.kind == kinds.BLOCK else [body]
    return Arm(condition, body, statements, _collectives(statements))


def _cases(switch: Node) -> Iterator[Arm]:
    statements: list[Node] = []
    body = switch.children[-1].children if switch.operands else []
    for statement in body:
        statements.append(statement)
        if statement is body[-1] or any(statement.walk(kinds.BREAK, kinds.RETURN)):
            yield Arm(switch.operands[0], None, statements, _collectives(statements))
            statements = []


def _rest_after_exit(branch: Node, then: Node) -> list[Node]:
    block = branch.parent
    if not ends_in_jump(then) or block is None or block.kind != kinds.BLOCK:
        return []
    return block.children[block.children.index(branch) + 1 :] if _collectives([then]) else []


def _collectives(statements: list[Node], depth: int = _DEEPEST_CALL) -> dict[Node, Collective]:
    found = {}
    for call in (node for statement in statements for node in statement.walk(kinds.CALL)):
        callee = callee_of(call) if depth else None
        if collective := _collective(call):
            found[call] = collective
        elif callee and (inner := call.tree.remembered(_in_body, callee, depth - 1)):
            found[call] = next(iter(inner.values()))
    return found


def _in_body(function: Node, depth: int) -> dict[Node, Collective]:
    return _collectives([function], depth)


def _collective(call: Node) -> Collective | None:
    name, meeting = call.cuda_name, meeting_at(call)
    if meeting is Meeting.BLOCK and (name in BLOCK_BARRIERS or name == "sync"):
        return Collective(name, "", is_barrier=True)
    if meeting is Meeting.WARP and name in WARP_COLLECTIVES:
        mask = _mask(call)
        return None if mask is None else Collective(name, mask, is_barrier=False)
    # A branch may well keep smaller tiles together.
    is_of_warp = any("thread_block_tile<32" in node.type.name for node in call.walk(kinds.NAME))
    if meeting is Meeting.WARP and name in GROUP_COLLECTIVES and is_of_warp:
        return Collective(name, _WHOLE_WARP, is_barrier=False)
    return None


def _mask(call: Node) -> object:
    """None if each arm works out a mask of its own."""
    if not call.arguments:
        return _WHOLE_WARP
    mask = call.arguments[0]
    sources = origins(mask, lambda node: node.value is not None)
    if len(sources) == 1 and (number := sources[0].value) is not None:
        return int(number) & _WHOLE_WARP
    variable = variable_of(mask)
    is_outside = variable is not None and variable.kind == kinds.VARIABLE and len(sources) == 1
    return variable if is_outside else None

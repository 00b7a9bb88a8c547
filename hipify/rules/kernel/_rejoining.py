"""Loops that both poll and signal, and that the compiler may take the signal out of.

What a thread does on its way out of a loop counts as coming after the loop, where the lanes of a
wavefront wait for each other.
"""

from collections.abc import Iterator

from hipify.rules.kernel._collectives import Meeting, widest_meeting
from hipify.rules.kernel._polls import (
    Memory,
    Poll,
    exit_tests,
    named_in,
    polls_in,
    spin_of,
    written_by,
)
from hipify.rules.kernel._statements import enclosing, guards
from hipify.rules.kernel._waits import WRITING
from hipify.rules.unit import Unit
from hipify.semantics import kinds
from hipify.semantics.nodes import Node
from hipify.semantics.threads import parts_of_if
from hipify.semantics.values import callee_of, reachable_functions, writes_in

REJOIN = "Rejoin"
_DEEPEST_CALL = 4


def loops_to_rejoin(unit: Unit) -> Iterator[Node]:
    for tree in unit.program.trees:
        for function in reachable_functions(tree.root):
            loops = function.walk(kinds.WHILE, kinds.DO, kinds.FOR)
            yield from (loop for loop in loops if loop.runs_on_device and _needs_rejoin(loop))


def _needs_rejoin(loop: Node) -> bool:
    tests = list(exit_tests(loop))
    if spin := loop.tree.remembered(spin_of, loop):
        # A vote in the test keeps the lanes in the loop.
        return any(signals_in(loop, spin.poll)) and not widest_meeting(tests)
    is_counted = loop.kind == kinds.FOR and len(loop.children) > 3
    if is_counted:
        return False
    # The loop may move on from one address to the next, as in a table with a lock in each slot.
    branches = (branch for branch in loop.walk(kinds.IF) if _closest_loop(branch) is loop)
    polls = polls_in([parts_of_if(branch)[0] for branch in branches], loop)
    signals = (signal for poll in polls for signal in signals_in(loop, poll))
    is_on_way_out = any(_may_end(loop, tests, signal) for signal in signals)
    return is_on_way_out and widest_meeting([loop]) < Meeting.BLOCK and not widest_meeting(tests)


def _closest_loop(node: Node) -> Node | None:
    return next((outer for outer in enclosing(node) if outer.kind in kinds.LOOPS), None)


def _may_end(loop: Node, tests: list[Node], signal: Node) -> bool:
    """Whether a branch with the signal in it may also end the loop."""
    flags = named_in(tests)
    return any(
        any(branch.walk(kinds.BREAK, kinds.RETURN, kinds.GOTO))
        or not flags.isdisjoint(writes_in(branch))
        for branch, _ in guards(signal)
        if loop in branch.ancestors()
    )


def signals_in(loop: Node, poll: Poll) -> Iterator[Node]:
    """The other writes of a loop to what it polls."""
    tests = {node for test in exit_tests(loop) for node in test.walk(*WRITING)}
    for node in loop.walk(*WRITING):
        if (
            node is not poll.node
            and node not in tests
            and _written(node, _DEEPEST_CALL) & poll.memory
        ):
            yield node


def _written(node: Node, depth: int) -> Memory:
    if callee := callee_of(node):
        return node.tree.remembered(_written_in, callee, depth - 1) if depth else Memory()
    return written_by(node)


def _written_in(function: Node, depth: int) -> Memory:
    return Memory().union(*(_written(node, depth) for node in function.walk(*WRITING)))

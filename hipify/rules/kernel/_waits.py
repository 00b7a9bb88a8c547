"""The waits and the signals of a function and of all that it calls, and how they pair up."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from hipify.rules.kernel._collectives import Meeting, widest_meeting
from hipify.rules.kernel._polls import Memory, Spin, spin_of, written_by
from hipify.rules.kernel._statements import (
    Run,
    enclosing,
    ends_in_jump,
    guards,
    position_in,
    runs_around,
)
from hipify.semantics import kinds
from hipify.semantics.nodes import Node
from hipify.semantics.threads import parts_of_if
from hipify.semantics.values import callee_of, reachable_functions

_SPINNING = (kinds.WHILE, kinds.DO, kinds.FOR, kinds.IF, kinds.CALL)
WRITING = (kinds.BINARY, kinds.COMPOUND_ASSIGNMENT, kinds.UNARY, kinds.CALL, kinds.ASSEMBLY)
_DEEPEST_CALL = 6

# The calls that lead to a node, from the outermost, and then the node.
Path = tuple[Node, ...]


class Wait(NamedTuple):
    path: Path
    spin: Spin
    # Whether a function that is called here has both the wait and the signal that follows it.
    is_settled: bool = False
    # Whether its loop holds another that waits.
    has_inner: bool = False

    @property
    def memory(self) -> Memory:
        return self.spin.poll.memory

    @property
    def is_lock(self) -> bool:
        """Whether any thread may succeed, as opposed to the one whose turn it is."""
        poll = self.spin.poll
        is_swap = poll.node.cuda_name.startswith("atomicCAS")
        return poll.takes and not (is_swap and poll.operands[-1].value is None)


class Signal(NamedTuple):
    path: Path
    memory: Memory
    is_settled: bool = False


class Events(NamedTuple):
    waits: list[Wait]
    signals: list[Signal]

    def answering(self, wait: Wait) -> list[Signal]:
        """The signals that may end a wait."""
        return [signal for signal in self.signals if signal.memory & wait.memory]


class Order(Enum):
    EARLIER = auto()
    LATER = auto()
    # In the other arm of a branch.
    APART = auto()


class Relation(NamedTuple):
    """Where a signal lies as seen from a wait, and the closest node that holds both."""

    order: Order
    common: Node
    # How many calls lie above that node.
    depth: int


def own_nodes(body: Node, *wanted: int) -> Iterator[Node]:
    """Those outside the lambdas of a body."""
    return (node for node in body.walk(*wanted) if body in enclosing(node))


def polled_memory(root: Node) -> Memory:
    """All that the file's device code waits on."""
    return root.tree.remembered(_polled_memory, root)


def _polled_memory(root: Node) -> Memory:
    functions = reachable_functions(root)
    nodes = (node for function in functions for node in function.walk(*_SPINNING))
    spins = (root.tree.remembered(spin_of, node) for node in nodes if _may_run_on_device(node))
    return Memory().union(*(spin.poll.memory for spin in spins if spin))


def _may_run_on_device(node: Node) -> bool:
    return node.runs_on_device or (node.function is not None and node.function.name == "operator()")


def events_of(body: Node, depth: int = _DEEPEST_CALL) -> Events:
    return body.tree.remembered(_events_of, body, depth)


def _events_of(body: Node, depth: int) -> Events:
    found = (body.tree.remembered(spin_of, node) for node in own_nodes(body, *_SPINNING))
    spins = {spin.loop: spin for spin in found if spin}
    waits = [Wait((loop,), spin) for loop, spin in spins.items()]
    signals: list[Signal] = []
    polled = polled_memory(body.tree.root)
    for node in own_nodes(body, *WRITING):
        # What a waiting loop writes is part of the wait.
        is_outside = spins.keys().isdisjoint(enclosing(node))
        callee = callee_of(node)
        if depth and callee and callee.body:
            inner = body.tree.remembered(_seen_by_callers, callee.body, depth - 1)
            waits += (wait._replace(path=(node, *wait.path)) for wait in inner.waits)
            signals += (
                signal._replace(path=(node, *signal.path)) for signal in inner.signals if is_outside
            )
        elif is_outside and (memory := written_by(node) & polled):
            signals.append(Signal((node,), memory))
    around = {outer for wait in waits for outer in enclosing(wait.path[0])}
    waits = [
        wait._replace(has_inner=True) if wait.path[0] in around else wait
        for wait in waits
        if not _only_spares_a_lock(wait, spins)
    ]
    return Events(waits, signals)


def _only_spares_a_lock(wait: Wait, spins: dict[Node, Spin]) -> bool:
    """As the inner loop that reads a lock until it is worth another attempt."""
    outer = (spins[loop].poll for loop in enclosing(wait.path[0]) if loop in spins)
    return not wait.is_lock and any(poll.takes and poll.memory & wait.memory for poll in outer)


def _seen_by_callers(body: Node, depth: int) -> Events:
    events = events_of(body, depth)
    sections = {wait: section_of(wait, events) for wait in events.waits}
    runs = list(filter(None, sections.values()))
    waits = (wait._replace(is_settled=True) if sections[wait] else wait for wait in events.waits)
    signals = (
        signal._replace(is_settled=True)
        if any(run.holds(signal.path[0]) for run in runs)
        else signal
        for signal in events.signals
    )
    # One path to each is enough, and keeps the lists short.
    return Events(
        list({(wait.spin, wait.is_settled): wait for wait in waits}.values()),
        list({(signal.path[-1], signal.is_settled): signal for signal in signals}.values()),
    )


def section_of(wait: Wait, events: Events) -> Run | None:
    """From a wait to the signal by which the same thread lets the next one go on."""
    if wait.is_settled:
        return None
    for start in runs_around(wait.path[0]):
        if _is_scoped_guard(wait):
            return start._replace(last=len(start.block.children) - 1)
        if (last := _last_of_section(wait, events, start)) is not None:
            return start._replace(last=last)
    return None


def _is_scoped_guard(wait: Wait) -> bool:
    """Whether a variable's constructor waits, so that its destructor will signal."""
    call = wait.path[0]
    constructor = call.referenced if call.kind == kinds.CALL else None
    is_constructor = constructor is not None and constructor.kind == kinds.CONSTRUCTOR
    return is_constructor and call.user.kind == kinds.VARIABLE


def _last_of_section(wait: Wait, events: Events, start: Run) -> int | None:
    """Locks that are taken on the way belong to the section too."""
    block, memory = start.block, wait.memory
    last, held = None, 1
    for position in range(start.first + 1, len(block.children)):
        statement = Run(block, position, position)
        meeting = widest_meeting(statement.statements)
        taken = [
            other
            for other in events.waits
            if not other.is_settled and statement.holds(other.path[0])
        ]
        if held <= 0 and (taken or meeting >= Meeting.WARP):
            break
        if meeting is Meeting.BLOCK and not wait.is_lock:
            break
        memory = memory.union(*(other.memory for other in taken))
        given = [
            signal
            for signal in events.signals
            if not signal.is_settled and signal.memory & memory and statement.holds(signal.path[0])
            if not _is_on_early_exit(signal.path[0], statement)
        ]
        held += len(taken) - len(given)
        last = position if given else last
    return last


def _is_on_early_exit(node: Node, statement: Run) -> bool:
    """As in `if (full) { unlock(); return; }`, after which the others still hold the lock."""
    arms = (parts_of_if(branch) for branch, _ in guards(node) if statement.holds(branch))
    return any(otherwise is None and ends_in_jump(then) for _, then, otherwise in arms)


def relation(wait: Path, signal: Path) -> Relation:
    pairs = enumerate(zip(wait, signal, strict=False))
    depth = next((depth for depth, (one, other) in pairs if one is not other), None)
    if depth is None:
        return Relation(Order.EARLIER, wait[-1], len(wait) - 1)
    here, there = wait[depth], signal[depth]
    around = {there, *there.ancestors()}
    common = next(node for node in (here, *here.ancestors()) if node in around)
    own, other = position_in(common, here), position_in(common, there)
    is_switch = common.parent is not None and common.parent.kind == kinds.SWITCH
    in_arms = all(common in dict(guards(node)) for node in (here, there))
    leaves_first = other < own and any(
        ends_in_jump(parts_of_if(branch)[1]) and is_first and branch.parent is common
        for branch, is_first in guards(there)
    )
    if in_arms or is_switch or leaves_first:
        return Relation(Order.APART, common, depth)
    return Relation(Order.LATER if other > own else Order.EARLIER, common, depth)


def is_barrier_between(wait: Path, signal: Path) -> bool:
    _, common, depth = relation(wait, signal)
    first, last = sorted(position_in(common, path[depth]) for path in (wait, signal))
    between = common.children[first + 1 : last] if common.kind == kinds.BLOCK else []
    return widest_meeting(between) is Meeting.BLOCK

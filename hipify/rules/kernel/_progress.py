"""What each wait needs so that the threads of a wavefront, which run in step, all get past it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from hipify.rules.kernel._collectives import Meeting, assembly_of, subject_of, widest_meeting
from hipify.rules.kernel._kernel_code import has_kernel_code
from hipify.rules.kernel._polls import named_in
from hipify.rules.kernel._rejoining import signals_in
from hipify.rules.kernel._statements import (
    JUMPS,
    Run,
    enclosing,
    guards,
    hoist,
    is_pure,
    leaves_by_jump,
    outliving,
    position_in,
    runs_around,
    text_of,
)
from hipify.rules.kernel._subscriptions import frames
from hipify.rules.kernel._waits import (
    Events,
    Order,
    Path,
    Signal,
    Wait,
    events_of,
    is_barrier_between,
    polled_memory,
    relation,
    section_of,
)
from hipify.rules.unit import Unit, shared
from hipify.semantics import kinds
from hipify.semantics.nodes import Node
from hipify.semantics.threads import Frame, Variation, parts_of_if
from hipify.semantics.values import origins, supplied_by, supplier_of, variable_of, writes_in

WARP = 32
# A file that sees none of these words neither polls nor signals.
_POLLING_WORDS = frozenset(
    {"volatile", "atomic", "atomic_ref", "atomic_flag", "atomic_int", "atomic_uint", "atomic_bool"}
    | {"binary_semaphore", "counting_semaphore", "latch", "__ldcg", "__ldcv", "asm", "__asm__"}
    | {"__threadfence", "__threadfence_block", "__threadfence_system"}
    | {
        f"atomic{name}{scope}"
        for name in ("CAS", "Exch", "Add", "Sub", "Inc", "Dec", "Min", "Max", "And", "Or", "Xor")
        for scope in ("", "_block", "_system")
    }
)
_TILE_SIZE = re.compile(r"thread_block_tile<(\d+)")


class Retry(NamedTuple):
    """The run becomes the body of its first statement's loop."""

    wait: Wait
    run: Run


class Turns(NamedTuple):
    """Groups of `width` lanes go through the run one after the other."""

    wait: Wait
    run: Run
    width: int


class OwnWavefronts(NamedTuple):
    """Each warp needs a wavefront to itself."""

    wait: Wait
    # False where turns already serve if warps only wait for earlier ones.
    is_required: bool


class Stuck(NamedTuple):
    wait: Wait
    reason: str


Remedy = Retry | Turns | OwnWavefronts | Stuck


def may_poll(unit: Unit) -> bool:
    return has_kernel_code(unit) and unit.sees(_POLLING_WORDS)


@shared
def remedies(unit: Unit) -> list[Remedy]:
    # Following the threads costs far more than finding that no loop waits.
    if not may_poll(unit) or not any(polled_memory(tree.root) for tree in unit.program.trees):
        return []
    every = frames(unit, with_uncalled=unit.includer is None)
    called = {call.referenced for frame in every for call in frame.function.walk(kinds.CALL)}
    found: list[Remedy] = []
    for frame in every:
        function = frame.function
        is_outermost = function.has(kinds.GLOBAL_QUALIFIER) or function not in called
        for holder in (function, *function.walk(kinds.LAMBDA)):
            if holder.body and holder.runs_on_device:
                is_last_chance = is_outermost and holder is function
                found += _Planner(frame, events_of(holder.body)).plan(is_last_chance)
    return found


class _Planner:
    """Judges the waits of one function, as one chain of calls reaches it."""

    def __init__(self, frame: Frame, events: Events) -> None:
        self._frame = frame
        self._events = events

    def plan(self, is_outermost: bool) -> list[Remedy]:
        found = [
            remedy for wait in self._events.waits for remedy in self._for_wait(wait, is_outermost)
        ]
        return _without_nested(found)

    def _for_wait(self, wait: Wait, is_outermost: bool) -> Iterator[Remedy]:
        section = section_of(wait, self._events)
        if wait.is_lock and section:
            yield from filter(None, [self._for_lock(wait, section)])
        elif is_outermost and self._is_never_released(wait):
            yield Stuck(wait, "its release is out of sight")
        elif not (wait.is_lock and wait.is_settled):
            yield from self._for_flag(wait, section)

    def _is_never_released(self, wait: Wait) -> bool:
        if not wait.is_lock or wait.is_settled or self._is_alone(wait.path):
            return False
        is_answered = self._events.answering(wait) or any(
            signals_in(wait.spin.loop, wait.spin.poll)
        )
        return not is_answered and not self._is_private(wait)

    # Locks

    def _for_lock(self, wait: Wait, section: Run) -> Remedy | None:
        if self._is_alone(wait.path):
            return None
        run = _editable(section)
        if run is None:
            return Stuck(wait, "a macro or an `#if` hides where the locked code starts and ends")
        if (meeting := widest_meeting(run.statements)) is Meeting.BLOCK:
            if any(frame.is_alone(node) for frame, node in self._along(wait.path)):
                return None
            return Stuck(wait, "the block meets at a barrier while the lock is held")
        if self._can_retry(wait, run):
            return Retry(wait, run)
        width = self._leader_width(wait, run)
        if meeting is Meeting.WARP and not width:
            if widest_meeting(section.statements) < Meeting.WARP:
                return Stuck(wait, "the locked code cannot be set apart from a warp function")
            width = WARP
        return Turns(wait, run, width or 1)

    def _is_private(self, wait: Wait) -> bool:
        """Whether each thread has a lock of its own."""
        frame, _ = list(self._along(wait.path))[-1]
        address = wait.spin.poll.operands[0].ignore_paren_casts if wait.spin.poll.operands else None
        if address and address.operator == "&" and address.kind == kinds.UNARY:
            element = address.children[0].ignore_paren_casts
            address = element.children[1] if element.kind == kinds.SUBSCRIPT else address
        return address is not None and frame.variation(address) is Variation.INDEX

    # Flags

    def _for_flag(self, wait: Wait, section: Run | None) -> Iterator[Remedy]:
        signals = [signal for signal in self._events.answering(wait) if self._blocks(wait, signal)]
        if not signals:
            return
        run = _editable(_covering(wait, signals))
        if run and self._can_retry(wait, run):
            yield Retry(wait, run)
            return
        turns = self._turns_for_flag(wait, section)
        if turns:
            yield turns
            signals = [signal for signal in signals if not turns.run.holds(signal.path[0])]
        if any(self._shares_warp(wait, signal) for signal in signals):
            yield Stuck(wait, "another lane of its warp signals from another branch")
        elif signals or (turns and len(self._waits_in(turns.run)) > 1):
            yield OwnWavefronts(wait, is_required=True)
        elif turns and turns.width == WARP and not self._has_signalled(wait):
            yield OwnWavefronts(wait, is_required=False)

    def _blocks(self, wait: Wait, signal: Signal) -> bool:
        """Whether the wait may keep a thread of its own wavefront from giving the signal."""
        order, common, depth = relation(wait.path, signal.path)
        if depth or order is Order.EARLIER or is_barrier_between(wait.path, signal.path):
            return False
        if self._is_alone((common,)) or self._is_one_thread(wait.path, signal.path):
            return False
        has_role = any(
            self._frame.variation(parts_of_if(branch)[0]) and common in branch.ancestors()
            for branch, _ in guards(wait.path[0])
        )
        if order is Order.LATER:
            is_exchange = self._has_signalled(wait) and signal.path[-1] in self._early_signals(wait)
            return has_role or not (wait.is_settled or is_exchange)
        deciding = common if common.kind == kinds.IF else common.parent
        if deciding and deciding.kind in (kinds.IF, kinds.SWITCH) and deciding.operands:
            return bool(self._frame.variation(deciding.operands[0]))
        return any(self._varying_guards(signal.path))

    def _early_signals(self, wait: Wait) -> list[Node]:
        return [
            signal.path[-1]
            for signal in self._events.answering(wait)
            if relation(wait.path, signal.path).order is Order.EARLIER
            and not is_barrier_between(wait.path, signal.path)
        ]

    def _has_signalled(self, wait: Wait) -> bool:
        """Whether threads give their signals before they wait, as at a barrier."""
        return bool(self._early_signals(wait))

    def _turns_for_flag(self, wait: Wait, section: Run | None) -> Turns | None:
        run = _editable(section) if section and not self._is_alone(wait.path) else None
        if run is None or (meeting := widest_meeting(run.statements)) is Meeting.BLOCK:
            return None
        if any(self._exchanges_within(other, run) for other in self._waits_in(run)):
            return None
        is_by_warp = meeting is Meeting.WARP or self._is_same_in_warp(wait)
        return Turns(wait, run, self._leader_width(wait, run) or (WARP if is_by_warp else 1))

    def _exchanges_within(self, wait: Wait, run: Run) -> bool:
        """Whether a wait needs what the other lanes do in the run before theirs."""
        for signal in self._events.answering(wait) if not wait.is_lock else ():
            order, common, depth = relation(wait.path, signal.path)
            loops = (node for node in (common, *enclosing(common)) if node.kind in kinds.LOOPS)
            repeats = any(depth or run.holds(loop) for loop in loops)
            if run.holds(signal.path[0]) and (order is Order.EARLIER or repeats):
                return True
        return False

    def _waits_in(self, run: Run) -> list[Wait]:
        return [wait for wait in self._events.waits if run.holds(wait.path[0])]

    # The form that keeps all lanes at work

    def _can_retry(self, wait: Wait, run: Run) -> bool:
        loop = wait.path[0]
        if len(self._waits_in(run)) > 1 or wait.has_inner or not _is_plain_wait(loop):
            return False
        meeting = widest_meeting(run.statements)
        is_together = not wait.spin.poll.takes and self._is_same_in_warp(wait)
        if meeting > (Meeting.WARP if is_together else Meeting.PRESENT_LANES):
            return False
        inner = loop
        for outer in loop.ancestors():
            if outer is run.block:
                return inner is run.statements[0]
            if outer.kind == kinds.IF:
                if not self._may_go_ahead(outer, run, meeting):
                    return False
            elif outer.kind != kinds.BLOCK or outer.children[0] is not inner:
                return False
            inner = outer
        return False

    def _may_go_ahead(self, branch: Node, run: Run, meeting: Meeting) -> bool:
        """Whether the threads that a branch keeps from the wait may do without it."""
        condition = parts_of_if(branch)[0]
        if branch.children[0] is not condition or not is_pure(condition):
            return False
        variation = self._frame.variation(condition)
        if variation <= Variation.BY_WARP:
            return True
        is_leader = variation is Variation.ONLY_ONE or _group_led(condition)
        has_only_roles = all(statement.kind == kinds.IF for statement in run.statements)
        return meeting < Meeting.WARP and (has_only_roles or not is_leader)

    # Which threads get to a node

    def _along(self, path: Path) -> Iterator[tuple[Frame, Node]]:
        frame: Frame | None = self._frame
        for node in path:
            if frame:
                yield frame, node
                frame = frame.called_at(node)

    def _varying_guards(self, path: Path) -> Iterator[tuple[Frame, Node, bool]]:
        """Each condition on the way that depends on the thread, and the outcome that it needs."""
        for frame, node in self._along(path):
            for branch, outcome in guards(node):
                if frame.variation(condition := parts_of_if(branch)[0]):
                    yield frame, condition, outcome

    def _is_alone(self, path: Path) -> bool:
        """`threadIdx.x == 0` leaves one thread of each row, where a block has several."""
        if not any(frame.is_alone(node) for frame, node in self._along(path)):
            return False
        function = self._frame.function
        conditions = (parts_of_if(branch)[0] for branch in function.walk(kinds.IF))
        selects_row = any(
            self._frame.variation(condition) >= Variation.ONLY_ONE and _reads_row(condition)
            for condition in conditions
        )
        return selects_row or not any(map(_is_row, function.walk(kinds.MEMBER)))

    def _is_one_thread(self, wait: Path, signal: Path) -> bool:
        """Whether one and the same thread of the block waits and signals."""
        number = self._thread_at(wait)
        return number is not None and number == self._thread_at(signal) and self._is_alone(wait)

    def _thread_at(self, path: Path) -> int | None:
        for frame, condition, outcome in self._varying_guards(path):
            if outcome and frame.variation(condition) is Variation.ONLY_ONE:
                test = origins(condition)[0]
                numbers = [part.value for part in test.operands if part.value is not None]
                return int(numbers[0]) if numbers and test.operator == "==" else 0
        return None

    def _shares_warp(self, wait: Wait, signal: Signal) -> bool:
        waiter, giver = self._thread_at(wait.path), self._thread_at(signal.path)
        if waiter is not None and giver is not None:
            return waiter // WARP == giver // WARP
        order, common, _ = relation(wait.path, signal.path)
        if order is not Order.APART or common.kind != kinds.IF:
            return False
        is_led = any(_group_led(test) for _, test, _ in self._varying_guards((common,)))
        return not is_led and self._frame.variation(parts_of_if(common)[0]) is Variation.BY_LANE

    def _leader_width(self, wait: Wait, run: Run) -> int:
        """For how many lanes one waits, if the run is the whole group's. Otherwise 0."""
        for frame, condition, outcome in self._varying_guards(wait.path):
            is_inside = frame is not self._frame or run.holds(condition)
            is_row_leader = frame.variation(condition) is Variation.ONLY_ONE
            if (
                is_inside
                and outcome
                and (width := _group_led(condition) or (WARP if is_row_leader else 0))
            ):
                return width
        return 0

    def _is_same_in_warp(self, wait: Wait) -> bool:
        frame, _ = list(self._along(wait.path))[-1]
        spin = wait.spin
        results = {*writes_in(spin.loop), *spin.loop.walk(kinds.VARIABLE)}

        def variation(expression: Node) -> Variation:
            is_polled = any(node is spin.poll.node for node in expression.walk())
            if is_polled or not results.isdisjoint(named_in([expression])):
                return max(map(variation, expression.operands), default=Variation.NONE)
            return frame.variation(expression)

        return max(map(variation, (*spin.tests, *spin.poll.operands))) <= Variation.BY_WARP


def _without_nested(found: list[Remedy]) -> list[Remedy]:
    """Where groups take turns, a wait of one group has no rival in its wavefront."""
    turns = [remedy for remedy in found if isinstance(remedy, Turns)]

    def is_served(remedy: Retry | Turns, by: Turns) -> bool:
        width = remedy.width if isinstance(remedy, Turns) else 1
        if by is remedy or by.width > width or not by.run.holds(remedy.wait.path[0]):
            return False
        if remedy.run.block is by.run.block:
            return found.index(by) < found.index(remedy)
        return by.run.holds(remedy.run.block)

    return [
        remedy
        for remedy in found
        if not (isinstance(remedy, Retry | Turns) and any(is_served(remedy, by) for by in turns))
    ]


def _covering(wait: Wait, signals: list[Signal]) -> Run:
    """The fewest statements that hold the wait and all of the signals."""
    nodes = [wait.path[0], *(signal.path[0] for signal in signals)]
    for run in runs_around(wait.path[0]):
        positions = [position_in(run.block, node) for node in nodes]
        if min(positions) >= 0:
            break
    return Run(run.block, min(positions), max(positions))


def _editable(section: Run) -> Run | None:
    """The section with all that must go inside the same braces."""
    run: Run | None = section
    while run:
        following, count = run.following, len(run.block.children)
        stuck = [
            use
            for variable, use in outliving(run.statements, following).items()
            if not hoist(variable)
        ]
        if stuck:
            run = run._replace(last=max(position_in(run.block, use) for use in stuck))
        elif leaves_by_jump(run):
            run = next(runs_around(run.block), None)
        elif text_of(run):
            return run
        elif following and not text_of(run._replace(first=0)):
            run = run._replace(last=run.last + 1)
        elif run.first > 0 and text_of(Run(run.block, 0, count - 1)):
            run = run._replace(first=run.first - 1)
        else:
            run = next(runs_around(run.block), None)
    return None


def _is_plain_wait(loop: Node) -> bool:
    """Whether it is a `while` or a `do` that is written out, and that only its test ends."""
    keyword = loop.place
    is_written = keyword is not None and keyword == loop.token and loop.text is not None
    return loop.kind in (kinds.WHILE, kinds.DO) and is_written and not any(loop.walk(*JUMPS))


def _group_led(condition: Node) -> int:
    """The size of the groups of lanes of which the condition picks one lane each, or 0."""
    for test in origins(condition):
        if test.operator == "&&":
            return max(map(_group_led, test.operands))
        if test.operator in ("==", "!"):
            ranks = (rank for operand in test.operands for rank in origins(operand))
            return max(map(_group_ranked, ranks), default=0)
    return 0


def _group_ranked(rank: Node) -> int:
    size = 0
    if rank.kind == kinds.BINARY and (number := rank.children[1].value) is not None:
        size = {"%": int(number), "&": int(number) + 1}.get(rank.operator, 0)
    elif rank.cuda_name == "thread_rank" and (group := subject_of(rank)):
        tile = _TILE_SIZE.search(group.ignore_paren_casts.type.name)
        size = int(tile[1]) if tile else 0
    elif (variable := variable_of(rank)) and variable.function:
        statements = variable.function.walk(kinds.ASSEMBLY)
        size = WARP if any("%laneid" in assembly_of(statement) for statement in statements) else 0
    return size if size and WARP % size == 0 else 0


def _is_row(member: Node) -> bool:
    is_member = member.kind == kinds.MEMBER and member.name in ("y", "z") and member.operands
    return bool(is_member) and member.operands[0].ignore_paren_casts.cuda_name == "threadIdx"


def _reads_row(expression: Node) -> bool:
    pending, seen = [expression], set()
    for value in pending:
        for node in value.walk(kinds.MEMBER, kinds.NAME, kinds.CALL):
            if _is_row(node) or node.cuda_name == "thread_rank":
                return True
            if (supplier := supplier_of(node)) not in seen:
                seen.add(supplier)
                pending += supplied_by(supplier)
    return False

"""A loop that waits for a lock is reported, because it can hang an AMD GPU.

NVIDIA GPUs since Volta let each thread of a warp make progress by itself. The lanes of a wavefront
run in step: the one that wins the lock waits at the end of the loop for the others, which wait for
the lock. Two CUDA warps can share a wavefront, so one contender in each warp is already too many.

    while (atomicCAS(lock, 0, 1) != 0) {}
    work();
    atomicExch(lock, 0);

Moving the work and the unlock into the loop is not enough, since the compiler moves them out again.
A vote in the loop's test keeps them there:

    for (bool done = false; __any_sync(__activemask(), !done);) {
      if (!done && atomicCAS(lock, 0, 1) == 0) {
        __threadfence(); work(); __threadfence();
        atomicExch(lock, 0);
        done = true;
      }
    }

The rule follows the atomic through variables and calls. It does not report a loop that only one
thread of a block reaches, one that releases the lock and then goes on or votes, or one that tries
another address or value each time round.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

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
from hipify.semantics.values import (
    bindings,
    callee_of,
    reachable_functions,
    returned,
    variable_of,
    writes_in,
)

SPIN_LOCK = Code(
    "HIP304",
    "spin-lock",
    "warning",
    "medium",
    "The loop waits until an atomic takes a lock. If two lanes of one wavefront contend for it, "
    "the winner cannot leave the loop before the loser does, and the kernel hangs. Move the "
    "locked work and the unlock into the loop, and make the loop's test a vote, as in "
    "`for (bool done = false; __any_sync(__activemask(), !done);)`. Or let one thread of each "
    "block take the lock.",
)

_LOCKING = frozenset(
    f"atomic{name}{scope}" for name in ("CAS", "Exch") for scope in ("", "_block", "_system")
)
_VOTES = frozenset(
    {"__any_sync", "__all_sync", "__ballot_sync", "__any", "__all", "__ballot", "any", "all"}
    | {"ballot", "__syncthreads_or", "__syncthreads_and", "__syncthreads_count"}
)
_EXITS = (kinds.BREAK, kinds.RETURN, kinds.GOTO)
_DEEPEST_CALL = 4


class _Attempt(NamedTuple):
    """An atomic that may take a lock, or a call that leads to one."""

    call: Node
    # The expressions that choose the address, and those that choose the value to wait for.
    address: tuple[Node, ...]
    expected: tuple[Node, ...]


@rule(mentions=KERNEL_CODE)
def spin_lock(unit: Unit) -> Iterator[Finding]:
    if not has_kernel_code(unit) or not unit.sees(_LOCKING):
        return
    reached = (
        function for tree in unit.program.trees for function in reachable_functions(tree.root)
    )
    # Following the threads costs far more than finding that no loop waits.
    if not any(map(_waits_in, reached)):
        return
    for frame in frames(unit, with_uncalled=unit.includer is None):
        for call, address, _ in frame.function.tree.remembered(_waits_in, frame.function):
            is_private = any(_is_indexed_by_thread(frame, part) for part in address)
            if not (is_private or frame.is_alone(call)):
                message = "this loop never ends if two lanes of a wavefront contend for the lock"
                way_out = (
                    "Work and unlock inside the loop, and loop while "
                    "`__any_sync(__activemask(), !done)`"
                )
                yield report(SPIN_LOCK, call, message, way_out)


def _waits_in(function: Node) -> list[_Attempt]:
    loops = function.walk(kinds.WHILE, kinds.DO, kinds.FOR)
    return list(filter(None, (_wait_of(loop) for loop in loops if loop.runs_on_device)))


def _wait_of(loop: Node) -> _Attempt | None:
    """The attempt that a loop repeats for ever, should two lanes contend."""
    attempts = _attempts_in(_exit_tests(loop), loop, _DEEPEST_CALL)
    if not attempts:
        return None
    call, address, expected = attempts[0]
    changed = {
        variable: writes
        for variable, writes in writes_in(loop).items()
        if any(write.place.operator != "&" for write in writes)
    }
    names = (name for each in (*address, *expected) for name in each.walk(kinds.NAME, kinds.MEMBER))
    moving = {*changed, *filter(None, _objects_changed(loop))}
    is_retry = any(
        variable_of(name) in moving or _is_declared_in(variable_of(name), loop) for name in names
    )
    is_bounded = any(
        write.place.operator in ("++", "--")
        for each in _tested(loop)
        for write in changed.get(each, ())
    )
    if is_retry or is_bounded:
        return None
    # What comes just before a thread leaves the loop may be moved behind the loop.
    leaves_at_once = any(
        any(_attempts(test, loop, _DEEPEST_CALL)) for test in _exit_tests(loop, at_once=True)
    )
    if _stores(loop, call) and (_votes(loop, _DEEPEST_CALL) or not leaves_at_once):
        return None
    return attempts[0]


def _exit_tests(loop: Node, at_once: bool = False) -> Iterator[Node]:
    """With `at_once`, only the tests that end the loop with no further one."""
    header = loop.children[1:] if loop.kind == kinds.DO else loop.children[:-1]
    yield from (each for each in header if each.kind in kinds.EXPRESSION_KINDS)
    flags = _named(header)
    for branch in loop.walk(kinds.IF):
        if next(each for each in branch.ancestors() if each.kind in kinds.LOOPS) is loop:
            writes = writes_in(branch)
            exits = [write.place for flag in flags for write in writes.get(flag, ())]
            exits += branch.walk(*_EXITS)
            if any(not at_once or _closest_if(way_out) is branch for way_out in exits):
                yield parts_of_if(branch)[0]


def _closest_if(node: Node) -> Node:
    return next(ancestor for ancestor in node.ancestors() if ancestor.kind == kinds.IF)


def _votes(code: Node, depth: int) -> bool:
    for call in code.walk(kinds.CALL) if depth else ():
        if call.cuda_name and call.name in _VOTES:
            return True
        if (callee := callee_of(call)) and _votes(callee, depth - 1):
            return True
    return False


def _named(expressions: Iterable[Node]) -> set[Node]:
    names = (name for each in expressions for name in each.walk(kinds.NAME))
    return set(filter(None, map(variable_of, names)))


def _tested(loop: Node) -> set[Node]:
    return _named(_exit_tests(loop))


def _is_declared_in(variable: Node | None, loop: Node) -> bool:
    is_constant = (
        variable is not None
        and variable.initializer is not None
        and variable.initializer.value is not None
    )
    return variable is not None and not is_constant and loop in variable.ancestors()


def _attempts(test: Node, scope: Node, depth: int) -> list[_Attempt]:
    """Those whose result the test depends on, as far as they are made within `scope`."""
    found: list[_Attempt] = []
    for node in test.walk(kinds.CALL, kinds.NAME) if depth else ():
        if node.kind == kinds.CALL and node.name in _LOCKING and node.cuda_name:
            found.append(_Attempt(node, tuple(node.arguments[:1]), tuple(node.arguments[1:2])))
        elif callee := callee_of(node):
            given = bindings(node, callee)
            for _, address, expected in node.tree.remembered(_attempts_returned, callee, depth - 1):
                if not any(
                    _is_declared_in(each, callee) and each not in given for each in _named(expected)
                ):
                    parts = (_passed_for(part, given) for part in (address, expected))
                    found.append(_Attempt(node, *parts))
        elif variable := variable_of(node):
            found += node.tree.remembered(_attempts_stored, variable, scope, depth - 1)
    return list(dict.fromkeys(found))


def _attempts_returned(function: Node, depth: int) -> list[_Attempt]:
    return _attempts_in(returned(function), function, depth)


def _attempts_stored(variable: Node, scope: Node, depth: int) -> list[_Attempt]:
    values = [write.value for write in writes_in(scope).get(variable, ())]
    values += [variable.initializer] if scope in variable.ancestors() else []
    return _attempts_in(filter(None, values), scope, depth)


def _attempts_in(values: Iterable[Node], scope: Node, depth: int) -> list[_Attempt]:
    return list(
        dict.fromkeys(found for value in values for found in _attempts(value, scope, depth))
    )


def _passed_for(expressions: Iterable[Node], given: dict[Node, Node]) -> tuple[Node, ...]:
    named = _named(expressions)
    return tuple(argument for parameter, argument in given.items() if parameter in named)


def _objects_changed(loop: Node) -> Iterator[Node | None]:
    """Those on which the loop calls a method that writes to a field, as an iterator's `next`."""
    for call in loop.walk(kinds.CALL):
        method = callee_of(call)
        if method and method.kind == kinds.METHOD and call.children[0].operands:
            fields = (
                writes for field, writes in writes_in(method).items() if field.kind == kinds.FIELD
            )
            if any(write.place.operator != "&" for writes in fields for write in writes):
                yield variable_of(call.children[0].operands[0])


def _is_indexed_by_thread(frame: Frame, address: Node) -> bool:
    node = address.bare
    if (
        node.operator == "&"
        and node.kind == kinds.UNARY
        and node.children[0].bare.kind == kinds.SUBSCRIPT
    ):
        node = node.children[0].bare.children[1]
    return frame.variation(node) is Variation.INDEX


def _stores(loop: Node, attempt: Node) -> bool:
    """Whether the loop may release the lock: it writes to memory, or calls what does."""
    calls = [each for each in loop.walk(kinds.CALL) if each is not attempt]
    bodies = [loop, *filter(None, map(callee_of, calls))]
    for node in (each for body in bodies for each in body.walk(kinds.CALL, kinds.BINARY)):
        if node.operator == "=" and not (
            (variable := variable_of(node.children[0])) and variable.is_local
        ):
            return True
        if node is not attempt and node.kind == kinds.CALL and node.cuda_name.startswith("atomic"):
            return True
    return False

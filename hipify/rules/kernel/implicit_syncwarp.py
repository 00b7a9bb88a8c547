"""Lanes that share a value across a branch, with no `__syncwarp`, get one.

nvcc lets a warp meet again after a branch. Clang may copy the code that follows into both arms,
and the arms then run one after the other. Here the leader would read only its own share:

    if (leader) *slot = 0;         if (leader) *slot = 0;
                                   hipify::syncwarp();
    atomicAdd(slot, value);        atomicAdd(slot, value);
                                   hipify::syncwarp();
    if (leader) use(*slot);        if (leader) use(*slot);

The rule looks for an atomic or `volatile` access that every lane makes, and another access to the
same memory on the far side of a branch, with no barrier or shuffle between them. Either may stand
in a function that is called. The added call costs no instruction.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from hipify.diagnostics import Code
from hipify.rules.editing import fix, report, wrap
from hipify.rules.findings import Finding
from hipify.rules.kernel._collectives import subject_of, widest_meeting
from hipify.rules.kernel._polls import PLACES, is_in_memory, memory_of, only_reads, operation_of
from hipify.rules.kernel._progress import may_poll
from hipify.rules.kernel._statements import layout_of, statement_text
from hipify.rules.kernel._subscriptions import on_device_code
from hipify.rules.kernel._waits import polled_memory
from hipify.rules.unit import Unit
from hipify.semantics import kinds
from hipify.semantics.nodes import Node
from hipify.semantics.text import Text
from hipify.semantics.threads import parts_of_if
from hipify.semantics.values import callee_of

IMPLICIT_SYNCWARP = Code(
    "HIP335",
    "implicit-syncwarp",
    "warning",
    "low",
    "The lanes of a warp share a value across a branch, with no `__syncwarp`. Clang may let some "
    "lanes run ahead, and they then read an old value. The conversion could not add the call, "
    "because the code also runs on the host, or a macro puts the statement together. Add it.",
)

_SYNCWARP = ["hipify", "::", "syncwarp", "(", ")", ";"]
_DEEPEST_CALL = 4


class _Access(NamedTuple):
    variable: Node
    # "load", "store", or an atomic operation such as "Add".
    operation: str
    # Whether it is atomic or volatile, and no branch keeps a lane from it.
    is_exchange: bool

    def conflicts_with(self, other: "_Access") -> bool:
        """Two loads give the same in either order, and so do two atomic additions."""
        return self.operation != other.operation or self.operation == "update"


@on_device_code(kinds.BLOCK, only_if=may_poll)
def implicit_syncwarp(unit: Unit, block: Node) -> Iterator[Finding]:
    statements = [child for child in block.children if child.kind != kinds.NULL_STATEMENT]
    if not any(map(_has_exchange, statements)) or not any(map(_branches, statements)):
        return
    before = set(_exposed(reversed(statements)))
    after = set(_exposed(statements))
    for index, statement in enumerate(statements):
        if statement in before or (index and statements[index - 1] in after):
            yield from _synchronized(statement)


def _exposed(statements: Iterable[Node]) -> Iterator[Node]:
    """Those whose exchange is followed by a branch, and then by an access that depends on it."""
    recent: dict[Node, tuple[Node, _Access]] = {}
    behind_branch: dict[Node, tuple[Node, _Access]] = {}
    for statement in statements:
        if widest_meeting([statement]):
            recent, behind_branch = {}, {}
            continue
        if _branches(statement):
            behind_branch.update(recent)
            recent = {}
        accesses = _accesses(statement)
        for access in accesses:
            owner, exchange = behind_branch.get(access.variable, (None, None))
            if owner and exchange and exchange.conflicts_with(access):
                del behind_branch[access.variable]
                yield owner
        for access in accesses:
            if access.is_exchange:
                recent[access.variable] = (statement, access)
                behind_branch.pop(access.variable, None)


def _synchronized(statement: Node) -> Iterator[Finding]:
    start = _start_of(statement)
    if start and start.at(start.first - len(_SYNCWARP), start.first - 1).words == _SYNCWARP:
        return
    if start and not statement.runs_on_host:
        gap = " " if start.is_in_macro else layout_of(start).gap
        yield fix(start, wrap(start, "".join(_SYNCWARP) + gap), support="warp.h")
    else:
        message = "lanes share a value across a branch here, and some may run ahead"
        yield report(IMPLICIT_SYNCWARP, statement, message, "Put `__syncwarp()` before it")


def _start_of(statement: Node) -> Text | None:
    """Its first token, also in the body of a macro, if another statement can go before that."""
    if text := statement_text(statement):
        return text.at(text.first)
    start = statement.tree.places.start_of(statement)
    return start if start and start.file.source[start.first - 1] in (";", "{", "}") else None


def _branches(code: Node, depth: int = _DEEPEST_CALL) -> bool:
    """Whether it holds a branch that is decided at run time, also in the functions it calls."""
    conditions = map(_condition_of, code.walk(kinds.IF, kinds.CONDITIONAL, kinds.BINARY))
    if any(condition and condition.value is None for condition in conditions):
        return True
    callees = filter(None, map(callee_of, code.walk(kinds.CALL))) if depth else ()
    return any(code.tree.remembered(_branches, callee, depth - 1) for callee in callees)


def _condition_of(node: Node) -> Node | None:
    if node.kind == kinds.IF:
        return parts_of_if(node)[0]
    is_branch = node.kind == kinds.CONDITIONAL or node.operator in ("&&", "||")
    return node.children[0] if is_branch else None


def _has_exchange(code: Node, depth: int = _DEEPEST_CALL) -> bool:
    """A quick test, which spares most code the search for aliases."""
    for node in code.walk(kinds.CALL, *PLACES):
        if depth and (callee := callee_of(node)):
            if node.tree.remembered(_has_exchange, callee, depth - 1):
                return True
        elif operation_of(node) if node.kind == kinds.CALL else node.is_volatile:
            return True
    return False


def _accesses(code: Node, depth: int = _DEEPEST_CALL) -> list[_Access]:
    """Less the memory that some loop waits on, which is the concern of `spin_lock`."""
    polled = polled_memory(code.tree.root)
    found = []
    for node in code.walk(kinds.CALL, *PLACES):
        if depth and (callee := callee_of(node)):
            accesses = node.tree.remembered(_accesses, callee, depth - 1)
        else:
            accesses = [access for access in _made_at(node) if access.variable not in polled]
        if accesses and _is_guarded(node, code):
            accesses = [access._replace(is_exchange=False) for access in accesses]
        found += accesses
    return list(dict.fromkeys(found))


def _made_at(node: Node) -> list[_Access]:
    if node.kind == kinds.CALL:
        operation, address = operation_of(node), subject_of(node)
        if operation is None or address is None:
            return []
        values = [argument for argument in node.arguments if argument is not address]
        operation = "load" if only_reads(operation, values) else operation
        return [_Access(variable, operation, True) for variable in memory_of(address)]
    user = node.user
    if not node.type.is_number or not is_in_memory(node) or user.operator == "&":
        return []
    is_target = user.children[0].ignore_paren_casts is node
    if is_target and (user.kind == kinds.COMPOUND_ASSIGNMENT or user.operator in ("++", "--")):
        operation = "update"
    else:
        operation = "store" if is_target and user.operator == "=" else "load"
    return [_Access(variable, operation, node.is_volatile) for variable in memory_of(node)]


def _is_guarded(node: Node, code: Node) -> bool:
    """Whether it is in an arm of an `if` within `code`."""
    inner = node
    while inner is not code and (outer := inner.parent):
        if outer.kind == kinds.IF and inner in parts_of_if(outer)[1:]:
            return True
        inner = outer
    return False

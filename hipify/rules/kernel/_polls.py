"""The accesses by which threads signal to each other, and the loops that poll for a signal."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from hipify.rules.kernel._collectives import Meeting, assembly_of, subject_of, widest_meeting
from hipify.rules.kernel._statements import enclosing
from hipify.semantics import kinds
from hipify.semantics.nodes import Node
from hipify.semantics.threads import parts_of_if
from hipify.semantics.values import (
    bindings,
    callee_of,
    returned,
    supplied_by,
    variable_of,
    writes_in,
    writes_to,
)

_ATOMIC = re.compile(r"atomic([A-Z]\w*?)(_block|_system)?$")
_ATOMIC_CLASSES = re.compile(r"cuda::(std::)?(atomic|counting_semaphore|latch)")
_COHERENT_LOADS = frozenset({"__ldcg", "__ldcv"})
_COHERENT_STORES = frozenset({"__stcg", "__stwt"})
_READING_METHODS = frozenset({"load", "test", "try_wait"})
_COMPARING = frozenset({"CAS", "compare_exchange_weak", "compare_exchange_strong"})
_TAKING = _COMPARING | {"Exch", "Or", "exchange", "fetch_or", "test_and_set", "try_acquire"}
# Each of these is a whole loop by itself. The value says whether it takes something.
_WAITING_METHODS = {"wait": False, "arrive_and_wait": False, "acquire": True}
_PTX_READ = re.compile(r"\bld\.[\w.:]*(acquire|relaxed|volatile|cg|cv)\b")
_PTX_TAKE = re.compile(r"\batom\.[\w.:]*(cas|exch)\b")
_PTX_WRITE = re.compile(r"\b(st|red|atom)\.")
_PAUSES = frozenset({"__nanosleep", "__threadfence", "__threadfence_block", "__threadfence_system"})
PLACES = (kinds.NAME, kinds.MEMBER, kinds.SUBSCRIPT, kinds.UNARY)
_EXITS = (kinds.BREAK, kinds.RETURN, kinds.GOTO)
_DEEPEST = 5

# The variables and fields through which an address is reached.
Memory = frozenset[Node]


class Poll(NamedTuple):
    """A read of what another thread writes, or a call that leads to one."""

    node: Node
    memory: Memory
    # The expressions that choose the address, and the value that a compare-and-swap expects.
    operands: tuple[Node, ...]
    # Whether it also writes, so that only one thread succeeds.
    takes: bool


class Spin(NamedTuple):
    """A loop that repeats a poll until another thread acts."""

    loop: Node
    tests: tuple[Node, ...]
    poll: Poll


def spin_of(node: Node) -> Spin | None:
    """For a loop, an `if` that jumps back, or a call of one of libcu++'s waits."""
    if node.kind == kinds.CALL:
        if node.cuda_name not in _WAITING_METHODS or not (subject := _atomic_object(node)):
            return None
        poll = Poll(node, memory_of(subject), (subject,), _WAITING_METHODS[node.name])
        return Spin(node, (node,), poll)
    scope = node
    if node.kind == kinds.IF:
        if not any(map(_jumps_back, node.walk(kinds.GOTO))):
            return None
        scope = next(outer for outer in node.ancestors() if outer.kind == kinds.BLOCK)
    tests = tuple(exit_tests(node))
    found = polls_in(tests, scope) or _fenced_reads(node, tests)
    steady = [poll for poll in found if not any(_moves(part, scope) for part in poll.operands)]
    if not steady or _is_counted(scope, tests) or widest_meeting([node]) is Meeting.BLOCK:
        return None
    return Spin(node, tests, max(steady, key=lambda poll: poll.takes))


def _jumps_back(jump: Node) -> bool:
    function, keyword = jump.function, jump.token
    if not (function and keyword):
        return False
    label = keyword.file.source[keyword.first + 1]
    labels = (node.token for node in function.walk(kinds.LABEL))
    return any(name and name.words == [label] and name.first < keyword.first for name in labels)


def exit_tests(loop: Node) -> Iterator[Node]:
    if loop.kind == kinds.IF:
        yield parts_of_if(loop)[0]
        return
    header = loop.children[1:] if loop.kind == kinds.DO else loop.children[:-1]
    yield from (part for part in header if part.kind in kinds.EXPRESSION_KINDS)
    flags = named_in(header)
    for branch in loop.walk(kinds.IF):
        if next((outer for outer in enclosing(branch) if outer.kind in kinds.LOOPS), None) is loop:
            jumps = branch.walk(*_EXITS, kinds.CONTINUE)
            if any(jumps) or not flags.isdisjoint(writes_in(branch)):
                yield parts_of_if(branch)[0]


def named_in(expressions: Iterable[Node]) -> set[Node]:
    names = (name for expression in expressions for name in expression.walk(kinds.NAME))
    return set(filter(None, map(variable_of, names)))


def _is_counted(loop: Node, tests: tuple[Node, ...]) -> bool:
    """Whether the loop's own test has a counter. One that only limits a pause does not count."""
    own = named_in(test for test in tests if test.parent is loop)
    writes = (write for variable in own for write in writes_in(loop).get(variable, ()))
    return any(
        write.place.operator in ("++", "--") or write.place.kind == kinds.COMPOUND_ASSIGNMENT
        for write in writes
    )


def _fenced_reads(loop: Node, tests: tuple[Node, ...]) -> list[Poll]:
    """A fence makes the compiler read again, so older code polls without `volatile`."""
    calls = [call.cuda_name for call in loop.walk(kinds.CALL)]
    if not calls or not _PAUSES.issuperset(calls) or loop.kind == kinds.IF:
        return []
    places = (place for test in tests for place in test.walk(*PLACES) if is_in_memory(place))
    return [Poll(place, memory_of(place), (place,), False) for place in places]


def _moves(expression: Node, loop: Node) -> bool:
    """Whether the loop gives an address or an expected value no chance to stay the same."""
    changed = loop.tree.remembered(_changed_in, loop)
    for variable in filter(None, map(variable_of, expression.walk(kinds.NAME, kinds.MEMBER))):
        start = variable.initializer
        if loop in variable.ancestors():
            is_alias = variable.type.is_pointer or variable.type.is_record
            if not start or (_moves(start, loop) if is_alias else start.value is None):
                return True
        elif variable in changed:
            return True
    return False


def _changed_in(loop: Node) -> set[Node | None]:
    """The thread's own variables that go through new values. One that is reset does not."""
    changed = set(_objects_changed(loop))
    for variable, writes in writes_in(loop).items():
        if variable.kind != kinds.FIELD and not _is_own(variable):
            continue
        values = [write.value for write in writes if write.value]
        is_reset = values and all(value.value is not None for value in values)
        others = (write.place for write in writes if not write.value)
        steps = [place for place in others if place.operator != "&"]
        if is_reset or variable.type.is_record or variable.is_volatile:
            steps = [place for place in steps if place.kind != kinds.CALL]
        if steps or (values and not is_reset):
            changed.add(variable)
    return changed


def _objects_changed(loop: Node) -> Iterator[Node | None]:
    """Those on which the loop calls a method that steps a field, as an iterator's `next`."""
    for call in loop.walk(kinds.CALL):
        method = callee_of(call)
        if method and method.kind == kinds.METHOD and call.children[0].operands:
            changed = call.tree.remembered(_stepped_fields, method)
            yield variable_of(call.children[0].operands[0]) if changed else None


def _stepped_fields(method: Node) -> list[Node]:
    return [
        field
        for field, writes in writes_in(method).items()
        if field.kind == kinds.FIELD and not field.type.cuda_name
        for write in writes
        if write.place.operator != "&" and not (write.value and write.value.value is not None)
    ]


# Polls


def polls_in(tests: Iterable[Node], scope: Node, depth: int = _DEEPEST) -> list[Poll]:
    """Those whose result the tests depend on, as far as they are made within `scope`."""
    found: list[Poll] = []
    for node in (part for test in tests for part in test.walk(kinds.CALL, *PLACES) if depth):
        if poll := _poll_at(node, scope):
            found.append(poll)
        elif callee := callee_of(node):
            found += _polls_of_call(node, callee, depth - 1)
        elif node.kind == kinds.NAME and (variable := variable_of(node)):
            found += node.tree.remembered(_polls_stored, variable, scope, depth - 1)
    return list(dict.fromkeys(found))


def _poll_at(node: Node, scope: Node) -> Poll | None:
    if node.kind != kinds.CALL:
        is_read = node.is_volatile and is_in_memory(node)
        return Poll(node, memory_of(node), (node,), False) if is_read else None
    operation = operation_of(node)
    if operation is None or (address := subject_of(node)) is None:
        return None
    values = [argument for argument in node.arguments if argument is not address]
    if only_reads(operation, values):
        return Poll(node, memory_of(address), (address,), False)
    if operation in _TAKING or _is_undone(node, address, scope):
        expected = values[:1] if operation in _COMPARING else ()
        return Poll(node, memory_of(address), (address, *expected), True)
    return None


def operation_of(call: Node) -> str | None:
    """Such as "CAS" or "load", for an access that other threads see at once."""
    name = call.cuda_name
    if atomic := _ATOMIC.match(name):
        return atomic[1]
    if name in _COHERENT_LOADS or name in _COHERENT_STORES:
        return "load" if name in _COHERENT_LOADS else "store"
    callee = call.referenced
    if callee and name and callee.kind != kinds.CONSTRUCTOR and _atomic_object(call):
        return "load" if callee.kind == kinds.CONVERSION else name
    return None


def _atomic_object(call: Node) -> Node | None:
    subject = subject_of(call)
    if subject is None:
        return None
    kind = subject.ignore_paren_casts.type
    return (
        subject if _ATOMIC_CLASSES.match((kind.inner if kind.is_pointer else kind).name) else None
    )


def only_reads(operation: str, values: list[Node]) -> bool:
    if operation == "CAS":
        old, new = (value.ignore_paren_casts for value in values)
        is_same_number = old.value is not None and old.value == new.value
        return is_same_number or (variable_of(old) or old) is variable_of(new)
    is_neutral = operation in ("Add", "Sub", "Or", "Xor", "Max", "fetch_add", "fetch_or")
    return operation in _READING_METHODS or (is_neutral and values[0].value == 0)


def _is_undone(call: Node, address: Node, scope: Node) -> bool:
    """As in a semaphore that gives back what it took in vain."""
    if not address.any_text:
        return False
    others = (subject_of(other) for other in scope.walk(kinds.CALL) if _is_other(other, call))
    texts = (other.any_text for other in others if other)
    return any(text and text.words == address.any_text.words for text in texts)


def _is_other(other: Node, call: Node) -> bool:
    return other is not call and operation_of(other) in ("Add", "Sub", "fetch_add", "fetch_sub")


def _polls_of_call(call: Node, callee: Node, depth: int) -> Iterator[Poll]:
    given = bindings(call, callee)
    is_method = callee.kind == kinds.METHOD
    for poll in call.tree.remembered(_polls_returned, callee, depth):
        named = named_in(poll.operands)
        passed = [argument for parameter, argument in given.items() if parameter in named]
        locals_ = (variable for variable in named if variable not in given)
        passed += (
            argument
            for variable in locals_
            if variable.initializer and callee in variable.ancestors()
            for parameter, argument in given.items()
            if parameter in named_in([variable.initializer])
        )
        if not any(_is_recomputed(variable, callee) for variable in named if variable not in given):
            objects = call.children[0].operands[:1] if is_method else []
            yield poll._replace(node=call, operands=(*passed, *objects))


def _is_recomputed(variable: Node, function: Node) -> bool:
    """As the value that a helper reads before its compare-and-swap."""
    is_number = variable.type.is_number and function in variable.ancestors()
    return is_number and not (variable.initializer and variable.initializer.value is not None)


def _polls_returned(function: Node, depth: int) -> list[Poll]:
    conditions = [parts_of_if(branch)[0] for branch in function.walk(kinds.IF)]
    results = returned(function)
    is_verdict = results and all(result.value is not None for result in results)
    return polls_in(conditions if is_verdict else results, function, depth)


def _polls_stored(variable: Node, scope: Node, depth: int) -> list[Poll]:
    values = [write.value for write in writes_in(scope).get(variable, ())]
    values += [variable.initializer] if scope in variable.ancestors() else []
    found = polls_in(filter(None, values), scope, depth)
    for statement in scope.walk(kinds.ASSEMBLY):
        text = assembly_of(statement)
        takes, addresses = bool(_PTX_TAKE.search(text)), _addresses(statement)
        is_result = statement.operands and variable_of(statement.operands[0]) is variable
        if is_result and addresses and (takes or _PTX_READ.search(text)):
            expected = statement.operands[2:3] if ".cas" in text else ()
            found.append(Poll(statement, memory_of(addresses[0]), (addresses[0], *expected), takes))
    return found


def _addresses(statement: Node) -> list[Node]:
    return [operand for operand in statement.operands if operand.type.is_pointer]


# Signals


def written_by(node: Node) -> Memory:
    """What an assignment, an atomic or an `asm` statement changes."""
    if node.kind == kinds.ASSEMBLY:
        addresses = _addresses(node) if _PTX_WRITE.search(assembly_of(node)) else []
        return memory_of(addresses[0]) if addresses else Memory()
    if node.kind == kinds.CALL:
        operation, address = operation_of(node), subject_of(node)
        if not (operation and address) or operation.startswith(("wait", "acquire", "notify")):
            return Memory()
        values = [argument for argument in node.arguments if argument is not address]
        return Memory() if only_reads(operation, values) else memory_of(address)
    if node.kind != kinds.COMPOUND_ASSIGNMENT and node.operator not in ("=", "++", "--"):
        return Memory()
    target = node.children[0].ignore_paren_casts
    is_repointed = target.type.is_pointer and not target.is_volatile
    return Memory() if is_repointed else memory_of(target)


def _is_own(variable: Node) -> bool:
    is_automatic = variable.kind == kinds.PARAMETER or variable.is_local
    return is_automatic and not variable.has(kinds.SHARED_QUALIFIER)


def is_in_memory(place: Node) -> bool:
    """Whether other threads may reach it. A variable of the thread's own may be a reference."""
    if place.kind != kinds.NAME:
        return (place.kind != kinds.UNARY or place.operator == "*") and not place.cuda_name
    variable = variable_of(place)
    if variable is None or variable.is_from_prelude or variable.type.is_array:
        return False
    name = variable.token
    return not _is_own(variable) or (name is not None and name.at(name.first - 1).words == ["&"])


def memory_of(place: Node) -> Memory:
    """For an address or for what lies at it. The calls of a helper are not told apart."""
    found: set[Node] = set()
    pending, seen = [place], set()
    while pending:
        node = pending.pop().ignore_paren_casts
        if node in seen:
            continue
        seen.add(node)
        if node.kind in (kinds.NAME, kinds.MEMBER):
            if (variable := variable_of(node)) and variable not in found:
                found.add(variable)
                pending += _aliased_by(variable)
        elif callee := callee_of(node):
            pending += returned(callee)
        elif node.kind == kinds.CALL:
            pending += filter(None, [subject_of(node)])
        elif node.kind in (kinds.BINARY, kinds.SUBSCRIPT):
            pending += (operand for operand in node.operands if operand.type.is_pointer)
        else:
            pending += node.operands[node.kind == kinds.CONDITIONAL :]
    return Memory(found)


def _aliased_by(variable: Node) -> list[Node]:
    """What a pointer, a reference or an `atomic_ref` was made from."""
    is_parameter = variable.kind == kinds.PARAMETER
    if is_parameter and variable.parent and variable.parent.has(kinds.GLOBAL_QUALIFIER):
        return []
    name = variable.token
    is_reference = name is not None and name.at(name.first - 1).words == ["&"]
    if not (variable.type.is_pointer or is_reference or "atomic_ref" in variable.type.name):
        return []
    changes = {
        write.value or write.place
        for write in writes_to(variable)
        if not write.value or (write.place.operator == "=" and not variable.type.is_pointer)
    }
    return [value for value in supplied_by(variable) if value not in changes]

"""A variable that only some lanes set, and that all pass on, gets an initial value.

Passing an unset value to a function is undefined, so clang may assume that every lane set it, and
drop the test around the assignment.

    int first;                                    int first{};
    if (lane == 0) first = atomicAdd(n, 32);      if (lane == 0) first = atomicAdd(n, 32);
    return broadcast(first, 0);                   return broadcast(first, 0);
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import takewhile

from hipify.rules.editing import fix, wrap
from hipify.rules.findings import Finding
from hipify.rules.kernel._subscriptions import on_device_code
from hipify.rules.unit import Unit
from hipify.semantics import kinds
from hipify.semantics.nodes import Node
from hipify.semantics.threads import parts_of_if
from hipify.semantics.values import reachable_functions, variable_of, writes_to

_SHUFFLES = frozenset(
    f"{prefix}shfl{direction}{form}"
    for prefix, form in (("__", ""), ("__", "_sync"), ("", ""))
    for direction in ("", "_up", "_down", "_xor")
)
_BRANCHING = (kinds.IF, kinds.SWITCH, kinds.CONDITIONAL, *kinds.LOOPS)
_EXITS = (kinds.RETURN, kinds.CONTINUE, kinds.BREAK)


@on_device_code(kinds.CALL, only_if=lambda unit: unit.sees(_SHUFFLES))
def unset_shuffle(unit: Unit, call: Node) -> Iterator[Finding]:
    shuffling = call.tree.remembered(_shuffling_functions, call.tree.root)
    if call.cuda_name not in _SHUFFLES and call.referenced not in shuffling:
        return
    for variable in filter(None, map(variable_of, _passed_names(call))):
        if _lacks_initializer(variable) and _is_first_set_in_a_branch(variable):
            yield from _initialized(variable)


@on_device_code(kinds.VARIABLE)
def unset_argument(unit: Unit, variable: Node) -> Iterator[Finding]:
    """Here a branch must surely leave it unset, since most code sets it on every path."""
    statement = variable.parent
    if variable.initializer or not (statement and statement.parent and variable.type.is_scalar):
        return
    if not unit.program.is_whole:
        return  # A statement that the parse dropped may set it.
    writes = {write.place for write in writes_to(variable)}
    statements = statement.parent.children
    for later in statements[statements.index(statement) + 1 :]:
        if writes.isdisjoint(later.walk()) and _passes_on(later, variable):
            yield from _initialized(variable) if _lacks_initializer(variable) else ()
            return
        if _always_sets(later, writes):
            return


def _initialized(variable: Node) -> Iterator[Finding]:
    name = variable.token
    if name and name.file.source[name.last + 1] in (";", ","):
        yield fix(name, wrap(name, "", "{}"))


def _always_sets(statement: Node, writes: set[Node]) -> bool:
    """Or leaves. A loop or a `switch` that may set the variable is taken to do so."""
    if statement.kind == kinds.BLOCK:
        return any(_always_sets(inner, writes) for inner in statement.children)
    if statement.kind == kinds.IF:
        condition, then, otherwise = parts_of_if(statement)
        if _always_sets(condition, writes):
            return True
        if condition.value is not None or not condition.type.is_known:
            return not writes.isdisjoint(statement.walk())
        return bool(otherwise and _always_sets(then, writes) and _always_sets(otherwise, writes))
    is_opaque = statement.kind in (kinds.ASSEMBLY, *_EXITS)
    return is_opaque or not writes.isdisjoint(statement.walk())


def _passes_on(statement: Node, variable: Node) -> bool:
    """Whether the statement gives the variable to a call on every path through it."""
    if statement.kind in _BRANCHING:
        return False
    calls = (call for call in statement.walk(kinds.CALL) if call.cuda_name not in _SHUFFLES)
    return any(
        variable_of(argument) is variable and not _is_conditional(call, statement)
        for call in calls
        for argument in call.arguments
    )


def _is_conditional(call: Node, statement: Node) -> bool:
    around = takewhile(lambda outer: outer is not statement, call.ancestors())
    return any(outer.kind in _BRANCHING or outer.operator in ("&&", "||") for outer in around)


def _shuffling_functions(root: Node) -> set[Node]:
    """Those that shuffle, or call one that does."""
    found, callers = [], defaultdict(list)
    for function in reachable_functions(root):
        for call in function.walk(kinds.CALL):
            callers[call.referenced].append(function)
            if call.cuda_name in _SHUFFLES:
                found.append(function)
    for function in found:
        found += callers.pop(function, ())
    return set(found)


def _passed_names(call: Node) -> Iterator[Node]:
    """Our own shuffles take an unset value, if nothing is computed from it first."""
    for argument in call.arguments:
        if not (call.cuda_name.startswith("__") and argument.ignore_paren_casts.kind == kinds.NAME):
            yield from argument.walk(kinds.NAME)


def _lacks_initializer(variable: Node) -> bool:
    """And can be given one."""
    is_candidate = (
        variable.kind == kinds.VARIABLE and variable.is_local and variable.parent is not None
    )
    if not is_candidate or variable.has(kinds.SHARED_QUALIFIER) or variable.type.is_array:
        return False
    first = variable.initializer
    if first and not (first.kind == kinds.CALL and first.text == variable.token):
        return False
    # A jump may not pass an initialiser.
    jumps = variable.function.walk(kinds.GOTO) if variable.function else ()
    return not (any(jumps) or any(outer.has(kinds.CASE) for outer in variable.ancestors()))


def _is_first_set_in_a_branch(variable: Node) -> bool:
    around = set(variable.ancestors())
    writes = [write.place for write in writes_to(variable) if write.place is not variable]
    return not writes or any(
        ancestor.kind in _BRANCHING and ancestor not in around for ancestor in writes[0].ancestors()
    )

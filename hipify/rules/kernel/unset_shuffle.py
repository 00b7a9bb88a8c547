"""A variable that only some lanes set before a shuffle gets an initial value.

Passing an unset value to a function is undefined, so clang may assume that every lane set it, and
drop the test around the assignment.

    int first;                                    int first{};
    if (lane == 0) first = atomicAdd(n, 32);      if (lane == 0) first = atomicAdd(n, 32);
    return broadcast(first, 0);                   return broadcast(first, 0);
"""

from collections import defaultdict
from collections.abc import Iterator

from hipify.rules.editing import fix, wrap
from hipify.rules.findings import Finding
from hipify.rules.kernel._subscriptions import (
    on_device_code,
)
from hipify.rules.unit import Unit
from hipify.semantics import kinds
from hipify.semantics.nodes import Node
from hipify.semantics.values import reachable_functions, variable_of, writes_to

_SHUFFLES = frozenset(
    f"{prefix}shfl{direction}{form}"
    for prefix, form in (("__", ""), ("__", "_sync"), ("", ""))
    for direction in ("", "_up", "_down", "_xor")
)
_BRANCHING = (kinds.IF, kinds.SWITCH, kinds.CONDITIONAL, *kinds.LOOPS)


@on_device_code(kinds.CALL, only_if=lambda unit: unit.sees(_SHUFFLES))
def unset_shuffle(unit: Unit, call: Node) -> Iterator[Finding]:
    shuffling = call.tree.remembered(_shuffling_functions, call.tree.root)
    if call.cuda_name not in _SHUFFLES and call.referenced not in shuffling:
        return
    for variable in filter(None, map(variable_of, _passed_names(call))):
        name = variable.token
        if name and name.file.source[name.last + 1] in (";", ",") and _may_be_unset(variable):
            yield fix(name, wrap(name, "", "{}"))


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


def _may_be_unset(variable: Node) -> bool:
    is_candidate = (
        variable.kind == kinds.VARIABLE and variable.is_local and variable.parent is not None
    )
    if not is_candidate or variable.has(kinds.SHARED_QUALIFIER) or variable.type.is_array:
        return False
    first = variable.initializer
    if first and not (first.kind == kinds.CALL and first.text == variable.token):
        return False
    around = set(variable.ancestors())
    # A jump may not pass an initialiser.
    if any(outer.has(kinds.CASE) for outer in around) or any(
        variable.function.walk(kinds.GOTO) if variable.function else ()
    ):
        return False
    writes = [write.place for write in writes_to(variable) if write.place is not variable]
    return not writes or any(
        ancestor.kind in _BRANCHING and ancestor not in around for ancestor in writes[0].ancestors()
    )

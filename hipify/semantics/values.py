"""Where a value comes from, through assignments and calls. The order of statements is ignored."""

import math
from collections.abc import Callable, Iterator, Set
from typing import NamedTuple

from hipify.semantics import kinds
from hipify.semantics.budget import Check
from hipify.semantics.nodes import Node

_NEVER_NEGATIVE = frozenset(
    name + suffix
    for name in ("fabs", "abs", "sqrt", "rsqrt", "exp", "exp2", "hypot")
    for suffix in ("", "f")
) | {"curand_uniform", "curand_uniform_double", "__saturatef", "__expf"}
_ROUNDING = frozenset(
    name + suffix for name in ("ceil", "floor", "round", "rint", "trunc") for suffix in ("", "f")
)
_WRITERS = (kinds.BINARY, kinds.COMPOUND_ASSIGNMENT, kinds.UNARY, kinds.CALL, kinds.CONSTRUCTOR)
_DEEPEST = 8


def variable_of(expression: Node) -> Node | None:
    """The variable or field that an expression names. An array counts as one variable."""
    node = expression.ignore_paren_casts
    while node.kind == kinds.SUBSCRIPT and node.children[0].ignore_paren_casts.type.is_array:
        node = node.children[0].ignore_paren_casts
    named = node.referenced if node.kind in (kinds.NAME, kinds.MEMBER) else None
    return named if named and named.kind in kinds.VARIABLES else None


def returned(function: Node) -> list[Node]:
    return function.tree.remembered(_returned, function)


def _returned(function: Node) -> list[Node]:
    body = function.body
    statements = body.walk(kinds.RETURN) if body else ()
    return [
        operand
        for statement in statements
        if _closest_body(statement) is body
        for operand in statement.operands
    ]


def _closest_body(node: Node) -> Node | None:
    holders = (
        ancestor
        for ancestor in node.ancestors()
        if ancestor.kind in (kinds.LAMBDA, *kinds.FUNCTIONS)
    )
    return next((holder.body for holder in holders), None)


def callee_of(call: Node) -> Node | None:
    """The definition of a function that the project wrote."""
    callee = call.referenced if call.kind == kinds.CALL else None
    if callee is None or callee in callee.tree.unchecked:
        return None
    if not (callee.kind in kinds.FUNCTIONS and callee.place and callee.body):
        return None
    callee.tree.require_statements(callee.body)
    return callee


def bindings(call: Node, callee: Node) -> dict[Node, Node]:
    """Each parameter with its argument."""
    extra = len(call.arguments) - len(callee.arguments) if callee.name.startswith("operator") else 0
    return dict(zip(callee.arguments, call.arguments[max(extra, 0) :], strict=False))


class Write(NamedTuple):
    place: Node
    # What a plain assignment stores. None for `+=`, `++`, or a write through an address.
    value: Node | None


def writes_in(root: Node) -> dict[Node, list[Write]]:
    """What may change each variable below a node, apart from its own initialiser."""
    return root.tree.remembered(_writes_in, root)


def _writes_in(root: Node) -> dict[Node, list[Write]]:
    found: dict[Node, list[Write]] = {}
    for node in root.walk(*_WRITERS):
        for target, value in _targets(node):
            if target:
                found.setdefault(target, []).append(Write(node, value))
    return found


def _targets(node: Node) -> Iterator[tuple[Node | None, Node | None]]:
    if node.kind == kinds.COMPOUND_ASSIGNMENT or node.operator in ("=", "++", "--"):
        yield variable_of(node.children[0]), node.children[1] if node.operator == "=" else None
    elif node.kind == kinds.UNARY and node.operator == "&":
        yield variable_of(node.children[0]), None
    elif node.kind == kinds.CALL:
        # An argument that is not even converted to a value is passed by reference.
        named = (child for child in node.children if child.kind in (kinds.NAME, kinds.MEMBER))
        yield from ((variable_of(name), None) for name in named)
    elif node.kind == kinds.CONSTRUCTOR:
        for field, value in zip(node.children, node.children[1:], strict=False):
            if field.kind == kinds.FIELD_NAME:
                yield field.referenced, value


def writes_to(variable: Node) -> list[Write]:
    """Its initialiser too."""
    if variable.kind == kinds.FIELD:
        first = None if variable.type.is_array else next(reversed(variable.operands), None)
    else:
        first = variable.initializer if variable.kind == kinds.VARIABLE else None
    function = variable.function if variable.kind != kinds.FIELD else None
    later = (
        writes_in(function)
        if function
        else variable.tree.remembered(_all_writes, variable.tree.root)
    )
    return [*([Write(variable, first)] if first else []), *later.get(variable, ())]


def _all_writes(root: Node) -> dict[Node, list[Write]]:
    found: dict[Node, list[Write]] = {}
    for function in reachable_functions(root):
        for variable, writes in writes_in(function).items():
            found.setdefault(variable, []).extend(writes)
    return found


def reachable_functions(root: Node) -> list[Node]:
    """The file's functions, and those of the project that they call."""
    return root.tree.remembered(_reachable_functions, root.tree.root)


def _reachable_functions(root: Node) -> list[Node]:
    found = [function for function in root.tree.nodes(*kinds.FUNCTIONS) if function.body]
    seen = set(found)
    for function in found:
        for callee in filter(None, map(callee_of, function.walk(kinds.CALL))):
            if callee not in seen:
                seen.add(callee)
                found.append(callee)
    return found


def reachable_calls(root: Node, functions: Set[str]) -> Iterator[Node]:
    """The calls of some of CUDA's functions, also those in the project's wrappers."""
    for function in reachable_functions(root):
        yield from (
            call for call in function.walk(kinds.CALL) if call.name in functions and call.cuda_name
        )


def _passed(root: Node) -> dict[Node, list[Node]]:
    found: dict[Node, list[Node]] = {}
    for function in reachable_functions(root):
        for call in function.walk(kinds.CALL):
            if callee := callee_of(call):
                for parameter, argument in bindings(call, callee).items():
                    found.setdefault(parameter, []).append(argument)
    return found


def origins(
    expression: Node,
    is_final: Callable[[Node], bool] = lambda node: False,
    check: Check = Check.ORIGINS,
) -> list[Node]:
    """The expressions whose value this one may have. One that cannot be followed is its own."""
    found, pending = [], [expression]
    seen: set[Node] = set()
    followed: set[Node] = set()
    while pending:
        node = pending.pop().ignore_paren_casts
        if node in seen:
            continue
        seen.add(node)
        supplier = supplier_of(node)
        earlier = [] if is_final(node) else supplied_by(supplier)
        if not earlier:
            found.append(node)
        elif supplier not in followed:
            if not node.tree.budget.allows(check, expression, len(earlier)):
                return [expression.ignore_paren_casts]
            followed.add(supplier)
            pending += earlier
    return found


def supplier_of(expression: Node) -> Node:
    """The function or variable that gives an expression its value, or else the expression."""
    return callee_of(expression) or variable_of(expression) or expression


def supplied_by(supplier: Node) -> list[Node]:
    """One step back: the expressions whose values a supplier passes on."""
    return supplier.tree.remembered(_supplied_by, supplier)


def _supplied_by(node: Node) -> list[Node]:
    if node.kind in kinds.CASTS or node.operator in (",", "="):
        return node.operands[-1:]
    if node.kind == kinds.CONDITIONAL:
        return node.operands[1:]
    if node.kind == kinds.LIST:
        return node.operands
    if node.kind in kinds.FUNCTIONS:
        return returned(node)
    if node.kind not in kinds.VARIABLES or not node.place:
        return []
    written = [write.value or write.place for write in writes_to(node)]
    if node.kind != kinds.PARAMETER:
        return written
    passed = node.tree.remembered(_passed, node.tree.root).get(node)
    return [*written, *passed] if passed else []


class Limits(NamedTuple):
    lowest: float = -math.inf
    highest: float = math.inf


def limits(expression: Node, depth: int = _DEEPEST) -> Limits:
    """What a number lies between, as far as constants, masks and loop bounds show."""
    node = expression.ignore_paren_casts
    if node.value is not None:
        return Limits(node.value, node.value)
    if not depth:
        return Limits()
    # All the uses of one variable have the same limits.
    known, key = node.tree.remembered(_no_limits_yet, node.tree.root), (supplier_of(node), depth)
    if key not in known:
        known[key] = _loop_limits(node, depth - 1) or _limits_of_origins(node, depth - 1)
    return known[key]


def _no_limits_yet(root: Node) -> dict[tuple[Node, int], Limits]:
    return {}


def _limits_of_origins(node: Node, depth: int) -> Limits:
    parts = [_own_limits(origin, depth) for origin in origins(node, check=Check.LIMITS)] or [
        Limits()
    ]
    lowest, highest = min(part.lowest for part in parts), max(part.highest for part in parts)
    return Limits(max(lowest, 0) if node.type.is_unsigned else lowest, highest)


def _loop_limits(node: Node, depth: int) -> Limits | None:
    """For the counter of `for (int i = a; i < b; ...)`, and the same downwards."""
    counter = variable_of(node)
    loop = counter.parent.parent if counter and counter.parent else None
    if not (counter and counter.initializer and loop and loop.kind == kinds.FOR and loop.operands):
        return None
    test = loop.operands[0].ignore_paren_casts
    if test.operator not in ("<", "<=", ">", ">=") or variable_of(test.children[0]) is not counter:
        return None
    start, bound = limits(counter.initializer, depth), limits(test.children[1], depth)
    if test.operator[0] == "<":
        return Limits(start.lowest, bound.highest - (test.operator == "<"))
    return Limits(bound.lowest + (test.operator == ">"), start.highest)


def _own_limits(node: Node, depth: int) -> Limits:
    if node.value is not None:
        return Limits(node.value, node.value)
    if node.kind == kinds.CALL:
        return _call_limits(node.name, [limits(argument, depth) for argument in node.arguments])
    if node.kind != kinds.BINARY:
        return Limits(0) if node.type.is_unsigned else Limits()
    left, right = (limits(child, depth) for child in node.children)
    is_positive = left.lowest >= 0 and right.lowest >= 0
    match node.operator:
        case "%":
            return Limits(0, right.highest - 1)
        case "&":
            return Limits(0, min(left.highest, right.highest))
        case "+":
            return Limits(left.lowest + right.lowest, left.highest + right.highest)
        case "-":
            return Limits(left.lowest - right.highest, left.highest - right.lowest)
        case "*" if is_positive:
            return Limits(left.lowest * right.lowest, max(left.highest, 1) * max(right.highest, 1))
        case "/" | ">>" if is_positive:
            return Limits(0, math.inf if node.type.is_real else left.highest)
    return Limits()


def _call_limits(name: str, arguments: list[Limits]) -> Limits:
    if name in ("min", "fmin", "fminf", "max", "fmax", "fmaxf") and arguments:
        return Limits(*map(min if "min" in name else max, zip(*arguments, strict=True)))
    is_positive = name in _ROUNDING and all(argument.lowest >= 0 for argument in arguments)
    return Limits(0) if is_positive or name in _NEVER_NEGATIVE else Limits()

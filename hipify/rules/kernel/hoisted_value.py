"""A value that clang 22 would lose from an arm of a branch is kept in that arm.

The compiler of ROCm 7.2 moves an operation that costs nothing out of an arm: a negation, an
absolute value, an element of a vector, an offset from a pointer or half of a 64-bit integer. Where
several paths lead to that arm, some threads then get another value.

    if (face == 0) v.x = -v.x;          if (face == 0) v.x = -v.x;
    else if (face == 1) v.y = -v.y;     else if (face == 1) v.y = -v.y;
    else v.z = -v.z;                    else v.z = hipify::in_own_block(-v.z);

The arms concerned are the `default` of a `switch`, the last of a chain of tests for equality, one
that `||` leads to, and one that leaves a loop. With other compilers the added call does nothing.
"""

from collections.abc import Iterator

from hipify.rules.editing import fix, wrap_in_call
from hipify.rules.findings import Finding
from hipify.rules.kernel._polls import is_in_memory
from hipify.rules.kernel._statements import enclosing, ends_in_jump
from hipify.rules.kernel._subscriptions import on_device_code
from hipify.rules.unit import Unit
from hipify.semantics import kinds
from hipify.semantics.nodes import Node
from hipify.semantics.threads import parts_of_if
from hipify.semantics.values import callee_of, returned

_FUNCTION = "in_own_block"
_ABSOLUTE = frozenset({"abs", "fabs", "fabsf"})
_BRANCHES = (kinds.IF, kinds.CONDITIONAL)
_MAY_BE_FREE = (kinds.CALL, kinds.UNARY, kinds.MEMBER, kinds.BINARY, *kinds.CASTS)
_DEEPEST_CALL = 2


@on_device_code(
    kinds.BINARY, kinds.COMPOUND_ASSIGNMENT, kinds.CALL, kinds.RETURN, kinds.CONDITIONAL
)
def hoisted_value(unit: Unit, node: Node) -> Iterator[Finding]:
    value = _value_set_by(node)
    if value is None or not _is_in_shared_arm(value):
        return
    if not (_negates(node, value) if node.operator == "*=" else _is_free(value)):
        return
    if (text := value.any_text) and _FUNCTION not in text.words:
        edit = wrap_in_call(text, f"hipify::{_FUNCTION}")
        yield fix(text, edit, support="own_block.h", is_device_code=False)


def _value_set_by(node: Node) -> Node | None:
    """One that stays in a register until the arms meet. A store to memory is safe."""
    if node.kind == kinds.RETURN:
        return node.operands[0] if node.operands else None
    if node.kind == kinds.CONDITIONAL:
        # A choice among elements may be assigned to, which a call's result cannot be.
        is_element = node.children[-1].ignore_paren_casts.kind == kinds.MEMBER
        return None if is_element else node.children[-1]
    if node.kind == kinds.CALL:
        return node.arguments[-1] if node.overloaded_operator == "=" and node.arguments else None
    if node.operator not in ("=", "*="):
        return None
    target = node.children[0].ignore_paren_casts
    if target.kind == kinds.SUBSCRIPT and target.children[0].ignore_paren_casts.type.is_pointer:
        return None
    return node.children[1]


def _negates(assignment: Node, factor: Node) -> bool:
    return assignment.type.is_real and factor.value == -1


def _is_free(expression: Node, depth: int = _DEEPEST_CALL) -> bool:
    """Whether its last operation needs no instruction of its own on an AMD GPU."""
    node = expression.ignore_paren_casts
    if node.kind not in _MAY_BE_FREE or not node.type.is_known or node.value is not None:
        return False
    operands = [operand.ignore_paren_casts for operand in node.operands]
    if node.kind == kinds.CALL:
        return _is_free_call(node, depth)
    if node.kind == kinds.UNARY:
        return node.operator == "&" or (node.operator == "-" and node.type.is_real)
    if node.kind == kinds.MEMBER:
        return bool(operands) and operands[0].type.vector_size > 0 and _is_in_register(operands[0])
    if node.kind in kinds.CASTS:
        return node.type.bits == 32 and bool(operands) and operands[-1].type.bits == 64
    numbers = [operand.value for operand in operands]
    if node.type.is_pointer:
        return node.operator in ("+", "-") and numbers != [None, None]
    if node.type.is_real:
        return node.operator == "*" and -1 in numbers
    return node.operator == ">>" and node.type.bits == 64 and numbers[1] == 32


def _is_free_call(call: Node, depth: int) -> bool:
    if callee := callee_of(call):
        return depth > 0 and any(_is_free(result, depth - 1) for result in returned(callee))
    if call.cuda_name.startswith("make_"):
        return any(_is_free(argument, depth) for argument in call.arguments)
    return str(call.spelling) in _ABSOLUTE and call.type.is_real


def _is_in_register(vector: Node) -> bool:
    is_variable = vector.kind == kinds.NAME and not vector.cuda_name
    return is_variable and not is_in_memory(vector)


def _is_in_shared_arm(value: Node) -> bool:
    """Whether the nearest branch around it is one of those that go wrong."""
    inner = value
    for outer in enclosing(value):
        if outer.kind in _BRANCHES:
            return _is_shared_arm_of(outer, inner)
        if outer.kind in kinds.LOOPS:
            return False
        if outer.kind == kinds.BLOCK and outer.parent and outer.parent.kind == kinds.SWITCH:
            return inner in outer.tree.remembered(_default_arm, outer)
        is_last_return = inner.kind == kinds.RETURN and inner is outer.children[-1]
        if is_last_return and _are_two_early_returns(outer.children[-3:-1]):
            return True
        inner = outer
    return False


def _is_shared_arm_of(branch: Node, arm: Node) -> bool:
    condition, then, otherwise = _parts(branch)
    if condition.value is not None:
        return False
    if arm is otherwise:
        before = branch.user
        is_chained = before.kind in _BRANCHES and _parts(before)[2] is branch.with_paren_casts
        return is_chained and _tests_equality(branch) and _tests_equality(before)
    if arm is not then:
        return False
    leaves_loop = ends_in_jump(then) and any(then.walk(kinds.BREAK)) and _is_in_loop(branch)
    return leaves_loop or (otherwise is not None and condition.ignore_paren_casts.operator == "||")


def _parts(branch: Node) -> tuple[Node, Node, Node | None]:
    if branch.kind == kinds.IF:
        return parts_of_if(branch)
    return branch.children[0], branch.children[1], branch.children[-1]


def _tests_equality(branch: Node) -> bool:
    """With a constant. Clang makes a `switch` of two such tests."""
    return _is_equality(_parts(branch)[0])


def _is_equality(condition: Node) -> bool:
    test = condition.ignore_paren_casts
    if test.operator == "||":
        return all(map(_is_equality, test.operands))
    return test.operator == "==" and any(side.value is not None for side in test.operands)


def _is_in_loop(branch: Node) -> bool:
    owners = (outer for outer in enclosing(branch) if outer.kind in (*kinds.LOOPS, kinds.SWITCH))
    return next(owners, branch).kind in kinds.LOOPS


def _default_arm(body: Node) -> set[Node]:
    """The statements of a `switch` from `default` to its end, if it has two cases or more."""
    arm: set[Node] = set()
    for statement in body.children if len(list(body.walk(kinds.CASE))) > 1 else ():
        if arm or any(statement.walk(kinds.DEFAULT)):
            arm.add(statement)
            if any(statement.walk(kinds.BREAK, kinds.RETURN)):
                break
    return arm


def _are_two_early_returns(statements: list[Node]) -> bool:
    """As `if (axis == 0) return x; if (axis == 1) return y;`."""
    return len(statements) == 2 and all(
        branch.kind == kinds.IF and _tests_equality(branch) and ends_in_jump(_parts(branch)[1])
        for branch in statements
    )

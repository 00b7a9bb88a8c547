"""Whether an operator on vectors plainly does what HIP's does: each element on its own."""

from hipify.semantics import kinds
from hipify.semantics.nodes import Node
from hipify.semantics.values import variable_of

_ELEMENTS = ("x", "y", "z", "w")
_COMMUTATIVE = ("+", "*")


def is_elementwise(function: Node, size: int | None = None) -> bool:
    """Without `size`, for a template whose vectors may have any number of elements."""
    parameters = [child for child in function.children if child.kind == kinds.PARAMETER]
    results = _results(function.body.children) if function.body else {}
    if len(parameters) != 2 or not results or tuple(results) != _ELEMENTS[: size or len(results)]:
        return False
    symbol = function.overloaded_operator
    return all(_combines(value, symbol, parameters, element) for element, value in results.items())


def _results(statements: list[Node]) -> dict[str, Node]:
    """Each element's value, from `return {a, b};` or from `V r; r.x = a; r.y = b; return r;`."""
    if not statements or statements[-1].kind != kinds.RETURN or not statements[-1].operands:
        return {}
    result = _uncopied(statements[-1].operands[0])
    if len(statements) == 1:
        is_made = result.kind == kinds.CALL and result.cuda_name.startswith("make_")
        items = result.arguments if is_made else result.operands
        return (
            dict(zip(_ELEMENTS, items, strict=False))
            if is_made or result.kind == kinds.LIST
            else {}
        )
    variable, found = variable_of(result), {}
    if variable is None or statements[0].children != [variable]:
        return {}
    for statement in statements[1:-1]:
        target, value = _sides(statement, "=") or (None, None)
        if target is None or value is None or _object_of(target) is not variable:
            return {}
        found[_element_of(target)] = value
    return found


def _uncopied(value: Node) -> Node:
    value = value.ignore_paren_casts
    is_copy = value.referenced is not None and value.referenced.kind == kinds.CONSTRUCTOR
    if (is_copy or value.kind == kinds.FUNCTIONAL_CAST) and len(value.operands) == 1:
        return _uncopied(value.operands[0])
    return value


def _combines(value: Node, symbol: str, parameters: list[Node], element: str) -> bool:
    operands = [_parameter_read(side, element) for side in _sides(value, symbol)]
    return operands == parameters or (symbol in _COMMUTATIVE and operands == parameters[::-1])


def _sides(expression: Node, symbol: str) -> list[Node]:
    """In a template, clang may take a built-in operator for a call."""
    node = expression.ignore_paren_casts
    if node.kind == kinds.BINARY and node.operator == symbol:
        return node.children
    is_open_call = node.kind == kinds.CALL and not node.type.is_known and len(node.arguments) == 2
    left = node.arguments[0].any_text if is_open_call else None
    return node.arguments if left and left.file.source[left.last + 1] == symbol else []


def _parameter_read(operand: Node, element: str) -> Node | None:
    node = operand.ignore_paren_casts
    if node.kind == kinds.MEMBER:
        return _object_of(node) if _element_of(node) == element else None
    return variable_of(node) if node.type.is_number else None


def _object_of(member: Node) -> Node | None:
    is_member = member.kind == kinds.MEMBER and len(member.operands) == 1
    return variable_of(member.operands[0]) if is_member else None


def _element_of(member: Node) -> str:
    """A template's member has no declaration yet."""
    return member.name or (member.any_text.words[-1] if member.any_text else "")

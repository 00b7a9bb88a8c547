"""An operator for `thrust::reduce_by_key` that reads memory through its arguments is reported.

rocThrust also calls the operator on unset values past the end of the input, and drops the result.
An operator that uses them as an index then reads out of bounds.

    int operator()(int a, int b) const { return price[b] < price[a] ? b : a; }
"""

from collections.abc import Iterator

from hipify.diagnostics import Code
from hipify.rules import on_nodes
from hipify.rules.editing import report
from hipify.rules.findings import Finding
from hipify.rules.unit import Unit
from hipify.semantics import kinds
from hipify.semantics.nodes import Node
from hipify.semantics.values import origins, variable_of

PARTIAL_OPERATOR = Code(
    "HIP456",
    "partial-operator",
    "warning",
    "medium",
    "rocThrust may call this operator on values that are not in the input. The operator uses its "
    "arguments as an address or an index, so it may fault. Check the bounds in the operator, or "
    "reduce pairs that carry the values to compare.",
)

_OPERATOR_POSITION = 6


@on_nodes(kinds.CALL, words={"reduce_by_key"})
def partial_operator(unit: Unit, call: Node) -> Iterator[Finding]:
    has_operator = call.cuda_name == "reduce_by_key" and len(call.arguments) > _OPERATOR_POSITION
    if has_operator and any(map(_reads_through_arguments, _bodies(call.arguments[-1]))):
        message = "rocThrust also gives this operator unset values, which it uses as addresses"
        yield report(PARTIAL_OPERATOR, call, message, "Check the bounds in the operator")


def _bodies(operator: Node) -> Iterator[Node]:
    """A lambda, or the call operators of a class."""
    value = operator.ignore_paren_casts
    while (
        value.kind == kinds.CALL
        and len(value.arguments) == 1
        and value.arguments[0].ignore_paren_casts.type is value.type
    ):
        value = value.arguments[0].ignore_paren_casts
    yield from (origin for origin in origins(value) if origin.kind == kinds.LAMBDA)
    if operator.type.is_record:
        declaration = operator.type.declaration
        members = (declaration.template or declaration).children
        yield from (member for member in members if member.name == "operator()")


def _reads_through_arguments(function: Node) -> bool:
    parameters = {child for child in function.children if child.kind == kinds.PARAMETER}
    for access in function.walk(kinds.SUBSCRIPT, kinds.UNARY, kinds.MEMBER, kinds.CALL):
        is_arrow = access.kind == kinds.MEMBER and any(
            operand.type.is_pointer for operand in access.operands
        )
        if access.kind == kinds.SUBSCRIPT:
            address = access.children[not access.children[0].ignore_paren_casts.type.is_pointer :]
        else:
            # In a template, clang may not know yet that `*` is the built-in one.
            is_star = access.any_text is not None and access.any_text.words[0] == "*"
            address = access.operands if is_arrow or is_star else []
        if any(
            variable_of(name) in parameters for node in address for name in node.walk(kinds.NAME)
        ):
            return True
    return False

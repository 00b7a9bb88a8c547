"""A library's enumeration that starts as zero starts as the constant that zero is in CUDA.

`CUBLAS_OP_N` is 0 and `HIPBLAS_OP_N` is 111, so ROCm would refuse the zero.

    cublasOperation_t operation{};       hipblasOperation_t operation{HIPBLAS_OP_N};
    static cublasFillMode_t part;        static hipblasFillMode_t part = HIPBLAS_FILL_MODE_LOWER;

A member or an element that gets its zero from the object around it is reported, unless the program
assigns to it somewhere.
"""

from collections.abc import Iterator

from hipify.rules import on_nodes
from hipify.rules.editing import fix, report, wrap
from hipify.rules.findings import Finding
from hipify.rules.libraries.library_enum_number import NUMBER_AS_ENUM, RENUMBERED
from hipify.rules.unit import Unit
from hipify.semantics import kinds
from hipify.semantics.lists import is_designated
from hipify.semantics.nodes import Node
from hipify.semantics.types import Type
from hipify.semantics.values import writes_to


@on_nodes(kinds.LIST, kinds.IMPLICIT, kinds.VARIABLE, mentions=RENUMBERED)
def library_enum_zero(unit: Unit, node: Node) -> Iterator[Finding]:
    if node.kind == kinds.VARIABLE and not _is_zeroed_statically(node):
        return
    if constant := _zero_of(unit, node.type):
        if not node.operands:
            yield from _initialised(node, constant)
    elif node.kind != kinds.IMPLICIT and (part := _zeroed_part(unit, node)):
        yield _reported(node, part.type.innermost)


@on_nodes(kinds.FIELD_NAME, mentions=RENUMBERED)
def empty_member_initializer(unit: Unit, name: Node) -> Iterator[Finding]:
    """Clang has no node for the empty parentheses of `Plan() : operation() {}`."""
    field, token = name.referenced, name.token
    if not (field and token and token.at(token.last + 1, token.last + 2).words == ["(", ")"]):
        return
    if constant := _zero_of(unit, field.type):
        closing = token.at(token.last + 2)
        # A class template's member may have another type elsewhere.
        if field.owner.template:
            yield _reported(name, field.type)
        else:
            yield fix(closing, wrap(closing, constant))


def _is_zeroed_statically(variable: Node) -> bool:
    if variable.is_local or variable.is_extern or variable.owner.kind in kinds.CLASSES:
        return False
    # A struct with no initialiser of its own has a call of its constructor that nobody wrote.
    given = variable.initializer
    return given is None or (given.kind == kinds.CALL and given.text == variable.token)


def _zero_of(unit: Unit, kind: Type) -> str | None:
    """ROCm's name for the constant that is zero in CUDA."""
    if not kind.is_enum or kind.cuda_name.removesuffix("_t") + "_t" not in RENUMBERED:
        return None
    for constant in kind.declaration.children:
        if [value.value for value in constant.operands] == [0]:
            row = unit.tables.row(constant.name)
            return row.to if row and not row.support else None
    return None


def _initialised(node: Node, constant: str) -> Iterator[Finding]:
    text = node.token if node.kind == kinds.VARIABLE else node.any_text
    if node.kind == kinds.IMPLICIT and (text is None or text.words[-2:] != ["(", ")"]):
        return
    if text is None or (node.kind != kinds.VARIABLE and node.is_generic):
        yield _reported(node, node.type)
    elif node.kind == kinds.VARIABLE:
        yield fix(text, wrap(text, "", f" = {constant}"))
    else:
        closing = text.at(text.last)
        yield fix(text, wrap(closing, constant))


def _zeroed_part(unit: Unit, node: Node) -> Node | None:
    """A field or an array that a list or static storage leaves zero, and that nothing assigns."""
    items = node.operands if node.kind == kinds.LIST else []
    if node.type.is_array:
        array = node if node.kind == kinds.VARIABLE else node.user
        is_short = len(items) < node.type.length and array.kind == kinds.VARIABLE
        is_set = is_short and any(write.place is not array for write in writes_to(array))
        return array if is_short and not is_set and _zero_of(unit, node.type.innermost) else None
    if not node.type.is_record or node.type.declaration.has(kinds.CONSTRUCTOR):
        return None
    named = {name.referenced for item in items for name in item.walk(kinds.FIELD_NAME)}
    skipped = 0 if any(map(is_designated, items)) else len(items)
    if len(items) == 1 and items[0].ignore_paren_casts.type is node.type:
        return None
    for field in node.type.fields[skipped:]:
        if field not in named and _zero_of(unit, field.type.innermost) and not writes_to(field):
            return field
    return None


def _reported(node: Node, kind: Type) -> Finding:
    message = f"this leaves a `{kind.cuda_name}` zero, which is none of ROCm's constants"
    return report(NUMBER_AS_ENUM, node, message, "Give it one of the named constants")

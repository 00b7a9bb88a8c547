"""`CUdeviceptr` is an integer and `hipDeviceptr_t` a `void *`, so arithmetic on one gets casts.

CUdeviceptr tail = base + n;         hipDeviceptr_t tail = (char *)base + n;
base += n;                           base = (char *)base + n;
p = (p + 255) & ~255;                p = (hipDeviceptr_t)(((size_t)p + 255) & ~255);
size_t address = p;                  size_t address = (size_t)p;
"""

from collections.abc import Iterator

from hipify.diagnostics import Code
from hipify.rules import rule
from hipify.rules.editing import fix, replace, report, span, wrap
from hipify.rules.findings import Finding, Piece
from hipify.rules.unit import Unit
from hipify.semantics import kinds
from hipify.semantics.lists import conversions
from hipify.semantics.nodes import Node
from hipify.semantics.text import Text

DEVICE_POINTER_AS_NUMBER = Code(
    "HIP402",
    "device-pointer-as-number",
    "error",
    "low",
    "A `CUdeviceptr` is used as a number where a cast cannot be added: in a template or a macro "
    "that may also take other types. HIP's is a `void *`, so cast it to `char *` or `size_t`.",
)

_TYPE, _TARGET = "CUdeviceptr", "hipDeviceptr_t"
_OFFSETS = ("+", "-")
_STEPS = ("++", "--")
_COMPARISONS = frozenset({"==", "!=", "<", ">", "<=", ">="})
_ARITHMETIC = frozenset({*_OFFSETS, "*", "/", "%", "&", "|", "^", "<<", ">>", "~"})
_TIGHT = (
    kinds.NAME,
    kinds.MEMBER,
    kinds.CALL,
    kinds.SUBSCRIPT,
    kinds.INTEGER,
    kinds.PARENTHESES,
    kinds.UNARY,
    kinds.SIZEOF,
    *kinds.CASTS,
)

# A node, and the type to cast it to.
_Cast = tuple[Node, str]


@rule(mentions={_TYPE, "driver"})
def device_pointer(unit: Unit) -> Iterator[Finding]:
    row = unit.tables.row(_TYPE)
    is_in_view = _TYPE in unit.facts.mentions or unit.sees({"srcDevice", "dstDevice", "devPtr"})
    if row is None or row.to != _TARGET or not is_in_view:
        return
    casts: dict[Text, _Cast] = {}
    for node in unit.program.nodes(*kinds.EXPRESSION_KINDS):
        if not node.type.is_device_pointer:
            continue
        if node.kind == kinds.COMPOUND_ASSIGNMENT or node.operator in _STEPS:
            yield _update(node)
        if (
            node.kind in (kinds.STATIC_CAST, kinds.REINTERPRET_CAST)
            and node.text
            and not node.is_generic
        ):
            yield _as_c_cast(node.text)
        for value, target in _casts(node):
            if value.text is None or value.is_generic:
                yield _out_of_reach(value)
            elif (
                target == "size_t" or value.text not in casts
            ):  # A macro may use its argument twice.
                casts[value.text] = (value, target)
    for value, target in _in_lists(unit):
        if value.text and not value.is_generic:
            casts[value.text] = (value, target)
    for text, (value, target) in casts.items():
        before, after = ("", "") if value.kind in _TIGHT else "()"
        yield fix(text, wrap(text, f"({target}){before}", after))


def _in_lists(unit: Unit) -> Iterator[_Cast]:
    for item, kind in (
        pair for node in unit.program.nodes(kinds.LIST) for pair in conversions(node)
    ):
        value = item.ignore_paren_casts
        if kind.is_device_pointer and value.type.bits and not _is_null(value):
            yield value, _TARGET
        elif kind.bits and value.type.is_device_pointer:
            yield value, "size_t"


def _out_of_reach(node: Node) -> Finding:
    message = "a `CUdeviceptr` is used as a number here, and HIP's is a `void *`"
    return report(DEVICE_POINTER_AS_NUMBER, node, message, "Cast it to char * or size_t")


def _casts(node: Node) -> Iterator[_Cast]:
    """For the whole of an expression, which its parts leave to it."""
    if node.is_transparent and node.children[0].type.is_device_pointer:
        return
    user = _consumer(node)
    if _is_arithmetic(user) and user.type.is_device_pointer:
        return
    if node.is_transparent:  # A number that becomes a device pointer.
        is_kept = user.operator in _COMPARISONS or user.kind in (
            kinds.COMPOUND_ASSIGNMENT,
            *kinds.CASTS,
        )
        if not is_kept and not _is_null(node.ignore_paren_casts):
            yield _outermost_text(node.ignore_paren_casts), _TARGET
        return
    wants_number = _wants_number(node, user)
    if not _is_arithmetic(node):
        is_plain_cast = (
            user.kind in (kinds.C_CAST, kinds.FUNCTIONAL_CAST, kinds.REINTERPRET_CAST)
            and user.type.bits == 64
        )
        yield from [(node, "size_t")] if wants_number and not is_plain_cast else []
        return
    pointers = list(_pointers_in(node))
    if not wants_number and len(pointers) == 1 and _is_offset(node, pointers[0]):
        yield pointers[0], "char *"
        return
    yield from ((pointer, "size_t") for pointer in pointers)
    if not wants_number and user.kind not in kinds.CASTS:
        yield _outermost_text(node), _TARGET


def _outermost_text(node: Node) -> Node:
    """With a macro's own parentheses, if the expression is all that it expands to."""
    while node.text is None and node.parent and node.parent.is_transparent:
        node = node.parent
    return node


def _consumer(node: Node) -> Node:
    """What takes the value: an operator, a call, or a conversion to another type."""
    while node.parent and node.parent.is_transparent and node.parent.type.is_device_pointer:
        node = node.parent
    return node.parent or node


def _is_arithmetic(node: Node) -> bool:
    is_number_operator = node.kind == kinds.BINARY or node.operator in ("~", "-")
    return is_number_operator and node.operator in _ARITHMETIC


def _is_null(node: Node) -> bool:
    return node.value == 0 and node.kind in (kinds.INTEGER, kinds.NULL)


def _pointers_in(node: Node) -> Iterator[Node]:
    for operand in (operand.ignore_paren_casts for operand in node.operands):
        if operand.type.is_device_pointer:
            yield from _pointers_in(operand) if _is_arithmetic(operand) else [operand]


def _is_offset(whole: Node, pointer: Node) -> bool:
    for inner, outer in zip((pointer, *pointer.ancestors()), pointer.ancestors(), strict=False):
        is_subtracted = outer.operator == "-" and inner is outer.children[-1]
        if is_subtracted or not (outer.is_transparent or outer.operator in _OFFSETS):
            return False
        if outer is whole:
            break
    return True


def _wants_number(node: Node, user: Node) -> bool:
    if user.operator in _COMPARISONS:
        sides = [child.ignore_paren_casts for child in user.children]
        return not all(
            _is_null(side) or (side.type.is_device_pointer and not _is_arithmetic(side))
            for side in sides
        )
    if user.kind == kinds.COMPOUND_ASSIGNMENT:
        return node not in user.children[0].walk()
    if user.is_transparent or user.kind in kinds.CASTS:
        return (user.type.is_number and user.type.name != "bool") or (
            _is_arithmetic(node) and user.type.name == "bool"
        )
    # An index, or an argument of `printf`.
    is_variadic = (
        user.kind == kinds.CALL
        and user.referenced is not None
        and "..." in user.referenced.type.name
    )
    return (
        user.kind == kinds.SUBSCRIPT
        or _is_arithmetic(user)
        or (_is_arithmetic(node) and is_variadic)
    )


def _as_c_cast(text: Text) -> Finding:
    """Only a C cast turns both an integer and a pointer to const into a `void *`."""
    closing = text.file.source.brackets.closing_angle(text.first + 1)
    return fix(
        text,
        replace(text.at(text.first, closing), "(", span(text.at(text.first + 2, closing - 1)), ")"),
    )


def _update(node: Node) -> Finding:
    whole, target, amount = node.text, node.children[0].text, node.children[-1].text
    has_effects = any(unary.operator in _STEPS for unary in node.children[0].walk(kinds.UNARY))
    if whole is None or target is None or amount is None or node.is_generic or has_effects:
        return _out_of_reach(node)
    pointer, symbol = span(target), node.operator[:-1]
    advance = (pointer, " = (char *)", pointer, f" {symbol} ")
    if node.operator in _STEPS:
        if node.user.kind not in kinds.EXPRESSION_KINDS and node.user.kind not in (
            kinds.RETURN,
            kinds.VARIABLE,
        ):
            return fix(whole, replace(whole, *advance, "1"))
        if whole.first < target.first:
            return fix(whole, replace(whole, "(", *advance, "1)"))
        undoing = "+" if symbol == "-" else "-"
        return fix(whole, replace(whole, "((char *)(", *advance, f"1) {undoing} 1)"))
    value: tuple[Piece, ...] = (
        (span(amount),)
        if node.children[-1].ignore_paren_casts.kind in _TIGHT
        else ("(", span(amount), ")")
    )
    if symbol in _OFFSETS:
        return fix(whole, replace(whole, *advance, *value))
    return fix(
        whole,
        replace(whole, pointer, f" = ({_TARGET})((size_t)", pointer, f" {symbol} ", *value, ")"),
    )

"""What a braced list initialises, and where it leaves out inner braces."""

from collections.abc import Iterator
from itertools import islice, repeat
from typing import NamedTuple

from hipify.semantics import kinds
from hipify.semantics.nodes import Node
from hipify.semantics.text import Text
from hipify.semantics.types import Type


class Elided(NamedTuple):
    """The items `first` to `last` fill a struct or an array, and have no braces of their own."""

    type: Type
    first: int
    last: int


def is_designated(item: Node) -> bool:
    return item.kind == kinds.IMPLICIT and item.has(kinds.FIELD_NAME)


def braces_of(node: Node) -> Text | None:
    """A list as it is written, which may be in a macro's body."""
    texts = (node.text, node.tree.places.text_in_macro(node))
    return next((text for text in texts if text and text.file.source[text.first] == "{"), None)


def list_type(node: Node) -> Type:
    """Clang gives a list no type if an item's is unknown, so then the context tells."""
    if node.type.is_known and node.type.name != "void":
        return node.type
    user = node.user
    if user.kind in (kinds.VARIABLE, kinds.FIELD, kinds.FUNCTIONAL_CAST, kinds.COMPOUND_LITERAL):
        return user.type
    holders = (
        ancestor
        for ancestor in node.ancestors()
        if ancestor.kind in (kinds.LAMBDA, *kinds.FUNCTIONS)
    )
    if user.kind == kinds.RETURN and (function := next(holders, None)):
        return function.result_type
    return node.type


def conversions(node: Node) -> Iterator[tuple[Node, Type]]:
    """Each item of a list with the type that it takes. Clang shows no node for the conversion."""
    kind, items = list_type(node), node.operands
    if not elided(kind, items) and not any(map(is_designated, items)):
        yield from zip(
            items, _members(kind, len(items)) if not kind.is_scalar else [kind], strict=False
        )


def elided(kind: Type, items: list[Node]) -> list[Elided]:
    """Inner ones come before those that hold them."""
    found: list[Elided] = []

    def fill(aggregate: Type, position: int) -> int:
        for member in _members(aggregate, len(items)):
            if position == len(items):
                break
            start = position
            position = (
                start + 1 if _fills(items[start], member) else max(fill(member, start), start + 1)
            )
            if not _fills(items[start], member):
                found.append(Elided(member, start, position - 1))
        return position

    if not any(map(is_designated, items)) and not (
        len(items) == 1 and items[0].ignore_paren_casts.type is kind
    ):
        fill(kind, 0)
    return found


def _members(aggregate: Type, most: int) -> Iterator[Type]:
    if aggregate.is_array:
        return repeat(aggregate.inner, aggregate.length if aggregate.length > 0 else most)
    if not aggregate.is_record or aggregate.declaration.has(kinds.BASE):
        return iter(())
    count = 1 if aggregate.declaration.kind == kinds.UNION else None
    return islice((field.type for field in aggregate.fields), count)


def _fills(item: Node, member: Type) -> bool:
    """Whether the item gives the whole member its value."""
    value = item.ignore_paren_casts
    is_part = value.type.is_scalar or (member.is_array and value.type.is_record)
    if value.kind in (kinds.LIST, kinds.STRING) or not (member.is_array or member.is_record):
        return True
    if member.is_record and not _is_aggregate(member):
        return True
    holds_it = (
        value.type.is_record and value.type is not member and _starts_with(member, value.type)
    )
    return not (is_part or holds_it)


def _starts_with(aggregate: Type, inner: Type) -> bool:
    first = next(_members(aggregate, 1), None)
    return first is not None and (first is inner or _starts_with(first, inner))


def _is_aggregate(record: Type) -> bool:
    declaration = record.declaration.template or record.declaration
    return not declaration.has(kinds.CONSTRUCTOR)

"""The one place where text changes."""

from bisect import bisect_left
from collections.abc import Iterable

from hipify.rules.findings import Edit, Span

Replacement = tuple[int, int, str]


def flatten(text: str, edits: Iterable[Edit]) -> list[Replacement]:
    """Settle overlaps, and give plain replacements in order.

    An edit inside another is applied to the outer one's spans. Of two edits to the same range,
    one that wraps it goes outside, and otherwise the earlier wins; so it does where two cross.
    """
    ordered = sorted(dict.fromkeys(edits), key=_outer_first)
    inner: dict[int, list[int]] = {}
    outermost: list[int] = []
    enclosing: list[int] = []
    for number, edit in enumerate(ordered):
        while enclosing and ordered[enclosing[-1]].end <= edit.start:
            enclosing.pop()
        if not enclosing or edit.end <= ordered[enclosing[-1]].end:
            (inner.setdefault(enclosing[-1], []) if enclosing else outermost).append(number)
            enclosing.append(number)
    done: dict[int, Replacement] = {}
    for number in reversed(range(len(ordered))):
        start, end, pieces = ordered[number]
        nested = [done.pop(child) for child in inner.get(number, ())]
        parts = (
            piece if isinstance(piece, str) else apply(text, nested, piece) for piece in pieces
        )
        done[number] = (start, end, "".join(parts))
    return [done[number] for number in outermost]


def _outer_first(edit: Edit) -> tuple[int, bool, int, bool]:
    is_insertion = edit.start == edit.end
    return edit.start, not is_insertion, -edit.end, (edit.start, edit.end) not in edit.pieces


def apply(text: str, replacements: list[Replacement], span: Span | None = None) -> str:
    """The text, or a span of it, with the replacements that lie inside."""
    position, limit = span or (0, len(text))
    parts: list[str] = []
    for number in range(bisect_left(replacements, (position,)), len(replacements)):
        start, end, replacement = replacements[number]
        if end > limit:
            break
        parts += (text[position:start], replacement)
        position = end
    parts.append(text[position:limit])
    return "".join(parts)

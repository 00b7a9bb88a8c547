"""The one place where text changes."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator

from hipify.rules.findings import Edit, Fix, Span
from hipify.syntax.source import Source

Replacement = tuple[int, int, str]


def settle(fixes: list[Fix]) -> tuple[list[Fix], list[Edit]]:
    """The fixes that go together, and an edit of each one that collided. The earlier fix wins."""
    collided: list[Edit] = []
    while True:
        owners: dict[Edit, Fix] = {}
        for fix in fixes:
            for part in fix.parts:
                if isinstance(part, Edit):
                    owners.setdefault(part, fix)
        losers = {}
        for edit, other in _conflicts(list(owners)):
            is_meant = owners[edit].gives_way and edit[:2] == other[:2]
            losers[owners[edit]] = None if is_meant else edit
        if not losers:
            return fixes, collided
        collided += filter(None, losers.values())
        fixes = [fix for fix in fixes if fix not in losers]


def _conflicts(edits: list[Edit]) -> Iterator[tuple[Edit, Edit]]:
    """Each edit that cannot be applied, with the one in its way.

    An edit inside text that another one deletes is no conflict: there is nothing left to get wrong.
    """
    for edit, outer in _nested(edits):
        if outer is None:
            continue
        kept = [piece for piece in outer.pieces if isinstance(piece, Span)]
        if any(start <= edit.start and edit.end <= end for start, end in kept):
            continue
        is_cut = any(start < edit.end and edit.start < end for start, end in kept)
        if is_cut or edit.end > outer.end or edit[:2] == outer[:2]:
            yield edit, outer


def _nested(edits: Iterable[Edit]) -> Iterator[tuple[Edit, Edit | None]]:
    """Each edit with the closest one that it starts in. On one range, a wrapper is outside."""
    enclosing: list[Edit] = []
    for edit in sorted(dict.fromkeys(edits), key=_outer_first):
        while enclosing and enclosing[-1].end <= edit.start:
            enclosing.pop()
        yield edit, enclosing[-1] if enclosing else None
        enclosing.append(edit)


def flatten(text: str, edits: Iterable[Edit]) -> list[Replacement]:
    """Replacements in order, for settled edits. An inner edit applies to the outer one's spans."""
    pairs = list(_nested(edits))
    inner: dict[Edit | None, list[Replacement]] = {}
    for edit, outer in reversed(pairs):
        nested = inner.pop(edit, [])[::-1]
        parts = (
            piece if isinstance(piece, str) else apply(text, nested, piece) for piece in edit.pieces
        )
        inner.setdefault(outer, []).append((edit.start, edit.end, "".join(parts)))
    return inner.get(None, [])[::-1]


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


def line_pairs(source: Source, replacements: list[Replacement]) -> Iterator[tuple[int, int]]:
    """Old and new line numbers before and after each replacement that adds or removes lines."""
    shift, newline = 0, source.newline[-1]
    for start, end, text in replacements:
        if added := text.count(newline) - source.text.count(newline, start, end):
            (first, _), (last, column) = source.position(start), source.position(end)
            stop = last + (column > 1 or not (text == "" or text.endswith(newline)))
            yield from ((first, first + shift), (stop, stop + shift + added))
            shift += added

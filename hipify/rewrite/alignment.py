"""Keeping lined-up arguments, and a macro's backslashes, in line when a name changes its length."""

import re
from collections.abc import Iterator

from hipify.rewrite.edits import flatten
from hipify.rules.findings import Edit, Span
from hipify.syntax.source import Source

_PADDED_SPLICE = re.compile(r"( +)\\(?:\r\n?|\n)")


def realigned(source: Source, edits: list[Edit]) -> Iterator[Edit]:
    growth: dict[int, list[tuple[int, int]]] = {}
    for offset, change in _changes_of_width(source, edits):
        growth.setdefault(source.position(offset)[0], []).append((offset, change))
    # For each line, the innermost bracket that it lines up with decides how far it moves.
    moves: dict[int, int] = {}
    pending = sorted(growth, reverse=True)
    while pending:
        line = pending.pop()
        changes = [(0, moves.get(line, 0)), *growth.get(line, ())]
        for opening in _left_open(source, line):
            shift = sum(change for offset, change in changes if offset <= source.starts[opening])
            followers = dict.fromkeys(_lined_up_with(source, opening), shift) if shift else {}
            moves |= followers
            pending = sorted({*pending, *followers}, reverse=True) if followers else pending
    for line, shift in moves.items():
        start, end = _indentation(source, line)
        yield from _resized(Span(max(start, source.text.rfind("\t", start, end) + 1), end), shift)
    for line in growth.keys() | moves.keys():
        shift = moves.get(line, 0) + sum(change for _, change in growth.get(line, ()))
        if shift and (padding := _padding(source, line)):
            yield from _resized(padding, -shift)


def _changes_of_width(source: Source, edits: list[Edit]) -> Iterator[tuple[int, int]]:
    """Of an edit that goes on over several lines, the part before its first kept text."""
    for edit in edits:
        kept = next((piece for piece in edit.pieces if isinstance(piece, Span)), None)
        is_long = "\n" in source.text[edit.start : edit.end]
        if is_long and kept:
            edit = Edit(edit.start, kept.start, edit.pieces[: edit.pieces.index(kept)])
        [(start, end, text)] = flatten(source.text, [edit])
        if "\n" not in text + source.text[start:end] and len(text) != end - start:
            yield end, len(text) - (end - start)


def _bounds(source: Source, line: int) -> Span:
    starts = source.line_starts
    return Span(starts[line - 1], starts[line] if line < len(starts) else len(source.text))


def _left_open(source: Source, line: int) -> list[int]:
    """The parentheses that have an argument after them on the line, and close on a later one."""
    first, stop = (source.index_at(edge) for edge in _bounds(source, line))
    opened = (index for index in range(first, stop - 1) if source[index] == "(")
    return [index for index in opened if source.brackets.partner(index) >= stop]


def _lined_up_with(source: Source, opening: int) -> Iterator[int]:
    """If one line starts under the first argument, all that start there or further right."""
    first, column = source.position(source.starts[opening + 1])
    last = source.position(source.starts[source.brackets.partner(opening)])[0]
    widths = {}
    for line in range(first + 1, last + 1):
        start, end = _indentation(source, line)
        if source.starts[source.index_at(end)] == end:
            widths[line] = end - start
    if column - 1 in widths.values():
        yield from (line for line, width in widths.items() if width >= column - 1)


def _indentation(source: Source, line: int) -> Span:
    start, end = _bounds(source, line)
    text = source.text[start:end]
    return Span(start, start + len(text) - len(text.lstrip(" \t")))


def _padding(source: Source, line: int) -> Span | None:
    """The blanks before a backslash that stands under or over another."""
    ends = {}
    for nearby in range(max(line - 1, 1), min(line + 1, len(source.line_starts)) + 1):
        start, end = _bounds(source, nearby)
        if splice := _PADDED_SPLICE.search(source.text, start, end):
            ends[nearby] = (splice.end(1) - start, Span(*splice.span(1)))
    column, padding = ends.pop(line, (None, None))
    is_aligned = any(column == other for other, _ in ends.values())
    return Span(padding.start + 1, padding.end) if padding and is_aligned else None


def _resized(blanks: Span, change: int) -> Iterator[Edit]:
    if change > 0:
        yield Edit(blanks.end, blanks.end, (" " * change,))
    elif (start := max(blanks.start, blanks.end + change)) < blanks.end:
        yield Edit(start, blanks.end, ())

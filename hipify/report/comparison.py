"""A file before and after conversion, as rows that stand side by side."""

import re
from collections.abc import Collection, Iterator, Sequence
from difflib import SequenceMatcher
from itertools import zip_longest
from typing import NamedTuple

CONTEXT_LINES = 3
# difflib is quadratic at worst, so a long file is matched a window at a time.
WINDOW_LINES = 500


class Row(NamedTuple):
    """Line numbers count from 1. A side that has no line here has the number 0."""

    old_number: int
    old: str
    new_number: int
    new: str

    @property
    def is_changed(self) -> bool:
        return self.old != self.new or not self.old_number or not self.new_number


def split_lines(text: str) -> list[str]:
    """Splits where a compiler would: `str.splitlines` also breaks at a form feed."""
    lines = re.split(r"\r\n?|\n", text)
    return lines if lines[-1] else lines[:-1]


def align(
    old: Sequence[str], new: Sequence[str], line_pairs: Sequence[tuple[int, int]] | None = None
) -> Iterator[Row]:
    """`line_pairs` are lines known to face each other, between which no edit moves a line far."""
    if line_pairs is None:
        pairs = _matched(old, new, range(len(old)), range(len(new)))
    else:
        pairs = _paired(old, new, line_pairs)
    for a, b in pairs:
        yield Row(a + 1, old[a] if a >= 0 else "", b + 1, new[b] if b >= 0 else "")


def _paired(
    old: Sequence[str], new: Sequence[str], line_pairs: Sequence[tuple[int, int]]
) -> Iterator[tuple[int, int]]:
    left = right = range(0)
    for a, b in (*line_pairs, (len(old) + 1, len(new) + 1)):
        if a > left.stop and b > right.stop:
            left = range(left.stop, min(a - 1, len(old)))
            right = range(right.stop, min(b - 1, len(new)))
            is_even = len(left) == len(right)
            yield from zip(left, right, strict=True) if is_even else _matched(old, new, left, right)


def _matched(
    old: Sequence[str], new: Sequence[str], left: range, right: range
) -> Iterator[tuple[int, int]]:
    """Indices of lines, with -1 where one side has none."""
    while left or right:
        windows = [old[i] for i in left[:WINDOW_LINES]], [new[j] for j in right[:WINDOW_LINES]]
        steps = SequenceMatcher(None, *windows, autojunk=False).get_opcodes()
        # The window's edge may have cut the last change short; the next window sees all of it.
        if len(steps) > 1 and steps[-1][0] != "equal":
            steps.pop()
        for _, i, i_stop, j, j_stop in steps:
            yield from zip_longest(left[i:i_stop], right[j:j_stop], fillvalue=-1)
        left, right = left[steps[-1][2] :], right[steps[-1][4] :]


def hunks(rows: Sequence[Row], marked_lines: Collection[int]) -> list[list[Row]]:
    """The runs of rows around each change and each marked line of the old text."""
    found: list[list[Row]] = []
    stop = -1
    for index, row in enumerate(rows):
        if row.is_changed or row.old_number in marked_lines:
            start = max(index - CONTEXT_LINES, 0)
            if start > stop:
                found.append([])
            found[-1] += rows[max(start, stop) : index + CONTEXT_LINES + 1]
            stop = index + CONTEXT_LINES + 1
    return found

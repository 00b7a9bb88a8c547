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


def align(old: Sequence[str], new: Sequence[str]) -> Iterator[Row]:
    old_start = new_start = 0
    while old_start < len(old) or new_start < len(new):
        left = old[old_start : old_start + WINDOW_LINES]
        right = new[new_start : new_start + WINDOW_LINES]
        steps = SequenceMatcher(None, left, right).get_opcodes()
        # The window's edge may have cut the last change short; the next window sees all of it.
        if len(steps) > 1 and steps[-1][0] != "equal":
            steps.pop()
        for _, i, i_stop, j, j_stop in steps:
            old_numbers = range(old_start + i + 1, old_start + i_stop + 1)
            new_numbers = range(new_start + j + 1, new_start + j_stop + 1)
            for a, b in zip_longest(old_numbers, new_numbers, fillvalue=0):
                yield Row(a, old[a - 1] if a else "", b, new[b - 1] if b else "")
        old_start += steps[-1][2]
        new_start += steps[-1][4]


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

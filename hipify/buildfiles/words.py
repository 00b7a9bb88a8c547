"""Replaces words inside a piece of text, keeping the spacing of the rest."""

import re
from collections.abc import Sequence
from typing import NamedTuple

_GAP = re.compile(r"(?:[ \t;]|\\\r?\n)*")
_GAP_AT_END = re.compile(r"(?<![ \t;])(?:[ \t;]|\\\r?\n)*\Z")


class Word(NamedTuple):
    start: int
    end: int
    text: str


def replace_words(text: str, replacements: Sequence[tuple[Word, str]]) -> str:
    """Apply replacements, given in order. A removed word takes one adjacent gap with it."""
    result = ""
    position = 0
    for word, new in replacements:
        result += text[position : word.start] + new
        position = word.end
        if new:
            continue
        before, after = _GAP_AT_END.search(result), _GAP.match(text, position)
        assert before and after
        is_first = before.start() == 0 or not before[0]
        starts_line = "\n" in before[0] and "\n" not in after[0] and after.end() < len(text)
        if after[0] and (is_first or starts_line):
            position = after.end()
        elif before.start() > 0:
            result = result[: before.start()]
    return result + text[position:]

"""Replaces words inside a piece of text, keeping the spacing of the rest."""

import re
from collections.abc import Sequence
from typing import NamedTuple

_SPACE_BEFORE = re.compile(r"(?:[ \t;]|\\\r?\n)+\Z")
_SPACE_AFTER = re.compile(r"[ \t;]+")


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
        before = _SPACE_BEFORE.search(result)
        after = _SPACE_AFTER.match(text, position)
        starts_line = before is None or before.start() == 0 or "\n" in before[0]
        if after and starts_line and not text.startswith("\\", after.end()):
            position = after.end()
        elif before and before.start() > 0:
            result = result[: before.start()]
    return result + text[position:]

"""The smallest edits that turn one text into another."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import accumulate

from hipify.rewrite.edits import Replacement

_LINE = re.compile(r"[^\n]*\n|[^\n]+")
# The stand-in for a field is a word of its own, also inside a name.
_WORD = re.compile(r"hipify_field_\d+_|(?:(?!hipify_field_)\w)+|.", re.DOTALL)


def edits_between(old: str, new: str) -> Iterator[Replacement]:
    """Lines are compared first, since words alone would take quadratic time."""
    for start, end, lines in _edits(old, new, _LINE):
        for first, last, words in _edits(old[start:end], lines, _WORD):
            yield start + first, start + last, words


def _edits(old: str, new: str, unit: re.Pattern[str]) -> Iterator[Replacement]:
    before, after = unit.findall(old), unit.findall(new)
    starts = [0, *accumulate(map(len, before))]
    matcher = SequenceMatcher(None, before, after, autojunk=False)
    for kind, first, last, new_first, new_last in matcher.get_opcodes():
        if kind != "equal":
            yield starts[first], starts[last], "".join(after[new_first:new_last])

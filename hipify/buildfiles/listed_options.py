"""nvcc's options as the items of a list, in a language whose items are expressions."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from hipify.buildfiles.flags import translate_options
from hipify.buildfiles.problems import Problem

# In an item's text, it stands for a part that is only known when the build runs.
UNKNOWN = "${}"
_GAP = r"(?:\s|#[^\r\n]*|\\\r?\n)*+"
_NEXT_COMMA = re.compile(rf"({_GAP}),[ \t]*")


class Item(NamedTuple):
    start: int
    end: int
    text: str


class Change(NamedTuple):
    """The items from offset `start` to `end` become `words`."""

    start: int
    end: int
    words: tuple[str, ...]


def changes_to(
    items: Sequence[Item], for_nvcc: bool, architectures: Sequence[str], problems: list[Problem]
) -> Iterator[Change]:
    """A word that still has an `UNKNOWN` as a whole is the item that stood there."""
    texts = [item.text for item in items]
    for each in translate_options(texts, for_nvcc=for_nvcc, architectures=architectures):
        old = items[each.index : each.index + each.count]
        if each.problem:
            problems.append(each.problem.at(old[0].start))
        if all(UNKNOWN not in word for word in each.words):
            yield Change(old[0].start, old[-1].end, each.words)
        elif each.words == (old[-1].text,) and len(old) == 2:
            yield Change(old[0].start, old[0].end, ())


def with_changes(
    text: str, offset: int, changes: Sequence[Change], literal: Callable[[str], str]
) -> str:
    """`text` starts at `offset` of the file. `literal` spells a word as a string."""
    for start, end, words in reversed(changes):
        before, after = text[: start - offset], text[end - offset :]
        if words:
            text = before + ", ".join(map(literal, words)) + after
        else:
            text = _closed_up(before, after)
    return text


def _closed_up(before: str, after: str) -> str:
    """A removed item takes a comma along, and its line unless a comment needs the break."""
    if comma := _NEXT_COMMA.match(after):
        after = (comma[1] if "#" in comma[1] else "") + after[comma.end() :]
        return (before.rstrip() if after.startswith(("\r", "\n")) else before) + after
    if "#" in before.rstrip().rpartition("\n")[2]:
        return before + after
    return before.rstrip().removesuffix(",") + after

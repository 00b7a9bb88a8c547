"""nvcc's options as the items of a list, in a language whose items are expressions."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hipify.buildfiles.flags import translate_options
from hipify.buildfiles.problems import Problem

# In an item's text, it stands for a part that is only known when the build runs.
UNKNOWN = "${}"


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


def with_changes(text: str, offset: int, changes: Sequence[Change], quote: str) -> str:
    """`text` starts at `offset` of the file. A removed item takes the comma after it along."""
    for start, end, words in reversed(changes):
        before, after = text[: start - offset], text[end - offset :]
        if not words and after.lstrip().startswith(","):
            after = after.lstrip()[1:].lstrip(" \t")
            if after.startswith(("\r", "\n")):
                before = before.rstrip()
        elif not words:
            before = before.rstrip().removesuffix(",")
        text = before + ", ".join(f"{quote}{word}{quote}" for word in words) + after
    return text

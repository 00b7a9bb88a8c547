"""nvcc's options as the items of a list, in a language whose items are expressions."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from hipify.buildfiles.flags import translate_options
from hipify.buildfiles.problems import BuildProblem, uncertain
from hipify.rewrite.edits import Replacement, apply
from hipify.rules.findings import Span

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
    items: Sequence[Item], for_nvcc: bool, problems: list[BuildProblem], for_script: bool = False
) -> Iterator[Change]:
    """A word that still has an `UNKNOWN` as a whole is the item that stood there."""
    texts = [item.text for item in items]
    for translation in translate_options(texts, for_nvcc=for_nvcc, for_script=for_script):
        old = items[translation.index : translation.index + translation.count]
        if translation.problem:
            problems.append(translation.problem.at(old[0].start))
        if all(UNKNOWN not in word for word in translation.words):
            yield Change(old[0].start, old[-1].end, translation.words)
        elif translation.words[-1] == old[-1].text and len(old) == 2:
            yield Change(old[0].start, old[0].end, translation.words[:-1])
        elif for_script and not translation.problem:
            message = "this option of nvcc's is made of parts, and is not converted"
            problems.append(uncertain(message).at(old[0].start))


def with_changes(
    text: str, offset: int, changes: Sequence[Change], literal: Callable[[str], str]
) -> str:
    """`text` starts at `offset` of the file. `literal` spells a word as a string."""
    spans = {Span(start - offset, end - offset): words for start, end, words in changes}
    replaced = [(*span, ", ".join(map(literal, words))) for span, words in spans.items() if words]
    removed = removals(text, [span for span, words in spans.items() if not words])
    return apply(text, sorted([*replaced, *removed]))


def removals(text: str, items: Sequence[Span]) -> list[Replacement]:
    """A removed item takes a comma along, and its line unless a comment needs the break."""
    runs: list[Span] = []
    for start, end in sorted(items):
        if runs and re.fullmatch(r"\s*,\s*", text[runs[-1].end : start]):
            start = runs.pop().start
        runs.append(Span(start, end))
    found: list[Replacement] = []
    for start, end in runs:
        done = found[-1][1] if found else 0
        before, kept = text[done:start].rstrip(), ""
        if comma := _NEXT_COMMA.match(text, end):
            kept, end = comma[1] if "#" in comma[1] else "", comma.end()
            if (kept + text[end : end + 1]).startswith(("\r", "\n")):
                start = done + len(before)
        elif "#" not in before.rpartition("\n")[2]:
            start = done + len(before.removesuffix(","))
        found.append((start, end, kept))
    return found

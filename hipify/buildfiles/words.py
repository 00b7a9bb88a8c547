"""Splits a command line into words, and replaces some while the rest keep their spacing."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hipify.rewrite.edits import Replacement, apply

_SPACE = re.compile(r"(?:\s|\\\r?\n)*")
_PLAIN = re.compile(r"""[^\s$"'`\\;|&(){},]+""")
_IN_QUOTES = re.compile(r""""(?:[^"\\]|\\.)*+"|'[^']*'|`[^`]*`""", re.DOTALL)
_CLOSER = {"(": ")", "{": "}"}
_GAP = re.compile(r"(?:[ \t;]|\\\r?\n)*")
_GAP_AT_END = re.compile(r"(?<![ \t;])(?:[ \t;]|\\\r?\n)*\Z")


class Word(NamedTuple):
    start: int
    end: int
    text: str


def split_commands(text: str, separators: str = ";|&", limit: int = -1) -> Iterator[list[Word]]:
    """Split into commands, and those into words. Quotes and $(...) stay inside their word."""
    command: list[Word] = []
    position = _skip_gap(text, 0)
    while position < len(text):
        separators = separators if limit else ""
        if text[position] in separators:
            yield command
            limit -= 1
            command = []
            position = _skip_gap(text, position + 1)
            continue
        end = _end_of_word(text, position, separators)
        command.append(Word(position, end, text[position:end]))
        position = _skip_gap(text, end)
    yield command


def _skip_gap(text: str, position: int) -> int:
    gap = _SPACE.match(text, position)
    return gap.end() if gap else position


def _end_of_word(text: str, position: int, separators: str) -> int:
    closers: list[str] = []
    while position < len(text):
        if plain := _PLAIN.match(text, position):
            position = plain.end()
            continue
        character = text[position]
        if character == "\\":
            if not closers and text.startswith(("\n", "\r\n"), position + 1):
                break
            position += 1
        elif closers and character == closers[-1]:
            closers.pop()
        elif character in _CLOSER and (closers or text[position - 1 : position] == "$"):
            closers.append(_CLOSER[character])
        elif not closers and (quoted := _IN_QUOTES.match(text, position)):
            position = quoted.end() - 1
        elif not closers and (character.isspace() or character in separators):
            break
        position += 1
    return min(position, len(text))


def replace_words(text: str, replacements: Sequence[tuple[Word, str]]) -> str:
    """Apply replacements, given in order. Removed words take one adjacent gap with them."""
    edits: list[Replacement] = []
    for (start, end, _), new in replacements:
        if not new and edits and not edits[-1][2] and _GAP.fullmatch(text, edits[-1][1], start):
            start = edits.pop()[0]
        edits.append((start, end, new))
    return apply(text, [edit if edit[2] else _with_gap(text, *edit[:2]) for edit in edits])


def _with_gap(text: str, start: int, end: int) -> Replacement:
    before, after = _GAP_AT_END.search(text, 0, start), _GAP.match(text, end)
    assert before and after
    is_first = before.start() == 0 or not before[0]
    starts_line = "\n" in before[0] and "\n" not in after[0] and after.end() < len(text)
    if after[0] and (is_first or starts_line):
        return start, after.end(), ""
    return before.start() or start, end, ""

"""Text that is spelled in another text, such as a string's value, and the way back to there."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from hipify.rewrite.edits import Replacement


class Piece(NamedTuple):
    text: str
    # For each character, and for the end, its offset in the outer text.
    offsets: Sequence[int]
    # How new text is written there. None if the piece cannot be edited.
    spell: Callable[[str], str] | None = None
    # Whether `text` only stands in for something that is known at run time.
    is_unknown: bool = False

    def part(self, start: int, end: int) -> "Piece":
        return self._replace(text=self.text[start:end], offsets=self.offsets[start : end + 1])


class CannotEdit(Exception):
    """Takes the offset in the outer text."""


def fixed(text: str, offset: int) -> Piece:
    """Text that counts as lying at `offset`, and is not spelled there."""
    return Piece(text, [offset] * (len(text) + 1))


def unknown(offset: int) -> Piece:
    """It reads as a name, so it fits where a type, a value or part of a name would."""
    return fixed(f"hipify_field_{offset}_", offset)._replace(is_unknown=True)


def unescaped(piece: Piece, escape: re.Pattern[str], meaning: Callable[[str], str]) -> Piece:
    """With each match of `escape` replaced by what it means."""
    parts: list[str] = []
    offsets: list[int] = []
    position = 0
    for found in escape.finditer(piece.text):
        value = meaning(found[0])
        parts += (piece.text[position : found.start()], value)
        offsets += piece.offsets[position : found.start()]
        offsets += [piece.offsets[found.start()]] * len(value)
        position = found.end()
    parts.append(piece.text[position:])
    return piece._replace(text="".join(parts), offsets=[*offsets, *piece.offsets[position:]])


def text_of(pieces: Sequence[Piece]) -> str:
    return "".join(piece.text for piece in pieces)


def outer_offset(pieces: Sequence[Piece], offset: int) -> int:
    for piece in pieces:
        if offset < len(piece.text):
            return piece.offsets[offset]
        offset -= len(piece.text)
    return pieces[-1].offsets[-1]


def outer_edits(pieces: Sequence[Piece], edit: Replacement) -> Iterator[Replacement]:
    """An edit that spans several pieces puts its text into the first. Raises CannotEdit."""
    start, end, text = edit
    position = 0
    for piece in pieces:
        first, last = max(start - position, 0), min(end - position, len(piece.text))
        position += len(piece.text)
        if start == end and first == last and piece.spell:
            yield piece.offsets[first], piece.offsets[first], piece.spell(text)
            return
        if first < last:
            if piece.spell is None:
                raise CannotEdit(piece.offsets[first])
            yield piece.offsets[first], piece.offsets[last], piece.spell(text)
            text = ""
    if start == end:
        raise CannotEdit(outer_offset(pieces, start))

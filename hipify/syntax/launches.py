"""Finding `<<< >>>`, also where spaces have crept in between the characters."""

from collections.abc import Iterator
from typing import NamedTuple

from hipify.syntax.brackets import CLOSING, OPENING
from hipify.syntax.source import Source

_OPENING_PIECES = frozenset({"<", "<<", "<<<"})
_LONGEST_CONFIGURATION = 2000


class Launch(NamedTuple):
    """The tokens of the opening and of the closing chevrons."""

    opening: range
    closing: range


def find_launches(source: Source) -> Iterator[Launch]:
    for first in source.find(_OPENING_PIECES):
        if source[first] != "<<<" and source[first + 1] not in _OPENING_PIECES:
            continue
        stop = first + 1
        while source[stop] in _OPENING_PIECES and stop < first + 3:
            stop += 1
        is_opening = "".join(source.tokens[first:stop]) == "<<<"
        if is_opening and source[first - 1] != "operator" and (closing := _closing(source, stop)):
            yield Launch(range(first, stop), closing)


def bare_lists(source: Source, launch: Launch) -> Iterator[tuple[int, int]]:
    """The braces of each size that is written as `{x, y}`, which only nvcc takes."""
    outside = source.brackets.enclosing(launch.opening.start)
    for index in range(launch.opening.stop, launch.closing.start):
        is_first = index == launch.opening.stop or source[index - 1] == ","
        if source[index] == "{" and is_first and source.brackets.enclosing(index) == outside:
            yield index, source.brackets.partner(index)


def _closing(source: Source, index: int) -> range | None:
    for _ in range(_LONGEST_CONFIGURATION):
        if source[index] in CLOSING or source[index] in (";", ""):
            break
        if source[index] in OPENING:
            index = max(index, source.brackets.partner(index))
        elif source[index].startswith(">") and not source.after(index).startswith(">"):
            first, count = index + 1, 0
            while count < 3 and source[first - 1] in (">", ">>", ">>>"):
                first -= 1
                count += len(source[first])
            if count >= 3:
                return range(first, index + 1)
        index += 1
    return None

"""Finding `<<< >>>`, also where spaces have crept in between the characters."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from hipify.source.brackets import CLOSING, OPENING
from hipify.source.tokens import Source

_THREE_OPENING = re.compile(r"<(?:\s|\\|/\*.*?\*/)*<(?:\s|\\|/\*.*?\*/)*<")
_LONGEST_CONFIGURATION = 2000


class Launch(NamedTuple):
    """The tokens of the opening and of the closing chevrons."""

    opening: range
    closing: range


def find_launches(source: Source) -> Iterator[Launch]:
    for found in _THREE_OPENING.finditer(source.text):
        opening = range(source.index_at(found.start()), source.index_at(found.end()))
        is_code = "".join(source.tokens[opening.start : opening.stop]) == "<<<"
        if (
            is_code
            and source[opening.start - 1] != "operator"
            and (closing := _closing(source, opening.stop))
        ):
            yield Launch(opening, closing)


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

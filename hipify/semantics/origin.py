"""Whose a name is. Rules learn this, and never how the program spells its own names."""

from collections.abc import Iterable
from enum import Enum, auto


class Origin(Enum):
    CUDA = auto()
    # The program's own, or that of a library other than CUDA's.
    PROGRAM = auto()
    # A rule may report such a name, and must not change it.
    UNKNOWN = auto()


def common_origin(origins: Iterable[Origin]) -> Origin:
    """Of one token in all its uses. A template's instantiations answer for the template."""
    known = set(origins) - {Origin.UNKNOWN}
    return known.pop() if len(known) == 1 else Origin.UNKNOWN


class Spelling:
    """A name, for a message or to compare with another. It equals no string."""

    __slots__ = ("_text",)

    def __init__(self, text: str) -> None:
        self._text = text

    def __str__(self) -> str:
        return self._text

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Spelling) and self._text == other._text

    def __hash__(self) -> int:
        return hash(self._text)

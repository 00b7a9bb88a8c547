"""What one file makes known to the others that are compiled with it."""

from collections.abc import Iterable
from typing import Any, NamedTuple, Self

from hipify.syntax.macros import Paste

ANY_NUMBER = 1000


class Declaration(NamedTuple):
    """The program's own entity with a name that CUDA also uses."""

    name: str
    # "function", "variable", "type", "namespace" or "macro"
    kind: str
    # The namespace or class that holds it; "" for the global scope.
    owner: str = ""
    fewest_arguments: int = 0
    most_arguments: int = ANY_NUMBER


class Alias(NamedTuple):
    """`namespace name = target;`, or `using namespace target;` when the name is empty.

    A name that starts with `::` stands for `using target;`.
    """

    name: str
    target: str


class Facts(NamedTuple):
    declarations: frozenset[Declaration] = frozenset()
    pastes: frozenset[Paste] = frozenset()
    aliases: frozenset[Alias] = frozenset()
    # Libraries whose headers are included.
    libraries: frozenset[str] = frozenset()
    # CUDA's type names and keywords that appear, and the compiler macros that are tested.
    mentions: frozenset[str] = frozenset()
    # The program's macros that are set according to the version of CUDA or of the GPU.
    feature_flags: frozenset[str] = frozenset()
    # The program's macros that tell of a header which ROCm lacks: "NAME=0", or "NAME" if undefined.
    switched_off: frozenset[str] = frozenset()

    @classmethod
    def union(cls, parts: Iterable[Self]) -> Self:
        return cls(*(frozenset().union(*field) for field in zip(*parts, strict=True)))

    @classmethod
    def common_to(cls, parts: Iterable[Self]) -> Self:
        return cls(*(frozenset.intersection(*field) for field in zip(*parts, strict=True)))

    def as_plain(self) -> list[list[Any]]:
        """The same in sorted lists of built-in types."""
        return [*(sorted(map(tuple, field)) for field in self[:3]), *map(sorted, self[3:])]

    @classmethod
    def from_plain(cls, lists: list[list[Any]]) -> Self:
        declarations, pastes, aliases, *names = lists
        return cls(
            frozenset(map(Declaration._make, declarations)),
            frozenset(map(Paste._make, pastes)),
            frozenset(map(Alias._make, aliases)),
            *map(frozenset, names),
        )

"""A place where a file says one thing for NVIDIA and another for AMD."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from hipify.arms.marks import Mark

Span = tuple[int, int]


class Arm(NamedTuple):
    # Both arms, with the conditional around them.
    span: Span
    # What to take out of `span`, in order, to leave NVIDIA's text. Empty if that is unclear.
    added: tuple[Span, ...]
    nvidia: str
    # Without the conditional and the mark, but with any comment beside them.
    amd: str
    mark: Mark | None
    # What follows `hipify:`. Without a mark, the place where its comment would go.
    mark_span: Span
    # The conditions of one `#if` chain share a number, and are ours all together or not at all.
    chain: int | None = None
    # Whether it only includes headers, for the file's other arms.
    is_for_others: bool = False


class Language(NamedTuple):
    # Marked or not, and also those inside others.
    find_arms: Callable[[str], Iterable[Arm]]
    # What a formatter leaves as it is.
    tokens: Callable[[str], Iterable[str]]
    # A mark's comment, with `{}` for its text.
    comment: str


def outside(span: Span, holes: Iterable[Span]) -> Iterator[Span]:
    """The parts of `span` that none of the holes in it covers."""
    position, stop = span
    for start, end in sorted(holes):
        if position < start:
            yield position, start
        position = max(position, end)
    if position < stop:
        yield position, stop


def text_of(text: str, spans: Iterable[Span]) -> str:
    return "".join(text[start:end] for start, end in spans)

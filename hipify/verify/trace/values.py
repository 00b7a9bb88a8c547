"""Reads the bytes of a block as the values that the program's types say are there."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from hipify.verify.trace.layouts import BFLOAT, POINTER, UNKNOWN, Field, RecordLayout, size_of_kind

Positions = NDArray[np.intp]
Numbers = NDArray[Any]
Mask = NDArray[np.bool_]

FLOAT_KINDS = ("f8", "f4", "f2", BFLOAT)


class View(NamedTuple):
    """An array called `name`, which starts `origin` bytes into its allocation."""

    name: str
    origin: int
    layout: RecordLayout


class Values(NamedTuple):
    """Values of one kind in one array. `starts` count bytes from the start of their block."""

    view: View
    kind: str
    starts: Positions
    mask: int = 0  # As in a `Field`.

    def locate(self, position: int) -> tuple[int, Field]:
        """The element's index, and the field, of the value that starts there in the allocation."""
        index, offset = divmod(position - self.view.origin, self.view.layout.size)
        fields = (field for field in self.view.layout.fields if field.mask == self.mask)
        unknown = Field("", offset, UNKNOWN, "")
        found = (field for field in fields if (field.offset, field.kind) == (offset, self.kind))
        return index, next(found, unknown)

    def select(self, chosen: Mask) -> "Values":
        return self if chosen.all() else self._replace(starts=self.starts[chosen])

    def bits(self, data: bytes) -> Numbers:
        bits = bits_at(data, self.starts, self.kind)
        return bits & self.mask if self.mask else bits

    def numbers(self, data: bytes) -> Numbers:
        return as_numbers(self.bits(data), self.kind)

    def put(self, data: bytearray, bits: Numbers) -> None:
        words = _at_every_byte(data, self.kind)
        if self.mask:
            bits = words[self.starts] ^ (words[self.starts] & self.mask) | bits
        words[self.starts] = bits


def values_in(views: Sequence[View], block_start: int, block_size: int) -> Iterator[Values]:
    """`views` are sorted by their origins, and each reaches to the next. Padding is left out."""
    ends = [*(view.origin - block_start for view in views[1:]), block_size]
    for view, low, high in zip(views, [0, *ends[:-1]], ends, strict=True):
        low, high = max(low, 0), min(high, block_size)
        if low >= high:
            continue
        first_element = low - (block_start + low - view.origin) % view.layout.size
        elements = np.arange(first_element, high, view.layout.size)
        for (kind, mask), offsets in _offsets_by_kind(view.layout).items():
            size = size_of_kind(kind)
            starts = (elements[:, None] + offsets).ravel()
            first, end = np.searchsorted(starts, [low, high - size + 1])
            if first < end:
                yield Values(view, kind, starts[first:end], mask)
            # Of a value that a border cuts, only bytes can be compared.
            at_borders = np.union1d(starts[max(first - 1, 0) : first], starts[end : end + 1])
            cut = (at_borders[:, None] + np.arange(size)).ravel()
            if len(cut := cut[(cut >= low) & (cut < high)]):
                yield Values(view, UNKNOWN, cut)


def bits_at(data: bytes, starts: Positions, kind: str) -> Numbers:
    size = size_of_kind(kind)
    if len(starts) and starts[-1] - starts[0] == (len(starts) - 1) * size:
        return np.frombuffer(data, f"u{size}", len(starts), int(starts[0]))  # No gap, so no copy.
    bits: Numbers = _at_every_byte(data, kind)[starts]
    return bits


def as_numbers(bits: Numbers, kind: str) -> Numbers:
    """Floats come as doubles."""
    if kind in (POINTER, UNKNOWN):
        return bits
    if kind == BFLOAT:
        bits, kind = bits.astype(np.uint32) << 16, "f4"
    if kind not in FLOAT_KINDS:
        return bits.view(kind)
    with np.errstate(invalid="ignore"):
        return bits.view(kind).astype(np.float64)


def float_bits(numbers: Numbers, kind: str) -> Numbers:
    """The bits of the nearest values of a float format."""
    with np.errstate(all="ignore"):
        if kind != BFLOAT:
            return numbers.astype(kind).view(f"u{size_of_kind(kind)}")
        upper_halves: Numbers = (numbers.astype("f4").view("u4") + 0x8000) >> 16
        return upper_halves.astype("u2")


def _at_every_byte(data: bytes | bytearray, kind: str) -> Numbers:
    """Overlapping words, so that a value can be picked by its start, aligned or not."""
    size = size_of_kind(kind)
    return np.ndarray((max(len(data) - size + 1, 0),), f"u{size}", data, strides=(1,))


@lru_cache(256)
def _offsets_by_kind(layout: RecordLayout) -> dict[tuple[str, int], Positions]:
    offsets = defaultdict(list)
    for field in layout.fields:
        offsets[field.kind, field.mask].append(field.offset)
    return {kind: np.unique(found) for kind, found in offsets.items()}

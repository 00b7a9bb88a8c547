"""Decides which of the differing bytes of two arrays matter."""

from collections.abc import Iterator, Sequence
from enum import IntEnum
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from hipify.verify.trace.layouts import BFLOAT, POINTER, UNKNOWN, Field, Layout
from hipify.verify.trace.remote import Bytes

Positions = NDArray[np.intp]
Numbers = NDArray[Any]

# Relative. Sums of many terms in another order must pass, and a step in a shorter format must not.
TOLERANCES = {"f8": 1e-10, "f4": 1e-4, "f2": 4e-3, BFLOAT: 2e-2}
_ROUNDING = {"f8": 2.0**-52, "f4": 2.0**-23, "f2": 2.0**-10, BFLOAT: 2.0**-7}
_ROUNDINGS_OF_AN_INPUT = 8
_MOST_SAMPLES = 10_000
_LOWEST_ADDRESS, _HIGHEST_ADDRESS = 1 << 32, 1 << 49


class Verdict(IntEnum):
    IRRELEVANT = 0  # Padding, or addresses that cannot be compared.
    ROUNDED = 1
    UNSURE = 2
    WRONG = 3


class View(NamedTuple):
    """An array called `name`, which starts `origin` bytes into its allocation."""

    name: str
    origin: int
    layout: Layout


class Values(NamedTuple):
    """The differing values of one kind. `of_byte` gives the value of each of `positions`."""

    view: View
    kind: str
    positions: Positions
    of_byte: Positions
    starts: Positions


class Arrays(NamedTuple):
    """`earlier` is what `expected` held before the step. `views` are sorted by their origins."""

    actual: Bytes
    expected: Bytes
    earlier: Bytes
    views: Sequence[View]
    tolerance: float | None
    allocations: Sequence[range]  # The live run's addresses.

    def judge(self, positions: Positions, input_size: float = 0.0) -> NDArray[np.uint8]:
        """One for each byte. An error as small as the rounding of `input_size` is unsure."""
        verdicts = np.zeros(len(positions), np.uint8)
        for values in self._group(positions):
            found = self._judge_values(values.kind, values.starts, input_size)
            verdicts[np.searchsorted(positions, values.positions)] = found[values.of_byte]
        return verdicts

    def are_reordered(self, positions: Positions) -> bool:
        """Whether the differing values are the same ones in other places."""
        for _, kind, differing, _, starts in self._group(positions):
            if kind == UNKNOWN:
                kind, starts = "u4", _distinct(differing // 4 * 4)
            actual, expected = (np.sort(read(data, starts, kind)) for data in self[:2])
            is_float = kind in TOLERANCES
            if kind != POINTER and not np.all(
                self._agree(kind, actual, expected, 0) if is_float else actual == expected
            ):
                return False
        return True

    def count_elements(self, positions: Positions) -> int:
        return sum(
            len(_distinct((part - view.origin) // view.layout.size))
            for view, part in self._by_view(positions)
        )

    def locate(self, position: int) -> tuple[View, int, Field]:
        """The array, the element's index, and the field."""
        ((view, _),) = self._by_view(np.array([position]))
        index, offset = divmod(position - view.origin, view.layout.size)
        return view, index, view.layout.fields[_field_of_byte(view.layout)[offset]]

    def _by_view(self, positions: Positions) -> Iterator[tuple[View, Positions]]:
        bounds = np.searchsorted(positions, [view.origin for view in self.views[1:]])
        for view, part in zip(self.views, np.split(positions, bounds), strict=True):
            if len(part):
                yield view, part

    def _group(self, positions: Positions) -> Iterator[Values]:
        for view, part in self._by_view(positions):
            fields = view.layout.fields
            offsets = (part - view.origin) % view.layout.size
            numbers = _field_of_byte(view.layout)[offsets]
            starts = part - offsets + np.array([*(field.offset for field in fields), 0])[numbers]
            for kind in dict.fromkeys(field.kind for field in fields):
                chosen = np.array([*(field.kind == kind for field in fields), False])[numbers]
                if chosen.any():
                    is_first = np.diff(starts[chosen], prepend=-view.layout.size - 1) != 0
                    yield Values(
                        view, kind, part[chosen], np.cumsum(is_first) - 1, starts[chosen][is_first]
                    )

    def _judge_values(self, kind: str, starts: Positions, input_size: float) -> Numbers:
        if kind in (POINTER, UNKNOWN):
            verdicts = np.full(len(starts), Verdict.WRONG)
            if kind == UNKNOWN:
                verdicts[self._could_be_rounded(starts)] = Verdict.UNSURE
            words = [read(data, starts // 8 * 8, "u8") for data in self[:2]]
            cannot_compare = self._lead_elsewhere(words[0]) & self._lead_elsewhere(words[1])
            verdicts[cannot_compare] = Verdict.IRRELEVANT if kind == POINTER else Verdict.UNSURE
            return verdicts
        if kind not in TOLERANCES:
            return np.full(len(starts), Verdict.WRONG)
        actual, expected = read(self.actual, starts, kind), read(self.expected, starts, kind)
        agree = self._agree(kind, actual, expected, self._typical_size(kind, starts))
        with np.errstate(invalid="ignore"):
            is_small = (
                np.abs(actual - expected) <= _ROUNDINGS_OF_AN_INPUT * _ROUNDING[kind] * input_size
            )
        return np.where(agree, Verdict.ROUNDED, np.where(is_small, Verdict.UNSURE, Verdict.WRONG))

    def _lead_elsewhere(self, words: Numbers) -> NDArray[np.bool_]:
        """Addresses that cannot be relocated: those of code, the host, or a kernel's heap."""
        chosen = (words >= _LOWEST_ADDRESS) & (words < _HIGHEST_ADDRESS)
        for allocation in self.allocations if chosen.any() else ():
            chosen &= (words < allocation.start) | (words >= allocation.stop)
        return chosen

    def _could_be_rounded(self, positions: Positions) -> NDArray[np.bool_]:
        """Whether all of them agree when read as floats of one format."""
        for kind in TOLERANCES:
            size = _size_of(kind)
            starts = _distinct(positions // size * size)
            typical = self._typical_size(kind, starts)
            # In parts, since unrelated bytes show it in the first.
            if all(
                self._agree(
                    kind, read(self.actual, part, kind), read(self.expected, part, kind), typical
                ).all()
                for part in np.array_split(starts, len(starts) // _MOST_SAMPLES + 1)
            ):
                return np.ones(len(positions), np.bool_)
        return np.zeros(len(positions), np.bool_)

    def _typical_size(self, kind: str, starts: Positions) -> float:
        """A value near zero among larger ones comes from cancellation, and has their error."""
        samples = starts[:: len(starts) // _MOST_SAMPLES + 1]
        sizes = [magnitudes(read(data, samples, kind)) for data in (self.expected, self.earlier)]
        return max((float(np.median(each)) for each in sizes if len(each)), default=0.0)

    def _agree(
        self, kind: str, actual: Numbers, expected: Numbers, typical: float
    ) -> NDArray[np.bool_]:
        tolerance = TOLERANCES[kind] if self.tolerance is None else self.tolerance
        with np.errstate(all="ignore"):
            return np.isclose(actual, expected, tolerance, tolerance * typical, equal_nan=True)


def read(data: Bytes, starts: Positions, kind: str) -> Numbers:
    """Floats come as doubles. Bytes beyond the end repeat the last."""
    size = _size_of(kind)
    raw = np.take(data, starts[:, None] + np.arange(size), mode="clip")
    if kind == BFLOAT:
        raw, kind = np.pad(raw, ((0, 0), (2, 0))), "f4"
    numbers = raw.view({POINTER: "u8", UNKNOWN: "u1"}.get(kind, kind))[:, 0]
    with np.errstate(invalid="ignore"):
        return numbers.astype(np.float64) if kind in TOLERANCES else numbers


def magnitudes(numbers: Numbers) -> Numbers:
    sizes: Numbers = np.abs(numbers)
    return sizes[np.isfinite(sizes) & (sizes > 0)]


def largest_float(data: Bytes, view: View) -> float:
    """From a sample of the elements."""
    stride = view.layout.size * (len(data) // view.layout.size // _MOST_SAMPLES + 1)
    elements = np.arange(view.origin, len(data), stride)
    floats = (field for field in view.layout.fields[:64] if field.kind in TOLERANCES)
    sizes = (magnitudes(read(data, elements + field.offset, field.kind)) for field in floats)
    return max((float(each.max()) for each in sizes if len(each)), default=0.0)


def _distinct(ascending: Positions) -> Positions:
    """Many times faster than `np.unique`, which cannot assume the order."""
    is_first: NDArray[np.bool_] = np.diff(ascending, prepend=ascending[:1] - 1) != 0
    return ascending[is_first]


def _size_of(kind: str) -> int:
    return Field("", 0, kind, "").size


def _field_of_byte(layout: Layout) -> Positions:
    """The index of a field, or -1 for padding."""
    numbers = np.full(layout.size, -1)
    for number, field in reversed(list(enumerate(layout.fields))):
        numbers[field.offset : field.offset + field.size] = number
    return numbers

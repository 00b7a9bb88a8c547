"""Where one allocation of the live run differs from its partner in the saved run."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from hipify.verify.trace.elements import (
    TOLERANCES,
    Arrays,
    Positions,
    Verdict,
    View,
    largest_float,
    read,
)
from hipify.verify.trace.findings import Finding
from hipify.verify.trace.layouts import POINTER, UNKNOWN
from hipify.verify.trace.memory import Allocation, poison
from hipify.verify.trace.remote import Bytes


@dataclass(frozen=True)
class Difference:
    allocation: Allocation
    arrays: Arrays
    positions: Positions
    verdicts: NDArray[np.uint8]

    @property
    def worst(self) -> Verdict:
        return Verdict(self.verdicts.max(initial=0))

    def at_least(self, verdict: Verdict) -> Positions:
        return self.positions[self.verdicts >= verdict]

    def mended(self, up_to: Verdict = Verdict.WRONG) -> Bytes:
        """The live run's bytes, with the saved run's in place of those that differ."""
        chosen = self.positions[(self.verdicts >= Verdict.ROUNDED) & (self.verdicts <= up_to)]
        if not len(chosen):
            return self.arrays.actual
        data = self.arrays.actual.copy()
        data[chosen] = self.arrays.expected[chosen]
        return data

    def within(self, start: int, end: int) -> "Difference":
        chosen = (self.positions >= start) & (self.positions < end)
        return replace(self, positions=self.positions[chosen], verdicts=self.verdicts[chosen])

    def given_inputs_of(self, size: float) -> "Difference":
        return replace(self, verdicts=self.arrays.judge(self.positions, size))

    @property
    def could_be_summed_otherwise(self) -> bool:
        """A library may keep its sums in the result's own format, or in a wider one."""
        if self.worst is not Verdict.WRONG:
            return False
        largest = max(largest_float(self.arrays.expected, view) for view in self.arrays.views)
        return self.given_inputs_of(largest).worst is Verdict.UNSURE

    @property
    def first(self) -> int:
        return int(self.at_least(self.worst)[0])

    def describe(self, finding: Finding) -> Finding:
        view, index, field = self.arrays.locate(self.first)
        start = view.origin + index * view.layout.size + field.offset
        actual, expected = (_show(data, start, field.kind, field.size) for data in self.arrays[:2])
        count = self.arrays.count_elements(self.at_least(self.worst))
        return replace(
            finding,
            parameter=view.name,
            index=index,
            member=field.name,
            type=field.type_name,
            actual=actual,
            expected=expected,
            count=count,
        )


def find_difference(
    allocation: Allocation,
    partners: Mapping[Allocation, Allocation],
    views: Sequence[View],
    tolerance: float | None,
    earlier: tuple[Bytes, Bytes] | None = None,
) -> Difference:
    """With `earlier`, the two runs' bytes before a step, only in what that step changed."""
    actual, expected = allocation.data, partners[allocation].data
    differs = actual != expected
    if earlier:
        differs &= (actual != earlier[0]) | (expected != earlier[1])
    positions = np.flatnonzero(differs)
    relocated = _relocate(expected, positions, partners)
    if relocated is not expected:
        positions = positions[actual[positions] != relocated[positions]]
    places = [range(each.address, each.address + len(each.data)) for each in partners]
    arrays = Arrays(
        actual, relocated, earlier[1] if earlier else expected, views, tolerance, places
    )
    return Difference(allocation, arrays, positions, arrays.judge(positions))


def _relocate(
    saved: Bytes, positions: Positions, partners: Mapping[Allocation, Allocation]
) -> Bytes:
    """Among `positions`, makes each stored pointer lead to the same place in the live run."""
    places = np.array(
        sorted((old.address, len(old.data), new.address) for new, old in partners.items()),
        np.uint64,
    )
    words = positions[positions < len(saved) // 8 * 8] // 8
    values = saved[: len(saved) // 8 * 8].view(np.uint64)[words]
    starts, sizes, targets = places[np.searchsorted(places[:, 0], values, "right") - 1].T
    points = values - starts <= sizes
    if not points.any():
        return saved
    saved = saved.copy()
    saved[: len(saved) // 8 * 8].view(np.uint64)[words[points]] = (values - starts + targets)[
        points
    ]
    return saved


def _show(data: Bytes, start: int, kind: str, size: int) -> str:
    if size > 1 and np.array_equal(data[start : start + size], poison(size)):
        return "unwritten"
    (value,) = read(data, np.array([start]), kind).tolist()
    if kind in TOLERANCES:
        return f"{value:.{17 if kind == 'f8' else 9 if kind == 'f4' else 5}g}"
    return hex(value) if kind in (POINTER, UNKNOWN) else str(value)

"""Decides which of the differing values of two runs matter."""

from collections.abc import Callable
from enum import IntEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from hipify.verify.trace.layouts import BFLOAT, POINTER, UNKNOWN, size_of_kind
from hipify.verify.trace.values import (
    FLOAT_KINDS,
    Mask,
    Numbers,
    Positions,
    Values,
    as_numbers,
    bits_at,
)

# Relative. Sums of many terms in another order must pass, and a step in a shorter format must not.
TOLERANCES = {"f8": 1e-10, "f4": 1e-4, "f2": 4e-3, BFLOAT: 2e-2}
EPSILONS = {"f8": 2.0**-52, "f4": 2.0**-23, "f2": 2.0**-10, BFLOAT: 2.0**-7}
_MOST_SAMPLES = 1000
_LOWEST_ADDRESS, _HIGHEST_ADDRESS = 1 << 32, 1 << 57
# Below this, the bits of a float have no exponent, and are far more likely an integer's.
_SMALL_INTEGER = 1 << 23


class Severity(IntEnum):
    IRRELEVANT = 0  # Addresses that cannot be compared.
    ROUNDED = 1
    UNSURE = 2  # Bytes of unknown type, which would agree as floats.
    WRONG = 3


Severities = NDArray[np.uint8]


class Criteria(NamedTuple):
    """`are_foreign_addresses` tells the live run's addresses of code, the host, or a heap."""

    manifest_tolerance: float | None
    are_foreign_addresses: Callable[[Numbers], Mask]

    def tolerance(self, kind: str) -> float:
        return TOLERANCES[kind] if self.manifest_tolerance is None else self.manifest_tolerance

    def judge(self, values: Values, actual: bytes, expected: bytes) -> Severities:
        """For values whose bits differ."""
        severities = np.full(len(values.starts), Severity.WRONG, np.uint8)
        if values.kind in FLOAT_KINDS:
            agree = self.agree(values.kind, values.numbers(actual), values.numbers(expected))
            severities[agree] = Severity.ROUNDED
        elif values.kind == POINTER:
            foreign = self._are_foreign(values.bits(actual), values.bits(expected))
            severities[foreign] = Severity.IRRELEVANT
        elif values.kind == UNKNOWN:
            are_addresses = self._could_be_addresses(values.starts, actual, expected)
            others = values.starts[~are_addresses]
            if len(others) and self._could_be_floats(others, actual, expected):
                severities[:] = Severity.UNSURE
            severities[are_addresses] = Severity.IRRELEVANT
        return severities

    def agree(self, kind: str, actual: Numbers, expected: Numbers) -> Mask:
        """A result near zero among larger ones comes from cancellation, and has their error.

        Only these results set that scale. What the array held before says nothing about them.
        """
        tolerance = self.tolerance(kind)
        sizes = magnitudes(expected[:: len(expected) // _MOST_SAMPLES + 1])
        typical = np.sort(sizes)[(len(sizes) - 1) // 2] if len(sizes) else 0.0
        with np.errstate(all="ignore"):
            agree: Mask = np.abs(actual - expected) <= tolerance * (np.abs(expected) + typical)
        if not (is_finite := np.isfinite(expected)).all():
            are_alike = (actual == expected) | (np.isnan(actual) & np.isnan(expected))
            agree = np.where(is_finite, agree, are_alike)
        return agree

    def _are_foreign(self, actual: Numbers, expected: Numbers) -> Mask:
        chosen = (expected >= _LOWEST_ADDRESS) & (expected < _HIGHEST_ADDRESS)
        chosen &= (actual >= _LOWEST_ADDRESS) & (actual < _HIGHEST_ADDRESS)
        if chosen.any():
            chosen[chosen] = self.are_foreign_addresses(actual[chosen])
        return chosen

    def _could_be_addresses(self, positions: Positions, actual: bytes, expected: bytes) -> Mask:
        own, saved = (np.frombuffer(data, "u8", len(data) // 8) for data in (actual, expected))
        # The last entry is for the bytes after the last whole word.
        foreign: Mask = np.append(self._are_foreign(own, saved), False)[positions // 8]
        return foreign

    def _could_be_floats(self, positions: Positions, actual: bytes, expected: bytes) -> bool:
        """Whether all of these bytes agree when read as floats of one format."""

        def read(kind: str) -> tuple[Numbers, Numbers] | None:
            size = size_of_kind(kind)
            if positions[-1] >= len(actual) // size * size:
                return None
            starts = positions[np.diff(positions // size, prepend=-1) != 0] // size * size
            own, saved = (bits_at(data, starts, kind) for data in (actual, expected))
            return as_numbers(own, kind), as_numbers(saved, kind)

        if (integers := read("i4")) and np.all(np.abs(integers, dtype="i8") < _SMALL_INTEGER):
            return False
        for kind in FLOAT_KINDS:
            floats = read(kind)
            if floats and np.isfinite(floats).all() and self.agree(kind, *floats).all():
                return True
        return False


def magnitudes(numbers: Numbers) -> Numbers:
    sizes: Numbers = np.abs(numbers)
    return sizes[np.isfinite(sizes) & (sizes > 0)]

"""Compares a program's output with what is expected of it."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import zip_longest
from pathlib import Path

# The look-behind keeps the digits of a name such as gfx900 from counting as a number.
NUMBER = re.compile(r"(?<![\w.])([-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)")
INTEGER = re.compile(r"[-+]?\d+")


@dataclass(frozen=True)
class Expectation:
    file: Path | None = None
    tolerance: float = 0.0
    ignore: tuple[re.Pattern[str], ...] = ()


def first_difference(expected: str, actual: str, expectation: Expectation) -> str | None:
    """Describes the first line that differs, or gives None. Spacing and blank lines are free."""
    wanted_lines = _significant_lines(expected, expectation.ignore)
    found_lines = _significant_lines(actual, expectation.ignore)
    for wanted, found in zip_longest(wanted_lines, found_lines):
        if found is None:
            return f"the output ends before {wanted[1]!r}"
        number, line = found
        if wanted is None:
            return f"output line {number} is {line!r}, after all that was expected"
        if not _lines_agree(wanted[1], line, expectation.tolerance):
            return f"output line {number} is {line!r}, not {wanted[1]!r}"
    return None


def _significant_lines(text: str, ignore: Sequence[re.Pattern[str]]) -> list[tuple[int, str]]:
    return [
        (number, " ".join(line.split()))
        for number, line in enumerate(text.splitlines(), 1)
        if line.strip() and not any(pattern.search(line) for pattern in ignore)
    ]


def _lines_agree(wanted: str, found: str, tolerance: float) -> bool:
    if wanted == found:
        return True
    # Splitting on a group leaves words at even places and numbers at odd ones.
    left, right = NUMBER.split(wanted), NUMBER.split(found)
    return [word.strip() for word in left[::2]] == [word.strip() for word in right[::2]] and all(
        _numbers_agree(a, b, tolerance) for a, b in zip(left[1::2], right[1::2], strict=True)
    )


def _numbers_agree(wanted: str, found: str, tolerance: float) -> bool:
    if INTEGER.fullmatch(wanted) and INTEGER.fullmatch(found):
        # Counts, indexes and checksums have no rounding error to allow for.
        return Decimal(wanted) == Decimal(found)
    return math.isclose(float(wanted), float(found), rel_tol=tolerance, abs_tol=tolerance)

"""The tests that can show that a difference is no fault. A difference that passes none is one."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from hipify.verify.trace.differences import Difference, Mismatch, Pair
from hipify.verify.trace.image import Image
from hipify.verify.trace.layouts import POINTER, UNKNOWN
from hipify.verify.trace.tolerance import EPSILONS, Severity, magnitudes
from hipify.verify.trace.values import FLOAT_KINDS, Mask, Numbers, Values, as_numbers

_ROUNDINGS_IN_A_SUM = 8
_MOST_SORTED_FLOATS = 1 << 21
# From this many varying values on, others may have come out the same in both orders by chance.
_WIDESPREAD = 8
# A sum that varies a little with the order does not excuse an error of any size.
_VARIATIONS_OF_SLACK = 100
# How far outside the results for perturbed inputs the true result may lie, in their spreads.
_SPREADS_OF_SLACK = 4


class Tally(NamedTuple):
    explained: int
    unexplained: int


def is_reordering(difference: Difference) -> bool:
    """Whether the differing values are the same ones in other places."""
    imbalance: Counter[str] = Counter()
    float_counts: Counter[str] = Counter()
    floats: dict[str, list[Numbers]] = defaultdict(list)
    for kind, actual, expected in _bits_to_reorder(difference):
        imbalance[kind] += _sum_of_hashes(actual) - _sum_of_hashes(expected)
        if kind in FLOAT_KINDS:
            float_counts[kind] += len(actual)
            if float_counts[kind] <= _MOST_SORTED_FLOATS:
                floats[kind].append(np.stack([actual, expected]))
    for kind, excess in imbalance.items():
        if excess % 2**64 == 0:
            continue
        if kind not in FLOAT_KINDS or float_counts[kind] > _MOST_SORTED_FLOATS:
            return False
        actual, expected = np.sort(as_numbers(np.hstack(floats[kind]), kind))
        if not difference.criteria.agree(kind, actual, expected).all():
            return False
    return True


def depends_on_order(difference: Difference, reordered: Image, order_repeats: bool) -> bool:
    """`reordered` is the launch's result with its threads in another order, and another clock."""
    variation = between_replays(difference, reordered)
    if not variation.matters:
        return False
    # If the order only moves values about, it cannot account for other values.
    if is_reordering(variation):
        return False
    explained = unexplained = 0
    for mismatch in difference.mismatches():
        varies = _varies(difference, mismatch, mismatch.bytes_in(reordered))
        explained += int(varies.sum())
        unexplained += int((~varies).sum())
    if order_repeats:
        varying = sum(len(mismatch.values.starts) for mismatch in variation.mismatches())
        if explained * _WIDESPREAD <= varying:
            return False  # The two runs agree in most of what an order would change.
    return not unexplained or explained >= max(unexplained, _WIDESPREAD)


def between_replays(difference: Difference, replayed: Image) -> Difference:
    """How another result of the live run differs from its first."""
    images = Pair(difference.images.live, replayed)
    return replace(difference, images=images, earlier=None, relocate=lambda saved, live: saved)


def has_only_wrong_floats(difference: Difference) -> bool:
    """Whether each wrong value is a finite float in both runs."""
    return all(
        mismatch.values.kind in FLOAT_KINDS and np.isfinite(_errors(mismatch)).all()
        for mismatch in difference.mismatches(Severity.WRONG)
    )


def within_sensitivity(difference: Difference, results: Sequence[Image], amplitude: float) -> Tally:
    """Counts the wrong floats that a change of the inputs by the tolerance would account for.

    `results` are those of the launch with each float input moved by up to `amplitude`, in pairs
    whose moves are opposite.
    """
    explained = unexplained = 0
    for mismatch in difference.mismatches(Severity.WRONG):
        values = mismatch.values
        actual = values.numbers(mismatch.actual)
        perturbed = np.array([values.numbers(mismatch.bytes_in(image)) for image in results])
        with np.errstate(all="ignore"):
            low, high = perturbed.min(axis=0), perturbed.max(axis=0)
            spread = high - low
            # A test for a sentinel makes one of each pair jump, or makes all jump to one place.
            moves = np.abs(perturbed - actual)
            sensitivity = np.minimum(moves[::2], moves[1::2]).max(axis=0)
            slack = _SPREADS_OF_SLACK * spread
            is_smooth = np.isfinite(spread) & (actual >= low - slack) & (actual <= high + slack)
            allowed = sensitivity * difference.criteria.tolerance(values.kind) / amplitude
            is_explained = is_smooth & (_errors(mismatch) <= allowed)
        explained += int(is_explained.sum())
        unexplained += int((~is_explained).sum())
    return Tally(explained, unexplained)


def could_be_summed_otherwise(difference: Difference) -> bool:
    """A library may keep its sums in the result's own format, or in a wider one."""
    if difference.worst is not Severity.WRONG:
        return False
    for mismatch in difference.mismatches(Severity.ROUNDED):
        values, is_wrong = mismatch.values, mismatch.severities == Severity.WRONG
        if not is_wrong.any():
            continue
        if values.kind not in FLOAT_KINDS:
            return False
        largest = magnitudes(values.numbers(mismatch.expected)).max(initial=0.0)
        terms = np.fmax(largest, _sizes_updated_in_place(difference, mismatch))
        is_small = _errors(mismatch) <= _ROUNDINGS_IN_A_SUM * EPSILONS[values.kind] * terms
        if not is_small[is_wrong].all():
            return False
    return True


def is_written_in_one_run(difference: Difference) -> bool:
    """Whether the step left each differing value alone in one of the two runs."""
    if difference.earlier is None:
        return False
    for mismatch in difference.mismatches():
        values = mismatch.values
        written = [
            values.bits(mismatch.bytes_in(after)) != values.bits(mismatch.bytes_in(before))
            for after, before in zip(difference.images, difference.earlier, strict=True)
        ]
        if (written[0] & written[1]).any():
            return False
    return True


def _sizes_updated_in_place(difference: Difference, mismatch: Mismatch) -> Numbers | float:
    """A call may have added to the old values, but hardly to a fill, such as one with FLT_MAX."""
    if difference.earlier is None:
        return 0.0
    old = np.abs(mismatch.values.numbers(mismatch.bytes_in(difference.earlier.saved)))
    _, places, repeats = np.unique(old, return_inverse=True, return_counts=True)
    return np.where(np.isfinite(old) & (2 * repeats[places] <= len(old)), old, 0.0)


def _errors(mismatch: Mismatch) -> Numbers:
    values = mismatch.values
    with np.errstate(all="ignore"):
        errors: Numbers = np.abs(
            values.numbers(mismatch.actual) - values.numbers(mismatch.expected)
        )
    return errors


def _varies(difference: Difference, mismatch: Mismatch, replayed: bytes) -> Mask:
    values = _as_words(mismatch) if mismatch.values.kind == UNKNOWN else mismatch.values
    if values.kind in FLOAT_KINDS:
        first, second = values.numbers(mismatch.actual), values.numbers(replayed)
        with np.errstate(all="ignore"):
            is_far_off = _errors(mismatch) > _VARIATIONS_OF_SLACK * np.abs(first - second)
        varies: Mask = ~difference.criteria.agree(values.kind, first, second) & ~is_far_off
    else:
        varies = values.bits(mismatch.actual) != values.bits(replayed)
    return varies


def _bits_to_reorder(difference: Difference) -> Iterator[tuple[str, Numbers, Numbers]]:
    for mismatch in difference.mismatches():
        values = _as_words(mismatch) if mismatch.values.kind == UNKNOWN else mismatch.values
        if values.kind != POINTER:
            yield values.kind, values.bits(mismatch.actual), values.bits(mismatch.expected)


def _as_words(mismatch: Mismatch) -> Values:
    """The 32-bit words that hold these bytes of unknown type."""
    starts = mismatch.values.starts // 4 * 4
    if starts[-1] + 4 > len(mismatch.actual):
        return mismatch.values
    return mismatch.values._replace(kind="u4", starts=starts[np.diff(starts, prepend=-1) != 0])


def _sum_of_hashes(bits: Numbers) -> int:
    """The same in any order. The multipliers are those of SplitMix64."""
    hashes = bits.astype(np.uint64)
    for multiplier in (0xBF58476D1CE4E5B9, 0x94D049BB133111EB):
        hashes = (hashes ^ (hashes >> np.uint64(30))) * np.uint64(multiplier)
    return int((hashes ^ (hashes >> np.uint64(31))).sum())

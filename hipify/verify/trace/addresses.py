"""What the addresses that are stored in device memory mean in the two runs."""

from collections.abc import Mapping
from functools import cached_property

import numpy as np

from hipify.verify.trace.memory import Allocation
from hipify.verify.trace.remote import Remote
from hipify.verify.trace.values import Mask, Numbers


class Addresses:
    """For one moment. `partners` leads from the live run's allocations to the saved run's."""

    def __init__(self, partners: Mapping[Allocation, Allocation], remote: Remote) -> None:
        self._partners, self._remote = partners, remote

    def relocated(self, saved: bytes, live: bytes) -> bytes:
        """Where the two differ, makes each saved pointer lead to the same place in the live run."""
        count = len(saved) // 8
        words = np.frombuffer(saved, np.uint64, count)
        starts, sizes, targets = self._saved_places
        candidates = np.flatnonzero(
            (words != np.frombuffer(live, np.uint64, count))
            & (words >= starts[0])
            & (words <= starts[-1] + sizes[-1])
        )
        places = np.searchsorted(starts, words[candidates], "right") - 1
        offsets = words[candidates] - starts[places]
        points = offsets <= sizes[places]
        if not points.any():
            return saved
        words = words.copy()
        words[candidates[points]] = (targets[places] + offsets)[points]
        return words.tobytes() + saved[8 * count :]

    def are_foreign(self, words: Numbers) -> Mask:
        """Whether each is an address of the live process, outside the paired allocations."""
        return _lie_in(words, self._mappings) & ~_lie_in(words, self._live_places)

    @cached_property
    def _saved_places(self) -> Numbers:
        places = [(saved.address, saved.size, own.address) for own, saved in self._partners.items()]
        return np.array(sorted(places), np.uint64).T

    @cached_property
    def _live_places(self) -> Numbers:
        places = [(own.address, own.address + own.size) for own in self._partners]
        return np.array(sorted(places), np.uint64)

    @cached_property
    def _mappings(self) -> Numbers:
        return np.array(self._remote.mappings(), np.uint64)


def _lie_in(words: Numbers, ranges: Numbers) -> Mask:
    """`ranges` has a start and an end in each row, in ascending order."""
    inside: Mask = np.searchsorted(ranges.ravel(), words, "right") % 2 == 1
    return inside

"""Our copy of a run's device memory."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import numpy as np

from hipify.verify.trace.remote import WINDOW_SIZE, Bytes, Remote

_BLOCK_SIZE = 1024
# The software device's pattern: a NaN in every float format, and useless as an index or address.
_POISON = np.array([0xFA, 0xFF], np.uint8)


@dataclass(eq=False)
class Allocation:
    """`label` is its statement, or its variable's name. `data` is replaced, never changed."""

    number: int
    address: int
    label: str
    data: Bytes
    is_managed: bool = False

    def holds(self, address: int) -> bool:
        return 0 <= address - self.address < len(self.data)


Snapshot = Mapping[Allocation, Bytes]


def poison(size: int) -> Bytes:
    return np.tile(_POISON, size // 2 + 1)[:size]


def changed_ranges(old: Bytes, new: Bytes) -> list[tuple[int, int]]:
    """The start and end of each run of blocks that differ."""
    if old is new:
        return []
    differs = np.logical_or.reduceat(old != new, np.arange(0, len(old), _BLOCK_SIZE))
    edges = np.flatnonzero(np.diff(differs, prepend=False, append=False)) * _BLOCK_SIZE
    return [(start, min(end, len(old))) for start, end in edges.reshape(-1, 2).tolist()]


class Memory:
    """Of the program that is running."""

    def __init__(self, remote: Remote) -> None:
        self._remote = remote
        self._allocations: dict[int, Allocation] = {}
        self._count = 0

    def __iter__(self) -> Iterator[Allocation]:
        return iter(self._allocations.values())

    def add(
        self, address: int, size: int, label: str, is_fresh: bool, is_managed: bool = False
    ) -> Allocation:
        """Fresh memory is poisoned, so that what stays unwritten is the same in every run."""
        self._count += 1
        allocation = Allocation(self._count, address, label, poison(size), is_managed)
        if is_fresh:
            self._remote.write(address, allocation.data)
        self._allocations[address] = allocation
        return allocation

    def remove(self, address: int) -> None:
        self._allocations.pop(address, None)

    def holding(self, address: int) -> Allocation | None:
        return self._allocations.get(address) or next(
            (each for each in self if each.holds(address)), None
        )

    def snapshot(self) -> Snapshot:
        return {allocation: allocation.data for allocation in self}

    def refresh(self) -> None:
        self._remote.synchronize()
        for allocation in self:
            old = allocation.data
            for start in range(0, len(old), WINDOW_SIZE):
                known = old[start : start + WINDOW_SIZE]
                part = self._remote.read(allocation.address + start, len(known))
                if not np.array_equal(part, known):
                    if allocation.data is old:
                        allocation.data = old.copy()
                    allocation.data[start : start + len(part)] = part

    def restore(self, snapshot: Snapshot) -> None:
        for allocation, data in snapshot.items():
            if ranges := changed_ranges(allocation.data, data):
                start, end = ranges[0][0], ranges[-1][1]
                self._remote.write(allocation.address + start, data[start:end])
            allocation.data = data

"""Our copy of a run's device memory."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from hipify.verify.trace.image import BLOCK_SIZE, Block, BlockStore, Image
from hipify.verify.trace.remote import WINDOW_SIZE, Remote


@dataclass(eq=False)
class Allocation:
    """`label` is its statement, or its variable's name."""

    number: int
    address: int
    label: str
    image: Image
    is_managed: bool = False

    @property
    def size(self) -> int:
        return self.image.size

    def holds(self, address: int) -> bool:
        return 0 <= address - self.address < self.size


Snapshot = Mapping[Allocation, Image]


class Memory:
    """Of the program that is running."""

    def __init__(self, remote: Remote, store: BlockStore) -> None:
        self.store = store
        self.size = 0
        self._remote = remote
        self._allocations: dict[int, Allocation] = {}
        self._count = 0

    def __iter__(self) -> Iterator[Allocation]:
        return iter(self._allocations.values())

    def add(
        self, address: int, size: int, label: str, is_fresh: bool, is_managed: bool = False
    ) -> Allocation:
        """Fresh memory is poisoned, so that what stays unwritten is the same in every run."""
        self.remove(address)
        self._count += 1
        allocation = Allocation(self._count, address, label, Image.poisoned(size), is_managed)
        if is_fresh:
            for index, block in enumerate(allocation.image.blocks):
                self._remote.write(address + index * BLOCK_SIZE, block.read())
        self._allocations[address] = allocation
        self.size += size
        self.store.allowance = max(self.store.allowance, self.size)
        return allocation

    def remove(self, address: int) -> None:
        if allocation := self._allocations.pop(address, None):
            self.size -= allocation.size

    def holding(self, address: int) -> Allocation | None:
        return self._allocations.get(address) or next(
            (allocation for allocation in self if allocation.holds(address)), None
        )

    def snapshot(self) -> Snapshot:
        return {allocation: allocation.image for allocation in self}

    def refresh(self) -> None:
        self._remote.synchronize()
        for allocation in self:
            changed: dict[int, Block] = {}
            for index, data in enumerate(self._read_blocks(allocation)):
                if data != allocation.image.blocks[index].read():
                    changed[index] = self.store.put(data)
            allocation.image = allocation.image.with_blocks(changed)

    def _read_blocks(self, allocation: Allocation) -> Iterator[bytes]:
        for start in range(0, allocation.size, WINDOW_SIZE):
            size = min(WINDOW_SIZE, allocation.size - start)
            window = self._remote.read(allocation.address + start, size)
            for offset in range(0, size, BLOCK_SIZE):
                yield window[offset : offset + BLOCK_SIZE].tobytes()

    def restore(self, snapshot: Snapshot) -> None:
        for allocation, image in snapshot.items():
            for index in image.unshared_blocks(allocation.image):
                data = image.blocks[index].read()
                if data != allocation.image.blocks[index].read():
                    self._remote.write(allocation.address + index * BLOCK_SIZE, data)
            allocation.image = image

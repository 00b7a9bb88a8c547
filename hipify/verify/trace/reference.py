"""The saved run, played back beside the live one, and which of their allocations are the same."""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from hipify.verify.trace.file import Change, TraceReader
from hipify.verify.trace.image import BLOCK_SIZE, Block, BlockStore, Image
from hipify.verify.trace.memory import Allocation
from hipify.verify.trace.steps import Kind, Step

# A statement may be a step in one run only, as when one vendor needs a call that the other lacks.
_MOST_SKIPPED_STEPS = 16


class _UnplayedStep(NamedTuple):
    """`images` has the new contents of what the step changed, by the allocations' numbers."""

    step: Step
    allocated: list[Allocation]
    freed: list[int]
    images: dict[int, Image]


class Reference:
    def __init__(self, reader: TraceReader, store: BlockStore) -> None:
        self.reader = reader
        self.partners: dict[Allocation, Allocation] = {}  # From the live run's to the saved one's.
        self._store = store
        self._saved_steps = reader.steps()
        self._ahead: deque[_UnplayedStep] = deque()
        self._images_ahead: dict[int, Image] = {}
        self._allocations: dict[int, Allocation] = {}
        self._unpaired: list[Allocation] = []

    def upcoming(self, distance: int = 0) -> Step | None:
        while len(self._ahead) <= distance:
            if not self._read_step():
                return None
        return self._ahead[distance].step

    def play_through(self, step: Step) -> list[Step]:
        """Up to the same statement, if that comes soon and before the next launch."""
        for distance in range(_MOST_SKIPPED_STEPS):
            saved = self.upcoming(distance)
            if saved is None or saved.kind is Kind.LAUNCH:
                break
            if saved.label == step.label:
                return [self.play_step() for _ in range(distance + 1)]
        return []

    def play_to_launch(self) -> list[Step]:
        """Stops before it."""
        played = []
        while (saved := self.upcoming()) and saved.kind is not Kind.LAUNCH:
            played.append(self.play_step())
        return played

    def play_step(self) -> Step:
        step, allocated, freed, images = self._ahead.popleft()
        for number in freed:
            del self._allocations[number]
        for allocation in allocated:
            self._allocations[allocation.number] = allocation
            self._unpaired.append(allocation)
        for number, image in images.items():
            self._allocations[number].image = image
        return step

    def count_threads(self) -> int:
        """Those that started work. It reads to the end, so nothing can be played afterwards."""
        deque(self._saved_steps, maxlen=0)
        return self.reader.threads

    def pair(self, live: Iterable[Allocation]) -> None:
        """By size and in order; first among those that the same statement made."""
        live = list(live)
        self.partners = {own: self.partners[own] for own in live if own in self.partners}
        self._unpaired = [saved for saved in self._unpaired if saved.number in self._allocations]
        for needs_label in (True, False):
            for own in (own for own in live if own not in self.partners):
                for saved in self._unpaired:
                    if saved.size == own.size and (saved.label == own.label or not needs_label):
                        self.partners[own] = saved
                        self._unpaired.remove(saved)
                        break

    def _read_step(self) -> bool:
        saved = next(self._saved_steps, None)
        if saved is None:
            return False
        for number in saved.freed:
            del self._images_ahead[number]
        allocated = []
        for number, address, size, label in saved.allocated:
            self._images_ahead[number] = Image.poisoned(size)
            allocated.append(Allocation(number, address, label, self._images_ahead[number]))
        images = self._changed_images(saved.changes)
        self._images_ahead |= images
        saved.step.has_changed_memory = bool(images)
        self._ahead.append(_UnplayedStep(saved.step, allocated, saved.freed, images))
        return True

    def _changed_images(self, changes: Iterator[Change]) -> dict[int, Image]:
        blocks: dict[int, dict[int, Block]] = defaultdict(dict)
        by_block = groupby(changes, lambda change: (change.number, change.start // BLOCK_SIZE))
        for (number, index), in_block in by_block:
            old = blocks[number].get(index) or self._images_ahead[number].blocks[index]
            data = bytearray(old.read())
            for change in in_block:
                offset = change.start % BLOCK_SIZE
                data[offset : offset + len(change.data)] = change.data
            blocks[number][index] = self._store.put(bytes(data))
        return {number: self._images_ahead[number].with_blocks(blocks[number]) for number in blocks}

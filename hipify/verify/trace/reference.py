"""The saved run, played back beside the live one, and which of their allocations are the same."""

from collections import deque
from collections.abc import Iterable

from hipify.verify.trace.file import SavedStep, TraceReader
from hipify.verify.trace.memory import Allocation, poison
from hipify.verify.trace.steps import Kind, Step

# A statement may be a step in one run only, as when one vendor needs a call that the other lacks.
_MOST_SKIPPED_STEPS = 16


class Reference:
    def __init__(self, reader: TraceReader) -> None:
        self.reader = reader
        self.partners: dict[Allocation, Allocation] = {}  # From the live run's to the saved one's.
        self._steps = reader.steps()
        self._ahead: deque[SavedStep] = deque()
        self._allocations: dict[int, Allocation] = {}
        self._single: list[Allocation] = []

    def upcoming(self, distance: int = 0) -> Step | None:
        while len(self._ahead) <= distance:
            if (saved := next(self._steps, None)) is None:
                return None
            self._ahead.append(saved)
        return self._ahead[distance].step

    def play_through(self, step: Step) -> bool:
        """Up to the same statement, if that comes soon and before the next launch."""
        for distance in range(_MOST_SKIPPED_STEPS):
            saved = self.upcoming(distance)
            if saved is None or saved.kind is Kind.LAUNCH:
                break
            if saved.label == step.label:
                for _ in range(distance + 1):
                    self.play_step()
                return True
        return False

    def play_to_launch(self) -> Step | None:
        """Stops before it."""
        while (saved := self.upcoming()) and saved.kind is not Kind.LAUNCH:
            self.play_step()
        return saved

    def play_step(self) -> None:
        _, allocated, freed, changes = self._ahead.popleft()
        for number, address, size, label in allocated:
            self._allocations[number] = Allocation(number, address, label, poison(size))
            self._single.append(self._allocations[number])
        for number in {number for number, _, _ in changes}:
            self._allocations[number].data = self._allocations[number].data.copy()
        for number, start, data in changes:
            self._allocations[number].data[start : start + len(data)] = data
        for number in freed:
            del self._allocations[number]

    def count_threads(self) -> int:
        """Those that started work. It reads to the end, so nothing can be played afterwards."""
        deque(self._steps, maxlen=0)
        return self.reader.threads

    def pair(self, live: Iterable[Allocation]) -> None:
        """By size and in order; first among those that the same statement made."""
        live = list(live)
        self.partners = {each: self.partners[each] for each in live if each in self.partners}
        self._single = [each for each in self._single if each.number in self._allocations]
        for needs_label in (True, False):
            for allocation in (each for each in live if each not in self.partners):
                for saved in self._single:
                    if len(saved.data) == len(allocation.data) and (
                        saved.label == allocation.label or not needs_label
                    ):
                        self.partners[allocation] = saved
                        self._single.remove(saved)
                        break

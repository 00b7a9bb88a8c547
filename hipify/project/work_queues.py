"""Dealing files out to workers, so that each reads few headers and all finish together."""

import threading
from collections import deque

from hipify.project.cache import Job, size_of

_LARGEST_CHUNK = 8
# A chunk is slow if it has more than this part of the bytes in its queue.
_SLOW_PART = 0.1


class WorkQueues:
    """Each worker has a queue of consecutive files, because neighbours include the same headers."""

    def __init__(self, jobs: list[Job], workers: int) -> None:
        size = max(1, min(_LARGEST_CHUNK, len(jobs) // (4 * workers)))
        chunks = [jobs[start : start + size] for start in range(0, len(jobs), size)]
        self.count = len(chunks)
        self._queues = [
            _slow_first(
                chunks[self.count * worker // workers : self.count * (worker + 1) // workers]
            )
            for worker in range(workers)
        ]
        self._lock = threading.Lock()

    def take(self, worker: int) -> list[Job]:
        """The worker's next chunk, or else one from the far end of the longest queue."""
        with self._lock:
            own = self._queues[worker]
            return own.popleft() if own else max(self._queues, key=len).pop()


def _slow_first(chunks: list[list[Job]]) -> deque[list[Job]]:
    """A slow chunk that came last would leave the other workers idle. The rest stay in order."""
    sized = [(size_of(chunk), chunk) for chunk in chunks]
    slow = _SLOW_PART * sum(size for size, _ in sized)
    return deque(chunk for _, chunk in sorted(sized, key=lambda pair: pair[0] < slow))

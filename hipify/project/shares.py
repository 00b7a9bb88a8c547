"""Dealing files out to workers, so that each reads few headers and all finish together."""

import threading
from collections import deque

from hipify.project.cache import Job, size_of

_LARGEST_SHARE = 8
# A share is slow if it has more than this part of the bytes in its stretch.
_SLOW_PART = 0.1


class Shares:
    """Each worker has one stretch of the files, because neighbours include the same headers."""

    def __init__(self, jobs: list[Job], workers: int) -> None:
        size = max(1, min(_LARGEST_SHARE, len(jobs) // (4 * workers)))
        shares = [jobs[start : start + size] for start in range(0, len(jobs), size)]
        self.count = len(shares)
        self._stretches = [
            _slow_first(shares[self.count * each // workers : self.count * (each + 1) // workers])
            for each in range(workers)
        ]
        self._lock = threading.Lock()

    def take(self, worker: int) -> list[Job]:
        """The worker's next share, or else one from the far end of the longest stretch."""
        with self._lock:
            own = self._stretches[worker]
            return own.popleft() if own else max(self._stretches, key=len).pop()


def _slow_first(shares: list[list[Job]]) -> deque[list[Job]]:
    """A slow share that came last would leave the other workers idle. The rest stay in order."""
    sized = [(size_of(share), share) for share in shares]
    slow = _SLOW_PART * sum(size for size, _ in sized)
    return deque(share for _, share in sorted(sized, key=lambda pair: pair[0] < slow))

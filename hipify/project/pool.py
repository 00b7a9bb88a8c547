"""Worker processes that convert files. One that dies costs only the file that killed it."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from queue import SimpleQueue

from hipify.project.cache import Job, size_of
from hipify.project.converter import failure
from hipify.rewrite.conversion import Conversion
from hipify.rewrite.setup import Setup
from hipify.worker import Worker, WorkerLost

_LARGEST_SHARE = 8
_BYTES_IN_A_SLOW_SHARE = 400_000


class Pool:
    def __init__(self, setup: Setup, count: int) -> None:
        recipe = (
            "hipify.project.converter",
            "in_worker",
            setup.settings,
            setup.layout,
            setup.guess,
        )
        self._workers = [Worker(*recipe) for _ in range(count)]
        self._idle: SimpleQueue[Worker] = SimpleQueue()
        for worker in self._workers:
            # Before there are threads, while it can be forked. A failure shows in its first call.
            with suppress(OSError):
                worker.start()
            self._idle.put(worker)
        self._threads = ThreadPoolExecutor(count)
        self._is_closed = False

    def convert(self, jobs: list[Job]) -> Iterator[tuple[Job, Conversion]]:
        size = max(1, min(_LARGEST_SHARE, len(jobs) // (4 * len(self._workers))))
        shares = [jobs[start : start + size] for start in range(0, len(jobs), size)]
        # A slow share that came last would leave the other workers idle. The rest stay in order,
        # because neighbouring files have the same headers.
        shares.sort(key=lambda share: size_of(share) < _BYTES_IN_A_SLOW_SHARE)
        for share, conversions in zip(shares, self._threads.map(self._borrow, shares), strict=True):
            yield from zip(share, conversions, strict=True)

    def _borrow(self, jobs: list[Job]) -> list[Conversion]:
        worker = self._idle.get()
        try:
            return self._convert(worker, jobs)
        finally:
            self._idle.put(worker)

    def _convert(self, worker: Worker, jobs: list[Job]) -> list[Conversion]:
        try:
            return list(worker.call("convert", jobs))
        except WorkerLost as error:
            if len(jobs) > 1 and not self._is_closed:
                return [self._convert(worker, [job])[0] for job in jobs if not self._is_closed]
            return [failure(job.path, error) for job in jobs]

    def close(self) -> None:
        self._is_closed = True
        self._threads.shutdown(wait=False, cancel_futures=True)
        for worker in self._workers:
            worker.kill()
        self._threads.shutdown()
        for worker in self._workers:
            worker.close()

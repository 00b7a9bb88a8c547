"""Worker processes that convert files. One that dies costs only the file that killed it."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from queue import SimpleQueue

from hipify.project.cache import Job
from hipify.project.isolation import Isolated
from hipify.project.work_queues import WorkQueues
from hipify.rewrite.conversion import Conversion
from hipify.semantics.setup import Setup


class Pool:
    def __init__(self, setup: Setup, count: int) -> None:
        self._workers = [Isolated(setup) for _ in range(count)]
        self._idle: SimpleQueue[int] = SimpleQueue()
        for number, worker in enumerate(self._workers):
            # Before there are threads, while it can be forked. A failure shows in its first call.
            with suppress(OSError):
                worker.start()
            self._idle.put(number)
        self._threads = ThreadPoolExecutor(count)

    def convert(self, jobs: list[Job]) -> Iterator[tuple[Job, Conversion]]:
        """The results come in no fixed order."""
        queues = WorkQueues(jobs, len(self._workers))
        for results in self._threads.map(self._convert_next, [queues] * queues.count):
            yield from results

    def _convert_next(self, queues: WorkQueues) -> Iterator[tuple[Job, Conversion]]:
        number = self._idle.get()
        try:
            jobs = queues.take(number)
            return zip(jobs, self._workers[number].convert(jobs), strict=True)
        finally:
            self._idle.put(number)

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        for worker in self._workers:
            worker.is_abandoned = True
            worker.kill()
        self._threads.shutdown()
        for worker in self._workers:
            worker.close()

"""Converting in a worker process, where a parse that crashes or hangs costs only its own checks."""

from hipify.base.worker import Worker, WorkerLost
from hipify.project.cache import Job
from hipify.rewrite.conversion import Conversion, failure
from hipify.semantics.setup import Setup


class Isolated(Worker):
    def __init__(self, setup: Setup) -> None:
        arguments = (setup.settings, setup.layout, setup.guess)
        super().__init__("hipify.project.converter", "in_worker", *arguments)
        self.is_abandoned = False

    def convert(self, jobs: list[Job]) -> list[Conversion]:
        try:
            return list(self.call("convert", jobs))
        except WorkerLost as error:
            if self.is_abandoned:
                return [failure(job.path, error) for job in jobs]
            if len(jobs) > 1:
                return [self.convert([job])[0] for job in jobs]
            return [self._without_parse(jobs[0])]

    def _without_parse(self, job: Job) -> Conversion:
        cause = "libclang crashed or ran out of time"
        try:
            conversion: Conversion = self.call("convert_without_parse", job, cause)
        except WorkerLost as error:
            return failure(job.path, error)
        return conversion

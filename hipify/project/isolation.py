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
        self._failed_units: set[str] = set()

    def convert(self, jobs: list[Job]) -> list[Conversion]:
        jobs = [self._apart_from_failed_unit(job) for job in jobs]
        try:
            return list(self.call("convert", jobs))
        except WorkerLost as error:
            if self.is_abandoned:
                return [failure(job.path, error) for job in jobs]
            if len(jobs) > 1:
                return [self.convert([job])[0] for job in jobs]
            if group := jobs[0].context.group:
                self._failed_units.add(group.unit)
                return self.convert(jobs)
            return [self._without_parse(jobs[0])]

    def _apart_from_failed_unit(self, job: Job) -> Job:
        """A header may parse by itself although its includer does not."""
        if job.context.group and job.context.group.unit in self._failed_units:
            return job._replace(context=job.context._replace(group=None))
        return job

    def _without_parse(self, job: Job) -> Conversion:
        cause = "libclang crashed or ran out of time"
        try:
            conversion: Conversion = self.call("convert_without_parse", job, cause)
        except WorkerLost as error:
            return failure(job.path, error)
        return conversion

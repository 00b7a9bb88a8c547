"""Converting files one after another, so that none stops the others."""

import gc

from hipify.base.errors import HipifyError
from hipify.project.cache import Job, ResultCache
from hipify.project.source_arms import convert_with_arms
from hipify.rewrite.conversion import Conversion, failure, unreadable
from hipify.semantics.parser import ParseFailed, Parser, ParseRequested, isolated_parser
from hipify.semantics.setup import Layout, Setup
from hipify.semantics.workspace import Workspace
from hipify.settings import Settings
from hipify.syntax.includes import Guess


class Converter:
    def __init__(self, setup: Setup, parser: Parser) -> None:
        self._setup = setup
        self._workspace = Workspace(setup, parser)
        self._cache = ResultCache(setup)

    def convert(self, jobs: list[Job]) -> list[Conversion]:
        return [self._convert(job, self._workspace) for job in jobs]

    def convert_without_parse(self, job: Job, cause: str) -> Conversion:
        return self._convert(job, Workspace(self._setup, Parser(failure=cause)))

    def _convert(self, job: Job, workspace: Workspace) -> Conversion:
        try:
            data = self._setup.read(job.path) if job.data is None else job.data
        except OSError as error:
            return unreadable(job.path, error.strerror)
        workspace.parser.consulted.clear()
        try:
            conversion = convert_with_arms(workspace, job, data)
        except (HipifyError, ParseRequested, MemoryError):
            raise
        except Exception as error:
            if workspace.parser.failure or not isinstance(error, ParseFailed | RecursionError):
                return failure(job.path, repr(error))
            cause = str(error) if isinstance(error, ParseFailed) else "the code nests too deeply"
            return self.convert_without_parse(job, cause)
        if job.data is None:
            conversion = conversion._replace(digest=self._setup.digest(job.path))
            consulted = workspace.parser.consulted
            self._cache.put(job, conversion, lookups_in=workspace.lookups_in, consulted=consulted)
        return conversion


class _InWorker(Converter):
    def _convert(self, job: Job, workspace: Workspace) -> Conversion:
        # A collection would go through every node of the open trees, and free none.
        gc.disable()
        try:
            return super()._convert(job, workspace)
        finally:
            gc.enable()


def in_worker(settings: Settings, layout: Layout, guess: Guess | None) -> Converter:
    # Tokens make many objects and few cycles, so frequent collections find nothing.
    gc.set_threshold(50_000)
    return _InWorker(Setup(settings, layout, guess), isolated_parser())

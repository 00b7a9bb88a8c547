"""Converting files from disk, in this process or in a worker, so that none stops the others."""

import gc
import os
from contextlib import closing

from hipify.base.errors import HipifyError
from hipify.diagnostics import Code
from hipify.project.cache import Job, ResultCache
from hipify.project.compile_flags import CompileFlags
from hipify.project.neighbours import Neighbours
from hipify.rewrite.conversion import Conversion, unreadable
from hipify.rewrite.pipeline import convert
from hipify.semantics.facts import Facts
from hipify.semantics.setup import Layout, Setup
from hipify.semantics.workspace import Workspace
from hipify.settings import Settings
from hipify.syntax.includes import Guess

CONVERSION_FAILED = Code(
    "HIP006",
    "conversion-failed",
    "error",
    "medium",
    "hipify itself failed on this file, which is a bug. The file is copied unchanged, and the "
    "other files are converted. Please report it, with the message and the file.",
)


def failure(path: str, cause: object) -> Conversion:
    diagnostic = CONVERSION_FAILED.at(
        path, 1, 1, f"hipify failed on this file ({cause})", "Please report it"
    )
    return Conversion(diagnostics=(diagnostic,), is_repeatable=False)


class Converter:
    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._workspace = Workspace(setup)
        self._cache = ResultCache(setup)

    def convert(self, jobs: list[Job]) -> list[Conversion]:
        return [self._convert(job) for job in jobs]

    def _convert(self, job: Job) -> Conversion:
        try:
            data = self._setup.read(job.path)
        except OSError as error:
            return unreadable(job.path, error.strerror)
        try:
            conversion = convert(self._workspace, job.path, data, job.flags, job.inherited)
        except HipifyError:
            raise
        except Exception as error:
            return failure(job.path, repr(error))
        conversion = conversion._replace(digest=self._setup.digest(job.path))
        self._cache.put(job, conversion)
        return conversion

    def close(self) -> None:
        self._workspace.close()


def convert_text(path: str, data: bytes, settings: Settings) -> Conversion:
    """Convert a text that need not be on disk, so that the result stands alone."""
    folder = os.path.dirname(path)
    layout = Layout(folder, renames_sources=False, inlines_support=True)
    # The neighbours of a made-up name are nobody's project.
    neighbours = Neighbours(folder, is_whole_tree=False) if os.path.isfile(path) else None
    with closing(Workspace(Setup(settings, layout, neighbours))) as workspace:
        return convert(workspace, path, data, CompileFlags(settings, folder).of(path), Facts())


def in_worker(settings: Settings, layout: Layout, guess: Guess | None) -> Converter:
    # Tokens make many objects and few cycles, so frequent collections find nothing.
    gc.set_threshold(50_000)
    return Converter(Setup(settings, layout, guess))

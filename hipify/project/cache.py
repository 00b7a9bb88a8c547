"""Earlier results. One is used only if nothing that shaped it has changed."""

from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from hipify.rewrite.conversion import Conversion
from hipify.rewrite.facts import Facts
from hipify.rewrite.setup import Flags, Setup
from hipify.store import Store, digest_of, stamps
from hipify.version import __version__


class Job(NamedTuple):
    path: str
    flags: Flags
    inherited: Facts = Facts()


class ResultCache:
    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._store = Store("results")
        self._is_read = setup.settings.cache
        self._options = digest_of(setup.settings._replace(cache=True, jobs=None), setup.layout)

    @cached_property
    def _release(self) -> str:
        code = stamps(Path(__file__).parent.parent, (".py", ".h"))
        return digest_of(__version__, code, self._setup.tables.fingerprint)

    def get(self, job: Job, *context: object) -> Conversion | None:
        if not self._is_read:
            return None
        stored = self._store.get(*self._place(job, context))
        if stored is None:
            return None
        setup, conversion = self._setup, Conversion.from_json(stored)
        finds_the_same = all(
            setup.look_up(*lookup[:3], job.flags) == lookup for lookup in conversion.lookups
        )
        headers = conversion.headers.items()
        return (
            conversion
            if finds_the_same and all(setup.digest(path) == known for path, known in headers)
            else None
        )

    def put(self, job: Job, conversion: Conversion, *context: object) -> None:
        if self._is_read and conversion.is_repeatable:
            self._store.put(*self._place(job, context), conversion.as_json())

    def _place(self, job: Job, context: object) -> tuple[str, str]:
        slot = digest_of(self._options, job.path, job.flags)
        content = self._setup.digest(job.path)
        return slot, digest_of(slot, self._release, content, job.inherited.as_lists(), context)

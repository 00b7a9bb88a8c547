"""Earlier results. One is used only if nothing that shaped it has changed."""

import os
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

from hipify.base.files import PACKAGE
from hipify.base.store import Store, digest_of, stamps
from hipify.base.version import __version__
from hipify.rewrite.conversion import Context, Conversion
from hipify.semantics import prelude
from hipify.semantics.setup import Flags, Setup
from hipify.syntax.includes import Lookup


class Job(NamedTuple):
    path: str
    flags: Flags
    context: Context = Context()
    # In place of the file on disk.
    data: bytes | None = None


def size_of(jobs: Iterable[Job]) -> int:
    size = 0
    for job in jobs:
        with suppress(OSError):
            size += os.path.getsize(job.path)
    return size


class ResultCache:
    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._store = Store("results")
        self._confirmed: set[tuple[Lookup, Flags]] = set()
        self._is_read = setup.settings.cache
        self._options = digest_of(setup.settings._replace(cache=True, jobs=None), setup.layout)

    @cached_property
    def _release(self) -> str:
        code = stamps(PACKAGE, (".py", ".h"))
        return digest_of(__version__, code, self._setup.tables.fingerprint, prelude.fingerprint())

    def get(self, job: Job, *context: object) -> Conversion | None:
        if not self._is_read:
            return None
        stored = self._store.get(*self._place(job, context))
        if stored is None:
            return None
        conversion = Conversion.from_plain(stored)
        return conversion if self._still_holds(conversion, job.flags) else None

    def _still_holds(self, conversion: Conversion, flags: Flags) -> bool:
        setup = self._setup
        for lookup in conversion.lookups:
            if (lookup, flags) not in self._confirmed:
                if setup.look_up(lookup.name, lookup.is_quoted, lookup.folder, flags) != lookup:
                    return False
                self._confirmed.add((lookup, flags))
        files = (*conversion.headers.items(), *conversion.other_files.items())
        return all(setup.digest(path) == known for path, known in files)

    def put(self, job: Job, conversion: Conversion, *context: object) -> None:
        if self._is_read and conversion.is_repeatable:
            self._store.put(*self._place(job, context), conversion.as_plain())

    def _place(self, job: Job, context: object) -> tuple[str, str]:
        slot = digest_of(self._options, job.path, job.flags)
        content = self._setup.digest(job.path)
        return slot, digest_of(
            slot, self._release, content, job.context.facts.as_plain(), job.context[1:], context
        )

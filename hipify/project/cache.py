"""Earlier results. One is used only if nothing that shaped it has changed."""

import os
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache, cached_property
from typing import NamedTuple

from hipify.base.files import PACKAGE
from hipify.base.store import Store, digest_of, stamp, stamps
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
        # What a file's headers were like is stored apart, because many files share it.
        self._inputs = Store("inputs")
        self._stored_inputs: dict[tuple[object, ...], str] = {}
        self._valid_inputs: dict[tuple[str, Flags], tuple[str, ...] | None] = {}
        # So are the stamps of the paths outside the project.
        self._stored_stamps: dict[frozenset[str], str] = {}
        self._valid_stamps: dict[str, bool] = {}
        self._stamp = cache(stamp)
        self._confirmed: set[tuple[Lookup, Flags]] = set()
        self._is_read = setup.settings.cache
        self._options = digest_of(setup.settings._replace(cache=True, jobs=None), setup.layout)

    @cached_property
    def _release(self) -> str:
        code = stamps(PACKAGE, (".py", ".h"))
        tables = self._setup.tables.fingerprint
        return digest_of(__version__, sys.version, code, tables, prelude.fingerprint())

    def to_convert(self, job: Job) -> Job:
        """The job whose result serves for `job`."""
        return job

    def get(self, job: Job, *context: object) -> Conversion | None:
        if not self._is_read:
            return None
        stored = self._store.get(*self._place(job, context))
        if stored is None or (headers := self._headers(stored["inputs"], job.flags)) is None:
            return None
        if not all(map(self._has_same_stamps, stored["stamps"])):
            return None
        conversion = Conversion.from_plain(stored["result"])._replace(headers=headers)
        return conversion if self._end_the_same(conversion.lookups, job.flags) else None

    def _headers(self, key: str, flags: Flags) -> tuple[str, ...] | None:
        """None if one of them has changed, or would now find another header."""
        if (key, flags) not in self._valid_inputs:
            inputs = self._inputs.get(key, key)
            is_valid = (
                inputs is not None
                and all(self._setup.digest(path) == old for path, old in inputs["digests"].items())
                and self._end_the_same(map(Lookup._make, inputs["lookups"]), flags)
            )
            self._valid_inputs[key, flags] = tuple(inputs["headers"]) if is_valid else None
        return self._valid_inputs[key, flags]

    def _has_same_stamps(self, key: str) -> bool:
        if key not in self._valid_stamps:
            paths = self._inputs.get(key, key)
            self._valid_stamps[key] = paths is not None and self._stamps_of(paths) == key
        return self._valid_stamps[key]

    def _stamps_of(self, paths: list[str]) -> str:
        return digest_of(paths, *map(self._stamp, paths))

    def _store_stamps(self, consulted: frozenset[str]) -> str:
        if consulted not in self._stored_stamps:
            paths = sorted(consulted)
            key = self._stored_stamps[consulted] = self._stamps_of(paths)
            self._inputs.put(key, key, paths)
        return self._stored_stamps[consulted]

    def _end_the_same(self, lookups: Iterable[Lookup], flags: Flags) -> bool:
        for lookup in lookups:
            if (lookup, flags) not in self._confirmed:
                if self._setup.look_up(*lookup[:3], flags) != lookup:
                    return False
                self._confirmed.add((lookup, flags))
        return True

    def put(
        self,
        job: Job,
        conversion: Conversion,
        *context: object,
        lookups_in: Callable[[tuple[str, ...], Flags], list[Lookup]] = lambda paths, flags: [],
        consulted: Iterable[frozenset[str]] = (),
    ) -> None:
        """`consulted` is the paths outside the project that shaped the result."""
        if not (self._is_read and conversion.is_repeatable):
            return
        headers, others = conversion.headers, conversion.other_files
        if (headers, others, job.flags) not in self._stored_inputs:
            digests = {path: self._setup.digest(path) for path in (*headers, *others)}
            lookups = lookups_in(headers, job.flags)
            inputs = {"headers": headers, "digests": digests, "lookups": lookups}
            key = self._stored_inputs[headers, others, job.flags] = digest_of(inputs)
            self._inputs.put(key, key, inputs)
        result = conversion._replace(headers=(), other_files=()).as_plain()
        entry = {
            "inputs": self._stored_inputs[headers, others, job.flags],
            "stamps": sorted(map(self._store_stamps, consulted)),
            "result": result,
        }
        self._store.put(*self._place(job, context), entry)

    def _place(self, job: Job, context: object) -> tuple[str, str]:
        # A header has a result for each includer, since hipify-nvcc converts it with each in turn.
        slot = digest_of(self._options, job.path, job.flags, job.context.includer)
        content = self._setup.digest(job.path)
        return slot, digest_of(
            slot, self._release, content, job.context.facts.as_plain(), job.context[1:], context
        )

"""Running many conversions: from the cache if possible, and on all cores if worthwhile."""

import os
from collections.abc import Callable, Container, Iterator
from typing import TYPE_CHECKING, Self

from hipify.diagnostics import Diagnostic
from hipify.project.cache import Job, ResultCache, size_of
from hipify.project.compile_flags import CompileFlags
from hipify.project.isolation import Isolated
from hipify.rewrite.compat import Alias
from hipify.rewrite.conversion import Context, Conversion, PlainFinding
from hipify.semantics.facts import Facts
from hipify.semantics.gaps import PARTLY_CHECKED
from hipify.semantics.setup import Flags, HeaderGroup, Setup
from hipify.syntax.languages import UNIT_SUFFIXES, suffix_of

if TYPE_CHECKING:
    from hipify.project.pool import Pool

# Called with the number of files just finished.
Progress = Callable[[int], object]
# For each header, what other files ask of it, in order.
_Requests = dict[str, dict[PlainFinding, None]]

# A worker takes about as long to start as this much source takes to convert.
_BYTES_PER_WORKER = 30_000
# Each header of a group lists the others, and is converted again when one of them changes.
_LARGEST_GROUP = 128


class Batch:
    def __init__(
        self, setup: Setup, progress: Progress | None = None, flags: Flags | None = None
    ) -> None:
        """`flags` is a compiler's command line, which then holds for every file."""
        self._setup = setup
        self._progress = progress or (lambda count: None)
        self._flags_of: Callable[[str], Flags] = (
            (lambda path: flags) if flags else CompileFlags(setup.settings, setup.layout.root).of
        )
        self.cache = ResultCache(setup)
        # Many files reach the same headers, and can share one list of them.
        self._header_lists: dict[tuple[str, ...], tuple[str, ...]] = {}
        self._latest_jobs: dict[str, Job] = {}
        self._worker: Isolated | None = None
        self._pool: Pool | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        if self._worker:
            self._worker.close()
        if self._pool:
            self._pool.close()

    def convert(
        self, sources: list[str], is_wanted: Callable[[str], bool]
    ) -> dict[str, Conversion]:
        """Convert `sources`, and each file that they include and that `is_wanted` accepts.

        Headers come second, so that each knows what all the files that include it declare.
        """
        units = [path for path in sources if suffix_of(path) in UNIT_SUFFIXES]
        done = self._run([Job(path, self._flags_of(path)) for path in units])
        contexts = _contexts({unit: done[unit] for unit in units})
        wanted = {*sources, *filter(is_wanted, contexts)}.difference(units)
        for group in _groups(self._best_includers_first(done), wanted):
            contexts |= {path: contexts[path]._replace(group=group) for path in group.headers}
        pending = [path for path in sources if path not in done]
        seen = set(sources)
        latest, given = dict(done), self._requests(done)
        while pending := [*pending, *self._newly_reached(latest, seen, is_wanted)]:
            latest = self._run([self._header_job(path, contexts, given) for path in pending])
            done |= latest
            pending = []
        # A header may also ask something of another, whose macros or templates it uses.
        asked = self._requests(done)
        # A source that another one includes was converted before anything was asked of it.
        given = {path: given[path] for path in given.keys() - units}
        again = [path for path in asked if path in done and asked[path] != given.get(path)]
        done |= self._run([self._header_job(path, contexts, asked) for path in again])
        return _saying_gaps_once(_with_unmet_requests(done, done))

    def refusing(
        self, done: dict[str, Conversion], refused: dict[str, tuple[Alias, ...]]
    ) -> dict[str, Conversion]:
        """With those of `done` converted again that may no longer rely on some macros."""
        earlier = (self._latest_jobs[path] for path in refused)
        jobs = [
            job._replace(context=job.context._replace(refused_aliases=refused[job.path]))
            for job in earlier
        ]
        return _saying_gaps_once(done | _with_unmet_requests(self._run(jobs), done))

    def _best_includers_first(self, units: dict[str, Conversion]) -> dict[str, Conversion]:
        """Those that nvcc compiles, that parse whole, that switch on most and that include most."""

        def rank(unit: str) -> tuple[bool, bool, int, int]:
            is_for_host = self._flags_of(unit).suffix_for(unit) != ".cu"
            done = units[unit]
            settings, headers = len(done.header_settings), len(done.headers)
            return is_for_host, done.is_partly_parsed, -settings, -headers

        return {unit: units[unit] for unit in sorted(units, key=rank) if units[unit].is_repeatable}

    def _requests(self, done: dict[str, Conversion]) -> _Requests:
        asked: _Requests = {}
        for conversion in done.values():
            for header, finding, _ in conversion.requests:
                asked.setdefault(header, {})[finding] = None
        return asked

    def _newly_reached(
        self, conversions: dict[str, Conversion], seen: set[str], is_wanted: Callable[[str], bool]
    ) -> Iterator[str]:
        for headers in dict.fromkeys(conversion.headers for conversion in conversions.values()):
            new = sorted(set(headers) - seen)
            seen.update(new)
            yield from filter(is_wanted, new)

    def _header_job(self, path: str, contexts: dict[str, Context], asked: _Requests) -> Job:
        context = contexts.get(path, Context())._replace(findings=tuple(asked.get(path, ())))
        unit = context.group.unit if context.group else context.includer
        return Job(path, self._flags_of(unit or path), context)

    def _run(self, jobs: list[Job]) -> dict[str, Conversion]:
        jobs = list(map(self.cache.to_convert, jobs))
        self._latest_jobs |= {job.path: job for job in jobs}
        done = {job.path: known for job in jobs if (known := self.cache.get(job)) is not None}
        self._progress(len(done))
        missing = [job for job in jobs if job.path not in done]
        # A worker holds the parse of one group at a time.
        missing.sort(key=lambda job: job.context.group or ())
        for job, conversion in self._convert(missing) if missing else ():
            headers = self._header_lists.setdefault(conversion.headers, conversion.headers)
            done[job.path] = conversion._replace(headers=headers)
            self._progress(1)
        return {job.path: done[job.path] for job in jobs}

    def _convert(self, jobs: list[Job]) -> Iterator[tuple[Job, Conversion]]:
        if self._pool is None and (count := self._worker_count(jobs)) > 1:
            from hipify.project.pool import Pool

            self._pool = Pool(self._setup, count)
        if self._pool:
            return self._pool.convert(jobs)
        worker = self._worker = self._worker or Isolated(self._setup)
        return ((job, worker.convert([job])[0]) for job in jobs)

    def _worker_count(self, jobs: list[Job]) -> int:
        worthwhile = size_of(jobs) // _BYTES_PER_WORKER
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
        return min(self._setup.settings.jobs or cores or 1, len(jobs), worthwhile)


def _with_unmet_requests(
    conversions: dict[str, Conversion], converted: Container[str]
) -> dict[str, Conversion]:
    return {
        path: conversion.without(
            request for request in conversion.requests if request.header not in converted
        )
        for path, conversion in conversions.items()
    }


def _contexts(units: dict[str, Conversion]) -> dict[str, Context]:
    """For each header, what all the units that include it have in common, and the first of them."""
    alike: dict[tuple[str, ...], list[str]] = {}
    for unit, conversion in units.items():
        alike.setdefault(conversion.headers, []).append(unit)
    contexts: dict[str, Context] = {}
    for headers, group in alike.items():
        facts = Facts.common_to(units[unit].facts for unit in group)
        for header in headers:
            known = contexts.setdefault(header, Context(facts, includer=group[0]))
            if known.facts != facts:
                contexts[header] = known._replace(facts=Facts.common_to((known.facts, facts)))
    return contexts


def _groups(units: dict[str, Conversion], wanted: set[str]) -> Iterator[HeaderGroup]:
    """Each wanted header goes with the first unit that reaches it."""
    left = set(wanted)
    for unit, conversion in units.items():
        headers = [path for path in conversion.headers if path in left]
        left.difference_update(headers)
        for start in range(0, len(headers), _LARGEST_GROUP):
            yield HeaderGroup(unit, tuple(headers[start : start + _LARGEST_GROUP]))


def _saying_gaps_once(conversions: dict[str, Conversion]) -> dict[str, Conversion]:
    """A header that is missing for one file is mostly missing for many."""
    said: dict[str, Diagnostic] = {}
    return {
        path: conversion._replace(
            diagnostics=tuple(
                diagnostic
                for diagnostic in conversion.diagnostics
                if diagnostic.code != PARTLY_CHECKED.id
                or said.setdefault(diagnostic.message, diagnostic) is diagnostic
            )
        )
        for path, conversion in conversions.items()
    }

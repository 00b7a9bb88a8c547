"""Which headers a file reaches, and which of many it has any use for.

Every file of a project may include all its headers. So that the cost does not grow with the product
of the two, each header is studied once, and a file looks only at those that it uses.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, count
from typing import NamedTuple

from hipify.semantics.facts import Facts
from hipify.semantics.file import File
from hipify.syntax.declared_names import declared_names
from hipify.syntax.includes import Lookup, is_standard

# Up to this many, looking at every header costs less than choosing.
MOST_HEADERS_TAKEN_WHOLE = 64


class View(NamedTuple):
    """What one file sees. Each header comes after those that it includes."""

    paths: tuple[str, ...]
    # Those among `paths` that can affect the file.
    headers: list[File]
    # Of all the headers.
    facts: Facts
    is_reduced: bool


class _Header(NamedTuple):
    includes: tuple[str, ...]
    lookups: tuple[Lookup, ...]


class IncludeGraph:
    def __init__(self, read: Callable[[str], File | None]) -> None:
        self._read = read
        self._headers: dict[str, _Header] = {}
        self._facts: dict[str, Facts] = {}
        self._distinct_facts: dict[Facts, Facts] = {}
        self._includers: dict[str, set[str]] = defaultdict(set)
        # A header and all that it reaches, as a part of a list that it shares with others.
        self._reach: dict[str, tuple[list[str], slice]] = {}
        self._indexed: set[str] = set()
        self._declarers: dict[str, set[str]] = defaultdict(set)
        # Headers whose effect does not depend on the use of a name.
        self._always_needed: set[str] = set()

    def view_from(self, file: File, also: Sequence[File], forced: Sequence[File]) -> View:
        tops = [*(header.source.path for header in forced), *file.project_includes]
        reached = dict.fromkeys(chain.from_iterable(map(self.reach_of, tops)))
        reached.pop(file.source.path, None)
        paths = tuple(reached)
        needed: Iterable[str] = paths
        if len(paths) > MOST_HEADERS_TAKEN_WHOLE:
            needed = self._needed(file, [*also, *forced], dict(zip(paths, count())))
        headers = list(filter(None, map(self._read, needed)))
        facts = Facts.union({Facts(), *map(self._facts.__getitem__, paths)})
        return View(paths, headers, facts, len(paths) > MOST_HEADERS_TAKEN_WHOLE)

    def lookups_in(self, paths: Iterable[str]) -> list[Lookup]:
        return list(
            dict.fromkeys(lookup for path in paths for lookup in self._header(path).lookups)
        )

    def _header(self, path: str) -> _Header:
        if path not in self._headers:
            file = self._read(path)
            includes, facts = (tuple(file.project_includes), file.facts) if file else ((), Facts())
            self._facts[path] = self._distinct_facts.setdefault(facts, facts)
            self._headers[path] = _Header(includes, tuple(file.lookups if file else ()))
            for other in includes:
                self._includers[other].add(path)
        return self._headers[path]

    def reach_of(self, path: str) -> list[str]:
        """The header, after all that it includes."""
        if path not in self._reach:
            self._walk(path)
        order, part = self._reach[path]
        return order[part]

    def _walk(self, top: str) -> None:
        order: list[str] = []
        seen = {top}
        # How often the walk has met a header again. If never below some header, its part is whole.
        repeats = 0
        pending = [(top, iter(self._header(top).includes), 0, 0)]
        while pending:
            path, includes, start, repeats_before = pending[-1]
            following = next(includes, None)
            if following is None:
                order.append(pending.pop()[0])
                if repeats == repeats_before or not pending:
                    self._reach[path] = order, slice(start, len(order))
            elif following in seen:
                repeats += 1
            else:
                seen.add(following)
                pending.append(
                    (following, iter(self._header(following).includes), len(order), repeats)
                )

    def _needed(self, file: File, also: Sequence[File], places: dict[str, int]) -> list[str]:
        """The headers that declare the file's words, and so on, with a way to each."""
        for path in places.keys() - self._indexed:
            self._index(path)
        needed: set[str] = set()
        words: set[str] = set()
        pending = [*(self._always_needed & places.keys()), *self._declaring(file, words)]
        pending += (header.source.path for header in also)
        while pending:
            if (path := pending.pop()) in places and path not in needed:
                needed.add(path)
                pending += self._declaring(header, words) if (header := self._read(path)) else ()
                if path not in file.project_includes:
                    includers = self._includers[path] & places.keys()
                    later = (includer for includer in includers if places[includer] > places[path])
                    pending.append(min(later, key=places.__getitem__, default=path))
        return sorted(needed, key=places.__getitem__)

    def _declaring(self, file: File, known_words: set[str]) -> Iterator[str]:
        new = (file.source.words & self._declarers.keys()) - known_words
        known_words |= new
        return chain.from_iterable(map(self._declarers.__getitem__, new))

    def _index(self, path: str) -> None:
        self._indexed.add(path)
        if (file := self._read(path)) is None:
            return
        is_known = all(line.row or is_standard(line.include.name) for line in file.foreign_includes)
        names = declared_names(file.source) if is_known and not file.facts.declarations else None
        if names is None:
            self._always_needed.add(path)
        for name in names or ():
            self._declarers[name].add(path)

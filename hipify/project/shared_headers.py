"""One conversion of a header for all the compiles that ask the same of it.

When a tree is converted, one includer's parse serves each header. A build converts a source at a
time, so here the first includer is remembered, and later ones take its result.
"""

from functools import cache

from hipify.base.store import Store, digest_of
from hipify.project.cache import Job, ResultCache
from hipify.rewrite.conversion import Conversion
from hipify.semantics.setup import Flags, HeaderGroup, Setup


class SharedHeaders(ResultCache):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self._includers = Store("includers")
        self._is_whole = cache(self._parses_whole)
        # A group lists all its headers, so it is stored once, apart from them.
        self._key_of = cache(self._store_group)
        self._group_of = cache(self._load_group)

    def get(self, job: Job, *context: object) -> Conversion | None:
        own, group = super().get(job, *context), job.context.group
        if own is not None or group is None:
            return own
        asked = job.context.facts.as_plain(), job.context.findings
        slot = digest_of(self._options, job.path, job.flags, asked)
        if (key := self._includers.get(slot, slot)) and (first := self._group_of(key)):
            theirs = job.context._replace(includer=first.unit, group=first)
            shared = super().get(job._replace(context=theirs), *context)
            if shared and not (shared.is_partly_parsed and self._is_whole(group.unit, job.flags)):
                return shared
        self._includers.put(slot, slot, self._key_of(group))
        return None

    def _parses_whole(self, unit: str, flags: Flags) -> bool:
        """If so, it may supply what another includer lacked."""
        conversion = super().get(Job(unit, flags))
        return conversion is None or not conversion.is_partly_parsed

    def _store_group(self, group: HeaderGroup) -> str:
        key = digest_of(group)
        self._includers.put(key, key, group)
        return key

    def _load_group(self, key: str) -> HeaderGroup | None:
        stored = self._includers.get(key, key)
        return HeaderGroup(stored[0], tuple(stored[1])) if stored else None

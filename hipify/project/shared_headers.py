"""One conversion of a header for all the compiles that ask the same of it.

When a tree is converted, one includer's parse serves each header, and the header learns what all
its includers have in common. A build converts a source at a time, so here that is remembered, and a
header is converted again only for an includer that knows less than those before it. An includer
that gives one of CUDA's names a meaning of its own, or that sets up its headers with macros of its
own, has a conversion to itself.
"""

from functools import cache
from typing import Any

from hipify.base.store import Store, digest_of
from hipify.project.cache import Job, ResultCache
from hipify.rewrite.conversion import Conversion
from hipify.semantics.facts import Facts
from hipify.semantics.setup import Flags, HeaderGroup, Setup


class SharedHeaders(ResultCache):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self._includers = Store("includers")
        self._found: dict[Job, Conversion] = {}
        self._unit = cache(self._converted_unit)
        # A group lists all its headers, so it is stored once, apart from them.
        self._key_of = cache(self._store_group)
        self._group_of = cache(self._load_group)

    def to_convert(self, job: Job) -> Job:
        group, facts = job.context.group, job.context.facts
        if group is None:
            return job
        binding = facts._replace(aliases=frozenset(), libraries=frozenset(), mentions=frozenset())
        settings = self._unit(group.unit, job.flags).header_settings
        slot = digest_of(
            self._options, job.path, job.flags, binding.as_plain(), settings, job.context.findings
        )
        own_digest = digest_of(facts.as_plain())
        # For each includer that shaped the result, the digest of what it knew then.
        includers: dict[str, str] = {}
        stored = self._includers.get(slot, slot)
        is_current = stored and stored["includers"].get(group.unit, own_digest) == own_digest
        if is_current and (earlier := self._earlier_job(job, stored)):
            facts = Facts.common_to([facts, earlier.context.facts])
            if facts == earlier.context.facts:
                return earlier
            includers = stored["includers"]
        entry = {
            "group": self._key_of(group),
            "facts": facts.as_plain(),
            "includers": includers | {group.unit: own_digest},
        }
        self._includers.put(slot, slot, entry)
        return job._replace(context=job.context._replace(facts=facts))

    def get(self, job: Job, *context: object) -> Conversion | None:
        return self._found.pop(job, None) or super().get(job, *context)

    def _earlier_job(self, job: Job, stored: dict[str, Any]) -> Job | None:
        """The job as an earlier compile gave it, if its result still holds."""
        group = self._group_of(stored["group"])
        if group is None or job.context.group is None:
            return None
        facts = Facts.from_plain(stored["facts"])
        context = job.context._replace(facts=facts, includer=group.unit, group=group)
        earlier = job._replace(context=context)
        if (conversion := super().get(earlier)) is None:
            return None
        unit = job.context.group.unit
        # An includer that parses whole may supply what the earlier one lacked.
        is_better = unit != group.unit and not self._unit(unit, job.flags).is_partly_parsed
        if conversion.is_partly_parsed and is_better:
            return None
        self._found[earlier] = conversion
        return earlier

    def _converted_unit(self, unit: str, flags: Flags) -> Conversion:
        return super().get(Job(unit, flags)) or Conversion()

    def _store_group(self, group: HeaderGroup) -> str:
        key = digest_of(group)
        self._includers.put(key, key, group)
        return key

    def _load_group(self, key: str) -> HeaderGroup | None:
        stored = self._includers.get(key, key)
        return HeaderGroup(stored[0], tuple(stored[1])) if stored else None

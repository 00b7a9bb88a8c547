"""The result of converting one file, in a form that can be cached."""

from collections.abc import Mapping
from typing import Any, NamedTuple, Self

from hipify.diagnostics import Diagnostic
from hipify.rewrite.facts import Facts
from hipify.source.includes import Lookup


class Conversion(NamedTuple):
    # One character per byte. None when the file stays as it is.
    text: str | None = None
    diagnostics: tuple[Diagnostic, ...] = ()
    # For each library, how often the file names something of it.
    uses: Mapping[str, int] = {}
    # Libraries whose headers the file includes.
    libraries: tuple[str, ...] = ()
    support: tuple[str, ...] = ()
    # The digest of each project header that the file reaches.
    headers: Mapping[str, str] = {}
    other_files: Mapping[str, str] = {}
    lookups: tuple[Lookup, ...] = ()
    # The digest of the file as it was read.
    digest: str = ""
    facts: Facts = Facts()
    # False when something passing, such as a parse that timed out, shaped the result.
    is_repeatable: bool = True

    def as_json(self) -> list[Any]:
        return [*self[:-2], self.facts.as_lists()]

    @classmethod
    def from_json(cls, value: list[Any]) -> Self:
        text, diagnostics, uses, libraries, support, headers, others, lookups, digest, facts = value
        return cls(
            text,
            tuple(map(Diagnostic._make, diagnostics)),
            uses,
            tuple(libraries),
            tuple(support),
            headers,
            others,
            tuple(map(Lookup._make, lookups)),
            digest,
            Facts.from_lists(facts),
        )

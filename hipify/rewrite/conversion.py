"""The result of converting one file, in a form that can be cached."""

from collections.abc import Mapping
from typing import Any, NamedTuple, Self

from hipify.diagnostics import Code, Diagnostic
from hipify.semantics.facts import Facts
from hipify.syntax.includes import Lookup

UNREADABLE = Code(
    "HIP001",
    "unreadable",
    "error",
    "low",
    "The file or folder could not be read, so the output lacks it. The other files are converted.",
)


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

    def as_plain(self) -> dict[str, Any]:
        """The same in built-in types, which a `Store` takes."""
        return self._asdict() | {
            "diagnostics": list(map(tuple, self.diagnostics)),
            "lookups": list(map(tuple, self.lookups)),
            "facts": self.facts.as_plain(),
        }

    @classmethod
    def from_plain(cls, fields: dict[str, Any]) -> Self:
        return cls(**fields)._replace(
            diagnostics=tuple(map(Diagnostic._make, fields["diagnostics"])),
            lookups=tuple(map(Lookup._make, fields["lookups"])),
            facts=Facts.from_plain(fields["facts"]),
        )


def unreadable(path: str, reason: str | None) -> Conversion:
    diagnostic = UNREADABLE.at(
        path, 1, 1, f"cannot read it: {reason}", "Check its permissions, or exclude it"
    )
    return Conversion(diagnostics=(diagnostic,), is_repeatable=False)

"""The result of converting one file, in a form that can be cached."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple, Self

from hipify.diagnostics import Code, Diagnostic
from hipify.rewrite.compat import Alias, Compat, FormerArm
from hipify.semantics.facts import Facts
from hipify.semantics.setup import HeaderGroup
from hipify.support import as_system_header, published_text, with_dependencies
from hipify.syntax.includes import Lookup

UNREADABLE = Code(
    "HIP001",
    "unreadable",
    "error",
    "low",
    "The file or folder could not be read, so the output lacks it. The other files are converted.",
)

CONVERSION_FAILED = Code(
    "HIP006",
    "conversion-failed",
    "error",
    "medium",
    "hipify itself failed on this file, which is a bug. The file is copied unchanged, and the "
    "other files are converted. Please report it, with the message and the file.",
)


# A change to a header that only its includer can see the need for, in built-in types.
PlainFinding = tuple[Any, ...]


class Request(NamedTuple):
    header: str
    finding: PlainFinding
    # What to say if the header is not being converted.
    otherwise: Diagnostic


class Context(NamedTuple):
    """What a header learns from the files that include it."""

    facts: Facts = Facts()
    findings: tuple[PlainFinding, ...] = ()
    # One of those files.
    includer: str | None = None
    # In a tree for both vendors, the macros that other files cannot live with.
    refused_aliases: tuple[Alias, ...] = ()
    group: HeaderGroup | None = None
    # In such a tree, the AMD arms that an earlier conversion wrote in the file.
    former_arms: tuple[FormerArm, ...] = ()


class Dormant(NamedTuple):
    """A function or a macro that cannot be ported, and that is built only if it is used."""

    # "" for an overload that its name does not tell from the others.
    name: str
    first_line: int
    last_line: int


class Conversion(NamedTuple):
    # One character per byte. None when the file stays as it is.
    text: str | None = None
    diagnostics: tuple[Diagnostic, ...] = ()
    # Those that the settings or a comment keep from being reported.
    silenced: tuple[Diagnostic, ...] = ()
    # For each library, how often the file names something of it.
    uses: Mapping[str, int] = {}
    # Libraries whose headers the file includes.
    libraries: tuple[str, ...] = ()
    support: tuple[str, ...] = ()
    # The texts of the further support headers that declare what ROCm lacks.
    unported: Mapping[str, str] = {}
    # The project's headers that the file reaches, and any other files that shaped the result.
    headers: tuple[str, ...] = ()
    other_files: tuple[str, ...] = ()
    # The file's `#define` lines that its headers can see and that they use.
    header_settings: tuple[str, ...] = ()
    # Those of the file's own `#include` lines.
    lookups: tuple[Lookup, ...] = ()
    # The digest of the file as it was read.
    digest: str = ""
    facts: Facts = Facts()
    requests: tuple[Request, ...] = ()
    has_cuda: bool = False
    # For a C++ file that a host compiler built: whether ROCm's headers now take a HIP compiler.
    needs_hip_compiler: bool = False
    # Pairs of an old and a new line number, on both sides of each edit that adds or removes lines.
    line_pairs: tuple[tuple[int, int], ...] | None = None
    dormant: tuple[Dormant, ...] = ()
    # Headers that the file includes only with some macro defined, or with "" never on AMD.
    gated_includes: Mapping[str, str] = {}
    compat: Compat = Compat()
    # Whether some check was skipped, even if the note that says so is silenced or said elsewhere.
    is_partly_parsed: bool = False
    # False when something passing, such as a parse that timed out, shaped the result.
    is_repeatable: bool = True

    def without(self, unmet: Iterable[Request]) -> Self:
        """With a diagnostic for each request that no conversion of a header will meet."""
        further = sorted({request.otherwise for request in unmet})
        return self._replace(diagnostics=(*self.diagnostics, *further))

    def as_plain(self) -> dict[str, Any]:
        """The same in built-in types, which a `Store` takes."""
        return self._asdict() | {"facts": self.facts.as_plain()}

    @classmethod
    def from_plain(cls, fields: dict[str, Any]) -> Self:
        return cls(**fields)._replace(
            libraries=tuple(fields["libraries"]),
            support=tuple(fields["support"]),
            header_settings=tuple(fields["header_settings"]),
            diagnostics=tuple(map(Diagnostic._make, fields["diagnostics"])),
            silenced=tuple(map(Diagnostic._make, fields["silenced"])),
            line_pairs=_frozen(fields["line_pairs"]),
            lookups=tuple(map(Lookup._make, fields["lookups"])),
            requests=tuple(
                Request(header, _frozen(finding), Diagnostic(*rest))
                for header, finding, rest in fields["requests"]
            ),
            facts=Facts.from_plain(fields["facts"]),
            dormant=tuple(map(Dormant._make, fields["dormant"])),
            compat=Compat.from_plain(fields["compat"]),
        )


def support_texts(conversions: Iterable[Conversion]) -> dict[str, str]:
    """All the support headers that must be copied along, by name."""
    shipped: set[str] = set()
    texts: dict[str, str] = {}
    for conversion in conversions:
        shipped.update(conversion.support)
        texts |= {name: as_system_header(name, text) for name, text in conversion.unported.items()}
    return texts | {name: published_text(name) for name in with_dependencies(shipped)}


def _frozen(value: Any) -> Any:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value


def unreadable(path: str, reason: str | None) -> Conversion:
    diagnostic = UNREADABLE.at(
        path, 1, 1, f"cannot read it: {reason}", "Check its permissions, or exclude it"
    )
    return Conversion(diagnostics=(diagnostic,), is_repeatable=False)


def failure(path: str, cause: object) -> Conversion:
    diagnostic = CONVERSION_FAILED.at(
        path, 1, 1, f"hipify failed on this file ({cause})", "Please report it"
    )
    return Conversion(diagnostics=(diagnostic,), is_repeatable=False)

"""Findings that a file hands to its headers, in a form that can be cached."""

from collections.abc import Iterator

from hipify.diagnostics import Code
from hipify.rewrite.conversion import PlainFinding, Request
from hipify.rules.findings import Edit, Fix, InFile, Need, Problem, Span
from hipify.rules.unit import Unit
from hipify.syntax.encoding import as_readable

HEADER_NEEDS_CHANGE = Code(
    "HIP115",
    "header-needs-change",
    "warning",
    "low",
    "A template or a macro in a header needs a change for the types that a source file gives it, "
    "and the header is not part of this conversion. Converted alone, the header would not show the "
    "need. Convert the two together.",
)


def requests(unit: Unit, findings: list[InFile]) -> Iterator[Request]:
    for path, finding in dict.fromkeys(findings):
        source = unit.source_of(path)
        if isinstance(finding, Problem):
            code, offset = finding.code, source.starts[finding.token]
            texts = tuple(map(as_readable, (finding.message, finding.way_out)))
        else:
            code = HEADER_NEEDS_CHANGE
            part = finding.parts[0]
            offset = part.start if isinstance(part, Edit) else source.starts[part.token]
            message = "this needs a change for the types that a source file gives it"
            texts = (message, "Convert the header together with the files that include it")
        if code.id not in unit.settings.ignore:
            yield Request(path, _plain(finding), code.at(path, *source.position(offset), *texts))


def _plain(finding: Fix | Problem) -> PlainFinding:
    if isinstance(finding, Problem):
        return ("problem", tuple(finding.code), *finding[1:])
    edits = (
        (start, end, tuple(piece if isinstance(piece, str) else tuple(piece) for piece in pieces))
        for start, end, pieces in (part for part in finding.parts if isinstance(part, Edit))
    )
    needs = (tuple(part) for part in finding.parts if isinstance(part, Need))
    return ("fix", tuple(edits), tuple(needs))


def from_plain(plain: PlainFinding) -> Fix | Problem:
    form, first, *rest = plain
    if form == "problem":
        return Problem(Code(*first), *rest)
    edits = (
        Edit(
            start, end, tuple(piece if isinstance(piece, str) else Span(*piece) for piece in pieces)
        )
        for start, end, pieces in first
    )
    return Fix((*edits, *map(Need._make, rest[0])))

"""Sums up a conversion: how much is done by itself, and what is left for a person."""

import os
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, get_args

from hipify.diagnostics import Diagnostic, Effort
from hipify.diagnostics.grouping import QUOTED_NAME, cause_of
from hipify.project.tree import ConvertedFile, Tree
from hipify.report.catalogue import all_codes
from hipify.report.comparison import Row, align, hunks, split_lines
from hipify.semantics.reading import MAX_BYTES
from hipify.support import SUPPORT_FOLDER
from hipify.syntax.encoding import BYTE_ORDER_MARK, as_readable, decode
from hipify.tables import Tables

Status = Literal["automatic", "review", "manual"]


class Tally(NamedTuple):
    """How many things convert by themselves, have a warning, and have an error."""

    automatic: int = 0
    review: int = 0
    manual: int = 0

    @property
    def percent_automatic(self) -> float:
        """Rounded down, so that 100 means all."""
        return 1000 * self.automatic // sum(self) / 10 if sum(self) else 100.0


@dataclass(frozen=True)
class FileReport:
    path: str
    # Its path in a converted copy.
    output: str
    status: Status
    lines: Tally
    diagnostics: tuple[Diagnostic, ...]
    # Errors and warnings that the settings or a comment silence. They count as work to review.
    silenced: tuple[Diagnostic, ...]
    hunks: list[list[Row]]


@dataclass(frozen=True)
class LibraryReport:
    name: str
    title: str
    uses: Tally


@dataclass(frozen=True)
class Cause:
    """Diagnostics that differ only in the names that they quote, and so share a way out."""

    effort: Effort
    explanation: str
    names: tuple[str, ...]
    diagnostics: tuple[Diagnostic, ...]

    @property
    def example(self) -> Diagnostic:
        return self.diagnostics[0]

    @property
    def places(self) -> list[tuple[str, int]]:
        return list(dict.fromkeys((each.file, each.line) for each in self.diagnostics))


@dataclass(frozen=True)
class Assessment:
    """`files` leaves out those with nothing to change or to say. Paths start at `root`."""

    root: str
    files_read: int
    files: list[FileReport]
    libraries: list[LibraryReport]
    causes: list[Cause]
    excluded: list[str]
    # The support headers that a converted copy gains.
    added: list[str]

    @property
    def silenced(self) -> Counter[str]:
        return Counter(each.code for file in self.files for each in file.silenced)

    @property
    def file_tally(self) -> Tally:
        return Tally(**Counter(str(file.status) for file in self.files))

    @property
    def line_tally(self) -> Tally:
        return Tally(*map(sum, zip(*(file.lines for file in self.files), strict=True)))


def assess(tree: Tree, tables: Tables) -> Assessment:
    read = [file for file in tree.files if file.conversion is not None]
    files = [
        _file_report(file, os.path.relpath(file.source, tree.root))
        for file in read
        if _concerns_port(file)
    ]
    findings = [found for file in files for found in file.diagnostics if found.severity != "note"]
    silenced = [found._replace(severity="warning") for file in files for found in file.silenced]
    uses: Counter[str] = Counter()
    for file in read:
        uses.update(file.uses)
    return Assessment(
        tree.root,
        len(read),
        files,
        _libraries(uses, [*findings, *silenced], tables),
        _causes(findings),
        [os.path.relpath(path, tree.root) for path in tree.excluded],
        [f"{SUPPORT_FOLDER}/{name}" for name in tree.support],
    )


def _concerns_port(file: ConvertedFile) -> bool:
    assert file.conversion
    has_findings = file.diagnostics or file.conversion.silenced
    return bool(file.data is not None or has_findings or file.uses or file.conversion.has_cuda)


def _file_report(file: ConvertedFile, path: str) -> FileReport:
    assert file.conversion
    diagnostics = tuple(found._replace(file=path) for found in file.diagnostics)
    silenced = tuple(
        found._replace(file=path) for found in file.conversion.silenced if found.severity != "note"
    )
    try:
        with open(file.source, "rb") as stream:
            old = _lines(stream.read(MAX_BYTES))
    except OSError:
        old = []
    if file.data is None:
        rows = list(align(old, old, ()))
    else:
        rows = list(align(old, _lines(file.data), file.conversion.line_pairs))
    manual = {found.line for found in diagnostics if found.severity == "error"}
    review = {found.line for found in diagnostics if found.severity == "warning"}
    review = review.union(found.line for found in silenced) - manual
    flagged = manual | review
    automatic = sum(row.is_changed and row.old_number not in flagged for row in rows)
    status: Status = "manual" if manual else "review" if review else "automatic"
    shown = hunks(rows, {found.line for found in (*diagnostics, *silenced)})
    lines = Tally(automatic, len(review), len(manual))
    return FileReport(path, file.output, status, lines, diagnostics, silenced, shown)


def _lines(data: bytes) -> list[str]:
    text = decoded.text.removeprefix(BYTE_ORDER_MARK) if (decoded := decode(data)) else ""
    return list(map(as_readable, split_lines(text)))


def _libraries(
    uses: Counter[str], findings: Iterable[Diagnostic], tables: Tables
) -> list[LibraryReport]:
    """A finding counts against a library when the first name that it quotes is the library's."""
    flagged: dict[str, Counter[str]] = {name: Counter() for name in uses}
    for finding in findings:
        name = _subject(finding)
        if row := tables.row(name) or tables.header(name):
            flagged.setdefault(row.library, Counter())[finding.severity] += 1
    reports = [
        LibraryReport(
            name,
            tables.libraries[name].title,
            Tally(max(uses[name] - counts.total(), 0), counts["warning"], counts["error"]),
        )
        for name, counts in flagged.items()
    ]
    return sorted(reports, key=lambda library: (-sum(library.uses), library.name))


def _causes(findings: Sequence[Diagnostic]) -> list[Cause]:
    """Errors first, then the hardest, then the most frequent."""
    groups = defaultdict(list)
    for finding in findings:
        groups[cause_of(finding)].append(finding)
    codes = all_codes() if findings else {}
    causes = [
        Cause(
            codes[code].effort,
            codes[code].explanation,
            tuple(filter(None, dict.fromkeys(map(_subject, group)))),
            tuple(group),
        )
        for (code, _, _), group in groups.items()
    ]
    return sorted(
        causes,
        key=lambda cause: (
            cause.example.severity != "error",
            -get_args(Effort).index(cause.effort),
            -len(cause.places),
        ),
    )


def _subject(finding: Diagnostic) -> str:
    quoted = QUOTED_NAME.search(finding.message)
    return quoted[1] if quoted else ""

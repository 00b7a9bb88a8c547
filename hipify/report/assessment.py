"""Sums up a conversion: how much is done by itself, and what is left for a person."""

import os
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, get_args

from hipify.diagnostics import Diagnostic, Effort
from hipify.diagnostics.grouping import QUOTED_NAME, cause_of
from hipify.project.tree import ConvertedFile, Tree
from hipify.report.catalogue import all_codes
from hipify.report.comparison import Row, hunks
from hipify.report.programs import Verification
from hipify.report.source_text import rows_of
from hipify.support import SUPPORT_FOLDER
from hipify.tables import Tables
from hipify.tables.rows import literal_starts

Status = Literal["automatic", "review", "manual"]
_QUALIFIED_NAME = re.compile(r"\w+(?:::\w+)*")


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
    # Lines that stay as they are only because a library is skipped. They too are to review.
    skipped_lines: tuple[int, ...]
    # False for a file that is here only because a verification names it. It counts in no share.
    has_cuda: bool
    # The CUDA names in it, whether or not they change.
    names: tuple[str, ...]
    hunks: list[list[Row]]


@dataclass(frozen=True)
class LibraryReport:
    name: str
    title: str
    uses: Tally
    is_skipped: bool = False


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
        return list(dict.fromkeys((found.file, found.line) for found in self.diagnostics))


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
    def cuda_files(self) -> list[FileReport]:
        return [file for file in self.files if file.has_cuda]

    @property
    def skipped(self) -> list[LibraryReport]:
        return [library for library in self.libraries if library.is_skipped]

    @property
    def silenced(self) -> Counter[str]:
        return Counter(found.code for file in self.files for found in file.silenced)

    @property
    def file_tally(self) -> Tally:
        return Tally(**Counter(str(file.status) for file in self.cuda_files))

    @property
    def line_tally(self) -> Tally:
        return Tally(*map(sum, zip(*(file.lines for file in self.cuda_files), strict=True)))


class Skipped(NamedTuple):
    """The libraries that the settings skip, and the conversion that skips none."""

    libraries: Sequence[str]
    unskipped: Tree


@dataclass
class _VerifiedLines:
    """The lines of one file that a verification names. Line 0 stands for the whole file."""

    failed: set[int] = field(default_factory=set)
    doubted: set[int] = field(default_factory=set)
    mentioned: set[int] = field(default_factory=set)


def assess(
    tree: Tree,
    tables: Tables,
    verification: Verification | None = None,
    skipped: Skipped | None = None,
) -> Assessment:
    skipped = skipped or Skipped((), tree)
    unskipped = {file.source: file for file in skipped.unskipped.files if file.conversion}
    verified = _verified_lines(verification or Verification())
    read = [file for file in tree.files if file.conversion is not None]
    files = []
    uses: Counter[str] = Counter()
    for file in read:
        path = os.path.relpath(file.source, tree.root)
        whole = unskipped.get(file.source, file)
        uses.update(whole.uses)
        if _concerns_port(file) or _concerns_port(whole) or path in verified:
            files.append(_file_report(file, whole, path, verified[path], tables))
    findings = [found for file in files for found in file.diagnostics if found.severity != "note"]
    silenced = [found._replace(severity="warning") for file in files for found in file.silenced]
    return Assessment(
        tree.root,
        len(read),
        files,
        _libraries(uses, [*findings, *silenced], tables, skipped.libraries),
        _causes(findings),
        [os.path.relpath(path, tree.root) for path in tree.excluded],
        [f"{SUPPORT_FOLDER}/{name}" for name in tree.support],
    )


def _verified_lines(verification: Verification) -> defaultdict[str, _VerifiedLines]:
    verified: defaultdict[str, _VerifiedLines] = defaultdict(_VerifiedLines)
    for problem in verification.problems:
        errors = ((error.file, error.line) for error in problem.build_errors)
        for file, line in (*problem.places, *errors):
            lines = (
                verified[file].failed if problem.standing == "failed" else verified[file].doubted
            )
            lines.add(line)
        for file, line in problem.mentions:
            verified[file].mentioned.add(line)
    return verified


def _concerns_port(file: ConvertedFile) -> bool:
    assert file.conversion
    has_findings = file.diagnostics or file.conversion.silenced
    return bool(file.data is not None or has_findings or file.uses or file.conversion.has_cuda)


def _file_report(
    file: ConvertedFile, whole: ConvertedFile, path: str, verified: _VerifiedLines, tables: Tables
) -> FileReport:
    """`whole` is the file's conversion with no library skipped."""
    assert file.conversion
    diagnostics = tuple(found._replace(file=path) for found in file.diagnostics)
    silenced = tuple(
        found._replace(file=path) for found in file.conversion.silenced if found.severity != "note"
    )
    rows = rows_of(file)
    skipped = _skipped_lines(file, rows, whole)
    manual = {found.line for found in diagnostics if found.severity == "error"} | verified.failed
    review = {found.line for found in diagnostics if found.severity == "warning"}
    review = review.union((found.line for found in silenced), skipped, verified.doubted) - manual
    status: Status = "manual" if manual else "review" if review else "automatic"
    flagged = (manual | review) - {0}
    automatic = sum(row.is_changed and row.old_number not in flagged for row in rows)
    return FileReport(
        path,
        file.output,
        status,
        Tally(automatic, len(review & flagged), len(manual & flagged)),
        diagnostics,
        silenced,
        tuple(sorted(skipped)),
        _concerns_port(file) or _concerns_port(whole),
        _cuda_names(rows, tables),
        hunks(rows, flagged.union(verified.mentioned, (found.line for found in diagnostics))),
    )


def _skipped_lines(file: ConvertedFile, rows: Sequence[Row], whole: ConvertedFile) -> set[int]:
    """The lines that the whole conversion changes further, or has more to say about."""
    known = set(file.diagnostics)
    lines = {
        found.line for found in whole.diagnostics if found.severity != "note" and found not in known
    }
    if whole.data != file.data:
        converted = {row.old_number: row.new for row in rows}
        changed = (row for row in rows_of(whole) if row.old_number and row.is_changed)
        lines.update(row.old_number for row in changed if row.new != converted.get(row.old_number))
    return lines


def _cuda_names(rows: Sequence[Row], tables: Tables) -> tuple[str, ...]:
    words = frozenset(_QUALIFIED_NAME.findall("\n".join(row.old for row in rows)))
    patterns = (pattern for library in tables.libraries.values() for pattern in library.unchanged)
    # Kernel built-ins that HIP shares, such as `__syncthreads`, are in no table.
    starts = ("__", *literal_starts(patterns))
    kept = {word for word in words if word.startswith(starts)}
    return tuple(sorted(kept | tables.words_among(words)))


def _libraries(
    uses: Counter[str], findings: Iterable[Diagnostic], tables: Tables, skipped: Sequence[str]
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
        if name not in skipped
    ]
    reports += [
        LibraryReport(name, tables.libraries[name].title, Tally(review=uses[name]), is_skipped=True)
        for name in set(skipped)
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

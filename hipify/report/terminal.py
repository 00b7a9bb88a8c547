"""The report as plain text."""

import re
from collections.abc import Iterable, Iterator, Sequence

from hipify.report.assessment import Assessment, Cause, LibraryReport, Tally
from hipify.report.places import places_in, plain
from hipify.report.programs import STANDING_LABELS, Output, Result, Verification

BAR_WIDTH = 24
MOST_CAUSES = 10
MOST_FILES = 10
MOST_BUILD_ERRORS = 5
MOST_EXAMPLES = 2
MOST_OUTPUT_LINES = 4
LONGEST_OUTPUT_LINE = 200
CONTROL_CODES = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def as_text(assessment: Assessment, verification: Verification) -> str:
    sections = (
        _summary(assessment),
        _left_out(assessment),
        _libraries(assessment.libraries),
        _causes(assessment.causes),
        _files(assessment),
        _verification(verification),
    )
    text = "\n\n".join(filter(None, map("\n".join, sections)))
    return CONTROL_CODES.sub("?", text) + "\n"


def _summary(assessment: Assessment) -> Iterator[str]:
    yield f"Port of {assessment.root}"
    files = assessment.cuda_files
    yield f"Files read: {assessment.files_read:,}. With CUDA in them: {len(files):,}."
    if files:
        yield ""
        tallies = {"Files": assessment.file_tally, "Lines to change": assessment.line_tally}
        rows = [(name, *_counts(tally), _percent(tally)) for name, tally in tallies.items()]
        yield from _table(("", "By itself", "To review", "By hand", "Share"), rows, numbers=4)


def _left_out(assessment: Assessment) -> Iterator[str]:
    if silenced := assessment.silenced:
        codes = ", ".join(f"{code} ({count:,})" for code, count in sorted(silenced.items()))
        yield f"Ignored, and counted as to review: {codes}"
    if assessment.skipped:
        names = ", ".join(library.name for library in assessment.skipped)
        yield f"Skipped, so left as CUDA and counted as to review: {names}"
    if assessment.excluded:
        yield f"Excluded, and not counted: {_some(assessment.excluded)}"


def _libraries(libraries: Sequence[LibraryReport]) -> Iterator[str]:
    if libraries:
        most = max(sum(library.uses) for library in libraries)
        rows = [
            (_title(library), *_counts(library.uses), _bar(library.uses, most))
            for library in libraries
        ]
        heads = ("Uses by library", "By itself #", "To review ?", "By hand !", "")
        yield from _table(heads, rows, numbers=3)


def _title(library: LibraryReport) -> str:
    return f"{library.title} (skipped)" if library.is_skipped else library.title


def _bar(tally: Tally, most: int) -> str:
    """A part that is not empty gets at least one mark."""
    widths = (max(round(BAR_WIDTH * count / most), 1) if count else 0 for count in tally)
    return "".join(mark * width for mark, width in zip("#?!", widths, strict=True))


def _causes(causes: Sequence[Cause]) -> Iterator[str]:
    if causes:
        yield "What needs a person"
    for cause in causes[:MOST_CAUSES]:
        example = cause.example
        yield f"  {example.severity} {example.code}, {cause.effort} effort: {example.message}"
        if len(cause.names) > 1:
            yield f"    Also:    {_some(cause.names[1:])}"
        if example.way_out:
            yield f"    Way out: {example.way_out}"
        yield f"    Where:   {_some([f'{file}:{line}' for file, line in cause.places])}"
    if len(causes) > MOST_CAUSES:
        yield f"  ... and {len(causes) - MOST_CAUSES} more; `-o report.html` shows them all"


def _files(assessment: Assessment) -> Iterator[str]:
    files = [file for file in assessment.files if file.status != "automatic"]
    files.sort(key=lambda file: (-file.lines.manual, -file.lines.review))
    if files:
        rows = [(file.path, *_counts(file.lines)) for file in files[:MOST_FILES]]
        heads = ("Lines in the hardest files", "By itself", "To review", "By hand")
        yield from _table(heads, rows, numbers=3)


def _verification(verification: Verification) -> Iterator[str]:
    if not verification.programs:
        return
    yield f"Verification: {' '.join(verification.headline)}"
    counts = verification.counts.items()
    yield "  " + ", ".join(f"{count:,} {STANDING_LABELS[name]}" for name, count in counts if count)
    for program in verification.programs:
        for result in program.results:
            if result.is_problem:
                yield from _problem(program.name, result)
    if devices := sorted({run.device for run in verification.runs if run.device}):
        yield f"  Ran on the {' and the '.join(devices)}."
    if verification.caveat:
        yield f"  {verification.caveat}"


def _problem(name: str, result: Result) -> Iterator[str]:
    yield f"  {name} [{', '.join(result.architectures)}] {result.verdict} at {result.stage}"
    if result.expected_failure:
        yield f"    Expected to fail: {result.expected_failure}"
    if errors := result.build_errors:
        yield from (f"    {error}" for error in errors[:MOST_BUILD_ERRORS])
        if len(errors) > MOST_BUILD_ERRORS:
            yield f"    ... and {len(errors) - MOST_BUILD_ERRORS} more"
    else:
        for line in (*plain(result.detail).splitlines(), *result.comparison.splitlines()):
            yield f"    {line}"
        for output in () if places_in(result.detail) else result.outputs:
            yield from _excerpt(output, from_start=result.stage != "run")
    if result.diagnostics:
        findings = [f"{found.code} at {found.file}:{found.line}" for found in result.diagnostics]
        yield f"    The conversion reported {_some(findings)}"


def _excerpt(output: Output, from_start: bool) -> Iterator[str]:
    lines = plain(output.text).expandtabs().split("\n")
    if len(lines) > MOST_OUTPUT_LINES:
        part = "first" if from_start else "last"
        yield f"    {output.title}, the {part} {MOST_OUTPUT_LINES} of {len(lines):,} lines:"
    else:
        yield f"    {output.title}:"
    for line in lines[:MOST_OUTPUT_LINES] if from_start else lines[-MOST_OUTPUT_LINES:]:
        mark = "..." if len(line) > LONGEST_OUTPUT_LINE else ""
        yield f"      {line[:LONGEST_OUTPUT_LINE]}{mark}"


def _table(heads: Sequence[str], rows: Iterable[Sequence[str]], numbers: int) -> Iterator[str]:
    """The `numbers` columns after the first are aligned to the right."""
    lines = [heads, *((f"  {first}", *rest) for first, *rest in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        cells = (
            cell.rjust(width) if 0 < index <= numbers else cell.ljust(width)
            for index, (cell, width) in enumerate(zip(line, widths, strict=True))
        )
        yield "  ".join(cells).rstrip()


def _counts(tally: Tally) -> list[str]:
    return [f"{count:,}" for count in tally]


def _percent(tally: Tally) -> str:
    return f"{tally.percent_automatic:g}%"


def _some(items: Sequence[str]) -> str:
    more = f" and {len(items) - MOST_EXAMPLES} more" if len(items) > MOST_EXAMPLES else ""
    return ", ".join(items[:MOST_EXAMPLES]) + more

"""The report as plain text."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from hipify.report.assessment import Assessment, Cause, LibraryReport, Tally
from hipify.report.verification import Verification

BAR_WIDTH = 24
MOST_CAUSES = 10
MOST_FILES = 10
MOST_EXAMPLES = 2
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
    yield f"Files read: {assessment.files_read:,}. With CUDA in them: {len(assessment.files):,}."
    if assessment.files:
        yield ""
        tallies = {"Files": assessment.file_tally, "Lines to change": assessment.line_tally}
        rows = [(name, *_counts(tally), _percent(tally)) for name, tally in tallies.items()]
        yield from _table(("", "By itself", "To review", "By hand", "Share"), rows, numbers=4)


def _left_out(assessment: Assessment) -> Iterator[str]:
    if silenced := assessment.silenced:
        codes = ", ".join(f"{code} ({count:,})" for code, count in sorted(silenced.items()))
        yield f"Ignored, and counted as to review: {codes}"
    if assessment.excluded:
        yield f"Excluded, and not counted: {_some(assessment.excluded)}"


def _libraries(libraries: Sequence[LibraryReport]) -> Iterator[str]:
    if libraries:
        most = max(sum(library.uses) for library in libraries)
        rows = [(each.title, *_counts(each.uses), _bar(each.uses, most)) for each in libraries]
        heads = ("Uses by library", "By itself #", "To review ?", "By hand !", "")
        yield from _table(heads, rows, numbers=3)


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
    programs = verification.programs
    counts = Counter((each.verdict, each.stage, each.device) for each in programs)
    if programs:
        yield "Verification"
    for (verdict, stage, device), count in counts.most_common():
        yield f"  {count} {verdict} at {stage}" + (f", on the {device}" if device else "")
    for program in programs:
        if not program.acceptable or program.expected_failure:
            reason = program.expected_failure or program.detail
            yield f"  {program.name} [{program.architectures}] {program.verdict}: {reason}"
            yield from (f"      {line}" for line in program.output.splitlines()[-MOST_EXAMPLES:])
    if verification.caveat:
        yield f"  {verification.caveat}"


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

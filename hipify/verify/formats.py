"""Results as a table for people, and as JSON, JUnit XML and diagnostics for machines."""

import json
import re
from collections import Counter
from collections.abc import Sequence, Set
from dataclasses import asdict
from typing import Any
from xml.etree import ElementTree

from hipify.diagnostics import Code, Diagnostic
from hipify.verify.build_errors import is_build_error
from hipify.verify.results import Location, Outcome, Result, Stage

FAILED_VERIFICATION = Code(
    "HIP710",
    "failed-verification",
    "error",
    "high",
    "`hipify verify` failed a program for a reason other than an error of its build, such as a "
    "fault, a race or a wrong result. Only SARIF uses this code. It stands on the line that the "
    "failure names, or else at the top of the program's main file.",
)

FORMAT_VERSION = 1
SOFTWARE_DEVICE_CAVEAT = (
    "The software device cannot show speed or the last bit of approximate instructions,"
    " and shows races only with --races."
)
MOST_SHOWN_LINES = 15
MOST_SHOWN_DIAGNOSTICS = 8
MOST_SHOWN_BUILD_ERRORS = 30
MOST_STORED_CHARACTERS = 64_000
LONGEST_NOTE = 90
LEADING_FOLDERS = re.compile(r"^/[^:]*/")
# What XML cannot hold and a terminal should not be sent: control codes and stray surrogates.
UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def as_text(results: Sequence[Result], toolchain: str, verbose: bool = False) -> str:
    """The evidence for each failure, then the table, so that the table is what stays on screen."""
    explained = [
        result for result in results if verbose or not result.acceptable or _undecided(result)
    ]
    shown: set[Diagnostic] = set()
    parts = []
    for result in explained:
        parts.append(_evidence(result, shown, verbose))
        shown.update(result.diagnostics)
    parts += [_table(results), _summary(results, toolchain)]
    return printable("\n\n".join(parts)) + "\n"


def _undecided(result: Result) -> list[str]:
    comparison = result.comparison
    return list(map(comparison.describe, comparison.undecided)) if comparison else []


def _evidence(result: Result, shown: Set[Diagnostic] = frozenset(), verbose: bool = False) -> str:
    """`shown` has the diagnostics of earlier results, such as the same program on another GPU."""
    lines = [f"--- {_label(result)}: {result.verdict} at {result.stage}"]
    lines += _undecided(result)
    if lines[1:] and result.acceptable:
        return "\n".join(lines)
    if not any(map(is_build_error, result.diagnostics)):
        if result.detail not in result.log:
            lines.append(result.detail)
        is_build_log = result.stage is not Stage.RUN
        lines += _excerpt(result.stdout, from_start=False) + _excerpt(result.log, is_build_log)
    elif shown >= set(result.diagnostics):
        return f"{lines[0]}, with the errors above"
    else:
        lines += _build_errors(result, shown, verbose)
    findings = sorted(
        (
            found
            for found in result.diagnostics
            if found.severity != "note" and not is_build_error(found)
        ),
        key=lambda diagnostic: diagnostic.severity != "error",
    )
    if findings:
        lines.append("The conversion reported:")
        lines += _excerpt("\n".join(map(str, findings)), True, MOST_SHOWN_DIAGNOSTICS)
    elif result.outcome in (Outcome.FAILED, Outcome.TIMED_OUT):
        lines.append("The conversion reported no error or warning.")
    return "\n".join(lines)


def _build_errors(result: Result, shown: Set[Diagnostic], verbose: bool) -> list[str]:
    errors = list(filter(is_build_error, result.diagnostics))
    lines = [str(error) for error in errors if error not in shown]
    if (repeated := len(errors) - len(lines)) > 0:
        lines.append(f"... and {repeated} of the errors above")
    if not verbose and (more := len(lines) - MOST_SHOWN_BUILD_ERRORS) > 0:
        lines[-more:] = [f"... {more} more; -v shows them, and the log"]
    log = _shortened(result.log).splitlines() if verbose else []
    return [
        *(f"    {line}" for line in log),
        "The build reported:",
        *(f"    {line}" for line in lines),
    ]


def _excerpt(text: str, from_start: bool, count: int = MOST_SHOWN_LINES) -> list[str]:
    lines = text.strip("\n").splitlines()
    if len(lines) > count:
        gap = f"... {len(lines) - count} more"
        lines = [*lines[:count], gap] if from_start else [gap, *lines[-count:]]
    return [f"    {line[:400]}" for line in lines]


def _table(results: Sequence[Result]) -> str:
    rows = [("Program", "Arch", "Stage", "Outcome", "Time", "Notes")]
    for result in results:
        architectures = ",".join(result.architectures)
        seconds = f"{result.seconds:.1f} s"
        rows.append(
            (result.name, architectures, result.stage, result.verdict, seconds, _notes(result))
        )
    return aligned(rows)


def aligned(rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join(
        "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip()
        for row in rows
    )


def _notes(result: Result) -> str:
    note = " ".join((result.expected_failure or result.flaky or result.detail).split())
    note = LEADING_FOLDERS.sub("", note)
    if len(note) > LONGEST_NOTE:
        note = f"{note[:LONGEST_NOTE]}..."
    codes = sorted({found.code for found in result.diagnostics if found.severity == "error"})
    return f"{note} [{' '.join(codes)}]".strip() if codes else note


def _summary(results: Sequence[Result], toolchain: str) -> str:
    counts = Counter(result.verdict for result in results)
    tally = "; ".join(f"{count} {verdict}" for verdict, count in counts.most_common())
    devices = sorted({result.device for result in results if result.device})
    where = f"Ran on the {' and the '.join(devices)}." if devices else "Nothing was run."
    lines = [f"{tally or 'No programs'}. Toolchain: {toolchain}. {where}"]
    if "software device" in devices:
        lines.append(SOFTWARE_DEVICE_CAVEAT)
    lines += (f"{caveat}." for caveat in sorted({result.caveat for result in results} - {""}))
    return "\n".join(lines)


def as_json(results: Sequence[Result], toolchain: str) -> str:
    document = {
        "version": FORMAT_VERSION,
        "toolchain": toolchain,
        "acceptable": all(result.acceptable for result in results),
        "programs": list(map(_program_entry, results)),
    }
    if any(result.device == "software device" for result in results):
        document["caveat"] = SOFTWARE_DEVICE_CAVEAT
    return json.dumps(document, indent=2) + "\n"


def _program_entry(result: Result) -> dict[str, Any]:
    return {
        "name": result.name,
        "path": str(result.path),
        "architectures": result.architectures,
        "stage": result.stage,
        "outcome": result.outcome,
        "verdict": result.verdict,
        "acceptable": result.acceptable,
        "detail": result.detail,
        "device": result.device or None,
        "attempts": result.attempts,
        "flaky": result.flaky or None,
        "expected_failure": result.expected_failure or None,
        "cut_short": result.cut_short or None,
        "caveat": result.caveat or None,
        "comparison": result.comparison
        and {"verdict": result.comparison.verdict, **asdict(result.comparison)},
        "locations": [{"path": str(path), "line": line} for path, line in result.locations],
        "seconds": round(result.seconds, 2),
        "stdout": _shortened(result.stdout),
        "log": _shortened(result.log),
        "diagnostics": [diagnostic._asdict() for diagnostic in result.diagnostics],
    }


def as_diagnostics(results: Sequence[Result]) -> list[Diagnostic]:
    """What conversions reported, and why results are not acceptable. Each comes once."""
    found = []
    for result in results:
        found += [
            diagnostic
            for diagnostic in result.diagnostics
            if not (result.acceptable and is_build_error(diagnostic))
        ]
        if not result.acceptable and not any(map(is_build_error, result.diagnostics)):
            path, line = next(iter(result.locations), Location(result.path, 1))
            message = ": ".join(filter(None, (f"{result.name} {result.verdict}", result.detail)))
            found.append(FAILED_VERIFICATION.at(path, line, 1, printable(message)))
    return list(dict.fromkeys(found))


def as_junit(results: Sequence[Result], toolchain: str) -> str:
    suite = ElementTree.Element("testsuite", name="hipify verify", tests=str(len(results)))
    properties = ElementTree.SubElement(suite, "properties")
    ElementTree.SubElement(properties, "property", name="toolchain", value=printable(toolchain))
    suite.extend(map(_test_case, results))
    for attribute, tag in (("failures", "failure"), ("errors", "error"), ("skipped", "skipped")):
        suite.set(attribute, str(len(suite.findall(f"testcase/{tag}"))))
    suite.set("time", f"{sum(result.seconds for result in results):.2f}")
    root = ElementTree.Element("testsuites")
    root.append(suite)
    ElementTree.indent(root)
    return ElementTree.tostring(root, "unicode", xml_declaration=True) + "\n"


def _test_case(result: Result) -> ElementTree.Element:
    case = ElementTree.Element(
        "testcase",
        name=printable(_label(result)),
        classname=printable(result.device or "build"),
        time=f"{result.seconds:.2f}",
    )
    if not result.acceptable:
        tag = "error" if result.outcome is Outcome.UNSUPPORTED else "failure"
    elif result.outcome is not Outcome.PASSED or _undecided(result):
        tag = "skipped"
    else:
        tag = "flakyFailure" if result.flaky else ""
    if tag:
        reason = result.expected_failure or result.flaky or result.detail
        message = printable(f"{result.verdict}: {reason}")
        ElementTree.SubElement(case, tag, message=message).text = printable(_evidence(result))
    if result.cut_short or result.comparison:
        properties = ElementTree.SubElement(case, "properties")
        ElementTree.SubElement(properties, "property", name="trace", value=printable(result.detail))
    for tag, text in (("system-out", result.stdout), ("system-err", result.log)):
        if text:
            ElementTree.SubElement(case, tag).text = printable(_shortened(text))
    return case


def _label(result: Result) -> str:
    return f"{result.name} [{','.join(result.architectures)}]"


def _shortened(text: str) -> str:
    half = MOST_STORED_CHARACTERS // 2
    return text if len(text) <= 2 * half else f"{text[:half]}\n...\n{text[-half:]}"


def printable(text: str) -> str:
    return UNPRINTABLE.sub("\ufffd", text.replace("\r\n", "\n"))

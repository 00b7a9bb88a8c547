"""Reads the JSON that `hipify verify` writes, whichever release wrote it."""

import re
from pathlib import Path
from typing import Any, NamedTuple

from hipify.diagnostics import Diagnostic
from hipify.report.documents import json_output

FORMAT_VERSION = 1
# Colours, cursor movements, titles and links. A `detail` may quote them in Python's notation.
_ESCAPE_SEQUENCE = re.compile(
    r"(?:\x1b|\\x1b)(?:\[[0-?]*[ -/]*[@-~]|\([0-B])|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)"
)


class Run(NamedTuple):
    """One program on one GPU. Paths are those of the machine that verified it."""

    name: str
    path: str
    architectures: tuple[str, ...]
    stage: str
    outcome: str
    verdict: str
    acceptable: bool
    detail: str
    device: str
    # The manifest's reason, if it expects a failure.
    expected_failure: str
    # What the run was compared with, if it differs from that or is undecided.
    reference: str
    # The reference's value at the difference.
    reference_value: str
    # Each as PATH:LINE, the main one first.
    locations: tuple[str, ...]
    stdout: str
    log: str
    # The errors and warnings of the program's build and of its conversion.
    diagnostics: tuple[Diagnostic, ...]


class Results(NamedTuple):
    """`caveat` says what the device that ran the programs cannot show."""

    runs: list[Run]
    caveat: str


def read_results(paths: list[Path]) -> Results:
    """Joins several files, such as one from each shard. A run that repeats another is dropped."""
    runs: list[Run] = []
    caveat = ""
    for path in paths:
        with json_output(path, "verify", FORMAT_VERSION) as document:
            caveat = str(document.get("caveat", caveat))
            runs += map(_run, document["programs"])
    return Results(list(dict.fromkeys(runs)), caveat)


def _run(entry: dict[str, Any]) -> Run:
    comparison = entry.get("comparison") or {}
    difference = comparison.get("difference")
    findings = [difference] if difference else comparison.get("undecided", [])
    outcome = str(entry.get("outcome", ""))
    # The output and the diagnostics are evidence for a failure, and of no interest after a pass.
    evidence = {} if outcome == "passed" else entry
    diagnostics = map(_diagnostic, evidence.get("diagnostics", ()))
    return Run(
        name=str(entry["name"]),
        path=str(entry.get("path", "")),
        architectures=tuple(map(str, entry["architectures"])),
        stage=str(entry["stage"]),
        outcome=outcome,
        verdict=str(entry["verdict"]),
        acceptable=entry["acceptable"] is True,
        detail=_as_displayed(entry["detail"]),
        device=str(entry["device"] or ""),
        expected_failure=str(entry.get("expected_failure") or ""),
        reference=str(comparison["reference"]) if findings else "",
        reference_value=str(findings[0].get("expected", "")) if findings else "",
        locations=_locations(entry, findings),
        stdout=_as_displayed(evidence.get("stdout")),
        log=_as_displayed(evidence.get("log")),
        diagnostics=tuple(found for found in diagnostics if found.severity != "note"),
    )


def _locations(entry: dict[str, Any], findings: list[dict[str, Any]]) -> tuple[str, ...]:
    if "locations" in entry:
        return tuple(f"{place['path']}:{int(place['line'])}" for place in entry["locations"])
    named = (finding.get(key) for finding in findings for key in ("writer_location", "location"))
    return tuple(map(str, filter(None, named)))


def _diagnostic(entry: dict[str, Any]) -> Diagnostic:
    return Diagnostic(
        str(entry["file"]),
        int(entry["line"]),
        int(entry["column"]),
        entry["severity"] if entry["severity"] in ("error", "warning") else "note",
        str(entry["code"]),
        str(entry["message"]),
        str(entry.get("way_out", "")),
    )


def _as_displayed(printed: object) -> str:
    """What a terminal would be left showing: no escape sequences, and a progress bar's end."""
    lines = _ESCAPE_SEQUENCE.sub("", str(printed or "")).split("\n")
    return "\n".join(line.rstrip("\r").rpartition("\r")[2] for line in lines).strip("\n")

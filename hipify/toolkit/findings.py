"""Conversion reads every branch of a file, but only those in this build may stop it."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from hipify.diagnostics import Diagnostic
from hipify.toolkit.steps import StepFailed, Steps

_LINE_MARKER = re.compile(r'# (\d+) "(.*)"')
_CONDITIONAL = re.compile(rb"\s*#\s*(if|el|endif)")


def report(diagnostics: list[Diagnostic], command: Sequence[str], steps: Steps) -> None:
    """`command` is the compiler's, without what it is to make."""
    findings = [finding for finding in diagnostics if finding.severity != "note"]
    if any(finding.severity == "error" for finding in findings):
        preprocessed = steps.ask([*command, "-E", "-dD", "-dI"])
        if preprocessed.returncode == 0:
            compiled = _lines_with_code(os.fsdecode(preprocessed.stdout))
            findings = [finding for finding in findings if not _is_skipped(finding, compiled)]
    for finding in findings:
        steps.console.show(finding)
    if any(finding.severity == "error" for finding in findings):
        raise StepFailed(1)


def _lines_with_code(preprocessed: str) -> dict[str, set[int]]:
    files: dict[str, set[int]] = {}
    lines: set[int] = set()
    number = 0
    for text in preprocessed.split("\n"):
        if marker := _LINE_MARKER.match(text):
            lines, number = files.setdefault(marker[2], set()), int(marker[1])
            continue
        if text.strip():
            lines.add(number)
        number += 1
    return files


def _is_skipped(diagnostic: Diagnostic, compiled: dict[str, set[int]]) -> bool:
    """Whether nothing was compiled between the diagnostic and the start of its branch."""
    if diagnostic.file not in compiled:
        # A name with escapes in it is spelled otherwise in the preprocessor's output.
        return diagnostic.file.isascii() and not re.search(r'["\\]', diagnostic.file)
    lines = Path(diagnostic.file).read_bytes().splitlines()[: diagnostic.line]
    depth = 0
    for number in range(len(lines), 0, -1):
        if number in compiled[diagnostic.file]:
            return False
        directive = _CONDITIONAL.match(lines[number - 1]) if number < len(lines) else None
        if directive and depth == 0 and directive[1] != b"endif":
            return True
        depth += {b"endif": 1, b"if": -1}.get(directive[1], 0) if directive else 0
    return False

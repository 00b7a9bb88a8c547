"""Findings that a project has accepted for now, so that `hipify check` reports only new ones.

An entry is a file, a code, a message and a count. It has no line number, so it outlives edits
elsewhere in the file. Files are named relative to the baseline, so that it can be committed.
"""

import json
import os
import re
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from hipify.base.errors import HipifyError
from hipify.base.files import write_atomically
from hipify.base.text import read_text
from hipify.diagnostics import Diagnostic

FORMAT_VERSION = 1

_LINE_NUMBER = re.compile(r"\b(lines? |[\w.]+:)\d+")
_UNPORTED = re.compile(r"`(?P<name>[^`]+)` cannot be ported: (?P<reason>.*)")


class _Finding(NamedTuple):
    file: str
    code: str
    message: str


def write_baseline(path: str, diagnostics: Iterable[Diagnostic]) -> None:
    counts = Counter(_finding(path, diagnostic) for diagnostic in diagnostics)
    findings = [{**finding._asdict(), "count": count} for finding, count in sorted(counts.items())]
    text = json.dumps({"version": FORMAT_VERSION, "findings": findings}, indent=2) + "\n"
    try:
        write_atomically(os.path.realpath(path), text.encode(), durable=True)
    except OSError as error:
        raise HipifyError(f"{path}: {error.strerror}") from error


def new_diagnostics(path: str, diagnostics: Iterable[Diagnostic]) -> list[Diagnostic]:
    """Those beyond what the baseline allows. Of several alike, the last count as the new ones."""
    allowed = _read(path)
    accepted_libraries = _accepted_by_header(allowed)
    new = []
    for diagnostic in diagnostics:
        finding = _finding(path, diagnostic)
        allowed[finding] -= 1
        use = _UNPORTED.fullmatch(finding.message)
        is_accepted = use and "." not in use["name"] and use["reason"] in accepted_libraries
        if allowed[finding] < 0 and not is_accepted:
            new.append(diagnostic)
    return new


def _accepted_by_header(allowed: Iterable[_Finding]) -> set[str]:
    """An earlier release reported a library only at its `#include`, which stood for every use."""
    found = [each for finding in allowed if (each := _UNPORTED.fullmatch(finding.message))]
    with_uses = {each["reason"] for each in found if "." not in each["name"]}
    return {each["reason"] for each in found} - with_uses


def _finding(baseline: str, diagnostic: Diagnostic) -> _Finding:
    folder = os.path.realpath(os.path.dirname(baseline))
    file = os.path.relpath(os.path.realpath(diagnostic.file), folder)
    message = diagnostic.message.replace(folder + os.sep, "")
    return _Finding(file, diagnostic.code, _LINE_NUMBER.sub(r"\1N", message))


def _read(path: str) -> Counter[_Finding]:
    allowed: Counter[_Finding] = Counter()
    try:
        document = json.loads(read_text(path))
        if document["version"] != FORMAT_VERSION:
            raise HipifyError(
                f"{path}: the baseline has format version {document['version']}, "
                f"and this release reads version {FORMAT_VERSION}"
            )
        for entry in document["findings"]:
            allowed[_Finding(entry["file"], entry["code"], entry["message"])] += entry["count"]
    except OSError as error:
        raise HipifyError(f"{path}: {error.strerror}; make it with --write-baseline") from error
    except (ValueError, KeyError, TypeError, RecursionError) as error:
        raise HipifyError(f"{path}: not a baseline; make it with --write-baseline") from error
    return allowed

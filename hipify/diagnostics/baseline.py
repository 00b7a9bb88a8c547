"""Findings that a project has accepted for now, so that `hipify check` reports only new ones.

An entry is a file, a code, a message and a count. It has no line number, so it outlives edits
elsewhere in the file. Files are named relative to the baseline, so that it can be committed.
Another release may word a message differently, so its entries also match by the names they quote.
"""

import json
import os
import re
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from hipify.base.documents import load_document, reporting_damage, typed
from hipify.base.errors import HipifyError
from hipify.base.files import write_atomically
from hipify.base.text import read_text
from hipify.base.version import __version__
from hipify.diagnostics import Diagnostic

FORMAT_VERSION = 1

_LINE_NUMBER = re.compile(r"\b(lines? |[\w.]+:)\d+")
_QUOTED = re.compile(r"`[^`]+`|(?<!\w)'[^']+'(?!\w)")


class _Finding(NamedTuple):
    file: str
    code: str
    message: str

    def without_wording(self) -> "_Finding":
        return self._replace(message=" ".join(_QUOTED.findall(self.message)))


class _Baseline(NamedTuple):
    allowed: Counter[_Finding]
    is_of_this_release: bool


def write_baseline(path: str, diagnostics: Iterable[Diagnostic]) -> None:
    counts = Counter(_finding(path, diagnostic) for diagnostic in diagnostics)
    findings = [{**finding._asdict(), "count": count} for finding, count in sorted(counts.items())]
    document = {"version": FORMAT_VERSION, "release": __version__, "findings": findings}
    text = json.dumps(document, indent=2) + "\n"
    try:
        write_atomically(os.path.realpath(path), text.encode(), durable=True)
    except OSError as error:
        raise HipifyError(f"{path}: {error.strerror}") from error


def new_diagnostics(path: str, diagnostics: Iterable[Diagnostic]) -> list[Diagnostic]:
    """Those beyond what the baseline allows. Of several alike, the last count as the new ones."""
    allowed, is_of_this_release = _read(path)
    new = [found for found in diagnostics if not _take(allowed, _finding(path, found))]
    if is_of_this_release:
        return new
    unused: Counter[_Finding] = Counter()
    for finding, count in allowed.items():
        unused[finding.without_wording()] += count
    return [found for found in new if not _take(unused, _finding(path, found).without_wording())]


def _take(allowed: Counter[_Finding], finding: _Finding) -> bool:
    if allowed[finding] <= 0:
        return False
    allowed[finding] -= 1
    return True


def _finding(baseline: str, diagnostic: Diagnostic) -> _Finding:
    folder = os.path.realpath(os.path.dirname(baseline))
    file = os.path.relpath(os.path.realpath(diagnostic.file), folder)
    message = diagnostic.message.replace(folder + os.sep, "")
    return _Finding(file, diagnostic.code, _LINE_NUMBER.sub(r"\1N", message))


def _read(path: str) -> _Baseline:
    try:
        text = read_text(path)
    except OSError as error:
        raise HipifyError(f"{path}: {error.strerror}; make it with --write-baseline") from error
    allowed: Counter[_Finding] = Counter()
    message = "not a baseline, or a damaged one; restore it, or make it with --write-baseline"
    with reporting_damage(path, message):
        document = load_document(path, text, FORMAT_VERSION)
        for entry in typed(document["findings"], list):
            finding = _Finding(*(typed(entry[key], str) for key in _Finding._fields))
            allowed[finding] += typed(entry["count"], int)
    return _Baseline(allowed, document.get("release") == __version__)

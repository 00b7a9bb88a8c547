"""Reads the JSON that `hipify verify` writes."""

import json
from pathlib import Path
from typing import Any, NamedTuple

from hipify.base.errors import HipifyError
from hipify.base.text import read_text

FORMAT_VERSION = 1
_MOST_LINES = 20
_LONGEST_LINE = 400


class Verified(NamedTuple):
    name: str
    architectures: str
    stage: str
    verdict: str
    acceptable: bool
    detail: str
    device: str
    # The manifest's reason, if it expects a failure.
    expected_failure: str
    # What a program that did not pass printed last, or the compiler first.
    output: str


class Verification(NamedTuple):
    """`caveat` says what the device that ran the programs cannot show."""

    programs: list[Verified]
    caveat: str


def read_verification(paths: list[Path]) -> Verification:
    """Joins several files, such as one from each shard."""
    programs, caveat = [], ""
    for path in paths:
        try:
            document = json.loads(read_text(path))
            if document["version"] != FORMAT_VERSION:
                raise HipifyError(
                    f"{path}: this release reads format version {FORMAT_VERSION},"
                    f" not {document['version']}"
                )
            caveat = str(document.get("caveat", caveat))
            programs += [
                Verified(
                    str(entry["name"]),
                    ", ".join(entry["architectures"]),
                    str(entry["stage"]),
                    str(entry["verdict"]),
                    entry["acceptable"] is True,
                    str(entry["detail"]),
                    str(entry["device"] or ""),
                    str(entry.get("expected_failure") or ""),
                    _output(entry),
                )
                for entry in document["programs"]
            ]
        except (ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
            raise HipifyError(f"{path}: not the output of `hipify verify --json`") from error
    return Verification(programs, caveat)


def _output(entry: dict[str, Any]) -> str:
    shown: list[str] = []
    for stream in () if entry.get("outcome") == "passed" else ("stdout", "log"):
        lines = str(entry.get(stream, "")).strip().splitlines()
        shown += lines[-_MOST_LINES:] if entry["stage"] == "run" else lines[:_MOST_LINES]
    return "\n".join(line[:_LONGEST_LINE] for line in shown)

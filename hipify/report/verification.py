"""Reads the JSON that `hipify verify` writes."""

import json
from pathlib import Path
from typing import NamedTuple

from hipify.base.errors import HipifyError
from hipify.base.files import read_text

FORMAT_VERSION = 1


class Verified(NamedTuple):
    name: str
    architectures: str
    stage: str
    verdict: str
    acceptable: bool
    detail: str
    device: str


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
                )
                for entry in document["programs"]
            ]
        except (ValueError, KeyError, TypeError, RecursionError) as error:
            raise HipifyError(f"{path}: not the output of `hipify verify --json`") from error
    return Verification(programs, caveat)

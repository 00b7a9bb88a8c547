"""Where a command's documents go. A forgotten file name must never cost the user a file."""

import os
import re
import sys
from io import TextIOWrapper
from typing import NamedTuple

from hipify.base.errors import HipifyError
from hipify.base.files import StrPath

_BYTES_READ = 4096


class Kind(NamedTuple):
    title: str
    # Found near the start of every such file, in this release and in earlier ones.
    mark: bytes


BASELINE = Kind("a baseline", rb'"findings"\s*:')
RESULTS = Kind("the JSON of `hipify verify`", rb'"toolchain"\s*:[^{]*"(acceptable|programs)"\s*:')
PROFILES = Kind("the JSON of `hipify perf`", rb'"toolchain"\s*:[^{]*"profiles"\s*:')
JUNIT = Kind("JUnit XML", rb"\A(<\?xml[^>]*>)?\s*<testsuite")
SARIF = Kind("SARIF", rb'"version"\s*:\s*"2\.1\.0"')
TRACE = Kind("a trace", rb"(?s)\A\x1f\x8b.{2,8}hipify-trace")
REPORT = Kind("a report of hipify's", rb'\APort of |<title>hipify report<|"files_read"\s*:')
STATISTICS = Kind("a file of hipify's statistics", rb"\[HIPIFY\] info|CONVERTED refs count")


def require_replaceable(path: StrPath, kind: Kind) -> None:
    """Raises unless the file is missing, is empty, or is of the kind that will be written."""
    if not os.path.exists(path):
        return
    if not os.path.isfile(path):
        raise HipifyError(f"{path} is not an ordinary file; --format prints to stdout")
    with open(path, "rb") as stream:
        # Without its NULs, UTF-16 reads as ASCII. PowerShell's `>` writes that.
        start = stream.read(_BYTES_READ).replace(b"\0", b"")
    if start.strip() and not re.search(kind.mark, start):
        raise HipifyError(
            f"{path} exists and is not {kind.title}, so it was not replaced;"
            " give the output a name of its own"
        )


def buffer_stdout() -> None:
    """Under PYTHONUNBUFFERED, a write that a full disk cuts short raises nothing."""
    if isinstance(old := sys.stdout, TextIOWrapper) and old.write_through:
        sys.stdout = open(  # noqa: SIM115
            old.fileno(), "w", buffering=1, encoding=old.encoding, errors=old.errors, closefd=False
        )

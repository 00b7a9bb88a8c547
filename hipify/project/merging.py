"""Carrying hand edits over to new output, by git's three-way merge."""

import os
import re
import zlib
from binascii import a2b_base64, b2a_base64
from collections.abc import Iterator

from hipify.base.errors import HipifyError
from hipify.base.files import read_bytes, write_atomically
from hipify.diagnostics import Code, Diagnostic
from hipify.project.tree import ConvertedFile

MERGE_CONFLICT = Code(
    "HIP015",
    "merge-conflict",
    "error",
    "low",
    "A hand edit in the output and a change in the source touch the same lines. The file holds "
    "both, between conflict markers as git writes them. Settle it, and delete the markers.",
)

_LABELS = ("edited by hand", "earlier output", "new output")
_CONFLICT = re.compile(rf"(?m)^<{{7}} {_LABELS[0]}\r?$".encode())
# Above this, git's status is an error and not a number of conflicts.
_MOST_CONFLICTS = 127


def base_of(file: ConvertedFile) -> str:
    """The contents as a record keeps them. Files that are only copied get no base."""
    if file.conversion is None or file.link or not file.source:
        return ""
    return packed(file.contents())


def packed(contents: bytes) -> str:
    return b2a_base64(zlib.compress(contents, 1), newline=False).decode()


def unpacked(base: str) -> bytes | None:
    """None if the base is damaged."""
    try:
        return zlib.decompress(a2b_base64(base)) if base else b""
    except (ValueError, zlib.error):
        return None


def merged(target: str, base: bytes, new: bytes) -> bytes | None:
    """None for a binary file. Without a base, every difference is a conflict."""
    import subprocess
    import tempfile

    edited = read_bytes(target)
    with tempfile.TemporaryDirectory() as scratch:
        paths = [os.path.join(scratch, str(number)) for number in range(3)]
        for path, text in zip(paths, (edited, base, new), strict=True):
            write_atomically(path, _with_line_ends_of(edited, text))
        labels = [word for label in _LABELS for word in ("-L", label)]
        try:
            git = subprocess.run(
                ["git", "merge-file", "--stdout", *labels, *paths], capture_output=True, cwd=scratch
            )
        except FileNotFoundError:
            raise HipifyError("--merge needs git, which is not installed") from None
    return git.stdout if 0 <= git.returncode <= _MOST_CONFLICTS else None


def conflicts(target: str) -> Iterator[Diagnostic]:
    text = read_bytes(target)
    for marker in _CONFLICT.finditer(text):
        line = text.count(b"\n", 0, marker.start()) + 1
        message = "a hand edit and the new output both change these lines"
        yield MERGE_CONFLICT.at(target, line, 1, message, "Settle it, and delete the markers")


def _with_line_ends_of(model: bytes, text: bytes) -> bytes:
    """An editor or a checkout may have changed them all, which is no edit."""
    crlf, total = model.count(b"\r\n"), model.count(b"\n")
    if crlf not in (0, total):
        return text
    return text.replace(b"\r\n", b"\n").replace(b"\n", b"\r\n" if crlf else b"\n")

"""Bytes as text, in whichever encoding a person's editor chose."""

from hipify.base.files import StrPath, read_bytes

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_PASTED = {
    "\xa0": "a no-break space",
    "```": "a Markdown fence",
    "\u201c": "curly quotes",
    "\t": "a tab",
}


def as_text(data: bytes) -> str:
    """Gives "" for bytes that are not text."""
    from charset_normalizer import from_bytes  # It loads slowly, and most runs read no such file.

    return str(from_bytes(data, cp_isolation=_ENCODINGS, threshold=9).best() or "")


def read_text(path: StrPath) -> str:
    return as_text(read_bytes(path))


def invisible_cause(text: str, line: int) -> str:
    """A remark on what pasting may have left at or before a line that does not parse."""
    lines = text.splitlines()[:line]
    for number, written in reversed(list(enumerate(lines, 1))):
        for mark, name in _PASTED.items():
            if mark in written.partition("#")[0] and (mark != "\t" or number == line):
                return f" (line {number} has {name})"
    return ""

"""Source bytes as text. Each byte becomes one character, so nothing is altered on the way back."""

import re
from typing import NamedTuple

from hipify.base.text import as_text

BYTE_ORDER_MARK = "\xef\xbb\xbf"

_CONTROL = bytes([*range(9), *range(14, 32)])
# One character of Shift-JIS, GBK or Big5.
_PAIR = re.compile(rb"[\x81-\xfe][\x40-\xfe]")
_ESCAPES = b"abfnrtvxuU01234567'?\\"


class Decoded(NamedTuple):
    text: str
    # Whether the file was UTF-16 or UTF-32, which clang cannot read, and `text` is UTF-8 instead.
    was_wide: bool = False


def decode(data: bytes) -> Decoded | None:
    """Return None for a binary file."""
    if not _has_binary_bytes(data):
        return Decoded(data.decode("latin-1"))
    narrow = as_text(data).encode()
    is_code = re.search(b"[\n;]", narrow) and not _has_binary_bytes(narrow)
    return Decoded(narrow.decode("latin-1"), was_wide=True) if is_code else None


def _has_binary_bytes(data: bytes) -> bool:
    """A compiler passes over a stray NUL, so one alone does not count."""
    return b"\0" in data and len(data.translate(None, _CONTROL)) < 0.99 * len(data) - 1


def false_backslashes(data: bytes) -> list[int]:
    """Offsets of the second bytes of characters that a compiler mistakes for a backslash."""
    if not re.search(rb"[\x81-\xfe]\\", data) or data.decode(errors="ignore").encode() == data:
        return []
    ends = (pair.end() for pair in _PAIR.finditer(data) if pair[0].endswith(b"\\"))
    return [end - 1 for end in ends if not _is_meant_as_escape(data, end)]


def _is_meant_as_escape(data: bytes, end: int) -> bool:
    """In Latin-1, an escape may well follow an accented letter."""
    if data[end : end + 1] != b'"':
        return data[end : end + 1] in _ESCAPES
    rest_of_line = data[end + 1 : end + 1000].partition(b"\n")[0]
    return re.sub(rb"(?<![\x81-\xfe])\\.", b"", rest_of_line).count(b'"') % 2 == 1


def as_bytes_text(text: str) -> str:
    """Ordinary text, such as a path, in the one-character-per-byte form of a source."""
    return text.encode("utf-8", "surrogateescape").decode("latin-1")


def as_readable(text: str) -> str:
    """The reverse of `as_bytes_text`. Text that is not in that form comes back as it is."""
    try:
        return text.encode("latin-1").decode()
    except UnicodeError:
        return text

"""Source bytes as text. Each byte becomes one character, so nothing is altered on the way back."""

import re
from typing import NamedTuple

BYTE_ORDER_MARK = "\xef\xbb\xbf"

_WIDE_MARKS = (
    (b"\xff\xfe\0\0", "utf-32"),
    (b"\0\0\xfe\xff", "utf-32"),
    (b"\xff\xfe", "utf-16"),
    (b"\xfe\xff", "utf-16"),
)
_CONTROL = bytes([*range(9), *range(14, 32)])
_SHIFT_JIS_PAIR = rb"[\x81-\x9f\xe0-\xfc][\x40-\xfc]"
_KANA = rb"(?:\x82[\x9f-\xf1]|\x83[\x40-\x96])"
_PAIR_WITH_BACKSLASH = rb"[\x81-\x9f]\\"


class Decoded(NamedTuple):
    text: str
    # The encoding that the file had, when clang cannot read it and `text` is UTF-8 instead.
    recoded_from: str | None = None


def decode(data: bytes) -> Decoded | None:
    """Return None for a binary file."""
    if encoding := _wide_encoding(data):
        try:
            data = data.decode(encoding).encode()
        except UnicodeError:
            return None
    # A compiler passes over a stray NUL, so one alone does not make a file binary.
    is_binary = b"\0" in data and len(data.translate(None, _CONTROL)) < 0.99 * len(data) - 1
    return None if is_binary else Decoded(data.decode("latin-1"), encoding)


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _WIDE_MARKS:
        if data.startswith(mark):
            return encoding
    head = data[:200]
    even, odd = head[0::2].count(0), head[1::2].count(0)
    if min(even, odd) == 0 and max(even, odd) > len(head) // 4:
        return "utf-16-le" if odd else "utf-16-be"
    return None


def false_backslashes(data: bytes) -> list[int]:
    """Offsets of Shift-JIS second bytes that a compiler mistakes for a backslash."""
    if data.isascii() or _is_valid(data, "utf-8") or not _is_valid(data, "cp932"):
        return []
    # Latin-1 text can be valid Shift-JIS by accident, but has neither of these.
    if not re.search(_KANA + b"|" + _PAIR_WITH_BACKSLASH, data):
        return []
    pairs = re.finditer(_SHIFT_JIS_PAIR, data)
    return [pair.start() + 1 for pair in pairs if pair[0].endswith(b"\\")]


def _is_valid(data: bytes, encoding: str) -> bool:
    try:
        data.decode(encoding)
    except UnicodeDecodeError:
        return False
    return True


def as_bytes_text(text: str) -> str:
    """Ordinary text, such as a path, in the one-character-per-byte form of a source."""
    return text.encode("utf-8", "surrogateescape").decode("latin-1")


def as_readable(text: str) -> str:
    """The reverse of `as_bytes_text`. Text that is not in that form comes back as it is."""
    try:
        return text.encode("latin-1").decode()
    except UnicodeError:
        return text

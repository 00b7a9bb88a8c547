"""A character whose second byte is the code of a backslash is reported where it changes the code.

Shift-JIS, GBK and Big5 have such characters. hipify reads the file rightly and keeps its bytes, but
clang knows none of these encodings. That matters at the end of a `//` comment, and in a literal.
"""

from bisect import bisect_right
from collections.abc import Iterator

from hipify.diagnostics import Code
from hipify.rules import rule
from hipify.rules.findings import Finding, Problem
from hipify.rules.unit import Unit

FALSE_BACKSLASH = Code(
    "HIP008",
    "shift-jis-backslash",
    "warning",
    "low",
    "The second byte of a character is the code of a backslash, as happens in Shift-JIS, GBK and "
    "Big5. Clang knows none of these encodings: it joins the next line to a `//` comment that ends "
    "so, and reads an escape in a string. Save the file as UTF-8.",
)


@rule()
def false_backslash(unit: Unit) -> Iterator[Finding]:
    source = unit.source
    for offset in source.false_backslashes:
        token = max(bisect_right(source.starts, offset) - 1, 0)
        is_in_token = bool(source.tokens) and source.starts[token] <= offset < source.ends[token]
        if is_in_token:
            effect = "starts an escape in this literal"
        elif source.text[offset + 1 : offset + 80].lstrip(" \t").startswith(
            ("\r", "\n")
        ) and _in_line_comment(unit, offset):
            effect = "hides the line after the comment that follows"
        else:
            continue
        message = f"a character ends in the byte 0x5C, a backslash to clang, which {effect}"
        yield Problem(FALSE_BACKSLASH, token, message, "Save the file as UTF-8")


def _in_line_comment(unit: Unit, offset: int) -> bool:
    starts = unit.source.comment_starts
    return bool(starts) and unit.source.text.startswith(
        "//", starts[bisect_right(starts, offset) - 1]
    )

"""In Shift-JIS, the second byte of some characters is the code of a backslash.

hipify reads such a file rightly and keeps its bytes, but clang does not know the encoding. The two
places where that changes the program are reported: the end of a `//` comment, and a literal.
"""

from bisect import bisect_right
from collections.abc import Iterator

from hipify.diagnostics import Code
from hipify.rules import rule
from hipify.rules.findings import Finding, Problem
from hipify.rules.unit import Unit

SHIFT_JIS_BACKSLASH = Code(
    "HIP008",
    "shift-jis-backslash",
    "warning",
    "low",
    "The file is Shift-JIS, and the second byte of one of its characters is the code of a "
    "backslash. Clang does not know that encoding: it joins the next line to a `//` comment that "
    "ends so, and reads an escape in a string. Save the file as UTF-8.",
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
        message = f"to clang, a Shift-JIS character ends in a backslash, which {effect}"
        yield Problem(SHIFT_JIS_BACKSLASH, token, message, "Save the file as UTF-8")


def _in_line_comment(unit: Unit, offset: int) -> bool:
    starts = unit.source.comment_starts
    return bool(starts) and unit.source.text.startswith(
        "//", starts[bisect_right(starts, offset) - 1]
    )

"""Comments that silence diagnostics: `// hipify: ignore[HIP101]` and `ignore-file`."""

import re
from bisect import bisect_right
from itertools import product

from hipify.diagnostics import Diagnostic
from hipify.syntax.source import Source

COMMENT = r"hipify:\s*ignore(-file)?(?![\w-])[ \t]*(?:\[([^\]\n]*)\])?"
_WHOLE_FILE, _ANY_CODE = 0, ""


def without_silenced(source: Source, diagnostics: list[Diagnostic]) -> list[Diagnostic]:
    """A comment covers its own line or, when it stands alone, the next line of code."""
    silenced: set[tuple[int, str]] = set()
    for found in re.finditer(COMMENT, source.text) if diagnostics else ():
        comment = bisect_right(source.comment_starts, found.start()) - 1
        if comment < 0 or source.comment_ends[comment] < found.end():
            continue
        line = _WHOLE_FILE if found[1] else _line_covered(source, source.comment_starts[comment])
        codes = (found[2] or "").upper().replace(",", " ").split()
        silenced.update(product([line], codes or [_ANY_CODE]))
    return [
        diagnostic
        for diagnostic in diagnostics
        if silenced.isdisjoint(
            product((diagnostic.line, _WHOLE_FILE), (diagnostic.code, _ANY_CODE))
        )
    ]


def _line_covered(source: Source, offset: int) -> int:
    line = source.position(offset)[0]
    following = source.index_at(offset)
    stands_alone = following == 0 or source.position(source.ends[following - 1])[0] < line
    if stands_alone and following < len(source.tokens):
        line = source.position(source.starts[following])[0]
    return line

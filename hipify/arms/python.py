"""Arms in Python, which are conditional expressions.

(["-O3"] if is_pytorch_for_rocm()  # hipify:3fa2c-91b0e
 else ["-O3", "--use_fast_math"])
"""

import ast
import re
import warnings
from collections.abc import Iterator
from itertools import accumulate

from hipify.arms.arm import Arm, Language, Span, outside
from hipify.arms.blocks import pattern
from hipify.arms.builds import HASH_MARK
from hipify.arms.marks import parse_mark
from hipify.syntax.encoding import BYTE_ORDER_MARK

_SWITCHES = ("is_pytorch_for_rocm()", "is_cupy_for_rocm()", "is_for_hip()")
# Those of a call are not the expression's own.
_OPENING = pattern(r"(?<![\w)\]])\(\s*\Z")
_CLOSING = pattern(r"\s*\)")
_TOKEN = pattern(
    r"(?P<optional>,(?=\s*[)\]}]))|(?P<quote>'{3}|\"{3}|['\"])"
    r"(?P<text>(?:\\.|.)*?)(?P=quote)|\w+|\S"
)


def _find_arms(text: str) -> Iterator[Arm]:
    # With ASCII alone, the parser's columns are offsets whatever the file's encoding.
    origin = len(BYTE_ORDER_MARK) if text.startswith(BYTE_ORDER_MARK) else 0
    source = re.sub(r"[^\0-\x7f]", "x", text[origin:]).encode()
    try:
        with warnings.catch_warnings(action="ignore"):
            module = ast.parse(source)
    except (SyntaxError, ValueError):
        return
    line_starts = list(accumulate(map(len, source.splitlines(keepends=True)), initial=origin))

    def span_of(node: ast.expr) -> Span:
        start = line_starts[node.lineno - 1] + node.col_offset
        return start, line_starts[(node.end_lineno or 1) - 1] + (node.end_col_offset or 0)

    for node in ast.walk(module):
        if isinstance(node, ast.IfExp) and ast.unparse(node.test) in _SWITCHES:
            yield _arm(text, *map(span_of, (node, node.test, node.orelse)))


def _arm(text: str, whole: Span, test: Span, nvidia: Span) -> Arm:
    opening, closing = _OPENING.search(text, 0, whole[0]), _CLOSING.match(text, whole[1])
    span = (opening.start(), closing.end()) if opening and closing else whole
    mark = HASH_MARK.match(text, test[1])
    return Arm(
        span,
        tuple(outside(span, [nvidia])),
        text[nvidia[0] : nvidia[1]],
        text[whole[0] : test[0]] + text[mark.end() if mark else test[1] : nvidia[0]],
        parse_mark(mark["mark"]) if mark else None,
        mark.span("mark") if mark else (test[1], test[1]),
    )


def _tokens(text: str) -> Iterator[str]:
    """A formatter may change the quotes, and add a last comma."""
    for token in _TOKEN.finditer(text):
        if not token["optional"]:
            yield f'"{token["text"]}"' if token["quote"] else token[0]


PYTHON = Language(_find_arms, _tokens, "  # {}\n")

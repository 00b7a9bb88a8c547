"""A Python file's tree, with each node's place in the text."""

import ast
import codecs
import re
import tokenize
import warnings
from io import BytesIO
from itertools import accumulate

from hipify.buildfiles.encoding import decoded, encoded, newline_of

_COMMENT = re.compile(r"#[^\r\n]*")
_CLOSING = re.compile(r"(?:[\s\\]|#[^\r\n]*)*+\)")


def parse(data: bytes) -> ast.Module:
    """Raises SyntaxError for all that Python would not compile."""
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(data, "setup.py", "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT, dont_inherit=True)
            return ast.parse(data)
    except (ValueError, RecursionError, MemoryError) as error:
        raise SyntaxError(str(error)) from error


class PythonSource:
    def __init__(self, text: str) -> None:
        data = encoded(text)
        self.text = text
        self.module = parse(data)
        self.newline = newline_of(text)
        body = data.removeprefix(codecs.BOM_UTF8)
        self._lines = body.splitlines(keepends=True)
        lengths = (len(decoded(line)) for line in self._lines)
        self._line_starts = list(accumulate(lengths, initial=int(body != data)))
        self._encoding, _ = tokenize.detect_encoding(BytesIO(body).readline)

    def span(self, node: ast.expr | ast.stmt | ast.alias) -> tuple[int, int]:
        end = self._offset(node.end_lineno or 1, node.end_col_offset or 0)
        return self._offset(node.lineno, node.col_offset), end

    def item_spans(self, listed: ast.List | ast.Tuple) -> list[tuple[int, int]]:
        """With the parentheses around each item, which the tree leaves out."""
        spans = []
        position = self.span(listed)[0] + 1
        for start, end in map(self.span, listed.elts):
            gap = _COMMENT.sub(lambda comment: " " * len(comment[0]), self.text[position:start])
            if "(" in gap:
                start = position + gap.index("(")
            for _ in range(gap.count("(")):
                closing = _CLOSING.match(self.text, end)
                end = closing.end() if closing else end
            spans.append((start, end))
            position = end
        return spans

    def line_start(self, line: int) -> int:
        return self._line_starts[line - 1]

    def line_end(self, line: int) -> int:
        """Before the line break."""
        return self.line_start(line) + len(decoded(self._lines[line - 1].rstrip(b"\r\n")))

    def literal(self, value: str, quote: str) -> str:
        """A string's spelling in this file, between the given quotes unless it holds them."""
        spelling = repr(value)
        if quote not in value:
            spelling = quote + spelling[1:-1] + quote
        return decoded(spelling.encode(self._encoding, "backslashreplace"))

    def _offset(self, line: int, column: int) -> int:
        """Python counts columns in UTF-8, whatever the file is in."""
        before = self._lines[line - 1].decode(self._encoding, "surrogateescape")
        before = decoded(encoded(before)[:column])
        return self.line_start(line) + len(
            decoded(before.encode(self._encoding, "surrogateescape"))
        )

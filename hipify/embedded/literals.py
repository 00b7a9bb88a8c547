"""The value of a Python string literal, with the place of each character in the file."""

import ast
import re
import warnings
from collections.abc import Callable, Iterator
from functools import partial

from hipify.buildfiles.python_source import PythonSource
from hipify.embedded.formats import BRACES, with_fields
from hipify.embedded.pieces import Piece, unescaped

_OPENING = re.compile(r"""(?:[\s\\]|#[^\r\n]*)*+(?P<prefix>\w*)(?P<quote>'''|\"\"\"|'|")""")
_ESCAPE = re.compile(
    r"\\(?:\r\n|N\{[^}]*\}|x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8}|[0-7]{1,3}|[\r\n\\'\"abfnrtv])"
    r"|\r\n?"
)
_LINE_END = re.compile(r"\r\n?")


def literal_pieces(
    source: PythonSource,
    node: ast.Constant | ast.JoinedStr,
    value_of: Callable[[ast.expr], list[Piece] | None],
) -> list[Piece] | None:
    """The node may be several adjacent literals. None if they cannot be told apart.

    `value_of` is asked about each field of an f-string.
    """
    fields = (part for part in getattr(node, "values", ()) if isinstance(part, ast.FormattedValue))

    def next_field(_: re.Match[str]) -> list[Piece] | None:
        field = next(fields, None)
        is_plain = field and field.conversion == -1 and field.format_spec is None
        return value_of(field.value) if field and is_plain else None

    pieces: list[Piece] = []
    position, end = source.span(node)
    while position < end:
        if not (opening := _OPENING.match(source.text, position, end)):
            return None
        prefix, quote = opening["prefix"], opening["quote"]
        body = re.compile(rf"(?s)(?:\\.|(?!{quote})[^\\])*+").match(source.text, opening.end())
        assert body
        spell = partial(_spelled, prefix, quote, source.newline)
        piece = Piece(body[0], range(body.start(), body.end() + 1), spell)
        if "r" in prefix.lower():
            piece = unescaped(piece, _LINE_END, lambda _: "\n")
        else:
            piece = unescaped(piece, _ESCAPE, _meaning)
        pieces += with_fields([piece], BRACES, next_field) if "f" in prefix.lower() else [piece]
        position = body.end() + len(quote)
    return pieces if position == end and next(fields, None) is None else None


def _meaning(escape: str) -> str:
    with warnings.catch_warnings(action="ignore"):
        try:
            return str(ast.literal_eval(f'"""{escape}"""'))
        except SyntaxError:  # In a literal of bytes, which has no \N.
            return escape


def _spelled(prefix: str, quote: str, newline: str, text: str) -> str:
    is_long = len(quote) == 3
    if "r" not in prefix.lower():
        text = "".join(_escaped(text, quote))
        return text.replace("\n", newline if is_long else "\\n")
    ends_literal = quote in text or text.endswith(("\\", quote[0]))
    if not ends_literal and (is_long or "\n" not in text):
        return text.replace("\n", newline)
    # A raw literal cannot hold this, so it is closed around one that can.
    cooked = re.sub("[rR]", "", prefix)
    return f"{quote} {cooked}{quote}{_spelled(cooked, quote, newline, text)}{quote} {prefix}{quote}"


def _escaped(text: str, quote: str) -> Iterator[str]:
    """In a long literal, a quote is safe where no other can be next to it."""
    for index, character in enumerate(text):
        is_alone = 0 < index < len(text) - 1 and text[index + 1] != character
        is_ending = character == quote[0] and not (len(quote) == 3 and is_alone)
        yield f"\\{character}" if character == "\\" or is_ending else character

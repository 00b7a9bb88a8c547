"""The ways in which a program fills a string in: `%`, `format`, and templates."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from hipify.embedded.pieces import Piece, fixed, unescaped, unknown


class Style(NamedTuple):
    # A match is a field, unless its group `escape` took part. `key` names the field's value.
    pattern: re.Pattern[str]
    # Keeps new text from being read as a field.
    protect: Callable[[str], str]


def _doubling(characters: str) -> Callable[[str], str]:
    return lambda text: re.sub(f"[{characters}]", r"\g<0>\g<0>", text)


def _as_raw_jinja(text: str) -> str:
    return f"{{% raw %}}{text}{{% endraw %}}" if re.search(r"\{[{%#]", text) else text


PERCENT = Style(
    re.compile(r"(?P<escape>%%)|%(?:\((?P<key>[^)]*)\))?[-#0 +]*[\d*]*(?:\.[\d*]*)?[hlL]?[a-zA-Z]"),
    _doubling("%"),
)
BRACES = Style(
    re.compile(r"(?P<escape>\{\{|\}\})|\{(?P<key>(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*)\}"),
    _doubling("{}"),
)
DOLLAR = Style(
    re.compile(r"(?P<escape>\$\$)|\$(?P<brace>\{)?(?P<key>(?(brace)[^}]*|\w+))(?(brace)\})"),
    _doubling("$"),
)
JINJA = Style(
    re.compile(r"(?s)\{\{\s*(?P<key>.*?)\s*\}\}|(?P<statement>\{%.*?%\}|\{#.*?#\})"),
    _as_raw_jinja,
)

_C_STRING = re.compile(r'"(?:\\.|[^"\\\n])*"')
_SIGNS = (
    (JINJA, re.compile(r"\{%-?\s*(?:for|if|set|macro)\b|\w\{\{\s*\w+\s*\}\}")),
    (DOLLAR, re.compile(r"\$\{?[A-Za-z_]")),
    (PERCENT, re.compile(r"%\(\w+\)[sdfgi]\b|%%|(?<![\w)\]])%[sd]\b")),
    (BRACES, re.compile(r"\)\s*\{\{")),
    (JINJA, re.compile(r"\{\{\s*[A-Za-z_][\w.]*\s*\}\}")),
)


def likely_style(text: str) -> Style | None:
    """For a kernel that is filled in elsewhere. Each sign is no C++, or rare in it."""
    code = _C_STRING.sub('""', text)
    return next((style for style, sign in _SIGNS if sign.search(code)), None)


def with_fields(
    pieces: Sequence[Piece],
    style: Style,
    value_of: Callable[[re.Match[str]], list[Piece] | None],
) -> list[Piece]:
    """The text once it is filled in. `value_of` is asked about each field in turn."""
    return [part for piece in pieces for part in _split(piece, style, value_of)]


def _split(
    piece: Piece, style: Style, value_of: Callable[[re.Match[str]], list[Piece] | None]
) -> Iterator[Piece]:
    if spell := piece.spell:
        piece = piece._replace(spell=lambda text: spell(style.protect(text)))
    position = 0
    for field in style.pattern.finditer(piece.text):
        groups, offset = field.groupdict(), piece.offsets[field.start()]
        if groups.get("escape"):
            continue
        yield _between_fields(piece.part(position, field.start()), style)
        if groups.get("statement"):
            # It is no code, and must stay where it is.
            yield fixed(f"/*{unknown(offset).text}*/", offset)
        else:
            yield from value_of(field) or [unknown(offset)]
        position = field.end()
    yield _between_fields(piece.part(position, len(piece.text)), style)


def _between_fields(piece: Piece, style: Style) -> Piece:
    return unescaped(piece, style.pattern, lambda escape: escape[0])

"""The values of string literals."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hipify.syntax.source import Source

_RAW = r'(?s)(?:u8)?R"([^(\s]*)\((.*)\)\1"'
_PLAIN = r'(?s)(?:u8)?"(.*)"'
_ESCAPE = r"(?s)\\(?:x([0-9a-fA-F]{1,2})|([0-7]{1,3})|(.))"
_CONTROLS = {"a": "\a", "b": "\b", "f": "\f", "n": "\n", "r": "\r", "t": "\t", "v": "\v"}
_SPELLINGS = str.maketrans(
    {"\\": "\\\\", '"': '\\"', "\0": "\\000"}
    | {value: f"\\{key}" for key, value in _CONTROLS.items()}
)


class Literal(NamedTuple):
    """The adjacent string tokens `first` to `last`, and their joined value."""

    first: int
    last: int
    value: str


def literals_containing(source: Source, markers: Sequence[str]) -> Iterator[Literal]:
    """The narrow strings in which some token holds one of the markers."""
    if not any(marker in source.text for marker in markers):
        return
    tokens = {
        word for word in source.words if word[-1] == '"' and any(map(word.__contains__, markers))
    }
    last = -1
    for first in source.find(tokens):
        if first > last and _value(source[first]) is not None:
            last = first
            while _value(source.before(first)) is not None:
                first -= 1
            while _value(source.after(last)) is not None:
                last += 1
            values = (_value(token) or "" for token in source.tokens[first : last + 1])
            yield Literal(first, last, "".join(values))


def respell(source: Source, literal: Literal, value: str) -> str:
    """Source text for a new value: raw if the literal was, else one token for each line."""
    raw = re.fullmatch(_RAW, source[literal.first])
    directive = source.directive_at(literal.first)
    if raw and literal.first == literal.last and not directive and f'){raw[1]}"' not in value:
        return raw[0][: raw.start(2)] + value.replace("\n", source.newline) + raw[0][raw.end(2) :]
    column = source.position(source.starts[literal.first])[1]
    separator = (" \\" if directive else "") + source.newline + " " * (column - 1)
    lines = re.findall(r"[^\n]*\n|[^\n]+", value) or [""]
    return separator.join(f'"{line.translate(_SPELLINGS)}"' for line in lines)


def _value(token: str) -> str | None:
    if raw := re.fullmatch(_RAW, token):
        return raw[2].replace("\r\n", "\n")
    plain = re.fullmatch(_PLAIN, token)
    return re.sub(_ESCAPE, _unescaped, plain[1]) if plain else None


def _unescaped(escape: re.Match[str]) -> str:
    hexadecimal, octal, other = escape.groups()
    if other is not None:
        return _CONTROLS.get(other, other)
    return chr((int(hexadecimal, 16) if hexadecimal else int(octal, 8)) % 256)

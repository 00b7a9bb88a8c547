"""The text and the operands of GNU asm statements."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from hipify.syntax.brackets import NONE
from hipify.syntax.macros import definition
from hipify.syntax.source import Source

KEYWORDS = frozenset({"asm", "__asm__", "__asm"})

_QUALIFIERS = frozenset({"volatile", "__volatile__", "__volatile", "inline"})
_LONGEST_SYNONYM = 8
_RAW_STRING = re.compile(r'R"([^(]*)\((.*)\)\1"', re.DOTALL)
_ESCAPE = re.compile(r"\\(.)", re.DOTALL)
_WHITESPACE_ESCAPES = {"n": "\n", "t": "\t", "r": " "}


class AssemblyOperand(NamedTuple):
    # "" if the preprocessor makes it, from the tokens that start at `first`.
    constraint: str
    first: int
    # The parentheses around its expression.
    opening: int
    closing: int
    is_output: bool


class Assembly(NamedTuple):
    first: int
    last: int
    # With escapes undone. A macro whose text is not known stands there by its name.
    text: str
    operands: list[AssemblyOperand]
    # Whether the text and the operands are complete, with nothing left to the preprocessor.
    is_literal: bool
    # The tokens of its text.
    template: range
    has_known_operands: bool


def find_assembly(source: Source, synonyms: Mapping[str, str] = {}) -> Iterator[Assembly]:
    """`synonyms` are macros that stand for the keyword or for a qualifier, with that word."""
    constants = _string_macros(source)
    keywords = KEYWORDS.union(name for name, word in synonyms.items() if word in KEYWORDS)
    for first in source.find(keywords):
        if source[first - 1] == "define":
            continue
        opening = first + 1
        while synonyms.get(source[opening], source[opening]) in _QUALIFIERS:
            opening += 1
        last = source.brackets.partner(opening) if source[opening] == "(" else NONE
        if last > opening:
            yield _statement(source, first, opening, last, constants)


def find_synonyms(sources: Iterable[Source]) -> dict[str, str]:
    """Such as `#define ASM asm volatile`, or `#define PTX(...) asm(__VA_ARGS__)`."""
    found: dict[str, str] = {}
    for source in sources:
        for directive in (line for line in source.directives if line.name == "define"):
            name, parameters, body = definition(source, directive)
            words = [found.get(source[index], source[index]) for index in body[:_LONGEST_SYNONYM]]
            if parameters is not None:
                passed = "__VA_ARGS__" if parameters == ["..."] else "".join(parameters[:1])
                is_passed_on = words[-3:] == ["(", passed, ")"] and len(body) == len(words)
                words = words[:-3] if is_passed_on and words[0] in KEYWORDS else []
            if words and words[0] in KEYWORDS | _QUALIFIERS and _QUALIFIERS.issuperset(words[1:]):
                found[name] = words[0]
    return found


def _statement(
    source: Source, first: int, opening: int, last: int, constants: dict[str, str]
) -> Assembly:
    index, text, is_literal = opening + 1, "", True
    while index < last and source[index] not in (":", "::"):
        piece = constants.get(source[index], _string(source[index]))
        is_literal &= piece is not None
        if piece is not None:
            text += piece
        elif source[index].isidentifier():
            text += source[index]
        index += 1
    template, operands, section, has_known_operands = range(opening + 1, index), [], 0, True
    while index < last and section <= 2:
        if source[index] in (":", "::", ","):
            section += source[index].count(":")
            index += 1
            continue
        opening = index
        while opening < last and source[opening] not in ("(", ":", "::", ","):
            opening += 1
        closing = source.brackets.partner(opening) if source[opening] == "(" else NONE
        words = source.tokens[index:opening]
        constraint = (
            constants.get(words[0])
            if len(words) == 1 and words[0] in constants
            else joined_text(words)
        )
        is_stringified = "#" in words and source.directive_at(index) is not None
        if words and closing > opening + 1 and (constraint is not None or is_stringified):
            operands.append(
                AssemblyOperand(constraint or "", index, opening, closing, section == 1)
            )
            is_literal &= constraint is not None
        else:
            has_known_operands = False
        index = max(opening, closing + 1, index + 1)
    return Assembly(
        first, last, text, operands, is_literal and has_known_operands, template, has_known_operands
    )


def joined_text(tokens: Sequence[str]) -> str | None:
    """None unless they are all string literals."""
    pieces = list(map(_string, tokens))
    return None if None in pieces else "".join(filter(None, pieces))


def _string(token: str) -> str | None:
    if raw := _RAW_STRING.fullmatch(token):
        return raw[2]
    if len(token) < 2 or not token.startswith('"'):
        return None
    return _ESCAPE.sub(lambda escape: _WHITESPACE_ESCAPES.get(escape[1], escape[1]), token[1:-1])


def _string_macros(source: Source) -> dict[str, str]:
    """The macros that the file defines once, as string literals alone."""
    found: dict[str, str | None] = {}
    for directive in source.directives:
        if directive.name == "define":
            macro = definition(source, directive)
            pieces = [_string(source[index]) for index in macro.body]
            is_text = macro.parameters is None and None not in pieces and macro.name not in found
            found[macro.name] = "".join(filter(None, pieces)) if is_text else None
    return {name: text for name, text in found.items() if text is not None}

"""Arms that are whole lines, between an `if`, an `else` and an `endif` of any language."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from hipify.arms.arm import Arm, Span, outside, text_of
from hipify.arms.marks import parse_mark

# Also after a byte order mark, which is three characters here.
LINE_START = r"(?:(?<![^\r\n])|(?<=\A\xef\xbb\xbf))"
_INDENT = re.compile(r"[ \t]*")


class Chain(NamedTuple):
    # The line that opens it, and that of each further branch.
    branches: list[re.Match[str]]
    end: re.Match[str]


class Conditionals(NamedTuple):
    """How a language writes them."""

    # Matches each of their lines, with a group `opens`, `branches` or `closes`. It also matches,
    # without a group, text in which such a line would not count.
    scanner: re.Pattern[str]
    # The start of a line that tests for AMD. Its group `negated` matches if it tests for NVIDIA.
    switch: re.Pattern[str]
    # The start of a plain `else` or `endif`.
    keyword: re.Pattern[str]
    # A mark's comment, with the blanks before it.
    mark: re.Pattern[str]
    indents_arms: bool = False

    def chains(self, text: str) -> Iterator[Chain]:
        unclosed: list[list[re.Match[str]]] = []
        for line in self.scanner.finditer(text):
            if line["opens"]:
                unclosed.append([line])
            elif line["branches"] and unclosed:
                unclosed[-1].append(line)
            elif line["closes"] and unclosed:
                yield Chain(unclosed.pop(), line)

    def arms(self, text: str) -> Iterator[Arm]:
        return filter(None, (self.arm(text, chain) for chain in self.chains(text)))

    def arm(self, text: str, chain: Chain) -> Arm | None:
        opening, last, end = chain.branches[0], chain.branches[-1], chain.end
        switch = self.switch.match(text, *opening.span())
        if switch is None:
            return None
        mark = self.mark.match(text, switch.end(), opening.end())
        keywords = [self.keyword.match(text, *line.span()) for line in (last, end)]
        if switch["negated"]:
            nvidia = opening.end(), [*chain.branches, end][1].start()
        else:
            nvidia = last.end() if keywords[0] else end.start(), end.start()
        span = opening.start(), end.end()
        around = list(outside(span, [nvidia]))
        frame = [found.span() for found in (switch, mark, *keywords) if found]
        added = tuple(sorted([*around, *self._indentation(text, opening, nvidia)]))
        return Arm(
            span,
            added,
            text_of(text, outside(span, added)),
            text_of(text, outside(span, [nvidia, *frame])).strip("\r\n"),
            parse_mark(mark["mark"]) if mark else None,
            mark.span("mark") if mark else (switch.end(), switch.end()),
        )

    def _indentation(self, text: str, opening: re.Match[str], body: Span) -> Iterator[Span]:
        """That which the body has gained by lying in the block."""
        if not self.indents_arms:
            return
        outer = _indent_at(text, opening.start())
        inner = _indent_at(text, body[0])
        found = self.scanner.finditer(text, *body)
        strings = [match.span() for match in found if match.lastgroup is None]
        for line in re.compile(rf"(?m)^{inner}").finditer(text, *body):
            is_in_string = any(start < line.start() < end for start, end in strings)
            if len(inner) > len(outer) and not is_in_string:
                yield line.start() + len(outer), line.end()


def _indent_at(text: str, offset: int) -> str:
    found = _INDENT.match(text, offset)
    return found[0] if found else ""


def pattern(expression: str) -> re.Pattern[str]:
    """For a text with one character for each byte, in which no high byte is a blank or a letter."""
    return re.compile(expression, re.ASCII | re.DOTALL)

"""Splits the values of nvcc's options, which are comma lists.

A word is either an argument, as nvcc receives it, or text in a build file, with its quotes and
variables still in it.
"""

import re
import shlex
from collections.abc import Iterator
from typing import Protocol

_ITEM = re.compile(r'(?:"(?:[^"\\]|\\.)*+"|\\.|[^,])+', re.DOTALL)
_IN_QUOTES = r"""(?P<quote>\\?["'])(?P<inner>(?:\\\\\\"|(?!(?P=quote))(?:\\.|[^\\]))*+)(?P=quote)"""
_QUOTED = re.compile(_IN_QUOTES, re.DOTALL)
_PASSED_ON = re.compile(rf"(?:{_IN_QUOTES}|\$[({{][^)}}]*[)}}]+|\\+[, ]|[^,\s])+", re.DOTALL)
_ESCAPED = {'"': r"\"", r"\"": r"\\\""}


class Lists(Protocol):
    def macros(self, value: str) -> list[str]:
        """The items after -D or -U."""

    def paths(self, value: str) -> list[str]:
        """The items after -I and its like."""

    def options(self, value: str) -> list[str]:
        """The options after -Xcompiler and its like, which nvcc hands to a shell."""


class InArguments:
    def macros(self, value: str) -> list[str]:
        """Double quotes and backslashes protect a comma. The quotes stay."""
        return [re.sub(r"(?s)\\(.)", r"\1", item) for item in _ITEM.findall(value)]

    def paths(self, value: str) -> list[str]:
        return [item.replace('"', "") for item in self.macros(value)]

    def options(self, value: str) -> list[str]:
        items = self.macros(value)
        try:
            return shlex.split(" ".join(items))
        except ValueError:
            return items  # A quote is not closed, and the compiler will say so.


class InText:
    def macros(self, value: str) -> list[str]:
        is_protected = re.search(r"""["'\\(<]""", re.sub(r"\$\(\w+\)", "", value))
        return [value] if is_protected else [item for item in value.split(",") if item]

    def paths(self, value: str) -> list[str]:
        return self.macros(value)

    def options(self, value: str) -> list[str]:
        return [re.sub(r"\\+,", ",", option) for option in _unpacked(value)]


def _unpacked(value: str) -> Iterator[str]:
    """Quotes inside an option stay, and hold it together."""
    for part in _PASSED_ON.finditer(value):
        if not (quoted := _QUOTED.fullmatch(part[0])):
            yield part[0]
            continue
        # One level of quotes goes, and with it one level of escapes.
        quote = quoted["quote"]
        yield from _unpacked(quoted["inner"].replace(_ESCAPED.get(quote, quote), quote))

"""Reads a Meson file as nested brackets, each with its comma-separated items."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from hipify.buildfiles.listed_options import UNKNOWN

_TOKEN = re.compile(
    r"#[^\n]*|f?'''.*?'''|f?'(?:[^'\\\n]|\\.)*'|\w+|[+=!<>]=|\\\r?\n|\n|\S", re.DOTALL
)
_CLOSER = {"(": ")", "[": "]", "{": "}"}


class Token(NamedTuple):
    start: int
    end: int
    text: str

    @property
    def string(self) -> str | None:
        if self.text.startswith("'''"):
            # Nothing is an escape between three quotes, so spell it as between single ones.
            return re.sub(r"['\\]", r"\\\g<0>", self.text[3:-3]).replace("\n", "\\n")
        return self.text[1:-1] if self.text.startswith("'") else None


@dataclass(eq=False)
class Group:
    """The text between two brackets. The file is a group whose items are its statements."""

    start: int
    bracket: str
    # The function that it holds the arguments of, or "".
    callee: str = ""
    end: int = 0
    items: list["Expression"] = field(default_factory=list)


@dataclass(eq=False)
class Expression:
    parts: list[Token | Group] = field(default_factory=list)
    # The keyword or the variable that is given the value.
    name: str = ""
    # Where that name starts, or else the value.
    start: int = -1

    @property
    def string(self) -> str | None:
        """The text, if this is one string and nothing else."""
        only = self.parts[0] if len(self.parts) == 1 else None
        return only.string if isinstance(only, Token) else None

    @property
    def text(self) -> str:
        """What is known of the value as a string."""
        first = self.parts[0]
        start = first.string if isinstance(first, Token) else None
        return (start or "") + UNKNOWN * (self.string is None)


def parse(text: str) -> Group:
    """Raises ValueError, with a message and an offset, if the brackets do not match."""
    groups, item = [Group(0, "", end=len(text))], [Expression()]
    for found in _TOKEN.finditer(text):
        token, group = Token(*found.span(), found[0]), groups[-1]
        if token.text[0] in "#\\" or (token.text == "\n" and group.bracket):
            continue
        if token.text in (",", "\n", *_CLOSER.values()):
            group.items += [item[-1]] if item[-1].parts else []
            item[-1] = Expression()
        if token.text in _CLOSER.values():
            if _CLOSER.get(group.bracket) != token.text:
                raise ValueError(f"this `{token.text}` closes nothing", token.start)
            groups.pop().end = token.end
            item.pop()
        elif token.text not in (",", "\n"):
            _add(item[-1], token)
            if isinstance(inner := item[-1].parts[-1] if item[-1].parts else None, Group):
                groups.append(inner)
                item.append(Expression())
    if len(groups) > 1:
        raise ValueError(f"this `{groups[-1].bracket}` is never closed", groups[-1].start)
    groups[0].items += [item[0]] if item[0].parts else []
    return groups[0]


def _add(item: Expression, token: Token) -> None:
    item.start = token.start if item.start < 0 else item.start
    last = item.parts[-1] if item.parts else None
    word = last.text if isinstance(last, Token) else ""
    if token.text in (":", "=", "+=") and len(item.parts) == 1 and word and not item.name:
        item.name, item.parts = word, []
    elif token.text in _CLOSER:
        item.parts.append(Group(token.start, token.text, word if token.text == "(" else ""))
    else:
        item.parts.append(token)


class Place(NamedTuple):
    item: Expression
    group: Group
    # The names and callees around the item, the innermost first.
    context: tuple[str, ...]


def walk(top: Group) -> Iterator[Place]:
    pending: list[tuple[Group, tuple[str, ...]]] = [(top, ())]
    for group, around in pending:
        for item in group.items:
            context = tuple(filter(None, (item.name, group.callee, *around)))
            yield Place(item, group, context)
            pending += ((part, context) for part in item.parts if isinstance(part, Group))

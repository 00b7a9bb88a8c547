"""Reads a CMake file as commands and arguments."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

_BRACKETS = r"\[(?P<level>=*)\[.*?\](?P=level)\]"
_COMMENT = r"#\[(?P<depth>=*)\[.*?\](?P=depth)\]|#[^\r\n]*"
_QUOTED = r'"(?:[^"\\]++|\\.)*+"'
_UNQUOTED = rf'(?:[^\s()#"\\]++|\\.)(?:[^\s()#"\\]++|\\.|(?<=\$)\(\w*\)|{_QUOTED})*+'
_OPENING = re.compile(rf"{_COMMENT}|(?P<name>[A-Za-z_]\w*+)[ \t]*\(|\w+", re.DOTALL)
_SIMPLE_BODY = re.compile(rf'(?:[^()#"\\\[]++|{_QUOTED})*+\)', re.DOTALL)
_TOKEN = re.compile(
    rf"(?P<comment>{_COMMENT})|{_BRACKETS}|{_QUOTED}|{_UNQUOTED}|[()]|(?P<stray>\S)", re.DOTALL
)
_REST_OF_LINE = re.compile(r"(?:[ \t]*#(?!\[=*\[)[^\r\n]*)?")

VARIABLE = re.compile(r"\$\{(\w+)\}")
OPENS_BLOCK = {"if", "foreach", "while", "function", "macro", "block"}
CLOSES_BLOCK = {f"end{name}" for name in OPENS_BLOCK}
TESTS = {"if", "elseif", "while"}


class CMakeSyntaxError(Exception):
    def __init__(self, message: str, offset: int) -> None:
        super().__init__(message)
        self.offset = offset


class Argument(NamedTuple):
    start: int
    text: str
    """As written, with its quotes."""

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def value(self) -> str:
        return self.text[1:-1] if self.text.startswith('"') else self.text


@dataclass(eq=False)
class Command:
    source: str
    name: str
    """In lower case."""
    start: int
    body_start: int
    end: int
    blocks: tuple["Command", ...]
    """The commands that opened the blocks around it, the outermost first."""

    @property
    def body(self) -> str:
        """The text between the parentheses."""
        return self.source[self.body_start : self.end - 1]

    @cached_property
    def arguments(self) -> list[Argument]:
        return [
            Argument(token.start(), token[0])
            for token in _TOKEN.finditer(self.source, self.body_start, self.end - 1)
            if token.lastgroup != "comment" and token[0] not in "()"
        ]

    @cached_property
    def values(self) -> list[str]:
        return [argument.value for argument in self.arguments]

    @property
    def first(self) -> str:
        return self.values[0] if self.values else ""

    @property
    def indent(self) -> str:
        before = self.source[self.source.rfind("\n", 0, self.start) + 1 : self.start]
        return before if before.isspace() else ""

    @property
    def end_with_comment(self) -> int:
        rest = _REST_OF_LINE.match(self.source, self.end)
        return rest.end() if rest else self.end


def parse(text: str) -> list[Command]:
    commands, position = [], 0
    blocks: tuple[Command, ...] = ()
    while opening := _OPENING.search(text, position):
        position = opening.end()
        if not opening["name"]:
            continue
        end = _end_of_command(text, opening)
        command = Command(text, opening["name"].lower(), opening.start(), position, end, blocks)
        commands.append(command)
        position = end
        if command.name in OPENS_BLOCK:
            blocks = (*blocks, command)
        elif command.name in CLOSES_BLOCK:
            blocks = blocks[:-1]
    return commands


def _end_of_command(text: str, opening: re.Match[str]) -> int:
    if body := _SIMPLE_BODY.match(text, opening.end()):
        return body.end()
    depth = 1
    for token in _TOKEN.finditer(text, opening.end()):
        if token["stray"]:
            raise CMakeSyntaxError("this quotation is never closed", token.start())
        depth += {"(": 1, ")": -1}.get(token[0], 0)
        if depth == 0:
            return token.end()
    raise CMakeSyntaxError(f"`{opening['name']}(` is never closed", opening.start())


def as_argument(text: str) -> str:
    """An argument whose value is exactly `text`."""
    if re.fullmatch(r"[\w./+:=~-]+", text):
        return text
    return f'"{escaped(text)}"'


def escaped(text: str) -> str:
    """For use between quotes."""
    return re.sub(r'["\\]|\$(?=\w*\{)', r"\\\g<0>", text)

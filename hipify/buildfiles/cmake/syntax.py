"""Reads a CMake file as commands and arguments, and writes it back with only the changes."""

import re
from dataclasses import dataclass, field
from functools import cached_property

_BRACKETS = r"\[(?P<level>=*)\[.*?\](?P=level)\]"
_COMMENT = r"#\[(?P<depth>=*)\[.*?\](?P=depth)\]|#[^\r\n]*"
_QUOTED = r'"(?:[^"\\]++|\\.)*+"'
_UNQUOTED = rf'(?:[^\s()#"\\]++|\\.)(?:[^\s()#"\\]++|\\.|(?<=\$)\(\w*\)|{_QUOTED})*+'
_OPENING = re.compile(rf"{_COMMENT}|(?P<name>[A-Za-z_]\w*+)[ \t]*\(|\w+", re.DOTALL)
_SIMPLE_BODY = re.compile(rf'(?:[^()#"\\\[]++|{_QUOTED})*+\)', re.DOTALL)
_TOKEN = re.compile(
    rf"(?P<comment>{_COMMENT})|{_BRACKETS}|{_QUOTED}|{_UNQUOTED}|[()]|(?P<stray>\S)", re.DOTALL
)
_REST_OF_LINE = re.compile(r"[ \t]*(?P<comment>#(?!\[=*\[)[^\r\n]*)?(?P<newline>\r?\n|\Z)")


class CMakeSyntaxError(Exception):
    def __init__(self, message: str, offset: int) -> None:
        super().__init__(message)
        self.offset = offset


@dataclass(eq=False)
class Argument:
    offset: int
    gap: str
    """The spacing, comments and nested parentheses before it."""
    text: str
    """As written, with its quotes. Set it to "" to remove the argument."""

    @property
    def quoted(self) -> bool:
        return self.text.startswith('"')

    @property
    def value(self) -> str:
        return self.text[1:-1] if self.quoted else self.text

    @value.setter
    def value(self, value: str) -> None:
        self.text = f'"{value}"' if self.quoted else value


@dataclass(eq=False)
class Command:
    source: str
    name: str
    """In lower case. Set `spelling` to call another command."""
    spelling: str
    start: int
    body_start: int
    end: int
    before: list[str] = field(default_factory=list)
    after: list[str] = field(default_factory=list)
    removed: bool = False

    @property
    def body(self) -> str:
        """The original text between the parentheses."""
        return self.source[self.body_start : self.end - 1]

    @cached_property
    def arguments(self) -> list[Argument]:
        arguments, position = [], self.body_start
        for token in _TOKEN.finditer(self.source, position, self.end - 1):
            if token.lastgroup != "comment" and token[0] not in "()":
                start = token.start()
                arguments.append(Argument(start, self.source[position:start], token[0]))
                position = token.end()
        self._closing = self.source[position : self.end]
        return arguments

    @property
    def values(self) -> list[str]:
        return [argument.value for argument in self.arguments if argument.text]

    @property
    def first(self) -> str:
        return self.arguments[0].value if self.arguments else ""

    def render(self) -> str:
        pieces = [self.spelling, self.source[self.start + len(self.name) : self.body_start]]
        arguments = self.arguments
        pending = ""
        for argument in arguments:
            if argument.text:
                pieces += [_merge_gaps(pending, argument.gap), argument.text]
                pending = ""
            else:
                pending = _merge_gaps(pending, argument.gap)
        closing = _merge_gaps(pending, self._closing) if pending.strip() else self._closing
        return "".join(pieces) + closing

    def comments(self) -> list[str]:
        tokens = _TOKEN.finditer(self.source, self.body_start, self.end - 1)
        return [token[0] for token in tokens if token["comment"]]


def _merge_gaps(removed: str, following: str) -> str:
    """The gap left by a removed argument: comments stay, and so does the start of a line."""
    if "\n" not in removed:
        return removed + following if removed.strip() else following
    following = following.lstrip(" \t")
    if following.startswith(("\r", "\n")):
        return removed[: removed.rindex("\n")].removesuffix("\r") + following
    return removed + following


def parse(text: str) -> list[Command]:
    commands, position = [], 0
    while opening := _OPENING.search(text, position):
        position = opening.end()
        if spelling := opening["name"]:
            end = _end_of_command(text, opening)
            commands.append(
                Command(text, spelling.lower(), spelling, opening.start(), position, end)
            )
            position = end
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


def render(text: str, commands: list[Command]) -> str:
    """Write the file with these commands, which may have changed, in place of their old text."""
    newline = "\r\n" if "\r\n" in text else "\n"
    pieces, position = [], 0
    for command in commands:
        line_start = max(text.rfind("\n", 0, command.start) + 1, position)
        indent = text[line_start : command.start]
        starts_line = not indent.strip(" \t")
        separator = newline + (indent if starts_line else "")
        rest = _REST_OF_LINE.match(text, command.end)
        own = command.comments() if command.removed else [command.render()]
        lines = [*command.before, *own]
        comment = text[command.end : rest.end("comment")] if rest and rest["comment"] else ""
        if comment:
            lines[-1:] = [lines[-1] + comment] if own else [*lines[-1:], comment.lstrip()]
        lines += command.after
        if not lines and rest and starts_line:
            pieces.append(text[position:line_start])
            position = rest.end()
            continue
        pieces += [text[position : command.start], separator.join(lines)]
        if lines and rest is None and lines[-1].startswith("#"):
            pieces.append(separator)
        position = command.end + len(comment)
    return "".join(pieces) + text[position:]

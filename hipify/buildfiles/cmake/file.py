"""The CMake file being converted, and the changes that are planned for its commands."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property

from hipify.buildfiles.cmake.syntax import VARIABLE, Argument, Command
from hipify.buildfiles.context import BuildContext
from hipify.buildfiles.encoding import newline_of
from hipify.buildfiles.problems import BuildProblem
from hipify.rewrite.edits import apply, flatten
from hipify.rules.findings import Edit, Span

_ASSIGNS_FIRST = {"set", "option"}
_ASSIGNS_SECOND = {"list", "file", "string"}


@dataclass
class Change:
    """What the build for AMD has in place of a command, and around it."""

    edits: list[Edit] = field(default_factory=list)
    before: list[str] = field(default_factory=list)
    after: list[str] = field(default_factory=list)


class CMakeFile:
    def __init__(self, text: str, commands: list[Command], context: BuildContext) -> None:
        self.text = text
        self.commands = commands
        self.context = context
        self.newline = newline_of(text)
        self.changes: dict[Command, Change] = defaultdict(Change)
        self.problems: list[BuildProblem] = []

    def replace(self, command: Command, argument: Argument, text: str) -> None:
        if text != argument.text:
            self.changes[command].edits.append(Edit(argument.start, argument.end, (text,)))

    def remove(self, command: Command, argument: Argument) -> None:
        """With the space before it, or after it if it is the first. Comments stay."""
        before = self.text[command.body_start : argument.start]
        after = self.text[argument.end : command.end]
        start, end = argument.start, argument.end
        if argument == command.arguments[0]:
            end += len(after) - len(after.lstrip())
        else:
            start -= len(before) - len(before.rstrip(" \t"))
        self.changes[command].edits.append(Edit(start, end, ()))

    def call_instead(self, command: Command, opening: str) -> None:
        """`opening` takes the place of the name and its bracket."""
        self.changes[command].edits.append(Edit(command.start, command.body_start, (opening,)))

    def add_before(self, command: Command, step: str) -> None:
        if not self._is_nearby(command, step):
            self.changes[command].before.append(step)

    def add_after(self, command: Command, step: str) -> None:
        if not self._is_nearby(command, step):
            self.changes[command].after.append(step)

    def _is_nearby(self, command: Command, step: str) -> bool:
        """Whether an earlier conversion has added it, perhaps in a block of its own."""
        index = self.commands.index(command)
        return any(
            self.text[other.start : other.end] == step
            for other in self.commands[max(index - 2, 0) : index + 3]
        )

    def report(self, problem: BuildProblem, where: Argument | Command) -> None:
        self.problems.append(problem.at(where.start))

    def edited(self, edits: list[Edit], start: int = 0, end: int | None = None) -> str:
        span = Span(start, len(self.text) if end is None else end)
        return apply(self.text, flatten(self.text, edits), span)

    @cached_property
    def _assignments(self) -> dict[str, list[Command]]:
        found: dict[str, list[Command]] = defaultdict(list)
        for command in self.commands:
            if command.name in _ASSIGNS_FIRST:
                found[command.first].append(command)
            elif command.name in _ASSIGNS_SECOND and len(command.values) > 1:
                found[command.values[1]].append(command)
        return found

    def texts_reached_from(self, text: str) -> list[str]:
        """`text`, and all that this file may give to the variables in it, and to those in that."""
        texts, seen = [text], set[str]()
        for reached in texts:
            for name in set(VARIABLE.findall(reached)) - seen:
                seen.add(name)
                texts += (" ".join(other.values) for other in self._assignments.get(name, ()))
        return texts

    def may_hold(self, text: str, pattern: re.Pattern[str]) -> bool:
        return any(map(pattern.search, self.texts_reached_from(text)))

    def has_unknown_variable(self, text: str) -> bool:
        """Whether it depends on one that this file does not set."""
        names = VARIABLE.findall(" ".join(self.texts_reached_from(text)))
        return any(name not in self._assignments for name in names)

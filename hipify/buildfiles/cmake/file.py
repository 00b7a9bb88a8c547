"""What is known about the CMake file being converted, as its commands go by."""

import re
from collections.abc import Iterator
from functools import cached_property

from hipify.buildfiles import names, paths
from hipify.buildfiles.cmake.syntax import Argument, Command
from hipify.buildfiles.context import BuildContext
from hipify.buildfiles.problems import Problem

VARIABLE = re.compile(r"\$\{(\w+)\}")
CONDITIONS = {"if", "elseif", "while", "else", "endif", "endwhile"}
INDENT = "    "

OPENS_BLOCK = {"if", "foreach", "while", "function", "macro", "block"}
CLOSES_BLOCK = {f"end{name}" for name in OPENS_BLOCK}
_ASSIGNS_FIRST = {"set", "option", "find_library", "find_path", "find_program", "find_file"}
_ASSIGNS_SECOND = {"list", "file", "string", "aux_source_directory"}
_MAKES_FILE = re.compile(
    r"configure_file .*|file \s*(WRITE|GENERATE\s+OUTPUT)\s+\S+"
    r"|add_custom_command .*?\bOUTPUT\b.*?(?=\bCOMMAND\b)",
    re.DOTALL,
)


class CMakeFile:
    def __init__(self, text: str, commands: list[Command], context: BuildContext) -> None:
        self.text = text
        self.commands = commands
        self.context = context
        self.problems: list[Problem] = []
        self.touched: set[Command] = set()
        self.index = 0
        self._read: dict[tuple[re.Pattern[str], ...], set[str]] = {}
        # For each open block: the command that opened it, and what has been set up inside it.
        self._blocks: list[tuple[Command | None, set[str]]] = [(None, set())]

    @property
    def command(self) -> Command:
        return self.commands[self.index]

    @property
    def following(self) -> Iterator[Command]:
        return map(self.commands.__getitem__, range(self.index + 1, len(self.commands)))

    @property
    def is_before_project(self) -> bool:
        """Until project(), no language can be enabled and HIP cannot be found."""
        return self.index < self._project_index

    @cached_property
    def _project_index(self) -> int:
        return next((i for i, other in enumerate(self.commands) if other.name == "project"), 0)

    @cached_property
    def sources(self) -> paths.Sources:
        made = (_MAKES_FILE.match(f"{each.name} {each.body}") for each in self.commands)
        return paths.Sources(self.context, (each[0] for each in made if each))

    def variables_read(self, *by: re.Pattern[str]) -> set[str]:
        """Those that reach a command whose name and arguments have one of the patterns."""
        if by not in self._read:
            texts = (f"{each.name} {each.body}" for each in self.commands)
            readers = (text for text in texts if any(pattern.search(text) for pattern in by))
            self._read[by] = self.reached_from(" ".join(readers))
        return self._read[by]

    @property
    def open_blocks(self) -> list[Command]:
        return [opener for opener, _ in self._blocks if opener]

    def advance_to(self, index: int) -> None:
        self.index = index
        name = self.command.name
        if name in OPENS_BLOCK:
            self._blocks.append((self.command, set()))
        elif name in ("else", "elseif") and len(self._blocks) > 1:
            self._blocks[-1][1].clear()
        elif name in CLOSES_BLOCK and len(self._blocks) > 1:
            self._blocks.pop()

    def is_new(self, step: str) -> bool:
        """Whether `step` has yet to happen on the way to this command. From now on it has."""
        if any(step in steps for _, steps in self._blocks):
            return False
        self._blocks[-1][1].add(step)
        return True

    def is_first(self, event: str) -> bool:
        """As `is_new`, for the whole file."""
        happened = self._blocks[0][1]
        is_first = event not in happened
        happened.add(event)
        return is_first

    def do_once(self, step: str) -> None:
        """Before the current command, and outside any block."""
        if self.is_first(step):
            first = next(iter(self.open_blocks), self.command)
            first.before.append(step)
            self.touched.add(first)

    def require(self, package: str) -> None:
        """Make sure that a package has been found before the current command."""
        if not package or not self.is_new(package):
            return
        opener = self._blocks[-1][0]
        if self.command.name in CONDITIONS and opener:
            # A condition asks whether the package is there, so it must be allowed not to be.
            opener.before.append(f"find_package({package} QUIET)")
            self.touched.add(opener)
        else:
            self.command.before.append(f"find_package({package} REQUIRED)")

    def report(self, problem: Problem, where: Argument | None = None) -> None:
        self.problems.append(problem.at(where.offset if where else self.command.start))

    def targets_for(self, library: names.Library) -> list[str]:
        for package in library.targets.values():
            self.require(package)
        return list(library.targets)

    @cached_property
    def assignments(self) -> dict[str, list[Command]]:
        """The commands of this file that set each variable."""
        found: dict[str, list[Command]] = {}
        for command in self.commands:
            if command.name in _ASSIGNS_FIRST or command.name in _ASSIGNS_SECOND:
                words = command.body.split(None, 2)[command.name in _ASSIGNS_SECOND :]
                found.setdefault(words[0] if words else "", []).append(command)
        return found

    @cached_property
    def own_targets(self) -> set[str]:
        """Names that are the project's, though they may look like NVIDIA's libraries."""
        return {
            command.first.rpartition("/")[2]
            for command in self.commands
            if command.name.endswith(("add_library", "add_subdirectory"))
        }

    def reached_from(self, text: str) -> set[str]:
        """The variables that `text` refers to, directly or through others."""
        reached: set[str] = set()
        pending = VARIABLE.findall(text)
        while pending:
            name = pending.pop()
            if name not in reached:
                reached.add(name)
                for command in self.assignments.get(name, ()):
                    pending += VARIABLE.findall(command.body)
        return reached


def assigned_variable(command: Command) -> tuple[str, int]:
    """The variable that a command adds values to, and the index of the first value."""
    if command.name == "set":
        return command.first, 1
    if command.name in ("list", "string") and command.first in ("APPEND", "PREPEND"):
        return "".join(command.values[1:2]), 2
    return "", 0

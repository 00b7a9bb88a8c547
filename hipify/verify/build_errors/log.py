"""Follows a build's log: which folder each command ran in, and which command each error is from."""

import re
from collections import deque
from pathlib import Path

from hipify.verify.build_errors.build_systems import take_error
from hipify.verify.build_errors.compilers import CompilerReader
from hipify.verify.build_errors.linkers import LinkerReader
from hipify.verify.build_errors.tool_errors import BUILD_FILE_ERROR, Place, ToolError

_COLOUR = re.compile(r"\x1b\[[0-9;]*[mK]")
_CHANGE_OF_FOLDER = re.compile(
    r"\S*(?:make|ninja)(?:\[\d+\])?: (?P<way>Entering|Leaving) directory [`'](?P<folder>.*)'"
)
_OF_MAKE_ITSELF = re.compile(r"\S*make(?:\[(?P<depth>\d+)\])?: \*\*\* ")
# Make names a command after its output, and Ninja before.
_FAILED_RECIPE = re.compile(
    r"\S*make(?:\[(?P<depth>\d+)\])?: (?P<fatal>\*\*\* )?"
    r"\[(?:(?P<file>.*?):(?P<line>\d+): |<builtin>: )?(?P<target>.*)\] (?P<ending>.*)"
)
_FAILED_EDGE = re.compile(r"FAILED: (?:\[code=\d+\] )?(?P<target>.*?) *")
_NEXT_EDGE = re.compile(r"\[\d+/\d+\] |ninja: build stopped")
# An echoed command can be megabytes long, and no error starts that late in a line.
_LONGEST_LINE = 20_000


def tool_errors_in(log: str, folder: Path, cmake_top: Path) -> list[ToolError]:
    reader = _LogReader(folder, cmake_top)
    lines = deque(line[:_LONGEST_LINE] for line in re.split(r"\r?\n", _COLOUR.sub("", log)))
    while lines:
        reader.read(lines)
        lines.popleft()
    reader.end_edge()
    return reader.tool_errors


class _LogReader:
    def __init__(self, folder: Path, cmake_top: Path) -> None:
        self.tool_errors: list[ToolError] = []
        self._folders = [folder]
        self._cmake_top = cmake_top
        self._compiler, self._linker = CompilerReader(), LinkerReader()
        # Those before this position belong to commands that have ended.
        self._settled = 0
        # How deep the last Make to fail was nested.
        self._last_depth = 0
        self._edge = ""
        self._last_output = ""

    def read(self, lines: deque[str]) -> None:
        line, folder = lines[0], self._folders[-1]
        if found := _CHANGE_OF_FOLDER.fullmatch(line):
            self._change_folder(found["way"], found["folder"])
        elif found := _FAILED_RECIPE.fullmatch(line):
            self._end_recipe(found)
        elif found := _FAILED_EDGE.fullmatch(line):
            self.end_edge()
            self._edge = found["target"]
        elif _NEXT_EDGE.match(line):
            self.end_edge()
        elif tool_error := (
            take_error(lines, folder, self._cmake_top)
            or self._linker.read(line, folder)
            or self._compiler.read(line, folder)
        ):
            self.tool_errors.append(tool_error)
            if found := _OF_MAKE_ITSELF.match(line):
                self._settled, self._last_depth = len(self.tool_errors), int(found["depth"] or 0)
        elif line.strip():
            self._last_output = line.strip()

    def end_edge(self) -> None:
        if self._edge:
            self._end_command(self._edge, None, "")
            self._edge = ""

    def _change_folder(self, way: str, name: str) -> None:
        if way == "Entering":
            self._folders.append(self._folders[-1] / name)
        elif len(self._folders) > 1:
            self._folders.pop()

    def _end_recipe(self, failure: re.Match[str]) -> None:
        if not failure["fatal"]:  # The Makefile ignores this command's status.
            del self.tool_errors[self._settled :]
            return
        last_depth, self._last_depth = self._last_depth, int(failure["depth"] or 0)
        if self._last_depth < last_depth and self._settled == len(self.tool_errors):
            return  # It only passes on the failure of the Make that it started.
        recipe = Place(failure["file"], int(failure["line"])) if failure["file"] else None
        self._end_command(failure["target"], recipe, f" ({failure['ending']})")

    def _end_command(self, target: str, recipe: Place | None, ending: str) -> None:
        if self._settled == len(self.tool_errors):
            message = f"the command that makes '{target}' failed{ending}"
            if self._last_output:
                message += f", after: {self._last_output}"
            self.tool_errors.append(ToolError(BUILD_FILE_ERROR, message, self._folders[-1]))
        for tool_error in self.tool_errors[self._settled :]:
            tool_error.recipe = recipe
            if tool_error.places and not tool_error.inputs:
                tool_error.inputs.append(target)
        self._settled, self._last_output = len(self.tool_errors), ""

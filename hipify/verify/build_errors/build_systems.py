"""Reads the errors that CMake, Meson, Make and Python find in build files."""

import re
from collections import deque
from pathlib import Path

from hipify.verify.build_errors.tool_errors import BUILD_FILE_ERROR, Place, ToolError

_CMAKE = re.compile(
    r"CMake (?:Deprecation )?Error(?: \(\w+\))?"
    r"(?: at (?P<file>.*?):(?P<line>\d+)(?: \(\w+\))?| in (?P<whole>.*?))?:(?P<text>.*)"
)
_CMAKE_WARNING = re.compile(r"CMake (?:Deprecation )?Warning\b.*:")
_CMAKE_CALLER = re.compile(r" {2}(?P<file>.*?):(?P<line>\d+) \(\w+\)")
_CMAKE_CALL_STACK = "Call Stack (most recent call first):"
_MESON = re.compile(r"(?:(?P<file>\S.*?):(?P<line>\d+):(?P<column>\d+): )?ERROR: (?P<text>.*)")
_MAKEFILE = re.compile(r"(?P<file>\S.*?):(?P<line>\d+): \*\*\* (?P<text>.*?)(?:\.  Stop)?\.")
_NO_RULE = re.compile(
    r"\S*make(?:\[\d+\])?: \*\*\* (?P<text>No (?:rule|targets).*?)(?:\.  Stop)?\."
)
_NINJA = re.compile(r"ninja: (?:error|fatal): (?P<text>.*)")
_NO_COMMAND = re.compile(
    r"\S*(?:sh|make|env)(?:\[\d+\])?: (?:(?:line )?\d+: )?"
    r"\S+: (?:(?:command )?not found|No such file or directory|Permission denied)"
)
_TRACEBACK = "Traceback (most recent call last):"
_FRAME = re.compile(r' {2}File "(?P<file>.*)", line (?P<line>\d+).*')


def take_error(lines: deque[str], folder: Path, cmake_top: Path) -> ToolError | None:
    """If an error starts at the first of `lines`, removes its further lines.

    CMake gives paths from the top of its sources, wherever it runs.
    """
    line = lines[0]
    if found := _CMAKE.fullmatch(line):
        return _cmake_error(found, _take_block(lines), cmake_top)
    if _CMAKE_WARNING.fullmatch(line):
        _take_block(lines)
    elif line == _TRACEBACK:
        return _exception(lines, folder)
    elif found := _MESON.fullmatch(line):
        column = int(found["column"] or 0) + 1
        places = [Place(found["file"], int(found["line"]), column)] if found["file"] else []
        return ToolError(BUILD_FILE_ERROR, found["text"], folder, places)
    elif found := _MAKEFILE.fullmatch(line):
        return ToolError(BUILD_FILE_ERROR, found["text"], folder, [_place(found)])
    elif found := _NO_RULE.fullmatch(line) or _NINJA.fullmatch(line):
        return ToolError(BUILD_FILE_ERROR, found["text"], folder)
    elif _NO_COMMAND.fullmatch(line):
        return ToolError(BUILD_FILE_ERROR, line, folder)
    return None


def _take_block(lines: deque[str]) -> list[str]:
    """The indented lines after the first, which may quote a compiler that CMake was trying."""
    heading, block = lines.popleft(), []
    while lines and (lines[0][:1] in ("", " ") or lines[0] == _CMAKE_CALL_STACK):
        block.append(lines.popleft())
    lines.appendleft(heading)
    return block


def _cmake_error(heading: re.Match[str], block: list[str], top: Path) -> ToolError:
    end = block.index(_CMAKE_CALL_STACK) if _CMAKE_CALL_STACK in block else len(block)
    frames = [heading] if heading["file"] else []
    frames += filter(None, map(_CMAKE_CALLER.fullmatch, block[end:]))
    places = [Place(heading["whole"], 1)] if heading["whole"] else list(map(_place, frames))
    message = " ".join(" ".join((heading["text"], *block[:end])).split())
    return ToolError(BUILD_FILE_ERROR, message, top, places)


def _exception(lines: deque[str], folder: Path) -> ToolError:
    frames = filter(None, map(_FRAME.fullmatch, reversed(_take_block(lines))))
    if len(lines) > 1:
        lines.popleft()
    return ToolError(BUILD_FILE_ERROR, lines[0], folder, list(map(_place, frames)))


def _place(found: re.Match[str]) -> Place:
    return Place(found["file"], int(found["line"]))

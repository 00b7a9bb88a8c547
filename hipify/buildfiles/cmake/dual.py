"""One CMake file for both vendors: what the conversion changes goes under `if(USE_HIP)`."""

import re
from collections.abc import Iterator

from hipify.arms import NEW_MARK
from hipify.buildfiles.cmake.file import Change, CMakeFile
from hipify.buildfiles.cmake.generated import ENTRY
from hipify.buildfiles.cmake.syntax import CLOSES_BLOCK, OPENS_BLOCK, TESTS, Command, parse
from hipify.rules.findings import Edit

SWITCH = "USE_HIP"

_INDENT = "    "
# The variable reaches a build that a script starts, such as a `setup.py`.
_OPTION = f'option({SWITCH} "Build for AMD GPUs with HIP" $ENV{{{SWITCH}}})'
_STRUCTURE = {*OPENS_BLOCK, *CLOSES_BLOCK, "else", "elseif"}
_TESTS_SWITCH = re.compile(rf"\s*(NOT\s+)?@?{SWITCH}@?\s*")


def is_settled(command: Command) -> bool:
    """Whether someone has already said what each vendor gets."""
    if command.name in TESTS and SWITCH in command.body:
        return True
    return any(_TESTS_SWITCH.fullmatch(block.body) for block in command.blocks)


def dual_edits(file: CMakeFile, command: Command, change: Change) -> Iterator[Edit]:
    if any(ENTRY in step for step in change.before) and not _has_option(file):
        yield Edit(command.start, command.start, (_joined(file, command, [_OPTION, ""]),))
    if change.edits and command.name not in _STRUCTURE:
        end = command.end_with_comment
        for_amd = file.edited(change.edits, command.start, command.end)
        for_nvidia = file.text[command.start : end]
        block = _block(file, [*change.before, for_amd, *change.after], for_nvidia)
        yield Edit(command.start, end, (_joined(file, command, block),))
        return
    if change.before:
        lines = [*_block(file, change.before), ""]
        yield Edit(command.start, command.start, (_joined(file, command, lines),))
    if change.edits and command.name in TESTS:
        for_amd = file.edited(change.edits, command.body_start, command.end - 1)
        test = f"({SWITCH} AND ({for_amd})) OR (NOT {SWITCH} AND ({command.body}))"
        yield Edit(command.body_start, command.end, (f"{test}) # {NEW_MARK}",))
    if change.after:
        end = command.end_with_comment
        yield Edit(end, end, (_joined(file, command, ["", *_block(file, change.after)]),))


def _has_option(file: CMakeFile) -> bool:
    return any(command.name == "option" and command.first == SWITCH for command in file.commands)


def _block(file: CMakeFile, for_amd: list[str], for_nvidia: str = "") -> list[str]:
    # A template is filled in when this project is configured, and read by another.
    switch = f"@{SWITCH}@" if file.context.path.endswith(".in") else SWITCH
    lines = [f"if({switch}) # {NEW_MARK}", *map(_indented, for_amd)]
    if for_nvidia:
        lines += ["else()", _indented(for_nvidia)]
    return [*lines, "endif()"]


def _joined(file: CMakeFile, command: Command, lines: list[str]) -> str:
    return (file.newline + command.indent).join(lines)


def _indented(text: str) -> str:
    """Further lines move too, unless one of them lies inside an argument."""
    arguments = (argument for command in parse(text) for argument in command.arguments)
    is_rigid = any("\n" in argument.text for argument in arguments)
    return _INDENT + (text if is_rigid else re.sub(r"\n(?![\r\n])", f"\n{_INDENT}", text))

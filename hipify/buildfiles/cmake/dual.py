"""One CMake file for both vendors: what the conversion changes goes under `if(USE_HIP)`."""

import re
from collections.abc import Iterator
from itertools import groupby

from hipify.buildfiles.cmake.file import CLOSES_BLOCK, INDENT, OPENS_BLOCK, CMakeFile
from hipify.buildfiles.cmake.syntax import Argument, Command, parse

SWITCH = "USE_HIP"

_HELPER = "cuda_to_hip.cmake"
_VARIABLE = re.compile(r'([A-Za-z_]\w*)|"?\$\{(\w+)\}"?')
_TESTS = {"if", "elseif", "while"}
# Under HIP these are harmless, and the conversion removes them only to be tidy.
_HARMLESS = re.compile(r"set\s*\(\s*CMAKE_CUDA_|set_property|set_\w+_properties", re.IGNORECASE)


def settled(commands: list[Command]) -> set[Command]:
    """Those under `if(USE_HIP)` or `if(NOT USE_HIP)`, and other tests of the switch."""
    found, blocks = set(), []
    for command in commands:
        if command.name in OPENS_BLOCK:
            blocks.append(command.body.split() in ([SWITCH], ["NOT", SWITCH]))
        if any(blocks) or (command.name in _TESTS and SWITCH in command.body):
            found.add(command)
        if command.name in CLOSES_BLOCK and blocks:
            blocks.pop()
    return found


class DualFile:
    def __init__(self, file: CMakeFile) -> None:
        self._file = file
        self._text = file.text
        self._newline = "\r\n" if "\r\n" in file.text else "\n"
        self._lines = {line.strip() for line in file.text.splitlines()}
        self._edits: list[tuple[int, int, str]] = []

    def render(self) -> str:
        self._convert_blocks()
        commands = self._file.commands
        changed = [number for number, each in enumerate(commands) if self._is_replaced(each)]
        for _, run in groupby(enumerate(changed), key=lambda pair: pair[1] - pair[0]):
            self._replace([commands[number] for _, number in run])
        for command in set(commands).difference(map(commands.__getitem__, changed)):
            self._add_before(command, command.before)
            self._add_after(command, command.after)
        self._offer_switch()
        pieces, position = [], 0
        for start, end, text in sorted(self._edits, key=lambda edit: edit[:2]):
            pieces += [self._text[position:start], text]
            position = end
        return "".join([*pieces, self._text[position:]])

    def _original(self, command: Command) -> str:
        return self._text[command.start : command.end]

    def _is_replaced(self, command: Command) -> bool:
        is_structure = command.name in (*OPENS_BLOCK, *CLOSES_BLOCK, "else", "elseif")
        if command not in self._file.touched or is_structure or command.name == "message":
            return False
        original = self._original(command)
        return not _HARMLESS.match(original) if command.removed else command.render() != original

    def _replace(self, run: list[Command]) -> None:
        """Commands that follow each other share a block, unless a comment lies between them."""
        start = 0
        for stop in range(1, len(run) + 1):
            gap = self._text[run[stop - 1].end : run[stop].start] if stop < len(run) else "#"
            if gap.strip() or gap.count("\n") > 1:
                self._replace_together(run[start:stop])
                start = stop

    def _replace_together(self, run: list[Command]) -> None:
        for_amd = [
            line
            for each in run
            for line in (*each.before, *[each.render()] * (not each.removed), *each.after)
            if not line.startswith("#")
        ]
        for_nvidia = [_indented(self._original(each)) for each in run]
        if for_amd:
            lines = [f"if({SWITCH})", *map(_indented, for_amd), "else()", *for_nvidia]
        else:
            lines = [f"if(NOT {SWITCH})", *for_nvidia]
        self._edits.append((run[0].start, run[-1].end, self._joined(run[0], [*lines, "endif()"])))

    def _convert_blocks(self) -> None:
        """A condition stays as it is if its variables can be given HIP's values beforehand."""
        openers: list[Command] = []
        for command in self._file.commands:
            openers += [command] * (command.name in OPENS_BLOCK)
            if command.name in (*_TESTS, "foreach") and command in self._file.touched and openers:
                [original] = parse(self._original(command))
                pairs = zip(original.arguments, command.arguments, strict=True)
                steps = [_given_value(old, new) for old, new in pairs if old.text != new.text]
                before = openers[-1].before
                before += [step for step in dict.fromkeys(steps) if step and step not in before]
                if None in steps and command.name in _TESTS:
                    self._test_both(command)
            del openers[len(openers) - (command.name in CLOSES_BLOCK) :]

    def _test_both(self, command: Command) -> None:
        converted = command.render().partition("(")[2][:-1]
        # CMake reads both sides, and a variable that only one vendor sets must not vanish.
        converted = re.sub(r'(?<![^\s(])\$\{\w+\}[^\s()"]*', r'"\g<0>"', converted)
        test = f"({SWITCH} AND ({converted})) OR (NOT {SWITCH} AND ({command.body}))"
        self._edits.append((command.body_start, command.end - 1, test))

    def _new(self, lines: list[str]) -> list[str]:
        """A block for steps, unless an earlier run has added them."""
        steps = [line for line in lines if not line.startswith("#")]
        if self._lines.issuperset(map(str.strip, steps)):
            return []
        return [f"if({SWITCH})", *(INDENT + step for step in steps), "endif()"]

    def _add_before(self, command: Command, steps: list[str]) -> None:
        if lines := self._new(steps):
            self._edits.append((command.start, command.start, self._joined(command, [*lines, ""])))

    def _add_after(self, command: Command, steps: list[str]) -> None:
        if lines := self._new(steps):
            self._edits.append((command.end, command.end, self._joined(command, ["", *lines])))

    def _joined(self, command: Command, lines: list[str]) -> str:
        indent = self._text[self._text.rfind("\n", 0, command.start) + 1 : command.start]
        return (self._newline + (indent if indent.isspace() else "")).join(lines)

    def _offer_switch(self) -> None:
        """In each file that CMake may be started on, before anything that depends on it."""
        context, commands = self._file.context, self._file.commands
        if _HELPER in self._text or not any(each.name == "project" for each in commands):
            return
        above = (folder for folder in context.cmake_folders if folder != context.folder)
        is_top = not any(context.folder.startswith(folder + "/") for folder in above)
        if not (self._edits or (is_top and context.libraries)):
            return
        edited = min((start for start, _, _ in self._edits), default=len(self._text))
        first = next(
            each for each in commands if each.name != "cmake_minimum_required" or each.end > edited
        )
        lines = [*self._switch_lines(), "", ""]
        self._edits.insert(0, (first.start, first.start, self._joined(first, lines)))

    def _switch_lines(self) -> Iterator[str]:
        if not re.search(rf"(?i:option)\s*\(\s*{SWITCH}\b", self._text):
            yield f'option({SWITCH} "Build for AMD GPUs with HIP" OFF)'
        yield f"if({SWITCH})"
        helper = f"{self._file.context.compat_folder}/{_HELPER}"
        yield f'{INDENT}include("${{CMAKE_CURRENT_LIST_DIR}}/{helper}")'
        yield "endif()"


def _indented(text: str) -> str:
    """Further lines move too, unless one of them lies inside an argument."""
    arguments = (each for command in parse(text) for each in command.arguments)
    is_rigid = any("\n" in each.text for each in arguments)
    return INDENT + (text if is_rigid else re.sub(r"\n(?![\r\n])", f"\n{INDENT}", text))


def _given_value(old: Argument, new: Argument) -> str | None:
    """The command after which `old` means what `new` does. None if `old` is no variable."""
    variable = _VARIABLE.fullmatch(old.text)
    if variable is None or old.text == "NVIDIA":
        return None
    if new.quoted and not old.quoted:
        return f'string(REPLACE ";" "," {variable[2]} {new.text})'  # It must stay one argument.
    is_name = variable[1] and new.value[:1].isalpha()
    return f"set({variable[1] or variable[2]} {f'${{{new.value}}}' if is_name else new.value})"

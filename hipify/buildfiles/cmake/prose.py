"""The arguments that are someone's text, in which only variables and renamed files may change."""

import re
from collections.abc import Iterator

from hipify.buildfiles import paths, programs
from hipify.buildfiles.cmake.file import CMakeFile, assigned_variable
from hipify.buildfiles.cmake.syntax import Argument, Command

_BEFORE_TEXT = {"DESCRIPTION", "HOMEPAGE_URL", "COMMENT", "DOC", "CONTENT", "NAME", "LABELS"}
_AFTER_COMMAND = re.compile(
    r"COMMAND|DEPENDS|MAIN_DEPENDENCY|BYPRODUCTS|OUTPUT\w*|WORKING_DIRECTORY|COMMENT|VERBATIM"
    r"|SOURCES|(RESULTS?|ERROR)_\w+|CONFIGURATIONS"
)
_RUNS_BUILD_TOOL = re.compile(r"\$\{\w*(COMPILER|LINKER|NVCC\w*|CMAKE_COMMAND)\}|(.*/)?nvcc")
_NAMES_TEXT = re.compile(r"(?i)(^|_)(description|summary|message|msg|help|title|vendor|comment)$")


def variables_of_programs(file: CMakeFile) -> set[str]:
    """Those that only tests and the project's own commands are given."""
    given: list[str] = []
    elsewhere: list[str] = []
    for command in file.commands:
        runs = "${" in command.body and ("COMMAND" in command.body or command.name == "add_test")
        own = set(program_arguments(command)) if runs else set()
        given += (argument.text for argument in own)
        if own:
            elsewhere += (each.text for each in command.arguments if each not in own)
        elif command.name not in ("set", "list", "message"):
            elsewhere.append(command.body)
    names = file.reached_from(" ".join(given)) if given else set()
    names -= file.reached_from(" ".join(elsewhere)) if names else set()
    return {name for name in names if not re.search("(?i)cmake_|cuda|nvcc", name)}


def text_arguments(command: Command, of_programs: set[str]) -> Iterator[Argument]:
    arguments, values = command.arguments, [each.value for each in command.arguments]
    variable, first_value = assigned_variable(command)
    is_all_text = _NAMES_TEXT.search(variable) or variable in of_programs
    yield from program_arguments(command)
    for index, argument in enumerate(arguments):
        before = values[index - 1] if index else ""
        follows_type = index > 1 and values[index - 2] == "CACHE"
        is_help = follows_type or (command.name == "option" and index == 1)
        is_written = command.name == "file" and command.first in ("WRITE", "APPEND") and index > 1
        is_definition = command.name.endswith("_definitions") and "=" in argument.text
        if (
            (before in _BEFORE_TEXT and not variable)
            or (is_all_text and index >= first_value)
            or is_help
            or is_written
            or (is_definition and re.match(r'"?(-D)?\w+=(?!1"?$)', argument.text))
            or paths.is_address(argument.text)
        ):
            yield argument


def program_arguments(command: Command) -> Iterator[Argument]:
    """Those of a test, or of a command that is no build tool."""
    is_own = False
    for index, argument in enumerate(command.arguments):
        follows_keyword = index > 0 and command.arguments[index - 1].text == "COMMAND"
        is_old_test = command.name == "add_test" and command.first != "NAME" and index == 1
        if _AFTER_COMMAND.fullmatch(argument.text):
            is_own = False
        elif is_own:
            yield argument
        elif (follows_keyword or is_old_test) and command.name not in ("if", "elseif"):
            program = argument.value
            is_own = not (_RUNS_BUILD_TOOL.fullmatch(program) or programs.is_build_tool(program))

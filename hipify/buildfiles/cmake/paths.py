"""The names of files: renamed sources, the toolkit's usual folder, and nvcc."""

import re
from collections.abc import Iterator

from hipify.buildfiles import paths
from hipify.buildfiles.cmake.file import CMakeFile
from hipify.buildfiles.cmake.syntax import Argument, Command
from hipify.buildfiles.problems import SOURCE_AS_DATA, BuildProblem

_TOOLKIT = "${CUDA_TO_HIP_TOOLKIT}"
_MAY_NAME_FILE = re.compile(r"(?i)\.cu|cuda|nvcc")
_MAKES_FILE = re.compile(
    r"configure_file .*|file \s*(WRITE|GENERATE\s+OUTPUT)\s+\S+"
    r"|add_custom_command .*?\bOUTPUT\b.*?(?=\bCOMMAND\b)",
    re.DOTALL,
)
_COPIES = re.compile(r"-E\s+copy|\ACOPY\b")
_BEFORE_PROSE = {"DESCRIPTION", "HOMEPAGE_URL", "COMMENT", "DOC", "CONTENT", "NAME", "LABELS"}
_NAMES_PROSE = re.compile(r"(?i)(^|_)(description|summary|message|msg|help|title|vendor|comment)$")
# The module turns the usual folder into ROCm's in what these are given, or is searched first.
_SEEN_BY_MODULE = re.compile(
    r"(target_)?(include_directories|link_directories|link_libraries) .*"
    r"|find_\w+ (?!.*NO_DEFAULT_PATH).*|set \s*(CMAKE_CUDA_COMPILER|CUDA_TOOLKIT_ROOT_DIR)\b.*",
    re.DOTALL,
)
_SEARCH = re.compile(r"(?i)\bfind_(path|library)\b")
# As in set(NAME folder CACHE PATH help). More values are a list of places to search.
_LONGEST_SETTING = 5


def convert_paths(file: CMakeFile, commands: list[Command]) -> None:
    made = (_MAKES_FILE.match(f"{command.name} {command.body}") for command in file.commands)
    sources = paths.Sources(file.context, (match[0] for match in made if match))
    for command in commands:
        if command.name == "aux_source_directory":
            _collect_renamed_sources(file, command)
        if command.name == "message" or not _MAY_NAME_FILE.search(command.body):
            continue
        edited = {edit.start for edit in file.changes[command].edits}
        for previous, argument in _arguments_outside_prose(command):
            text = sources.renamed(argument.text)
            if text != argument.text and _COPIES.search(command.body):
                message = "this copies a source file that now ends in .hip"
                way_out = "Check the name by which the program opens it, or convert with --in-place"
                file.report(BuildProblem(SOURCE_AS_DATA, message, way_out), argument)
            if argument.start not in edited:
                file.replace(command, argument, _in_toolkit(file, command, previous, text))


def _in_toolkit(file: CMakeFile, command: Command, previous: str, text: str) -> str:
    if previous == "COMMAND" and text.strip('"') == "nvcc":
        return f'"{_TOOLKIT}/bin/nvcc"'
    if file.context.settings.dual and _is_left_to_module(file, command):
        return text
    if paths.is_address(text) or text.startswith("["):
        return text
    return paths.TOOLKIT_FOLDER.sub(lambda _: _TOOLKIT, text)


def _is_left_to_module(file: CMakeFile, command: Command) -> bool:
    """Whether the usual folder can stay, which spares the command a second arm."""
    if command.name in ("set", "list") and len(command.values) > _LONGEST_SETTING:
        return _SEARCH.search(file.text) is not None and "NO_DEFAULT_PATH" not in file.text
    return _SEEN_BY_MODULE.fullmatch(f"{command.name} {command.body}") is not None


def _arguments_outside_prose(command: Command) -> Iterator[tuple[str, Argument]]:
    """Each with the value before it."""
    values = command.values
    for index, argument in enumerate(command.arguments):
        previous = values[index - 1] if index else ""
        is_prose = (
            (previous in _BEFORE_PROSE and command.name not in ("set", "list"))
            or (index > 1 and values[index - 2] == "CACHE")
            or (command.name.endswith("_definitions") and "=" in argument.text)
            or (command.name == "option" and index == 1)
            or (command.name == "set" and _NAMES_PROSE.search(command.first))
            or (command.name == "file" and command.first in ("WRITE", "APPEND") and index > 1)
        )
        # A single word may still be the name of a renamed file.
        if not is_prose or (paths.names_cuda_source(argument.value) and " " not in argument.value):
            yield previous, argument


def _collect_renamed_sources(file: CMakeFile, command: Command) -> None:
    """It knows the suffix .cu, and passes over .hip."""
    if file.context.renames_sources and file.context.renamed and len(command.arguments) == 2:
        folder, variable = command.values
        file.add_after(command, f'file(GLOB HIP_SOURCES "{folder}/*.hip")')
        file.add_after(command, f"list(APPEND {variable} ${{HIP_SOURCES}})")

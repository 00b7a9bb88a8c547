"""Converts a CMake file from the CUDA language, FindCUDAToolkit or FindCUDA to the HIP language."""

import re
from collections.abc import Callable

from hipify.buildfiles.cmake import (
    dual,
    libraries,
    options,
    packages,
    properties,
    prose,
    renames,
    targets,
)
from hipify.buildfiles.cmake.file import CMakeFile
from hipify.buildfiles.cmake.syntax import Argument, CMakeSyntaxError, Command, parse, render
from hipify.buildfiles.context import BuildContext
from hipify.buildfiles.problems import UNREADABLE, Problem

# Commands with none of these are not even split into arguments, which saves most of the time.
_MAY_CHANGE = re.compile(r"CU|cu|CXX_STANDARD|INTERPROC|NCCL|nccl|nv|npp|Thrust|(?<![\w.])-")
_ADDS_SOURCES = {
    "add_executable",
    "add_library",
    "cuda_add_executable",
    "cuda_add_library",
    "nanobind_add_module",
    "pybind11_add_module",
    "python_add_library",
    "python3_add_library",
    "target_sources",
}
_HANDLERS: dict[str, Callable[[CMakeFile], None]] = {
    "add_custom_command": options.convert_compiler_call,
    "add_custom_target": options.convert_compiler_call,
    "aux_source_directory": targets.collect_renamed_sources,
    "check_language": packages.convert_languages,
    "cmake_minimum_required": packages.convert_minimum_version,
    "enable_language": packages.convert_languages,
    "execute_process": options.convert_compiler_call,
    "find_dependency": packages.convert_find_package,
    "find_file": libraries.convert_search,
    "find_library": libraries.convert_search,
    "find_package": packages.convert_find_package,
    "find_path": libraries.convert_search,
    "include": packages.convert_include,
    "list": properties.convert_assignment,
    "project": packages.convert_languages,
    "pybind11_add_module": properties.keep_lto_out_of_module,
    "set": properties.convert_assignment,
    "set_property": properties.convert_properties,
    "set_source_files_properties": properties.convert_properties,
    "set_target_properties": properties.convert_properties,
}
_ALWAYS_VISITED = {
    "aux_source_directory",
    "cmake_minimum_required",
    "find_package",
    "project",
    "pybind11_add_module",
}


def convert(text: str, context: BuildContext) -> tuple[str, list[Problem]]:
    try:
        commands = parse(text)
    except CMakeSyntaxError as error:
        return text, [Problem(UNREADABLE, str(error), "Correct the syntax", error.offset)]
    file = CMakeFile(text, commands, context)
    of_programs = prose.variables_of_programs(file)
    settled = dual.settled(commands) if context.settings.dual else set()
    for index, command in enumerate(commands):
        file.advance_to(index)
        if command not in settled and _may_change(command, context):
            file.touched.add(command)
            _convert_all_but_text(file, set(prose.text_arguments(command, of_programs)))
    if context.settings.dual:
        return dual.DualFile(file).render(), file.problems
    return render(text, [command for command in commands if command in file.touched]), file.problems


def _may_change(command: Command, context: BuildContext) -> bool:
    if command.name in _ALWAYS_VISITED or command.name.startswith("cuda_"):
        return True
    if _must_mark_sources(command, context):
        return True
    return _MAY_CHANGE.search(command.body) is not None


def _must_mark_sources(command: Command, context: BuildContext) -> bool:
    """In a tree for both vendors, the helper does that for every target."""
    return command.name in _ADDS_SOURCES and not (context.renames_sources or context.settings.dual)


def _convert_all_but_text(file: CMakeFile, hidden: set[Argument]) -> None:
    texts = {argument: argument.text for argument in file.command.arguments if argument in hidden}
    for argument in texts:
        argument.text = "TEXT"
    _convert_command(file)
    for argument, text in texts.items():
        if argument.text:
            argument.text = renames.converted_text(file, argument, text)


def _convert_command(file: CMakeFile) -> None:
    command = file.command
    if command.name != "message":
        libraries.convert_libraries(file)
        options.convert_options(file)
        options.convert_stream_switch(file)
        if command.name.endswith("_options") or "CMAKE_CXX_FLAGS" in command.first:
            options.spare_warnings(file)
    if command.name.startswith("cuda_"):
        targets.convert_macro(file)
    elif not command.removed and (handler := _HANDLERS.get(command.name)):
        handler(file)
    if command.removed:
        return
    renames.convert_names(file)
    if _must_mark_sources(command, file.context):
        targets.mark_sources_as_hip(file)

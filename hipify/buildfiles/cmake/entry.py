"""Includes the generated module, in each file that CMake may be started on."""

import os
import re

from hipify.buildfiles.cmake.file import CMakeFile
from hipify.buildfiles.cmake.generated import ENTRY, unmentioned_libraries
from hipify.buildfiles.cmake.syntax import Command, as_argument, escaped
from hipify.buildfiles.cmake.uses import Use, is_within, use_of, uses_by_path

_NEEDS_MODULE = re.compile(r"(?i)cuda|nvcc")
# CMake 4 refuses these, unless the module has told it not to.
_OLD_VERSION = re.compile(r"(?i)VERSION\s+\"?([12]\.|3\.[0-4]\b)(?![\d.]*\.\.\.)")


def include_module(file: CMakeFile) -> None:
    if ENTRY in file.text or not _needs_module(file):
        return
    first = next((command for command in file.commands if _needs_it(file, command)), None)
    first = first or next(
        (command for command in file.commands if command.name != "cmake_minimum_required"), None
    )
    if first is None:
        return
    outermost = first.blocks[0] if first.blocks else first
    file.changes[outermost].before[:0] = _steps(file)
    _enable_language_above_its_users(file)


def _needs_module(file: CMakeFile) -> bool:
    context = file.context
    own_use = max(map(use_of, file.commands), default=Use.NONE)
    above = {folder for folder in context.cmake_folders if is_within(context.folder, folder)}
    if os.path.basename(context.path) != "CMakeLists.txt":
        return not above and own_use >= Use.FINDS
    use = max([own_use, *_uses_below(file).values()])
    if above <= {context.folder}:
        return use >= Use.MENTIONS
    return use >= Use.FINDS and any(command.name == "project" for command in file.commands)


def _uses_below(file: CMakeFile) -> dict[str, Use]:
    context = file.context
    return {
        path: use
        for path, use in uses_by_path(context.cmake_texts).items()
        if path != context.path and is_within(path, context.folder)
    }


def _needs_it(file: CMakeFile, command: Command) -> bool:
    if command.name == "cmake_minimum_required":
        return _OLD_VERSION.search(command.body) is not None
    if command.name in ("project", "include", "add_subdirectory") or command in file.changes:
        return True
    return command.name != "option" and _NEEDS_MODULE.search(command.body) is not None


def _steps(file: CMakeFile) -> list[str]:
    context, steps = file.context, []
    if architectures := ";".join(context.settings.arch):
        steps.append(f'set(CMAKE_HIP_ARCHITECTURES "{architectures}" CACHE STRING "AMD GPUs")')
    steps.append(f'include("${{CMAKE_CURRENT_LIST_DIR}}/{escaped(context.helper_folder)}/{ENTRY}")')
    if libraries := unmentioned_libraries(context.libraries):
        steps.append(f"cuda_to_hip_link_libraries({' '.join(libraries)})")
    for path in sorted(context.hip_only_sources):
        if is_within(path, context.folder) or not _is_nested(file):
            source = as_argument(os.path.relpath(path, context.folder))
            steps.append(f"cuda_to_hip_compile_as_hip({source})")
    return steps


def _is_nested(file: CMakeFile) -> bool:
    """Several projects may share a tree, and each lists only its own files."""
    return len(file.context.cmake_folders) > 1 and file.context.folder != file.context.root


def _enable_language_above_its_users(file: CMakeFile) -> None:
    """nvcc serves FindCUDA in every folder, and a language only at and below its own."""
    projects = [command for command in file.commands if command.name == "project"]
    is_in_function = any(
        use_of(command) == Use.COMPILES
        and any(block.name == "function" for block in command.blocks)
        for command in file.commands
    )
    if is_in_function or Use.COMPILES in _uses_below(file).values():
        for project in projects:
            if use_of(project) != Use.COMPILES:
                file.add_after(project, "cuda_to_hip_enable_language()")

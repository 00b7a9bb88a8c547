"""What the generated module could not otherwise see, or be seen by."""

import os
import re

from hipify.buildfiles.cmake.file import CMakeFile
from hipify.buildfiles.cmake.syntax import Command
from hipify.buildfiles.cmake.uses import Use, project_uses
from hipify.buildfiles.flags import translate_command

_MODULE_PATH = "${CMAKE_MODULE_PATH}"
_FOR_CUDA = re.compile(r"_LANG\w+:(\w+,)*CUDA\b")
_OPTION = re.compile(r"""(?<![^\s;"])-[^DUI\s;"][^\s;"]*""")
# What marks a copy of one of CMake's own Find modules.
_COPIES = {
    "FindCUDA.cmake": re.compile(r"(?i)\b(macro|function)\s*\(\s*cuda_add_library\b"),
    "FindCUDAToolkit.cmake": re.compile(r"(?i)\badd_library\s*\(\s*CUDA::"),
}


def keep_find_modules(file: CMakeFile, command: Command) -> None:
    """set() of CMAKE_MODULE_PATH, which may drop the module's folder."""
    drops_it = command.first == "CMAKE_MODULE_PATH" and _MODULE_PATH not in command.body
    if drops_it and "PARENT_SCOPE" not in command.values and project_uses(file, Use.FINDS):
        file.add_after(command, "cuda_to_hip_add_find_modules()")


def keep_module_path_one_folder(file: CMakeFile, command: Command) -> None:
    """A project with one folder there may use the list as that folder's name."""
    arguments = [argument for argument in command.arguments if f"{_MODULE_PATH}/" in argument.text]
    if arguments and project_uses(file, Use.MENTIONS):
        file.add_before(command, "cuda_to_hip_get_module_path(OWN_MODULE_PATH)")
        for argument in arguments:
            file.replace(
                command, argument, argument.text.replace(_MODULE_PATH, "${OWN_MODULE_PATH}")
            )


def bypass_copied_find_module(file: CMakeFile) -> bool:
    """Whether the file is a copy of CMake's FindCUDA or FindCUDAToolkit. Ours takes its place."""
    name = os.path.basename(file.context.path)
    if name not in _COPIES or not _COPIES[name].search(file.text):
        return False
    if "CUDA_TO_HIP_FOLDER" not in file.text:
        steps = [f'include("${{CUDA_TO_HIP_FOLDER}}/cmake/modules/{name}")', "return()"]
        file.changes[file.commands[0]].before += steps
    return True


def expose_folder_options(file: CMakeFile, command: Command) -> None:
    """add_definitions(), which takes any option, and hides all but -D from get_property()."""
    options = _OPTION.findall(" ".join(file.texts_reached_from(" ".join(command.values))))
    if any(map(_is_translated, options)) and project_uses(file, Use.COMPILES):
        file.call_instead(command, "cuda_to_hip_add_definitions(")


def _is_translated(option: str) -> bool:
    return translate_command([option])[0] != [option, *translate_command([])[0]]


def expose_imported_target(file: CMakeFile, command: Command) -> None:
    """add_library(), for a target that only its own folder sees."""
    is_top = file.context.path == os.path.join(file.context.root, "CMakeLists.txt")
    if "IMPORTED" in command.values and not is_top and project_uses(file, Use.COMPILES):
        name = command.first
        settings = (other.body for other in file.commands if name in other.values)
        if any(file.may_hold(body, _FOR_CUDA) for body in settings):
            file.add_after(command, "cuda_to_hip_convert_imported_targets()")

"""Libraries: imported targets, plain names, FindCUDA's variables and find_library."""

import re
from functools import partial

from hipify.buildfiles import names
from hipify.buildfiles.cmake.file import CONDITIONS, CMakeFile, assigned_variable
from hipify.buildfiles.cmake.syntax import Argument
from hipify.buildfiles.problems import unsupported_library

_TARGET = re.compile(r"(?<!\w)(?<!::)(CUDA|CUB|Thrust|CCCL|(?i:cudnn|nccl))::(\w+)")
_VARIABLE = re.compile(r"\$\{CUDA_(?:(\w+?)_)?LIBRAR(?:Y|IES)\}")
_TESTED_VARIABLE = re.compile(r"CUDA_(?:(\w+?)_)?LIBRAR(?:Y|IES)")
_LINKS = {"target_link_libraries": 1, "link_libraries": 0}
_HOLDS_LIBRARIES = re.compile(r"(?i)lib|deps|link")
_HEADERS = {
    "cuda.h": "hip/hip_runtime.h",
    "cuda_runtime.h": "hip/hip_runtime.h",
    "cuda_runtime_api.h": "hip/hip_runtime_api.h",
    "cublas_v2.h": "hipblas/hipblas.h",
    "cudnn.h": "miopen/miopen.h",
    "cusparse.h": "hipsparse/hipsparse.h",
    "nccl.h": "rccl/rccl.h",
}


def convert_libraries(file: CMakeFile) -> None:
    command = file.command
    if command.name.endswith("add_library") and "IMPORTED" in command.values:
        return
    variable, first_value = assigned_variable(command)
    first_name = _LINKS.get(command.name)
    if variable and _HOLDS_LIBRARIES.search(variable):
        first_name = first_value
    for index, argument in enumerate(command.arguments):
        text = argument.text
        if "::" in text and argument.value not in file.own_targets:
            text = _TARGET.sub(partial(_convert_target, file, argument), text)
        if "_LIBRAR" in text:
            text = _convert_variables(file, argument, text)
        if text != argument.text:
            argument.text = "" if text == '""' else text
        elif first_name is not None and index >= first_name:
            _convert_plain_name(file, argument, in_link=command.name in _LINKS)
    if command.name in _LINKS:
        _drop_repeated_runtime(command.arguments)


def convert_search(file: CMakeFile) -> None:
    """find_library(), find_path() and find_file()."""
    for argument in file.command.arguments[1:]:
        if argument.value in ("HINTS", "PATHS", "PATH_SUFFIXES", "DOC"):
            break
        if file.command.name != "find_library":
            argument.value = _HEADERS.get(argument.value, argument.value)
        elif (library := names.find_library(argument.value)) and library.link:
            argument.value = library.link[0]
        elif names.is_unsupported_library(argument.value):
            file.report(unsupported_library(argument.value), argument)


def _convert_target(file: CMakeFile, argument: Argument, match: re.Match[str]) -> str:
    namespace, name = match.groups()
    library = names.find_library(name) or names.find_library(name.lower())
    if library is None:
        if namespace == "CUDA":
            file.report(unsupported_library(match[0]), argument)
        return match[0]
    if "hip::host" in library.targets and namespace == "CUDA":
        # Whatever found the CUDA toolkit, in this file or above it, now finds HIP.
        return "hip::host"
    return _join(file.targets_for(library), argument)


def _convert_variables(file: CMakeFile, argument: Argument, text: str) -> str:
    def find(match: re.Match[str]) -> names.Library | None:
        variable = match[0].strip("${}")
        # FindCUDA has only the plural without a library's name.
        if variable in file.assignments or variable in {
            "CUDA_LIBRARY",
            *file.context.found_libraries,
        }:
            return None
        name = match[1] or "cudart"
        library = names.find_library(name) or names.find_library(name.lower())
        if library is None and names.is_unsupported_library(name):
            file.report(unsupported_library(name), argument)
        return library

    def expand(match: re.Match[str]) -> str:
        library = find(match)
        return _join(file.targets_for(library), argument) if library else match[0]

    tested = _TESTED_VARIABLE.fullmatch(text) if file.command.name in CONDITIONS else None
    if tested and (library := find(tested)):
        file.targets_for(library)
        return f"{next(iter(library.targets.values()), '') or 'hip'}_FOUND"
    return _VARIABLE.sub(expand, text)


def _convert_plain_name(file: CMakeFile, argument: Argument, in_link: bool) -> None:
    """Targets serve better than plain names, because ROCm's folder is not on the linker's path."""
    name = argument.value.removeprefix("-l") if in_link else argument.value
    library = names.find_library(name)
    if library and library.link and name != "toolkit" and name not in file.own_targets:
        argument.value = _join(file.targets_for(library), argument)
    elif library and not library.targets:
        argument.text = ""
    elif names.is_unsupported_library(argument.value) and name not in file.own_targets:
        file.report(unsupported_library(name), argument)


def _drop_repeated_runtime(arguments: list[Argument]) -> None:
    """CUDA's runtime and driver are one library in ROCm."""
    seen = False
    for argument in arguments:
        if argument.text in ("PUBLIC", "PRIVATE", "INTERFACE", "debug", "optimized"):
            seen = False
        elif argument.text == "hip::host":
            argument.text = "" if seen else argument.text
            seen = True


def _join(targets: list[str], argument: Argument) -> str:
    return (";" if argument.quoted else " ").join(targets)

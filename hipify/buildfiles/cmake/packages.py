"""The CUDA language, and the packages that find_package looks for."""

import re

from hipify.buildfiles import names
from hipify.buildfiles.cmake.file import INDENT, CMakeFile
from hipify.buildfiles.cmake.syntax import Command
from hipify.buildfiles.problems import unsupported_library

_TOOLKITS = ("CUDA", "CUDAToolkit")
_LIBRARY_PACKAGES = {"cudnn": "cudnn", "nccl": "nccl", "cub": "CUB", "thrust": "Thrust"}
# CMake passes these flags to the link too, where clang would warn that they are unused.
_OPTIMIZE_KERNELS = (
    'string(PREPEND CMAKE_HIP_FLAGS "-Xarch_device -O3 -Qunused-arguments ")'
    " # optimize kernels, as nvcc does"
)
_OLDEST_POLICY_VERSION = (3, 5)


def convert_minimum_version(file: CMakeFile) -> None:
    """CMake 4 refuses a project that asks for the policies of a release before 3.5."""
    if not any(_sets_up_cuda(command) for command in file.commands):
        return
    for argument in file.command.arguments:
        version = re.fullmatch(r"(\d{1,3})\.(\d{1,3})(\.\d+)*", argument.value)
        if version and (int(version[1]), int(version[2])) < _OLDEST_POLICY_VERSION:
            argument.value = ".".join(map(str, _OLDEST_POLICY_VERSION))


def convert_languages(file: CMakeFile) -> None:
    """project(), enable_language() and check_language()."""
    command = file.command
    is_project = command.name == "project"
    languages = [
        argument for argument in command.arguments[is_project:] if argument.value == "CUDA"
    ]
    for argument in languages:
        argument.value = "HIP"
    if command.name == "check_language":
        return
    if not languages:
        earlier = file.commands[: file.index]
        if is_project and any(_finds(other, "CUDA") for other in earlier):
            command.after += _enable_language(file) + _link_runtime(file)
        return
    if is_project and not {"C", "CXX"} & set(command.values):
        # HIP's package looks for threads, which CMake can do only in C or C++.
        languages[0].text = "CXX HIP"
    if file.is_new("language"):
        command.after.append(_OPTIMIZE_KERNELS)
    if not _toolkit_is_found_next(file):
        if file.is_new("hip"):
            command.after.append("find_package(hip REQUIRED)")
        command.after += _link_runtime(file)


def convert_find_package(file: CMakeFile) -> None:
    package = file.command.first
    if package in _TOOLKITS:
        _convert_toolkit(file)
    elif library := names.find_library(_LIBRARY_PACKAGES.get(package.lower(), "")):
        _convert_library_package(file, library)
    elif names.is_unsupported_library(package.lower()):
        file.report(unsupported_library(package))
    else:
        file.is_new(package)


def convert_include(file: CMakeFile) -> None:
    if file.command.first in ("FindCUDA", "FindCUDAToolkit"):
        file.command.spelling = "find_package"
        file.command.arguments[0].value = file.command.first.removeprefix("Find")
        _convert_toolkit(file)
    elif file.command.first.startswith("FindCUDA/"):
        file.command.removed = True


def _convert_toolkit(file: CMakeFile) -> None:
    command = file.command
    compiles = command.first == "CUDA"
    required = _look_for(command, "hip")
    if file.is_before_project:
        command.removed = compiles  # convert_languages does it after project()
        return
    file.is_new("hip")
    enables = compiles and not _language_is_enabled_next(file)
    steps = (_enable_language(file) if enables else []) + _link_runtime(file)
    command.after += steps if required else _if_found("hip", steps)


def _convert_library_package(file: CMakeFile, library: names.Library) -> None:
    """Find ROCm's package, and set the variables that the project's Find module would have."""
    command = file.command
    old = command.first
    package = next(iter(library.targets.values()))
    required = _look_for(command, package)
    file.is_new(package)
    used = set(re.findall(rf"(?i)\b{old}_(?:FOUND|LIBRAR(?:Y|IES|Y_PATH))\b", file.text))
    variables = used | {f"{old.upper()}_{role}" for role in ("FOUND", "LIBRARY", "LIBRARIES")}
    steps = [
        f"set({name} {'TRUE' if name.upper().endswith('FOUND') else ' '.join(library.targets)})"
        for name in sorted(variables | {f"{old}_FOUND"})
    ]
    command.after += steps if required else _if_found(package, steps)


def _look_for(command: Command, package: str) -> bool:
    """Name another package, dropping versions, components and hints. Is it required?"""
    command.arguments[0].value = package
    for argument in command.arguments[1:]:
        if argument.value not in ("REQUIRED", "QUIET"):
            argument.text = ""
    return "REQUIRED" in command.values or command.name == "find_dependency"


def _if_found(package: str, steps: list[str]) -> list[str]:
    return [f"if({package}_FOUND)", *(INDENT + step for step in steps), "endif()"] if steps else []


def _enable_language(file: CMakeFile) -> list[str]:
    steps = ["enable_language(HIP)", _OPTIMIZE_KERNELS] if file.is_new("language") else []
    return steps + (["find_package(hip REQUIRED)"] if file.is_new("hip") else [])


def _link_runtime(file: CMakeFile) -> list[str]:
    """CUDA's runtime comes unasked. hip::host also tells host compilers which platform this is."""
    if file.command.name == "find_dependency" or not file.is_new("runtime"):
        return []
    libraries = ["hip::host", *names.unmentioned_libraries(file.context.libraries)]
    return [f"link_libraries({' '.join(libraries)})"]


def _toolkit_is_found_next(file: CMakeFile) -> bool:
    for command in file.following:
        if _finds(command, *_TOOLKITS):
            return "REQUIRED" in command.values
        if command.name not in ("set", "list", "option", "include", "find_package", "message"):
            break
    return False


def _language_is_enabled_next(file: CMakeFile) -> bool:
    command = next(file.following, None)
    return command is not None and command.name == "enable_language" and _sets_up_cuda(command)


def _finds(command: Command, *packages: str) -> bool:
    return command.name == "find_package" and any(
        word in packages for word in command.body.split()[:1]
    )


def _sets_up_cuda(command: Command) -> bool:
    enables = command.name in ("project", "enable_language") and "CUDA" in command.body.split()
    return enables or _finds(command, *_TOOLKITS)

"""Reports what the generated module cannot do, on the line that asks for it."""

import os
import re

from hipify.buildfiles import names
from hipify.buildfiles.cmake.file import CMakeFile
from hipify.buildfiles.cmake.languages import is_cuda_probe
from hipify.buildfiles.cmake.syntax import Argument, Command
from hipify.buildfiles.flags import translate_options
from hipify.buildfiles.problems import (
    CHANGED_OPTION,
    LTO_IS_OFF,
    UNSUPPORTED_COMMAND,
    BuildProblem,
    unsupported_library,
)
from hipify.diagnostics import Code

UNCERTAIN_TEXT = Code(
    "HIP612",
    "uncertain-cmake-text",
    "warning",
    "low",
    "Neither rewriting nor the generated module can convert this part of a CMake file with "
    "certainty, such as CUDA code that the file holds as a string and compiles to test the "
    "toolkit. Such a test fails on ROCm, and the build takes its other branch. `hipify run` builds "
    "the original project, and converts such code as it is compiled.",
)

_RUN_ORIGINAL = "or build the original with `hipify run`"
_MAY_MATTER = re.compile(r"(?i)cu|nv|npp|INTERPROC|(?<![\w.])-")
_WORD = re.compile(r"""(?:\$\{\w+\}|[^\s;"'<>$:\\]|:(?!-)|\$(?!<))+""")
_FOR_NVCC = re.compile(r"(?i:(nvcc|cuda)\w*(flags|options|opts))|_LANG\w+:CUDA|NVCC_EXECUTABLE")
_NAMED_LIBRARY = re.compile(r"(?<![\w:])CUDA::(\w+)(?![\w$])|\$\{CUDA_(\w+?)_LIBRAR(?:Y|IES)\}")
_TAKES_LIBRARIES = re.compile(r"(target_)?link_libraries|find_(library|package)")
_HOLDS_LIBRARIES = re.compile(r"(?i)lib|deps|link")
_NO_COUNTERPART = re.compile(r"CUDA_(PTX|CUBIN|FATBIN|OPTIX)_COMPILATION")
_LTO = re.compile(r"(CMAKE_)?INTERPROCEDURAL_OPTIMIZATION(_\w+)?")
_FALSE = re.compile(r"(?i)0|off|no|false|n|")
_COPIES_HEADER = re.compile(r"(?s)(-E\s+copy|\ACOPY\b).*\$\{CUDA(Toolkit)?_INCLUDE_DIRS?\}/")


def check(file: CMakeFile, command: Command) -> None:
    if command.name == "message":
        return
    _check_probe(file, command)
    if command.name == "cuda_compile_ptx":
        message = "AMD GPUs do not run PTX, so this gives a binary code object"
        way_out = "Load it as a module, and do not read it as text"
        file.report(BuildProblem(CHANGED_OPTION, message, way_out), command)
    if _MAY_MATTER.search(command.body):
        _check_options(file, command)
        _check_libraries(file, command)
        _check_properties(file, command)


def _check_options(file: CMakeFile, command: Command) -> None:
    if command.name == "execute_process":
        return  # A probe for NVIDIA's GPUs fails, as it does on a machine without one.
    words = [
        (word[0], argument)
        for argument in command.arguments
        for word in _WORD.finditer(argument.value)
    ]
    texts = [text for text, _ in words]
    for_nvcc = _FOR_NVCC.search(command.body) is not None
    for translation in translate_options(texts, for_nvcc=for_nvcc):
        written = texts[translation.index : translation.index + translation.count]
        # What a variable holds is judged when CMake runs.
        if translation.problem and not any("$" in text or text.endswith("=") for text in written):
            file.report(translation.problem, words[translation.index][1])


def _check_libraries(file: CMakeFile, command: Command) -> None:
    variable = " ".join(command.values[:2]) if command.name in ("set", "list") else ""
    takes_names = _TAKES_LIBRARIES.fullmatch(command.name) or _HOLDS_LIBRARIES.search(variable)
    for argument in command.arguments:
        for target, of_findcuda in _NAMED_LIBRARY.findall(argument.text):
            if target and not names.find_library(target) and "TARGET" not in command.values:
                file.report(unsupported_library(f"CUDA::{target}"), argument)
            elif names.is_unsupported_library(of_findcuda):
                file.report(unsupported_library(of_findcuda), argument)
        name = argument.value.lower() if command.name == "find_package" else argument.value
        if takes_names and names.is_unsupported_library(name) and not _is_own(file, argument):
            file.report(unsupported_library(argument.value), argument)


def _is_own(file: CMakeFile, library: Argument) -> bool:
    return any(
        command.name.endswith(("add_library", "add_subdirectory"))
        and os.path.basename(command.first) == library.value
        for command in file.commands
    )


def _check_properties(file: CMakeFile, command: Command) -> None:
    for name, value in zip(command.arguments, command.values[1:], strict=False):
        if not command.name.startswith("set") or _FALSE.fullmatch(value):
            continue
        if _NO_COUNTERPART.fullmatch(name.value):
            message = f"the property `{name.value}` has no counterpart in CMake's HIP language"
            way_out = f"Compile the file in a custom command, {_RUN_ORIGINAL}"
            file.report(BuildProblem(UNSUPPORTED_COMMAND, message, way_out), name)
        elif _LTO.fullmatch(name.value):
            file.report(LTO_IS_OFF, name)
    if _COPIES_HEADER.search(command.body):
        message = "this copies headers of the CUDA toolkit, which ROCm does not have"
        way_out = "Remove the step, or copy the HIP headers that the converted code includes"
        file.report(BuildProblem(UNSUPPORTED_COMMAND, message, way_out), command)


def _check_probe(file: CMakeFile, command: Command) -> None:
    if command.name in ("try_compile", "try_run") and is_cuda_probe(file, command):
        reached = " ".join(file.texts_reached_from(" ".join(command.values)))
        is_text = not any(name in reached for name in file.context.renamed)
    else:
        is_text = command.name.startswith("check_source_") and command.first == "CUDA"
    if is_text:
        message = "this test compiles CUDA code that is not converted, so it may fail on ROCm"
        way_out = f"Check what the build does if it fails, {_RUN_ORIGINAL}"
        file.report(BuildProblem(UNCERTAIN_TEXT, message, way_out), command)

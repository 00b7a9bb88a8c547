"""Names that change wherever they stand: variables, generator expressions, features and paths."""

import re
from functools import partial

from hipify.buildfiles import names, paths
from hipify.buildfiles.cmake.file import CONDITIONS, CMakeFile
from hipify.buildfiles.cmake.syntax import Argument
from hipify.buildfiles.flags import OLD_STANDARD, STANDARD
from hipify.buildfiles.problems import SOURCE_AS_DATA, UNSUPPORTED_COMMAND, VERSION_TEST, Problem

_VARIABLE = re.compile(r"(?<![\w-])(?:CMAKE_CUDA_|CUDA_|CUDAToolkit_)\w+")
_VERSION_NAME = (
    r"(?:CMAKE_CUDA_COMPILER(?:_TOOLKIT)?|CUDA|CUDAToolkit)_VERSION"
    r"(?:_STRING|_MAJOR|_MINOR|_PATCH)?"
)
_VERSION = re.compile(rf"\$\{{({_VERSION_NAME})\}}|\A({_VERSION_NAME})\Z|\$<CUDA_COMPILER_VERSION>")
_VERSION_PARTS = ("MAJOR", "MINOR", "PATCH")
_LANGUAGE_TEST = re.compile(
    r"\$<(?:(?:COMPILE|LINK)_LANG\w+|CUDA_COMPILER_ID):[\w,]*>|\$<CUDA_COMPILER_ID>"
)
_FEATURE = re.compile(r"\bcuda_std_(\d\d)\b")
_DEVICE_LINK = re.compile(r"\$<DEVICE_LINK:")
_NO_COUNTERPART = re.compile(r"\bCUDA_(?:PTX|CUBIN|FATBIN|OPTIX)_COMPILATION\b")
_ENVIRONMENT_ROOT = re.compile(r"\$ENV\{CUDA_(?:HOME|PATH)\}")
_ROCM_FOLDER = "${ROCM_PATH}"
_ROCM_FOLDER_PATTERN = re.compile(re.escape(_ROCM_FOLDER))
_TESTS_ARCHITECTURE = re.compile(
    r'IN_LIST\s+CMAKE_CUDA_ARCHITECTURES|CMAKE_CUDA_ARCHITECTURES}?"?\s+\w+\s+"?\d'
)
_TOOLKIT_HEADER = re.compile(r"\$\{CUDA(?:Toolkit)?_INCLUDE_DIRS?\}/")
_COPIES = re.compile(r"-E\s+copy|\ACOPY\b")


def convert_names(file: CMakeFile) -> None:
    command = file.command
    if command.name in CONDITIONS and _TESTS_ARCHITECTURE.search(command.body):
        message = "this tests for an NVIDIA architecture, and the list now holds names like gfx942"
        file.report(Problem(VERSION_TEST, message, "Choose the branch that AMD GPUs should take"))
    for argument in command.arguments:
        text = argument.text
        if "CUDA" in text:
            text = _convert_cuda_names(file, argument)
            # A project that expects one architecture would be given a list, or nothing.
            is_tested = command.name in CONDITIONS and text == "${CMAKE_HIP_ARCHITECTURES}"
            text = f'"{text}"' if is_tested else text
        elif text.strip('"') == "NVIDIA" and "CUDA_COMPILER_ID" in command.body:
            text = text.replace("NVIDIA", "Clang")
        if "cuda" in text:
            text = _FEATURE.sub(_convert_feature, text)
            text = paths.TOOLKIT_FOLDER.sub(lambda _: _ROCM_FOLDER, text)
        if "lib" in text and command.name != "message":
            text = paths.rename_library_files(text)
        if _ROCM_FOLDER in text:
            text = paths.follow_rocm_layout(text, _ROCM_FOLDER_PATTERN)
            is_hint = command.name.startswith(("message", "find_"))
            if _ROCM_FOLDER not in argument.text and not (is_hint or file.is_before_project):
                file.require("hip")
        if ".cu" in text.lower() and command.name != "message":
            text = _rename_sources(file, argument, text)
        argument.text = _DEVICE_LINK.sub("$<$<LINK_LANGUAGE:HIP>:", text)


def converted_text(file: CMakeFile, argument: Argument, text: str) -> str:
    """For someone's text: the variables that it refers to, and a word that names a renamed file."""

    def convert(reference: re.Match[str]) -> str:
        return _convert_cuda_names(file, Argument(argument.offset, "", reference[0]))

    text = re.sub(r"\$\{\w*CUDA\w*\}", convert, text)
    return text if re.search(r"\s", text) else file.sources.renamed(text)


def _convert_cuda_names(file: CMakeFile, argument: Argument) -> str:
    if unsupported := _NO_COUNTERPART.search(argument.text):
        message = f"the property `{unsupported[0]}` has no counterpart in CMake's HIP language"
        way_out = "Build the code object in a custom command, with hipcc --genco"
        file.report(Problem(UNSUPPORTED_COMMAND, message, way_out), argument)
    if _TOOLKIT_HEADER.search(argument.text) and _COPIES.search(file.command.body):
        message = "this copies headers of the CUDA toolkit, which ROCm does not have"
        way_out = "Remove the step, or copy the HIP headers that the converted code includes"
        file.report(Problem(UNSUPPORTED_COMMAND, message, way_out), argument)
    text = _VERSION.sub(partial(_settle_version, file, argument), argument.text)
    text = _ENVIRONMENT_ROOT.sub(lambda _: _ROCM_FOLDER, text)
    text = _LANGUAGE_TEST.sub(_convert_language_test, text)
    return _VARIABLE.sub(partial(_convert_variable, file), text)


def _convert_language_test(test: re.Match[str]) -> str:
    """The port follows nvcc's build, so what is only for clang as a CUDA compiler stays off."""
    is_for_clang = "Clang" in test[0] and "NVIDIA" not in test[0] and "_AND_ID" in test[0]
    return test[0] if is_for_clang else test[0].replace("CUDA", "HIP").replace("NVIDIA", "Clang")


def _convert_variable(file: CMakeFile, match: re.Match[str]) -> str:
    name = match[0]
    if re.fullmatch(_VERSION_NAME, name):
        return name
    if name.startswith("CMAKE_CUDA_"):
        return names.cmake_variables().get(name) or name.replace("CUDA", "HIP", 1)
    # Elsewhere the word is no variable: it may be a macro for the compiler, or text.
    is_variable = match.string.endswith("${", 0, match.start()) or (
        match.string == name and file.command.name in (*CONDITIONS, "list")
    )
    if not is_variable or any(
        not other.removed for other in file.assignments.get(name, ()) if other.name != "list"
    ):
        return name
    return names.cmake_variables().get(name, name)


def _settle_version(file: CMakeFile, argument: Argument, match: re.Match[str]) -> str:
    """The variable keeps its name, and is set before its first use."""
    name, version = match[1] or match[2], names.cuda_version()
    tested = file.command.name in CONDITIONS and "DEFINED" not in file.command.values
    if name in file.assignments or (match[2] and not tested):
        return match[0]
    if name and (part := name.rpartition("_")[2]) in _VERSION_PARTS:
        version = version.split(".")[_VERSION_PARTS.index(part)]
    if name:
        file.do_once(f"set({name} {version}) # as in current CUDA")
    if file.command.name != "message" and file.is_first(f"warning about {name}"):
        message = (
            f"`{name or 'CUDA_COMPILER_VERSION'}` is given `{version}`, its value in current CUDA"
        )
        file.report(Problem(VERSION_TEST, message, "Remove the test if it is settled"), argument)
    return match[0] if name else version


def _convert_feature(feature: re.Match[str]) -> str:
    return f"hip_std_{STANDARD if OLD_STANDARD.fullmatch(feature[1]) else feature[1]}"


def _rename_sources(file: CMakeFile, argument: Argument, text: str) -> str:
    renamed = file.sources.renamed(text)
    if renamed != text and _COPIES.search(file.command.body):
        message = "this copies a source file that now ends in .hip"
        way_out = "Check the name by which the program opens it, or convert with --in-place"
        file.report(Problem(SOURCE_AS_DATA, message, way_out), argument)
    return renamed

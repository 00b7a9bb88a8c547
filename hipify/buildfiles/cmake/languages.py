"""The commands that name the CUDA language, which no module can answer for."""

import re

from hipify.buildfiles.cmake.file import CMakeFile
from hipify.buildfiles.cmake.syntax import Argument, Command
from hipify.buildfiles.cmake.uses import Use, languages_of, project_uses

_CUDA = re.compile(r"\bCUDA\b")
_CUDA_SOURCE = re.compile(r"\.cu\b")
_FEATURE = re.compile(r"\bcuda_std_(?=[\d$])")
_SET_VARIABLES = "cuda_to_hip_set_language_variables()"
_LANGUAGES = "LANGUAGES_WITH_HIP"


def convert_languages(file: CMakeFile, command: Command) -> None:
    """project() and enable_language()."""
    languages = languages_of(command)
    hidden = [
        argument
        for argument in languages
        if argument.value not in ("CUDA", f"${{{_LANGUAGES}}}") and _may_be_cuda(file, argument)
    ]
    named = [argument for argument in languages if argument.value == "CUDA"]
    if hidden:
        texts = " ".join(argument.text for argument in languages)
        file.add_before(command, f"cuda_to_hip_rename_languages({_LANGUAGES} {texts})")
        file.replace(command, languages[0], f"${{{_LANGUAGES}}}")
        for argument in languages[1:]:
            file.remove(command, argument)
    elif named:
        # ROCm's packages look for threads, which CMake can do only in C or C++.
        needs_cxx = command.name == "project" and "CXX" not in command.values
        file.replace(command, named[0], "CXX HIP" if needs_cxx else "HIP")
    if hidden or named:
        file.changes[command].after.append(_SET_VARIABLES)


def _may_be_cuda(file: CMakeFile, argument: Argument) -> bool:
    if file.may_hold(argument.value, _CUDA):
        return True
    return file.has_unknown_variable(argument.value) and project_uses(file, Use.COMPILES)


def convert_check(file: CMakeFile, command: Command) -> None:
    """check_language(), check_compiler_flag(), and the checks of a source or a linker flag."""
    if command.first != "CUDA":
        return
    if command.name in ("check_language", "check_compiler_flag"):
        file.call_instead(command, f"cuda_to_hip_{command.name}(")
        file.remove(command, command.arguments[0])
    else:
        file.replace(command, command.arguments[0], "HIP")


def convert_probe(file: CMakeFile, command: Command) -> None:
    """try_compile() and try_run()."""
    if is_cuda_probe(file, command):
        gap = "" if command.body[:1].isspace() else " "
        file.call_instead(command, f"cuda_to_hip_try({command.name}{gap}")


def is_cuda_probe(file: CMakeFile, command: Command) -> bool:
    return file.may_hold(" ".join(command.values), _CUDA_SOURCE)


def convert_language_list(file: CMakeFile, command: Command) -> None:
    """get_property(), if the file searches the enabled languages for CUDA."""
    variable = re.escape(command.first)
    search = rf'\bCUDA"?\s+IN_LIST\s+{variable}\b|\b{variable}\b\}}?"?\s+(MATCHES\s+)?\S*CUDA\b'
    if "ENABLED_LANGUAGES" in command.values and re.search(search, file.text):
        file.add_after(command, f'list(TRANSFORM {command.first} REPLACE "^HIP$" CUDA)')


def rename_features(file: CMakeFile, command: Command) -> None:
    """CMake 3.21 refuses those of a language that is not enabled, and later ones ignore them."""
    if "cuda_std_" in command.body and command.name != "message":
        for argument in command.arguments:
            file.replace(command, argument, _FEATURE.sub("hip_std_", argument.text))


def rename_language_property(file: CMakeFile, command: Command) -> None:
    """The module would do it too, so a tree for both vendors is spared the second arm."""
    if file.context.settings.dual:
        return
    for name, value in zip(command.arguments, command.arguments[1:], strict=False):
        if name.value in ("LANGUAGE", "LINKER_LANGUAGE") and value.value == "CUDA":
            file.replace(command, value, "HIP")

"""How each of a project's CMake files uses CUDA."""

import os
import re
from contextlib import suppress
from enum import IntEnum
from functools import lru_cache

from hipify.buildfiles import names, paths
from hipify.buildfiles.cmake.file import CMakeFile
from hipify.buildfiles.cmake.generated import is_generated, package_names
from hipify.buildfiles.cmake.syntax import Argument, CMakeSyntaxError, Command, parse

_MAY_USE = re.compile(r"(?i)cu|nccl|nv|thrust|cccl")
_OF_CUDA = re.compile(r"\bCUDA::|\bcuda_std_|_LANG\w+:(\w+,)*CUDA\b|\.cu\b|\$ENV\{CUDA_")
_PACKAGE_CONFIG = re.compile(r"(?i:config)\.cmake\.in$|([\w@]Config|[\w@]-config)\.cmake$")
_NAMES_LANGUAGES = {"project", "enable_language", "check_language", "set", "list"}
_BEFORE_TEXT = {"VERSION", "COMPAT_VERSION", "DESCRIPTION", "HOMEPAGE_URL", "SPDX_LICENSE"}
_NAMES_LIBRARIES = {"find_library", "link_libraries", "target_link_libraries"}


class Use(IntEnum):
    NONE = 0
    MENTIONS = 1
    """It names CUDA's sources, libraries or folders."""
    FINDS = 2
    """It finds the toolkit, or one of NVIDIA's packages."""
    COMPILES = 3
    """It enables the language, or finds FindCUDA."""


@lru_cache(maxsize=1)
def uses_by_path(texts: frozenset[tuple[str, str]]) -> dict[str, Use]:
    found = {}
    for path, text in texts:
        if _MAY_USE.search(text) and not is_generated(text) and not is_package_config(path, texts):
            with suppress(CMakeSyntaxError):  # Converting the file reports it.
                found[path] = max(map(use_of, parse(text)), default=Use.NONE)
    return found


def project_uses(file: CMakeFile, use: Use) -> bool:
    """Whether some file of this one's project does. Then the module has been included."""
    uses = uses_by_path(file.context.cmake_texts)
    above = [
        folder for folder in file.context.cmake_folders if is_within(file.context.path, folder)
    ]
    top = min(above, key=len, default=file.context.folder)
    if any(found >= use and is_within(path, top) for path, found in uses.items()):
        return True
    return any(use_of(command) >= use for command in file.commands)


def use_of(command: Command) -> Use:
    if command.name == "message" or not _MAY_USE.search(command.body):
        return Use.NONE
    values = command.values
    if command.name == "project":
        values = [argument.value for argument in languages_of(command)]
    if command.name in ("find_package", "include"):
        package = command.first.removeprefix("Find")
        if package == "CUDA":
            return Use.COMPILES
        if package == "CUDAToolkit" or package.lower() in package_names():
            return Use.FINDS
    if command.name in _NAMES_LANGUAGES and "CUDA" in ";".join(values).split(";"):
        return Use.COMPILES
    if command.name in _NAMES_LIBRARIES and any(
        names.find_library(value.removeprefix("-l")) for value in values
    ):
        return Use.MENTIONS
    text = " ".join(values)
    return Use.MENTIONS if _OF_CUDA.search(text) or paths.TOOLKIT_FOLDER.search(text) else Use.NONE


def languages_of(command: Command) -> list[Argument]:
    """For project() and enable_language()."""
    arguments = command.arguments[1:] if command.name == "project" else command.arguments
    if "LANGUAGES" in command.values:
        arguments = command.arguments[command.values.index("LANGUAGES") + 1 :]
    languages = []
    for argument in arguments:
        if argument.value in _BEFORE_TEXT or argument.value == "OPTIONAL":
            break
        languages.append(argument)
    return languages


def is_package_config(path: str, texts: frozenset[tuple[str, str]]) -> bool:
    """Such a file is installed for the projects that use this one. This one never includes it."""
    if not _PACKAGE_CONFIG.search(path):
        return False
    stem = re.escape(os.path.basename(path).partition(".cmake")[0])
    included = re.compile(rf"(?i:include)\s*\([^)]*(?<![\w@-]){stem}\b")
    return not any(
        included.search(text) for other, text in texts if not _PACKAGE_CONFIG.search(other)
    )


def is_within(path: str, folder: str) -> bool:
    return not folder or f"{path}/".startswith(f"{folder.rstrip('/')}/")

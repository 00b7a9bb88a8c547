"""Converts the files that build a project: CMake, Make, scripts and compile_commands.json."""

import os
from importlib import import_module

from hipify.buildfiles.context import BuildContext
from hipify.diagnostics import Diagnostic

__all__ = ["BuildContext", "convert_build_file", "is_build_file"]

# Each value is a module of this package with a function `convert(text, context)`.
_CONVERTER_BY_NAME = {
    "CMakeLists.txt": "cmake",
    "compile_commands.json": "compile_commands",
    "Makefile": "makefile",
    "makefile": "makefile",
    "GNUmakefile": "makefile",
    "make.inc": "makefile",
    "Make.inc": "makefile",
    "BUILD": "other",
    "CMakePresets.json": "other",
    "SConscript": "other",
    "SConstruct": "other",
    "configure.ac": "other",
    "meson.build": "other",
    "setup.py": "other",
    "xmake.lua": "other",
}
_CONVERTER_BY_SUFFIX = {
    ".cmake": "cmake",
    ".mk": "makefile",
    ".make": "makefile",
    ".mak": "makefile",
    ".sh": "script",
    ".bazel": "other",
    ".bzl": "other",
    ".vcxproj": "other",
}
_NOT_MAKEFILE_SUFFIXES = {".md", ".txt", ".rst", ".PL", ".bak", ".orig"}


def is_build_file(path: str) -> bool:
    return _converter(path) is not None


def convert_build_file(path: str, text: str, context: BuildContext) -> tuple[str, list[Diagnostic]]:
    """Convert `text`, the file's bytes decoded as Latin-1. No other file is read."""
    from hipify.buildfiles.problems import to_diagnostics

    converter = _converter(path)
    if converter is None:
        return text, []
    context = context._replace(folder=os.path.dirname(path))
    converted, problems = import_module(f"{__name__}.{converter}").convert(text, context)
    return converted, to_diagnostics(path, text, problems)


def _converter(path: str) -> str | None:
    name, suffix = os.path.basename(path), os.path.splitext(path)[1]
    if name.endswith(".cmake.in"):
        return "cmake"
    if name.startswith(("Makefile.", "makefile.")) and suffix not in _NOT_MAKEFILE_SUFFIXES:
        return _CONVERTER_BY_SUFFIX.get(suffix, "makefile")
    return _CONVERTER_BY_NAME.get(name) or _CONVERTER_BY_SUFFIX.get(suffix)

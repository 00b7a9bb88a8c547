"""Converts the files that build a project: CMake, Make, Meson, setup.py and scripts."""

import os
from importlib import import_module

from hipify.buildfiles.context import BuildContext
from hipify.buildfiles.encoding import decoded, encoded
from hipify.diagnostics import Diagnostic

__all__ = ["BuildContext", "convert_build_file", "converter_of", "is_build_file"]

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
    "Makefile.am": "other",
    "SConscript": "other",
    "SConstruct": "other",
    "configure.ac": "other",
    "meson.build": "meson",
    "meson.options": "meson",
    "meson_options.txt": "meson",
    "setup.py": "setup_py",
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
_KNOW_BOTH_VENDORS = {"cmake", "makefile", "meson", "script", "setup_py"}


def is_build_file(path: str) -> bool:
    return converter_of(path) is not None


def convert_build_file(path: str, text: str, context: BuildContext) -> tuple[str, list[Diagnostic]]:
    """Convert `text`, the file's bytes decoded as Latin-1. No other file is read."""
    from hipify.buildfiles.problems import to_diagnostics

    converter = converter_of(path)
    if converter is None:
        return text, []
    if context.settings.dual and converter not in _KNOW_BOTH_VENDORS:
        converter = "other"
    context = context._replace(path=path, folder=os.path.dirname(path))
    # Taken singly, some bytes of a character such as `à` would count as spaces.
    text = decoded(text.encode("latin-1"))
    converted, problems = import_module(f"{__name__}.{converter}").convert(text, context)
    return encoded(converted).decode("latin-1"), to_diagnostics(path, text, problems)


def converter_of(path: str) -> str | None:
    name, suffix = os.path.basename(path), os.path.splitext(path)[1]
    if name in _CONVERTER_BY_NAME:
        return _CONVERTER_BY_NAME[name]
    if name.endswith(".cmake.in"):
        return "cmake"
    if name.startswith(("Makefile.", "makefile.")) and suffix not in _NOT_MAKEFILE_SUFFIXES:
        return _CONVERTER_BY_SUFFIX.get(suffix, "makefile")
    return _CONVERTER_BY_SUFFIX.get(suffix)

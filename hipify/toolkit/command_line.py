"""Sorts the arguments of a compiler that is called as gcc and clang are."""

import shlex
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from hipify.base.errors import HipifyError

LANGUAGES = {
    ".cu": "hip",
    ".hip": "hip",
    ".c": "c",
    **dict.fromkeys((".cc", ".cpp", ".cxx", ".c++", ".C"), "c++"),
}

_SEARCH_OPTIONS = ("-I", "-isystem", "-iquote", "-idirafter")
_JOINABLE = (*_SEARCH_OPTIONS, "-D", "-U", "-L", "-l", "-o", "-x", "-MF", "-MT", "-MQ")
_TAKES_VALUE = {
    *_JOINABLE,
    *("-include", "-imacros", "-isysroot", "-target", "-mllvm", "-u", "-z", "-T", "--sysroot"),
    *("-Xarch_host", "-Xarch_device", "-Xclang", "-Xlinker", "-Xassembler", "-Xpreprocessor"),
}
_LINK_OPTIONS = ("-l", "-L", "-Wl,", "-Xlinker", "-shared", "-static", "-rdynamic", "-fuse-ld=")
_LINK_FLAGS = {"-r", "-s", "-u", "-z", "-T", "-pie", "-no-pie", "--hip-link", "--emit-static-lib"}
_PHASES = ("-M", "-MM", "-E", "-fsyntax-only", "-S", "-c")
_DEEPEST_OPTIONS_FILE = 10


class Source(NamedTuple):
    path: Path
    language: str


@dataclass
class CommandLine:
    sources: list[Source] = field(default_factory=list)
    output: str | None = None
    phase: str = ""
    """The option that stops the compiler early; empty if it is to link."""
    search: list[tuple[str, Path]] = field(default_factory=list)
    forced_includes: list[str] = field(default_factory=list)
    defines: list[str] = field(default_factory=list)
    flags: list[str] = field(default_factory=list)
    link: list[str | Source] = field(default_factory=list)
    """What the linker gets, in order. A source stands for its object."""
    dependency_flags: list[str] = field(default_factory=list)
    dependency_file: str | None = None
    dependency_targets: list[str] = field(default_factory=list)


def parse(arguments: Sequence[str]) -> CommandLine:
    line = CommandLine()
    language = "none"
    remaining = iter(arguments)
    for argument in remaining:
        option, value = _split(argument)
        if option in _TAKES_VALUE and not value:
            value = next(remaining, "")
            if not value:
                raise HipifyError(f"{option} needs a value")
        if option == "-x":
            language = value
        elif not argument.startswith("-"):
            _add_input(line, argument, language)
        else:
            _add_option(line, option, value)
    return line


def _split(argument: str) -> tuple[str, str]:
    if argument.startswith("-isystem="):
        return "-isystem", argument.removeprefix("-isystem=")
    option = next((name for name in _JOINABLE if argument.startswith(name)), argument)
    return option, argument[len(option) :]


def _add_input(line: CommandLine, name: str, language: str) -> None:
    path = Path(name)
    is_binary = path.suffix in (".o", ".obj", ".a", ".so") or ".so." in path.name
    chosen = LANGUAGES.get(path.suffix) if language == "none" or is_binary else language
    if chosen is None:
        line.link.append(name)
    else:
        line.sources.append(Source(path, chosen))
        line.link.append(line.sources[-1])


def _add_option(line: CommandLine, option: str, value: str) -> None:
    words = [option, value] if value else [option]
    if option == "-o":
        line.output = value
    elif option in _PHASES:
        line.phase = min(option, line.phase or option, key=_PHASES.index)
    elif option in _SEARCH_OPTIONS:
        line.search.append((option, Path(value)))
    elif option == "-include":
        line.forced_includes.append(value)
    elif option in ("-MD", "-MMD", "-MP"):
        line.dependency_flags.append(option)
    elif option == "-MF":
        line.dependency_file = value
    elif option in ("-MT", "-MQ"):
        line.dependency_targets += words
    elif option.startswith(_LINK_OPTIONS) or option in _LINK_FLAGS:
        line.link += words
    else:
        line.flags += words
        if option == "-D":
            line.defines.append(value)


def expand_options_files(arguments: Sequence[str], depth: int = 0) -> list[str]:
    """Put the contents of each @file, and of nvcc's --options-file, in its place."""
    expanded = []
    remaining = iter(arguments)
    for argument in remaining:
        option, _, value = argument.partition("=")
        if option in ("--options-file", "-optf"):
            files = (value or next(remaining, "")).split(",")
        elif argument.startswith("@"):
            files = [argument[1:]]
        else:
            expanded.append(argument)
            continue
        for name in files:
            if depth == _DEEPEST_OPTIONS_FILE:
                raise HipifyError(f"{name}: this options file includes itself")
            try:
                words = shlex.split(Path(name).read_text(errors="surrogateescape"))
            except (OSError, ValueError) as error:
                raise HipifyError(f"cannot read the options file {name}: {error}") from error
            expanded += expand_options_files(words, depth + 1)
    return expanded

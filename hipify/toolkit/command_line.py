"""Sorts the arguments of a compiler that is called as gcc and clang are."""

import shlex
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from hipify.base.errors import HipifyError

LANGUAGES = {
    ".cu": "hip",
    ".hip": "hip",
    ".c": "c",
    **dict.fromkeys((".cc", ".cp", ".cpp", ".cxx", ".c++", ".C", ".CPP"), "c++"),
}

_SEARCH_OPTIONS = ("-I", "-isystem", "-iquote", "-idirafter")
_JOINABLE = (*_SEARCH_OPTIONS, "-D", "-U", "-L", "-l", "-o", "-x", "-MF", "-MT", "-MQ")
_TAKES_VALUE = {
    *_JOINABLE,
    *("-include", "-imacros", "-isysroot", "-target", "-mllvm", "-u", "-z", "-T", "--sysroot"),
    *("-Xarch_host", "-Xarch_device", "-Xclang", "-Xlinker", "-Xassembler", "-Xpreprocessor"),
    *("--param", "-B", "-e", "-specs", "-iprefix", "-dumpbase", "-dumpdir", "-include-pch"),
}
_LINK_OPTIONS = ("-l", "-L", "-Wl,", "-Xlinker", "-shared", "-static", "-rdynamic", "-fuse-ld=")
_LINK_FLAGS = {"-r", "-s", "-u", "-z", "-T", "-pie", "-no-pie", "--hip-link", "--emit-static-lib"}
_PHASES = ("-M", "-MM", "-E", "-fsyntax-only", "-S", "-c")
_DEEPEST_OPTIONS_FILE = 10


class Source(NamedTuple):
    path: Path
    language: str
    position: int = 0
    """Its index among the arguments."""
    stated_language: str = "none"
    """The -x that was in force there."""


@dataclass
class CommandLine:
    sources: list[Source] = field(default_factory=list)
    inputs: dict[int, str] = field(default_factory=dict)
    """Sources, objects and libraries, by their index among the arguments."""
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

    def default_output(self, source: Source) -> str | None:
        suffix = {"-c": ".o", "-S": ".s"}.get(self.phase)
        return suffix and source.path.stem + suffix

    def macro_flags(self) -> tuple[list[str], list[str]]:
        """The flags that set macros, and the others."""
        macros: list[str] = []
        others: list[str] = []
        for previous, flag in zip(["", *self.flags], self.flags, strict=False):
            (macros if {previous, flag} & {"-D", "-U"} else others).append(flag)
        return macros, others

    def before_link(self) -> "CommandLine":
        """For the compiles of a command that goes on to link."""
        program = self.output or "a.out"
        return replace(
            self,
            phase="-c",
            dependency_file=self.dependency_file or str(Path(program).with_suffix(".d")),
            dependency_targets=self.dependency_targets or ["-MQ", program],
        )


def parse(arguments: Sequence[str], *, is_cxx: bool = False) -> CommandLine:
    """With `is_cxx`, a .c file is C++, as it is for g++."""
    line = CommandLine()
    language = "none"
    remaining = enumerate(arguments)
    for position, argument in remaining:
        option, value = _split(argument)
        if option in _TAKES_VALUE and not value:
            _, value = next(remaining, (0, ""))
            if not value:
                raise HipifyError(f"{option} needs a value")
        if option == "-x":
            language = value
        elif argument == "-" or not argument.startswith("-"):
            line.inputs[position] = argument
            chosen = _language_of(Path(argument), language, is_cxx)
            source = Source(Path(argument), chosen, position, language) if chosen else None
            line.sources += filter(None, [source])
            line.link.append(source or argument)
        else:
            _add_option(line, option, value)
    return line


def _split(argument: str) -> tuple[str, str]:
    if argument.startswith("-isystem="):
        return "-isystem", argument.removeprefix("-isystem=")
    option = next((name for name in _JOINABLE if argument.startswith(name)), argument)
    return option, argument[len(option) :]


def _language_of(path: Path, stated: str, is_cxx: bool) -> str | None:
    if path.suffix in (".o", ".obj", ".a", ".so") or ".so." in path.name:
        return None
    if stated != "none":
        return stated
    return "c++" if is_cxx and path.suffix == ".c" else LANGUAGES.get(path.suffix)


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
    elif option.startswith(("-Wp,-MD,", "-Wp,-MMD,")):
        _, flag, line.dependency_file = option.split(",", 2)
        line.dependency_flags.append(flag)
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

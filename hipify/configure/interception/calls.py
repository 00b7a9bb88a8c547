"""The calls that a build makes of compilers, linkers and archivers, and the log of them."""

import json
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from hipify.toolkit.command_line import CommandLine, parse

# Patterns for hook.c. A converted build's scripts show by the compiler that they end in, and the
# stand-in toolkit's are what the original build takes for compilers.
_NAMES = "(.*-linux-(.*-)?|llvm-)?(nvcc|g?cc|[cg][+][+]|(amd)?clang([+][+])?|(gcc-)?ar|ld|strip)"
NVIDIAS_NVCC = "^nvcc$"
TOOLS = f"^({_NAMES}(-[0-9.]+)?|#!hipify-nvcc)$"
TOOLS_AND_SCRIPTS = f"^((#!)?{_NAMES}(-[0-9.]+)?|#!hipify-nvcc)$"
# The operations of ar that add members.
_ADDS = re.compile(r"-?[csuvDSTUP]*[qr][csuvDSTUP]*")


class Call(NamedTuple):
    program: str
    # With the contents of response files in their place.
    arguments: tuple[str, ...]
    folder: str
    # Under Make: the target whose recipe made the call, and where that Make runs.
    make_target: str = ""
    make_folder: str = ""

    @property
    def tool(self) -> str:
        """Such as "gcc" for x86_64-linux-gnu-gcc-14."""
        return os.path.basename(self.program).rstrip("0123456789.-").rpartition("-")[2]

    def path_of(self, name: str | os.PathLike[str]) -> str:
        return os.path.normpath(os.path.join(self.folder, name))


def command_line(call: Call) -> CommandLine:
    """The call in clang's terms. Raises HipifyError if it is malformed."""
    words = list(call.arguments)
    if call.tool == "ar":
        operands = [word for word in words[1:] if not word.startswith("-")]
        if not operands or not _ADDS.fullmatch(words[0]):
            return CommandLine()
        return CommandLine(output=operands[0], link=["--emit-static-lib", *operands[1:]])
    if call.tool == "nvcc":
        from hipify.buildfiles.flags import translate_command

        words = translate_command(words)[0]
    return parse(words, is_cxx=call.tool.endswith("++"))


def link_inputs(line: CommandLine) -> Iterator[tuple[str, str]]:
    """Each `("-l", name)` and `("-L", folder)`, and `("", path)` for what may be a file."""
    pieces: list[str] = []
    for word in (word for word in line.link if isinstance(word, str) and word != "-Xlinker"):
        pieces += word.split(",")[1:] if word.startswith("-Wl,") else [word]
    remaining = iter(pieces)
    for piece in remaining:
        if piece[:2] in ("-l", "-L"):
            yield piece[:2], piece[2:] or next(remaining, "")
        elif piece in (
            "-soname",
            "-h",
            "-rpath",
            "-rpath-link",
            "-R",
            "-z",
            "-u",
            "--exclude-libs",
        ):
            next(remaining, "")
        elif not piece.startswith("-"):
            yield "", piece


def outputs_of(line: CommandLine) -> list[str]:
    """One for each source, or else the one that is linked."""
    if line.output or not line.phase:
        return [line.output or "a.out"]
    return list(filter(None, map(line.default_output, line.sources)))


def dependency_file_of(line: CommandLine) -> str | None:
    if not {"-MD", "-MMD"} & {*line.dependency_flags}:
        return None
    return line.dependency_file or os.path.splitext(outputs_of(line)[0])[0] + ".d"


def append_call(log: str, call: Call) -> None:
    # In one write, since calls are made in parallel.
    with open(log, "ab", buffering=0) as stream:
        stream.write(json.dumps(call).encode() + b"\n")


def read_calls(log: str) -> list[Call]:
    with suppress(FileNotFoundError), open(log) as lines:
        rows = map(json.loads, lines)
        return [Call(program, tuple(arguments), *rest) for program, arguments, *rest in rows]
    return []

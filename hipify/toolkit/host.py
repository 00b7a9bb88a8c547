"""Does what a C or C++ compiler was asked, converting each source that reaches a CUDA header."""

import os
import re
import shutil
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from hipify.base.errors import HipifyError
from hipify.toolchain import require_toolchain
from hipify.toolkit.clang import Clang
from hipify.toolkit.command_line import CommandLine, Source, expand_options_files, parse
from hipify.toolkit.folder import toolkit_folder
from hipify.toolkit.headers import TRIPWIRE, TRIPWIRES_FOLDER
from hipify.toolkit.linking import with_one_openmp, with_shared_rocm
from hipify.toolkit.outputs import record_output
from hipify.toolkit.search import project_search, rocm_flags
from hipify.toolkit.steps import Console, Steps
from hipify.toolkit.targets import default_architectures

# Some of ROCm's headers and of ours need C++17. But some older code is not valid in it.
_OLD_STANDARD = re.compile(r"^(-std=(?:c|gnu)\+\+)(98|03|0x|11|1y|14)$")


class HostCompiler:
    def __init__(self, compiler: str, arguments: Sequence[str], console: Console) -> None:
        self._compiler = compiler
        self._given = list(arguments)
        self._steps = Steps(console)
        self._toolchain = require_toolchain()
        self._built_for: Sequence[str] = ()
        self._toolkit = toolkit_folder(self._toolchain)

    def run(self) -> None:
        try:
            words = expand_options_files(self._given)
            line = parse(words, is_cxx="++" in os.path.basename(self._compiler))
        except HipifyError:  # The compiler has its own words for this.
            self._steps.run([self._compiler, *self._given])
            return
        if not line.inputs:
            self._steps.run([self._compiler, *self._given])
            return
        with tempfile.TemporaryDirectory(prefix="hipify-cc-") as scratch:
            if "-" in line.inputs.values():
                words = _with_input_saved(words, line, Path(scratch, "stdin"))
                self._given, line = words, parse(words)
            self._build(words, line, Path(scratch))

    def _build(self, words: list[str], line: CommandLine, scratch: Path) -> None:
        ours = [source for source in line.sources if self._reaches_cuda(line, source)]
        if line.phase:
            for source in ours:
                output = line.output or line.default_output(source)
                self._compile(line, source, output)
                if output:
                    record_output(output, [source.path], self._built_for, self._toolchain)
            if len(ours) < len(line.inputs):
                rest = _replacing(words, {source.position: [] for source in ours})
                self._steps.run([self._compiler, *(rest if ours else self._given)])
            return
        objects = {}
        for source in ours:
            output = str(scratch / f"{source.position}.o")
            self._compile(line.before_link(), source, output)
            objects[source.position] = ["-x", "none", output, "-x", source.stated_language]
        self._link(_replacing(words, objects), words)
        if ours:
            paths = (source.path for source in ours)
            record_output(line.output or "a.out", paths, self._built_for, self._toolchain)

    def _link(self, words: list[str], asked: list[str]) -> None:
        words = with_one_openmp(self._steps, self._toolchain, words)
        if any("-Bstatic" in word for word in words):
            words = with_shared_rocm(words, self._toolkit)
        self._steps.run([self._compiler, *(self._given if words == asked else words)])

    def _reaches_cuda(self, line: CommandLine, source: Source) -> bool:
        if source.language not in ("c", "c++", "c-header", "c++-header"):
            return False
        search = [*project_search(line.search), ("-isystem", self._toolkit / TRIPWIRES_FOLDER)]
        command = [self._compiler, *line.flags]
        command += [word for option, folder in search for word in (option, str(folder))]
        command += [word for name in line.forced_includes for word in ("-include", name)]
        answer = self._steps.ask([*command, "-M", "-x", source.language, str(source.path)])
        return TRIPWIRE.encode() in answer.stderr

    def _compile(self, line: CommandLine, source: Source, output: str | None) -> None:
        from hipify.toolkit.compiling import compile_copy, converted_copy

        own = replace(line, flags=[*rocm_flags(self._toolchain), *line.flags])
        with converted_copy(own, source, self._toolchain.release) as copy:
            if copy.needs_hip_compiler and source.language == "c++":
                self._compile_as_hip(line, source, output)
                return
            if any(map(_OLD_STANDARD.match, own.flags)) and not self._accepts(copy.arguments):
                own.flags = [_OLD_STANDARD.sub(r"\g<1>17", flag) for flag in own.flags]
            if source.language.endswith("-header") and line.phase == "-c":
                own.phase = "-E"
            compile_copy([self._compiler], own, source, copy, output, self._steps)
        if output and own.phase != line.phase:
            # GCC would use a precompiled header in unconverted files. An empty one it passes over.
            os.truncate(output, 0)

    def _accepts(self, arguments: Sequence[str]) -> bool:
        checking = ("-fsyntax-only", "-w", "-Wno-narrowing")
        return self._steps.ask([self._compiler, *arguments, *checking]).returncode == 0

    def _compile_as_hip(self, line: CommandLine, source: Source, output: str | None) -> None:
        """g++ cannot read ROCm's Thrust. Its options go to clang as if by nvcc's -Xcompiler."""
        from hipify.buildfiles.flags import translate_command

        macros, others = line.macro_flags()
        flags = [*translate_command(others)[0], *macros]
        self._built_for = default_architectures(self._toolchain)
        clang = Clang(self._toolchain, self._built_for, self._steps)
        clang.compile(replace(line, flags=flags), source._replace(language="hip"), output)


def _replacing(words: Sequence[str], changes: dict[int, list[str]]) -> list[str]:
    return [new for position, word in enumerate(words) for new in changes.get(position, [word])]


def _with_input_saved(words: Sequence[str], line: CommandLine, path: Path) -> list[str]:
    """A source on the standard input has to be read more than once."""
    with open(path, "wb") as stream:
        shutil.copyfileobj(sys.stdin.buffer, stream)
    position = next(position for position, name in line.inputs.items() if name == "-")
    is_stated = any(source.position == position for source in line.sources)
    language = [] if is_stated else ["-x", "c"]
    return ["-iquote", ".", *_replacing(words, {position: [*language, str(path)]})]

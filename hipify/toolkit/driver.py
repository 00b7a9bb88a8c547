"""Does what nvcc would do with its arguments: compile each source, then link."""

import os
import re
import shlex
import shutil
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path

from hipify.base.errors import HipifyError
from hipify.buildfiles.flags import translate_command
from hipify.settings import NEWEST_ROCM
from hipify.syntax.languages import suffix_of
from hipify.toolchain import require_toolchain
from hipify.toolkit.answers import profile
from hipify.toolkit.clang import Clang
from hipify.toolkit.command_line import CommandLine, Source, expand_options_files, parse
from hipify.toolkit.folder import toolkit_folder, write_toolkit
from hipify.toolkit.linking import (
    link_device_code,
    relocatable_objects,
    unlinked_objects,
    with_one_openmp,
)
from hipify.toolkit.outputs import record_output
from hipify.toolkit.request import Request
from hipify.toolkit.steps import Console, StepFailed, Steps
from hipify.toolkit.targets import default_architectures

# The compiler's options that matter to a link as well.
_LINK_FLAG = re.compile(
    r"-(v|pthread|pg|m64|g|O.*|fPI[CE]|fpi[ce]|B.+|-coverage|-sysroot=.*|stdlib=.*|nostdlib"
    r"|f(openmp|sanitize|profile-|lto|fast-math).*)"
)
_CLANG_LINK_OPTIONS = ("--hip-link", "--emit-static-lib")


def launch(arguments: Sequence[str], console: Console) -> None:
    """Run a complete compiler command, as CMake gives it to a launcher, on converted sources."""
    arguments = expand_options_files(arguments)
    first = next((index for index, word in enumerate(arguments) if word.startswith("-")), 0)
    if first == 0:
        raise HipifyError("--launch needs a compiler, followed by its options")
    line = parse(arguments[first:])
    if len(line.sources) != 1 or not line.phase:
        raise HipifyError("--launch takes a command that compiles one source file")
    line.flags += [word for word in line.link if isinstance(word, str)]
    from hipify.toolkit.compiling import compile_copy, converted_copy

    with converted_copy(line, line.sources[0], NEWEST_ROCM) as copy:
        compile_copy(arguments[:first], line, line.sources[0], copy, line.output, Steps(console))


class Driver:
    def __init__(self, arguments: Sequence[str], console: Console) -> None:
        self._asked = asked = Request(arguments)
        self._toolchain = require_toolchain()
        self._steps = Steps(console, self._toolchain, asked.is_verbose, asked.is_dry_run)
        architectures = asked.architectures or default_architectures(self._toolchain)
        self._clang = Clang(self._toolchain, architectures, self._steps)
        # The GPUs that the command left to us, once some output has code for them.
        self._built_for: Sequence[str] = ()
        self._line = parse([*self._translate(), *self._flags_of_host_compiler()])

    def run(self) -> None:
        line = self._line
        if self._steps.is_verbose or self._steps.is_dry_run:
            for setting in profile(toolkit_folder(self._toolchain), self._clang.architectures):
                self._steps.trace(setting)
        self._check_files()
        if line.phase:
            for source in line.sources:
                output = line.output or self._default_output(source)
                self._compile(line, source, output)
                self._record(output, [source])
            return
        name = "a_dlink.o" if self._asked.is_device_link else "a.out"
        output = line.output or str(self._asked.folder / name)
        with tempfile.TemporaryDirectory(prefix="hipify-nvcc-") as scratch:
            self._link(self._compile_for_link(Path(scratch)), output, Path(scratch))
        self._record(output, line.sources)
        if self._asked.runs and not self._steps.is_dry_run:
            command = [os.path.abspath(output), *self._asked.run_arguments]
            if status := subprocess.run(self._toolchain.command(command)).returncode:
                raise StepFailed(status)

    def _compile(self, line: CommandLine, source: Source, output: str | None) -> None:
        if self._clang.compile(line, source, output) and not self._asked.architectures:
            self._built_for = self._clang.architectures

    def _record(self, output: str | None, sources: Sequence[Source]) -> None:
        if output and sources and not self._steps.is_dry_run:
            paths = (source.path for source in sources)
            record_output(output, paths, self._built_for, self._toolchain)

    def _translate(self) -> list[str]:
        words, problems = translate_command(self._asked.words)
        for problem in problems:
            if problem.code.severity == "error":
                raise HipifyError(f"{problem.message}. {problem.way_out} [{problem.code.id}]")
            self._steps.console.warn(f"{problem.message} [{problem.code.id}]")
        if self._asked.debugs_host_only:  # More would slow the build of large kernels.
            words += ["-Xarch_device", "-gline-tables-only"]
        return words

    def _flags_of_host_compiler(self) -> list[str]:
        """With `-ccbin mpicxx`, the sources count on MPI's headers."""
        if not os.path.basename(self._asked.host_compiler).startswith("mpi"):
            return []
        words = shlex.split(
            os.fsdecode(self._steps.ask([self._asked.host_compiler, "-show"]).stdout)
        )
        return [word for word in words if word.startswith(("-I", "-D"))]

    def _check_files(self) -> None:
        line = self._line
        if not line.inputs:
            raise HipifyError("no input files")
        if line.output and suffix_of(line.output) == ".cu" and line.phase != "-E":
            raise HipifyError(f"-o {line.output} would write a binary over a CUDA source")
        if line.output and Path(line.output).resolve() in (s.path.resolve() for s in line.sources):
            raise HipifyError(f"-o {line.output} would replace an input")
        if line.phase and line.output and len(line.sources) > 1:
            raise HipifyError(f"-o names one file, and {line.phase} makes one for each source")
        for name in line.inputs.values():
            if not os.path.exists(name) and not self._steps.is_dry_run:
                raise HipifyError(f"{name}: no such file")

    def _default_output(self, source: Source) -> str | None:
        if (name := self._line.default_output(source)) is None:
            return None
        if suffix := self._asked.module_suffix:
            name = f"{source.path.stem}.{suffix}"
        return str(self._asked.folder / name)

    def _compile_for_link(self, scratch: Path) -> list[str]:
        inputs = []
        for item in self._line.link:
            if isinstance(item, Source):
                inputs.append(str(scratch / f"{item.position}-{item.path.stem}.o"))
                self._compile(self._line.before_link(), item, inputs[-1])
            elif item not in _CLANG_LINK_OPTIONS:
                inputs.append(item)
        return inputs

    def _link(self, inputs: list[str], output: str, scratch: Path) -> None:
        clang = self._clang.command()
        if self._asked.is_device_link:
            link_device_code(self._steps, clang, relocatable_objects(inputs), output, scratch)
        elif "--emit-static-lib" in self._line.link:
            objects = [name for name in inputs if not name.startswith("-") and Path(name).is_file()]
            self._steps.run(["rm", "-f", "--", output])
            self._steps.run(["ar", "rcs", output, *objects])
        elif "-r" in inputs:
            self._steps.run([self._linker(), *inputs, "-o", output])
        else:
            if unlinked := unlinked_objects(inputs):
                link_device_code(self._steps, clang, unlinked, str(scratch / "dlink.o"), scratch)
                inputs = [str(scratch / "dlink.o"), *inputs]
            self._link_on_host(inputs, output, scratch)

    def _link_on_host(self, inputs: list[str], output: str, scratch: Path) -> None:
        """With the host's compiler, as nvcc does. CMake takes its own link line from this one."""
        words = [*filter(_LINK_FLAG.fullmatch, self._line.flags), *inputs]
        words = with_one_openmp(self._steps, self._toolchain, words)
        if self._toolchain.prefix.name != "usr":
            folder = self._toolchain.prefix / "lib"
            words += [f"-L{folder}", "-Xlinker", f"-rpath={folder}"]
        try:
            toolkit = toolkit_folder(self._toolchain)
        except HipifyError:  # The cache may be full or read-only.
            write_toolkit(toolkit := scratch / "toolkit", self._toolchain)
        words += [f"-L{toolkit}/lib64", *self._asked.runtime_libraries]
        linker = self._linker()
        if "++" not in os.path.basename(linker):
            words += ["-lstdc++", "-lm"]
        self._steps.run([linker, *words, "-lrt", "-lpthread", "-ldl", "-o", output])

    def _linker(self) -> str:
        """-ccbin names a compiler or its folder. Makefiles often name one that is not there."""
        if self._toolchain.root:  # This process does not see the toolchain's programs.
            return "c++"
        named = self._asked.host_compiler
        if os.path.isdir(named):
            named = os.path.join(named, "g++")
        return shutil.which(named) or shutil.which("c++") or self._toolchain.compiler

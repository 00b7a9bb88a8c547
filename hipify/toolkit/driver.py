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
from hipify.buildfiles.nvcc_command import read_options
from hipify.settings import NEWEST_ROCM
from hipify.syntax.languages import suffix_of
from hipify.toolchain import require_toolchain
from hipify.toolkit.answers import profile
from hipify.toolkit.clang import Clang
from hipify.toolkit.command_line import CommandLine, Source, expand_options_files, parse
from hipify.toolkit.environment import NOT_FOR_NVIDIA
from hipify.toolkit.folder import toolkit_folder, write_toolkit
from hipify.toolkit.linking import (
    link_device_code,
    relocatable_objects,
    unlinked_objects,
    with_one_openmp,
)
from hipify.toolkit.outputs import record_output
from hipify.toolkit.steps import Console, StepFailed, Steps
from hipify.toolkit.targets import default_architectures

_MODULE_SUFFIXES = ("fatbin", "cubin", "ptx")
_RUNTIMES = {"static": ["-lcudart_static"], "shared": ["-lcudart"], "none": []}
# The compiler's options that matter to a link as well.
_LINK_FLAG = re.compile(
    r"-(v|pthread|pg|m64|g|O.*|fPI[CE]|fpi[ce]|B.+|-coverage|-sysroot=.*|stdlib=.*|nostdlib"
    r"|f(openmp|sanitize|profile-|lto|fast-math).*)"
)
_CLANG_LINK_OPTIONS = ("--hip-link", "--emit-static-lib")
_AMD_GPU = re.compile(r"(--offload-arch=|-arch=(?=gfx))(.+)")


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
        self._words = expand_options_files(_with_flags_of_environment(arguments))
        for use in read_options(self._words, for_nvcc=True):
            if use.option and use.option.value and use.words == (use.name,):
                raise HipifyError(f"{use.name} needs a value")
        self._toolchain = require_toolchain()
        is_verbose = self._take_flag("-v", "--verbose")
        is_dry_run = self._take_flag("-dryrun", "--dryrun")
        self._steps = Steps(console, self._toolchain, is_verbose, is_dry_run)
        self._take_flag(
            "-keep", "--keep", "--save-temps"
        )  # None of nvcc's intermediate files exists here.
        self._device_link = self._take_flag("-dlink", "--device-link")
        self._runs = self._take_flag("-run", "--run")
        self._run_arguments = self._take_value("-run-args", "--run-args")
        self._folder = Path(self._take_value("-odir", "--output-directory"))
        self._host_compiler = self._take_value("-ccbin", "--compiler-bindir")
        self._runtime = self._take_value("-cudart", "--cudart") or "static"
        named = self._take_architectures()
        self._names_gpu = bool(named)
        # The GPUs that `hipify run` chose, once some output has code for them.
        self._built_for: Sequence[str] = ()
        architectures = named or default_architectures(self._toolchain)
        self._clang = Clang(self._toolchain, architectures, self._steps)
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
        output = line.output or str(self._folder / ("a_dlink.o" if self._device_link else "a.out"))
        with tempfile.TemporaryDirectory(prefix="hipify-nvcc-") as scratch:
            self._link(self._compile_for_link(Path(scratch)), output, Path(scratch))
        self._record(output, line.sources)
        if self._runs and not self._steps.is_dry_run:
            command = [os.path.abspath(output), *self._run_arguments.replace(",", " ").split()]
            if status := subprocess.run(self._toolchain.command(command)).returncode:
                raise StepFailed(status)

    def _compile(self, line: CommandLine, source: Source, output: str | None) -> None:
        if self._clang.compile(line, source, output) and not self._names_gpu:
            self._built_for = self._clang.architectures

    def _record(self, output: str | None, sources: Sequence[Source]) -> None:
        if output and sources and not self._steps.is_dry_run:
            paths = (source.path for source in sources)
            record_output(output, paths, self._built_for, self._toolchain)

    def _take_flag(self, *spellings: str) -> bool:
        return bool(self._take_values(*spellings))

    def _take_value(self, *spellings: str) -> str:
        return ["", *self._take_values(*spellings)][-1]

    def _take_values(self, *spellings: str) -> list[str]:
        """Removes the uses of an option that the driver carries out itself."""
        uses = [use for use in read_options(self._words, for_nvcc=True) if use.name in spellings]
        for use in reversed(uses):
            del self._words[use.index : use.index + len(use.words)]
        return [use.value for use in uses]

    def _take_architectures(self) -> Sequence[str]:
        while "--offload-arch" in self._words[:-1]:
            index = self._words.index("--offload-arch")
            self._words[index : index + 2] = ["=".join(self._words[index : index + 2])]
        named = filter(None, map(_AMD_GPU.fullmatch, self._words))
        architectures = [match[2] for match in named]
        self._words = [word for word in self._words if not _AMD_GPU.fullmatch(word)]
        return architectures

    def _translate(self) -> list[str]:
        words, problems = translate_command(self._words)
        for problem in problems:
            if problem.code.severity == "error":
                raise HipifyError(f"{problem.message}. {problem.way_out} [{problem.code.id}]")
            self._steps.console.warn(f"{problem.message} [{problem.code.id}]")
        return words

    def _flags_of_host_compiler(self) -> list[str]:
        """With `-ccbin mpicxx`, the sources count on MPI's headers."""
        if not os.path.basename(self._host_compiler).startswith("mpi"):
            return []
        words = shlex.split(os.fsdecode(self._steps.ask([self._host_compiler, "-show"]).stdout))
        return [word for word in words if word.startswith(("-I", "-D"))]

    def _check_files(self) -> None:
        line = self._line
        if not line.inputs:
            raise HipifyError("no input files")
        if self._runtime not in _RUNTIMES:
            raise HipifyError(f"-cudart takes {', '.join(_RUNTIMES)}, not '{self._runtime}'")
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
        kinds = (word.lstrip("-") for word in self._words if word.startswith("-"))
        module = next((kind for kind in kinds if kind in _MODULE_SUFFIXES), None)
        return str(self._folder / (f"{source.path.stem}.{module}" if module else name))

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
        if self._device_link:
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
        words += [f"-L{toolkit}/lib64", *_RUNTIMES[self._runtime]]
        linker = self._linker()
        if "++" not in os.path.basename(linker):
            words += ["-lstdc++", "-lm"]
        self._steps.run([linker, *words, "-lrt", "-lpthread", "-ldl", "-o", output])

    def _linker(self) -> str:
        """-ccbin names a compiler or its folder. Makefiles often name one that is not there."""
        if self._toolchain.root:  # This process does not see the toolchain's programs.
            return "c++"
        named = self._host_compiler
        if os.path.isdir(named):
            named = os.path.join(named, "g++")
        return shutil.which(named) or shutil.which("c++") or self._toolchain.compiler


def _with_flags_of_environment(arguments: Sequence[str]) -> list[str]:
    first, last = (os.environ.get(f"NVCC_{end}_FLAGS", "") for end in ("PREPEND", "APPEND"))
    words = [*shlex.split(first), *arguments, *shlex.split(last)]
    return [word for word in words if word != NOT_FOR_NVIDIA]

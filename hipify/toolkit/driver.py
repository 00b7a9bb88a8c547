"""Does what nvcc would do with its arguments: compile each source, then link."""

import os
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

from hipify.base.errors import HipifyError
from hipify.base.files import write_atomically
from hipify.base.store import Store, digest_of
from hipify.buildfiles import names
from hipify.buildfiles.flags import translate_command
from hipify.buildfiles.shell import PLATFORM_FLAG
from hipify.settings import load_settings
from hipify.syntax.languages import suffix_of
from hipify.toolchain import Toolchain, require_toolchain
from hipify.toolchain.gpus import DEFAULT_ARCHITECTURE, gpu_architectures
from hipify.toolkit.command_line import Source, expand_options_files, parse
from hipify.toolkit.compiling import Console, StepFailed, compile_source

ARCHITECTURE_VARIABLE = "HIPIFY_ARCH"

# Sections by which an object shows that it holds relocatable device code, or the result of
# linking such code.
_RELOCATABLE_SECTION = b"__CLANG_OFFLOAD_BUNDLE__hip-"
_DEVICE_LINKED_SECTION = b".hip_gpubin_handle\0"
_DEVICE_LINK = ("-dlink", "--device-link")
_RUN = ("-run", "--run")
_RUN_ARGUMENTS = ("-run-args", "--run-args")
_OUTPUT_FOLDER = ("-odir", "--output-directory")
_MODULE_SUFFIXES = ("fatbin", "cubin", "ptx")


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
    compile_source(arguments[:first], line, line.sources[0], line.output, console)


class Driver:
    def __init__(self, arguments: Sequence[str], console: Console) -> None:
        self._console = console
        self._words = expand_options_files(arguments)
        self._device_link = self._take_flag(_DEVICE_LINK)
        self._runs = self._take_flag(_RUN)
        self._run_arguments = self._take_value(_RUN_ARGUMENTS)
        self._folder = Path(self._take_value(_OUTPUT_FOLDER))
        named = self._take_architectures()
        self._line = parse(self._translate())
        self._toolchain = require_toolchain()
        chosen = named or gpu_architectures(self._toolchain) or [DEFAULT_ARCHITECTURE]
        self._architectures = [f"--offload-arch={name}" for name in chosen]

    def run(self) -> None:
        line = self._line
        if not line.sources and all(str(word).startswith("-") for word in line.link):
            raise HipifyError("no input files")
        if line.output and suffix_of(line.output) == ".cu" and line.phase != "-E":
            raise HipifyError(f"-o {line.output} would write a binary over a CUDA source")
        if line.output and Path(line.output).resolve() in (s.path.resolve() for s in line.sources):
            raise HipifyError(f"-o {line.output} would replace an input")
        if line.phase and line.output and len(line.sources) > 1:
            raise HipifyError(f"-o names one file, and {line.phase} makes one for each source")
        if line.phase:
            for source in line.sources:
                self._compile(source, line.output or self._default_output(source))
            return
        output = line.output or str(self._folder / ("a_dlink.o" if self._device_link else "a.out"))
        with tempfile.TemporaryDirectory(prefix="hipify-nvcc-") as scratch:
            self._link(self._compile_for_link(Path(scratch)), output, Path(scratch))
        if self._runs:
            arguments = self._run_arguments.replace(",", " ").split()
            self._console.run(self._toolchain.command([os.path.abspath(output), *arguments]))

    def _take_flag(self, spellings: Sequence[str]) -> bool:
        count = len(self._words)
        self._words = [word for word in self._words if word not in spellings]
        return len(self._words) < count

    def _take_value(self, spellings: Sequence[str]) -> str:
        for index, word in enumerate(self._words):
            option, equals, value = word.partition("=")
            if option in spellings:
                del self._words[index]
                return value if equals or index == len(self._words) else self._words.pop(index)
        return ""

    def _take_architectures(self) -> list[str]:
        chosen = []
        while named := self._take_value(["--offload-arch"]):
            chosen.append(named)
        chosen += [word[len("-arch=") :] for word in self._words if word.startswith("-arch=gfx")]
        chosen = chosen or os.environ.get(ARCHITECTURE_VARIABLE, "").replace(",", " ").split()
        return chosen or list(load_settings().arch)

    def _translate(self) -> list[str]:
        words, problems = translate_command(self._words)
        for problem in problems:
            if problem.code.severity == "error":
                raise HipifyError(f"{problem.message}. {problem.way_out} [{problem.code.id}]")
            self._console.warn(f"{problem.message} [{problem.code.id}]")
        return words

    def _default_output(self, source: Source) -> str | None:
        if self._line.phase not in ("-c", "-S"):
            return None
        asked = (word.lstrip("-") for word in self._words if word.startswith("-"))
        suffix = "o" if self._line.phase == "-c" else "s"
        suffix = next((word for word in asked if word in _MODULE_SUFFIXES), suffix)
        return str(self._folder / f"{source.path.stem}.{suffix}")

    def _clang(self) -> list[str]:
        """clang itself, because hipcc passes its arguments through a shell."""
        return self._toolchain.command([f"{_clang_folder(self._toolchain)}/clang++"])

    def _compile(self, source: Source, output: str | None) -> None:
        flags = [flag for flag in self._line.flags if _suits(flag, source.language)]
        defaults = [PLATFORM_FLAG] + ([] if source.language == "c" else ["-std=gnu++17"])
        if source.language == "hip":
            # nvcc optimizes kernels whatever -O says, unless it is given -G.
            flags += [] if "-Xarch_device" in flags else ["-Xarch_device", "-O3"]
            flags += self._architectures
        if self._toolchain.prefix.name != "usr":
            flags += ["-isystem", str(self._toolchain.include_directory)]
        flags = [*defaults, "-Qunused-arguments", *flags]
        line = replace(self._line, flags=flags, phase=self._line.phase or "-c")
        compile_source(self._clang(), line, source, output, self._console, self._toolchain.release)

    def _compile_for_link(self, scratch: Path) -> list[str]:
        inputs = []
        for index, item in enumerate(self._line.link):
            if isinstance(item, Source):
                inputs.append(str(scratch / f"{index}-{item.path.stem}.o"))
                self._compile(item, inputs[-1])
            else:
                inputs.append(item)
        return inputs

    def _link(self, inputs: list[str], output: str, scratch: Path) -> None:
        if "--emit-static-lib" in inputs:
            objects = [name for name in inputs if not name.startswith("-") and Path(name).is_file()]
            Path(output).unlink(missing_ok=True)
            self._console.run(self._toolchain.command(["ar", "rcs", output, *objects]))
            return
        flags = [flag for flag in self._line.flags if flag != "-fgpu-rdc"]
        command = [*self._clang(), "-Qunused-arguments", "--hip-link", *flags]
        relocatable = ["-fgpu-rdc", "-O3", *self._architectures]
        if self._device_link:
            self._link_device_code([*command, *relocatable], inputs, output, scratch)
            return
        if _device_sections(inputs) == {_RELOCATABLE_SECTION}:
            command += relocatable
        unmentioned = filter(self._toolchain.has_library, names.unmentioned_libraries())
        libraries = ["-Wl,--as-needed", *(f"-l{name}" for name in unmentioned), "-pthread", "-ldl"]
        self._console.run([*command, *inputs, *([] if "-r" in inputs else libraries), "-o", output])

    def _link_device_code(
        self, command: list[str], inputs: list[str], output: str, scratch: Path
    ) -> None:
        """clang has no such step, but its static library ends with just the object we need."""
        if _RELOCATABLE_SECTION not in _device_sections(inputs):
            self._console.run([*self._clang(), "-x", "c", "-c", os.devnull, "-o", output])
            return
        archive = str(scratch / "device.a")
        self._console.run([*command, "--emit-static-lib", *inputs, "-o", archive])
        last = _output_of(self._toolchain, ["ar", "t", archive]).decode().splitlines()[-1]
        write_atomically(Path(output), _output_of(self._toolchain, ["ar", "p", archive, last]))


def _suits(flag: str, language: str) -> bool:
    if flag.startswith("-std="):
        return ("++" in flag) == (language != "c")
    return language == "hip" or not flag.startswith(("-fgpu-", "-fno-gpu-", "-fhip-", "-fno-hip-"))


def _device_sections(inputs: Sequence[str]) -> set[bytes]:
    """Which of the telltale sections occur in the objects and static libraries to be linked."""
    folders = [Path(value) for option, value in pairwise(inputs) if option == "-L"]
    files = [Path(name) for name in inputs if name.endswith((".o", ".obj", ".a"))]
    for option, name in pairwise(inputs):
        files += [folder / f"lib{name}.a" for folder in folders if option == "-l"]
    found = set()
    for file in filter(Path.is_file, files):
        data = file.read_bytes()
        found |= {name for name in (_RELOCATABLE_SECTION, _DEVICE_LINKED_SECTION) if name in data}
    return found


def _clang_folder(toolchain: Toolchain) -> str:
    store, slot = Store("clang"), digest_of(toolchain.prefix)
    folder: str | None = store.get(slot, toolchain.identity)
    if folder is None:
        folder = os.fsdecode(_output_of(toolchain, ["hipconfig", "--hipclangpath"]).strip())
        store.put(slot, toolchain.identity, folder)
    return folder


def _output_of(toolchain: Toolchain, arguments: list[str]) -> bytes:
    finished = subprocess.run(toolchain.command(arguments), stdout=subprocess.PIPE)
    if finished.returncode:
        raise StepFailed(finished.returncode)
    return finished.stdout

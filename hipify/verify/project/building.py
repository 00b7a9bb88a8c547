"""Converts a project into a scratch folder, and builds it there with its own build files."""

import mmap
import os
import re
import shlex
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from hipify.base.files import write_atomically
from hipify.project.output import write_tree
from hipify.project.tree import Tree, convert_tree, find_input
from hipify.settings import Settings
from hipify.toolchain import Toolchain
from hipify.toolchain.sandbox import Confinement, is_available
from hipify.verify.build import FIRST_ERROR, WITH_TYPES
from hipify.verify.processes import Ending, Finished, Processes, describe_status
from hipify.verify.project.systems import Command, System
from hipify.verify.results import Outcome, Stage, StageError
from hipify.verify.symbols import undefined_symbols

LONGEST_STEP_SECONDS = 6 * 3600

# Where build systems leave the programs with which they try the compilers.
_PROBE_FOLDERS = ("CMakeFiles", "meson-private")
_ELF_MAGIC = b"\x7fELF"
# A code object that a program loads itself has only the second.
_MARKS_OF_HIP = (b"libamdhip64", b"amdgcn-amd-amdhsa")
_FALSE_NVCC = b"#!/bin/sh\necho 'error: the converted build still calls nvcc' >&2\nexit 1\n"
_BUILD_ERROR = re.compile(
    r"(?m)^CMake Error.*\n.*|^.*\b(?:error|ERROR):.*$"
    r"|^.*\bld[.\w]*: (?!warning).*$|^.*: (?:command )?not found$|^g?make.*\*\*\*.*$"
)


def convert_project(folder: Path, destination: Path, settings: Settings) -> Tree:
    """With `#line` directives, so that the compiler and the device name the CUDA source."""
    tree = convert_tree(find_input([folder], destination.parent), settings, marks_lines=True)
    return tree._replace(notes=(*tree.notes, *write_tree(tree, str(destination)).diagnostics))


@dataclass(frozen=True)
class Builder:
    system: System
    toolchain: Toolchain
    processes: Processes
    original: Path
    scratch: Path
    architectures: tuple[str, ...]
    with_types: bool
    device_flags: tuple[str, ...]

    @property
    def variables(self) -> dict[str, str]:
        """hipcc reads the first two, and CMake the third."""
        debugging = WITH_TYPES if self.with_types else ("-gline-tables-only",)
        ours = " ".join((*debugging, *self.device_flags))
        flags = ("HIPCC_COMPILE_FLAGS_APPEND", "HIPFLAGS")
        return {
            "HCC_AMDGPU_TARGET": ",".join(self.architectures),
            **{name: f"{ours} {os.environ.get(name, '')}" for name in flags},
        }

    def build(self) -> None:
        self.system.folder.mkdir(exist_ok=True)
        (self.scratch / "tmp").mkdir(exist_ok=True)
        # Where CUDA is installed, a build that still called nvcc would succeed.
        write_atomically(self.scratch / "bin/nvcc", _FALSE_NVCC, mode=0o755)
        for step in self.system.steps():
            finished = self._run(step)
            if not finished.succeeded:
                raise _failure(step, finished)

    def has_built_for_gpu(self, libraries: Iterable[str]) -> bool:
        """Whether a file in the copy holds GPU code, or uses HIP or one of these libraries."""
        marks = [*_MARKS_OF_HIP, *(f"lib{name}.so".encode() for name in libraries)]
        for folder, subfolders, names in os.walk(self.scratch):
            subfolders[:] = [name for name in subfolders if name not in _PROBE_FOLDERS]
            if any(_is_binary_with(marks, Path(folder, name)) for name in names):
                return True
        return False

    def ask(self, command: Command) -> str | None:
        finished = self._run(command)
        return finished.stdout if finished.succeeded else None

    def _run(self, command: Command) -> Finished:
        confinement = Confinement(self.original, [self.scratch]) if is_available() else None
        # The user's own folder for temporary files may be read-only in there.
        variables = {**self.variables, "LC_ALL": "C", "TMPDIR": str(self.scratch / "tmp")}
        shadowed = ("sh", "-c", 'PATH="$0:$PATH" exec "$@"', str(self.scratch / "bin"), *command)
        whole = self.toolchain.command(shadowed, variables, confinement)
        return self.processes.run(whole, self.system.folder, LONGEST_STEP_SECONDS)


def _is_binary_with(marks: list[bytes], path: Path) -> bool:
    if path.is_symlink() or not path.is_file():
        return False
    with open(path, "rb") as file:
        if file.read(len(_ELF_MAGIC)) != _ELF_MAGIC:
            return False
        with mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as contents:
            return any(contents.find(mark) >= 0 for mark in marks)


def _failure(step: Command, finished: Finished) -> StageError:
    log = re.sub(r"(?m)^failed to execute:.*\n?", "", finished.stderr + finished.stdout)
    if finished.ending is Ending.TIMED_OUT:
        return StageError(
            Stage.COMPILE, f"`{shlex.join(step)}` never ended", log, Outcome.TIMED_OUT
        )
    if symbols := undefined_symbols(log):
        line = log.rfind("\n", 0, log.index(symbols[0])) + 1
        return StageError(Stage.LINK, f"undefined symbol: {symbols[0]}", log[line:])
    if error := _BUILD_ERROR.search(log) or FIRST_ERROR.search(log):
        return StageError(Stage.COMPILE, " ".join(error[0].split()), log[error.start() :])
    return StageError(Stage.COMPILE, f"{step[0]}: {describe_status(finished.status)}", log)

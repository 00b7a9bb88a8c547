"""Builds the converted copy of a project with its own build files."""

import mmap
import os
from collections.abc import Iterable, Sequence
from pathlib import Path

from hipify.base.eviction import forget_unused
from hipify.base.files import cache_directory
from hipify.base.processes import Ending
from hipify.configure.building import Build, Step
from hipify.configure.interception.calls import NVIDIAS_NVCC
from hipify.configure.interception.session import Session
from hipify.configure.scratch import Scratch
from hipify.diagnostics import Diagnostic
from hipify.toolchain import Toolchain
from hipify.verify.build import WITH_TYPES
from hipify.verify.build_errors import diagnose, stage_of
from hipify.verify.devices import Device
from hipify.verify.project.converting import ConvertedProject
from hipify.verify.results import Outcome, Stage, StageError
from hipify.verify.trace.plan import Plan

# Where build systems leave the programs with which they try the compilers.
_PROBE_FOLDERS = ("CMakeFiles", "meson-private")
_ELF_MAGIC = b"\x7fELF"
# A code object that a program loads itself has only the second.
_MARKS_OF_HIP = (b"libamdhip64", b"amdgcn-amd-amdhsa")


def session_for(
    scratch: Scratch, toolchain: Toolchain, places: Sequence[Device], plan: Plan, reuses: bool
) -> Session:
    debugging = WITH_TYPES if plan.needs_types else ("-gline-tables-only",)
    for_devices = dict.fromkeys(flag for place in places for flag in place.build_flags)
    cache = Path(cache_directory(), "verify", "compiled")
    forget_unused(cache)
    return Session(
        str(scratch.folder),
        is_dry=False,
        hip_flags=(*debugging, *for_devices),
        cache=str(cache) if reuses else "",
        toolchain=toolchain.contents,
    )


def run_build(build: Build, project: ConvertedProject) -> StageError | None:
    """It goes on past a failure, so that every error is named at once."""
    if command := build.system.configure_command():
        step = build.run(command, build.interception(NVIDIAS_NVCC))
        if not step.finished.succeeded:
            return _failure(step, build, project)
    step = build.run(build.system.build_command(), build.interception())
    return None if step.finished.succeeded else _failure(step, build, project)


def _failure(step: Step, build: Build, project: ConvertedProject) -> StageError:
    if step.finished.ending is Ending.TIMED_OUT:
        return StageError(Stage.COMPILE, step.failure_message, step.log, Outcome.TIMED_OUT)
    top = (build.project.top_file, 1)
    errors = diagnose(step.log, build.toolchain, project.locate, build.system.folder, top)
    detail = summary_of(errors[0]) if errors else step.failure_message
    return StageError(stage_of(errors), detail, step.log, diagnostics=tuple(errors))


def summary_of(diagnostic: Diagnostic) -> str:
    return f"{diagnostic.file}:{diagnostic.line}: {diagnostic.message}"


def has_built_for_gpu(scratch: Scratch, libraries: Iterable[str]) -> bool:
    """Whether a file in the copy holds GPU code, or uses HIP or one of these libraries."""
    marks = [*_MARKS_OF_HIP, *(f"lib{name}.so".encode() for name in libraries)]
    for folder, subfolders, names in os.walk(scratch.folder):
        subfolders[:] = [name for name in subfolders if name not in _PROBE_FOLDERS]
        if any(_is_binary_with(marks, Path(folder, name)) for name in names):
            return True
    return False


def _is_binary_with(marks: list[bytes], path: Path) -> bool:
    if path.is_symlink() or not path.is_file():
        return False
    with open(path, "rb") as file:
        if file.read(len(_ELF_MAGIC)) != _ELF_MAGIC:
            return False
        with mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as contents:
            return any(contents.find(mark) >= 0 for mark in marks)

"""The diagnostics of build files."""

import re
from bisect import bisect_right
from collections.abc import Iterable
from typing import NamedTuple

from hipify.buildfiles.encoding import decoded, encoded
from hipify.diagnostics import Code, Diagnostic

UNREADABLE = Code(
    "HIP601",
    "unreadable-build-file",
    "error",
    "low",
    "The build file has a syntax error, so all or part of it is left as it is. Correct the error "
    "and convert again.",
)
UNSUPPORTED_OPTION = Code(
    "HIP602",
    "unsupported-nvcc-option",
    "error",
    "low",
    "clang has nothing that does the job of this nvcc option, or the option's value comes from a "
    "variable and decides what it becomes. The option is left as it is.",
)
CHANGED_OPTION = Code(
    "HIP603",
    "changed-nvcc-option",
    "warning",
    "low",
    "An nvcc option was dropped, or replaced with one that does not do quite the same. The "
    "message says what differs.",
)
UNSUPPORTED_LIBRARY = Code(
    "HIP604",
    "unsupported-library",
    "error",
    "high",
    "The build links an NVIDIA library whose calls hipify does not convert. Port the code that "
    "uses it by hand, or leave that part out of the ROCm build.",
)
UNSUPPORTED_COMMAND = Code(
    "HIP605",
    "unsupported-cmake-construct",
    "error",
    "medium",
    "This CMake command, variable or property belongs to CUDA support and has no counterpart in "
    "CMake's HIP language. It is left as it is; `hipify run` builds the original.",
)
VERSION_TEST = Code(
    "HIP606",
    "cuda-version-in-build",
    "warning",
    "low",
    "The build tests CUDA's version or an NVIDIA architecture. ROCm's numbers are unrelated, so "
    "comparing them would pick an arbitrary branch. The build is given the version of current "
    "CUDA; the other tests you have to settle.",
)
UNSUPPORTED_TOOL = Code(
    "HIP607",
    "nvidia-tool",
    "warning",
    "low",
    "The build runs a program from the CUDA toolkit other than nvcc. That step fails on a "
    "machine that has only ROCm.",
)
OTHER_BUILD_SYSTEM = Code(
    "HIP608",
    "other-build-system",
    "warning",
    "medium",
    "hipify converts CMake files, Makefiles, Meson, `setup.py` and, without `--dual`, also shell "
    "scripts and compile_commands.json. This file is of another kind, builds CUDA code, and is "
    "copied unchanged. `hipify run` builds the original project with it.",
)
SOURCE_AS_DATA = Code(
    "HIP609",
    "source-copied-as-data",
    "warning",
    "low",
    "The build copies a `.cu` file, as programs do that compile kernels while they run. The file "
    "now ends in `.hip`, so a program that opens it by its old name will not find it.",
)
NAMES_KEPT = Code(
    "HIP610",
    "names-kept",
    "note",
    "none",
    "The build names its `.cu` files in a way that hipify does not follow, such as through a "
    "variable that holds the suffix or a wildcard that also finds excluded files, or a `.hip` name "
    "is taken. So the files keep their names, and are compiled as HIP.",
)
LINK_TIME_OPTIMISATION = Code(
    "HIP611",
    "link-time-optimisation-off",
    "note",
    "none",
    "The build optimises host code at link time, which hipify switches off. ROCm's clang "
    "cannot link GCC's LTO objects, and GCC's LTO loses constructors that a clang object also "
    "defines. It can be switched on again if ROCm's clang compiles all of the project.",
)
UNCERTAIN_TEXT = Code(
    "HIP625",
    "uncertain-build-text",
    "error",
    "medium",
    "The build makes or tests nvcc's command in a way that only running it can show, so this part "
    "is left as it is. Convert it by hand, or build the original project with `hipify run`.",
)
NVCC_AS_ARGUMENT = Code(
    "HIP626",
    "nvcc-as-argument",
    "warning",
    "low",
    "The build gives the name `nvcc` to a script, which may run it or only print it. The name is "
    "left as it is. If the script compiles with it, pass the generated `hip-clang++` in its place, "
    "or build the original project with `hipify run`.",
)
RUN_THE_ORIGINAL = "build the original with `hipify run`"


class BuildProblem(NamedTuple):
    code: Code
    message: str
    way_out: str
    offset: int = 0

    def at(self, offset: int) -> "BuildProblem":
        return self._replace(offset=offset)

    @classmethod
    def of(cls, diagnostic: Diagnostic, text: str) -> "BuildProblem":
        """For a diagnostic about `text`, so that it can be moved to another place."""
        lines = text.split("\n")[: diagnostic.line]
        before = decoded(encoded(lines.pop())[: diagnostic.column - 1])
        offset = sum(len(line) + 1 for line in lines) + len(before)
        code = Code(diagnostic.code, "", diagnostic.severity, "none", "")
        return cls(code, diagnostic.message, diagnostic.way_out, offset)


LTO_IS_OFF = BuildProblem(
    LINK_TIME_OPTIMISATION,
    "link-time optimisation is switched off, because GCC's does not mix with clang's objects",
    "Switch it on again if ROCm's clang compiles all of the project",
)


def unsupported_library(name: str) -> BuildProblem:
    return BuildProblem(
        UNSUPPORTED_LIBRARY,
        f"the library `{name}` has no ROCm counterpart that hipify converts to",
        "Port the code that uses it by hand, or leave it out of this build",
    )


def nvidia_tool(name: str) -> BuildProblem:
    message = f"`{name}` is a tool of NVIDIA's that hipify does not replace"
    return BuildProblem(
        UNSUPPORTED_TOOL, message, "Remove this step, or use ROCm's tool for the job"
    )


def asks_version() -> BuildProblem:
    message = "this asks nvcc for its version or its GPUs, and gets current CUDA's, and AMD's GPUs"
    return BuildProblem(
        VERSION_TEST, message, "Check that the build takes the branch that you want"
    )


def passes_nvcc(script: str) -> BuildProblem:
    message = f"`{script}` is given the name `nvcc`, and may compile with it"
    way_out = f"Pass the generated hip-clang++ in its place, or {RUN_THE_ORIGINAL}"
    return BuildProblem(NVCC_AS_ARGUMENT, message, way_out)


def uncertain(message: str) -> BuildProblem:
    return BuildProblem(UNCERTAIN_TEXT, message, f"Convert it by hand, or {RUN_THE_ORIGINAL}")


def uncertain_option(name: str) -> BuildProblem:
    return uncertain(f"nvcc's `{name}` is part of an expression here, so it is left as it is")


def to_diagnostics(path: str, text: str, problems: Iterable[BuildProblem]) -> list[Diagnostic]:
    starts = [0, *(newline.end() for newline in re.finditer("\n", text))]
    found = []
    for problem in sorted(dict.fromkeys(problems), key=lambda problem: problem.offset):
        line = bisect_right(starts, problem.offset)
        column = len(encoded(text[starts[line - 1] : problem.offset])) + 1
        found.append(problem.code.at(path, line, column, problem.message, problem.way_out))
    return found

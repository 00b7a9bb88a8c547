"""What nvcc provides without being asked is written at the top of the file.

nvcc includes the runtime header before the first line of a `.cu` file, and hipcc does not. If the
file includes it only after code that needs it, that line moves up.

                                         #include <hip/hip_runtime.h>
    __global__ void fill(int *out);      __global__ void fill(int *out);

ROCm's headers also need `__HIP_PLATFORM_AMD__`, which hipcc leaves undefined for C, so a C file
that reaches one of them defines it.
"""

from collections.abc import Iterator

from hipify.rewrite.findings import Finding
from hipify.rewrite.placement import top_of_file
from hipify.rewrite.regions import COMPILER_MACROS, PLATFORM, Region
from hipify.rewrite.unit import Unit
from hipify.rewrite.workspace import Included
from hipify.rules import rule
from hipify.rules.include import line_removal
from hipify.source.languages import UNIT_SUFFIXES

RUNTIME_HEADER = "hip/hip_runtime.h"

_INCLUDE_RUNTIME = f"#include <{RUNTIME_HEADER}>"


@rule()
def implied_header(unit: Unit) -> Iterator[Finding]:
    if unit.suffix not in UNIT_SUFFIXES or unit.suffix == ".hip":
        return
    source, mentions = unit.source, unit.facts.mentions
    lines: list[str] = []
    if unit.suffix == ".cu" or (unit.suffix != ".c" and _has_kernels(unit)):
        runtime = next((line for line in unit.file.includes if _is_runtime(unit, line)), None)
        if runtime is None or _is_needed_before(unit, runtime):
            lines = [_INCLUDE_RUNTIME]
            if runtime and runtime.row and (removal := line_removal(unit, runtime.include)):
                yield removal
    else:
        reaches_rocm = unit.suffix == ".c" and bool(unit.facts.libraries)
        if (reaches_rocm or PLATFORM in mentions) and not _defines(unit, PLATFORM):
            lines = [f"#ifndef {PLATFORM}", f"#define {PLATFORM}", "#endif"]
        # hipcc compiles C++ as HIP, which wakes up code that was meant for nvcc alone.
        if (
            unit.suffix != ".c"
            and not mentions.isdisjoint(COMPILER_MACROS)
            and RUNTIME_HEADER not in source.text
        ):
            lines += (
                ["#ifdef __HIPCC__", _INCLUDE_RUNTIME, "#endif"] if _wakes_kernel_code(unit) else []
            )
    if lines:
        yield unit.insert_lines(top_of_file(source), *lines)


def _has_kernels(unit: Unit) -> bool:
    source = unit.source
    kernels = source.find("__global__")
    return any(
        source.conditionals.branch_at(i) is None and source.directive_at(i) is None for i in kernels
    )


def _wakes_kernel_code(unit: Unit) -> bool:
    return not unit.facts.mentions.isdisjoint(
        {"threadIdx", "blockIdx", "__global__", "__forceinline__", "<<<"}
    )


def _is_runtime(unit: Unit, line: Included) -> bool:
    include, path, row = line
    is_unconditional = unit.source.conditionals.branch_at(include.first) is None
    names_runtime = RUNTIME_HEADER in (include.name, row and row.to) and path is None
    return names_runtime and is_unconditional and include.directive.name == "include"


def _is_needed_before(unit: Unit, runtime: Included) -> bool:
    source, start = unit.source, runtime.include.directive.first
    if runtime.row is None:
        return False
    earlier = [directive for directive in source.directives if directive.stop <= start]
    if sum(directive.stop - directive.first for directive in earlier) < start:
        return True
    if any(
        word == PLATFORM or unit.tables.row(word)
        for word in source.tokens[:start]
        if word.isupper()
    ):
        return True
    for include, path, row in unit.file.includes[: unit.file.includes.index(runtime)]:
        header = unit.workspace.header(path, unit.flags) if path else None
        reached = [header, *unit.workspace.headers_of(header, unit.flags)] if header else []
        is_unknown = path is None and row is None and include.is_quoted
        # Some of ROCm's headers declare nothing unless the runtime header came first.
        is_library = row is not None and not unit.tables.libraries[row.library].implicit
        if is_unknown or is_library or any(each.uses_cuda for each in reached):
            return unit.regions.at(include.first) < Region.DEAD
    return False


def _defines(unit: Unit, name: str) -> bool:
    return any(unit.source[index - 1] == "define" for index in unit.source.find(name))

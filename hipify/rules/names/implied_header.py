"""What nvcc provides without being asked is written at the top of the file.

nvcc includes the runtime header before the first line of a `.cu` file, and hipcc does not. If the
file includes it only after code that needs it, that line moves up.

                                         #include <hip/hip_runtime.h>
    __global__ void fill(int *out);      __global__ void fill(int *out);

nvcc's device pass also has `assert`, so a call under a test of `__CUDA_ARCH__` gets `<assert.h>`.
ROCm's headers also need `__HIP_PLATFORM_AMD__`, which hipcc leaves undefined for C, so a C file
that reaches one of them defines it.
"""

from collections.abc import Iterator

from hipify.rules import rule
from hipify.rules.findings import Finding, Need
from hipify.rules.host_files import is_host_unit
from hipify.rules.names.include import line_removal
from hipify.rules.unit import Unit
from hipify.semantics.file import Included
from hipify.semantics.regions import ARCHITECTURE, COMPILER_MACROS, PLATFORM
from hipify.syntax.languages import UNIT_SUFFIXES
from hipify.syntax.places import top_of_file

RUNTIME_HEADER = "hip/hip_runtime.h"

_INCLUDE_RUNTIME = f"#include <{RUNTIME_HEADER}>"
_NEED_RUNTIME = frozenset({"threadIdx", "blockIdx", "__global__", "__forceinline__", "<<<"})


@rule(when=("dual", False))
def implied_header(unit: Unit) -> Iterator[Finding]:
    if unit.suffix not in UNIT_SUFFIXES or unit.suffix == ".hip":
        return
    top = top_of_file(unit.source)
    if not is_host_unit(unit):
        runtime = next((line for line in unit.file.includes if _is_runtime(unit, line)), None)
        if runtime is None or (runtime.row and _is_needed_before(unit, runtime)):
            yield unit.insert_lines(top, _INCLUDE_RUNTIME)
            if runtime and (removal := line_removal(unit, runtime.include)):
                yield removal
        return
    if _needs_platform(unit):
        yield unit.insert_lines(top, f"#ifndef {PLATFORM}", f"#define {PLATFORM}", "#endif")
    if _wakes_kernel_code(unit):
        yield unit.insert_lines(top, "#ifdef __HIPCC__", _INCLUDE_RUNTIME, "#endif")


@rule(words={ARCHITECTURE})
def implied_assert(unit: Unit) -> Iterator[Finding]:
    source = unit.source
    if any({"assert.h", "cassert"} & file.included_names for file in (unit.file, *unit.headers)):
        return
    for index in source.find("assert"):
        branches = source.conditionals.branches_around(index)
        is_for_device = any(ARCHITECTURE in unit.regions.words_of(arm.chain) for arm in branches)
        if is_for_device and source[index + 1] == "(" and source[index - 1] != "define":
            yield Need("assert.h", index, is_support=False)


def _needs_platform(unit: Unit) -> bool:
    source = unit.source
    is_tested = PLATFORM in unit.facts.mentions or (unit.suffix == ".c" and unit.facts.libraries)
    return bool(is_tested) and all(source[index - 1] != "define" for index in source.find(PLATFORM))


def _wakes_kernel_code(unit: Unit) -> bool:
    """hipcc compiles C++ as HIP, and so also the parts that were meant for nvcc alone."""
    mentions = unit.facts.mentions
    if unit.suffix == ".c" or RUNTIME_HEADER in unit.source.text:
        return False
    if mentions.isdisjoint(_NEED_RUNTIME):
        return False
    if not mentions.isdisjoint(COMPILER_MACROS):
        return True
    # With a kernel that nothing guards, the build must have given the file to nvcc.
    includes = (line for file in (unit.file, *unit.headers) for line in file.includes)
    reaches_runtime = any(line.row and line.row.to == RUNTIME_HEADER for line in includes)
    return "__global__" in mentions and not reaches_runtime


def _is_runtime(unit: Unit, line: Included) -> bool:
    include, path, row = line
    is_unconditional = unit.source.conditionals.branch_at(include.first) is None
    names_runtime = RUNTIME_HEADER in (include.name, row and row.to) and path is None
    return names_runtime and is_unconditional and include.directive.name == "include"


def _is_needed_before(unit: Unit, runtime: Included) -> bool:
    source, start = unit.source, runtime.include.directive.first
    earlier = [directive for directive in source.directives if directive.stop <= start]
    has_code = sum(directive.stop - directive.first for directive in earlier) < start
    macros = filter(str.isupper, source.tokens[:start])
    if has_code or any(name == PLATFORM or unit.tables.row(name) for name in macros):
        return True
    includes = (line for line in unit.file.built_includes if line.include.first < start)
    return any(_may_need_runtime(unit, line) for line in includes)


def _may_need_runtime(unit: Unit, line: Included) -> bool:
    include, _, row = line
    if row:
        # Some of ROCm's library headers declare nothing unless the runtime header came first.
        return not unit.tables.libraries[row.library].implicit
    header = unit.header(line)
    if header is None:
        return include.is_quoted
    view = unit.view_from(header)
    return view.is_reduced or any(file.uses_cuda for file in (header, *view.headers))

"""Kernel source that is held in a string is converted where it may reach NVRTC.

hipRTC compiles such a string as HIP, where a warp is not CUDA's and many CUDA names are unknown.
The text is converted like a file, with any support code pasted into it. That happens in a file that
includes `nvrtc.h` or is included by one, unless the string is only printed. Elsewhere the string is
reported, and converted with `--convert-kernel-strings`.

Text that is assembled at run time is seen only piece by piece. A piece that needs support code and
cannot hold it, such as a format for `snprintf`, is reported.
"""

import os
import re
from collections.abc import Iterator

from hipify.diagnostics import Code
from hipify.rules import rule
from hipify.rules.findings import Finding, Problem
from hipify.rules.runtime._string_uses import is_piece, may_reach_nvrtc
from hipify.rules.unit import Unit
from hipify.settings import builds_on_rocm_6
from hipify.support import GUARD_PREFIX
from hipify.syntax.strings import Literal, literals_containing, respell

CUDA_IN_STRING = Code(
    "HIP410",
    "cuda-in-string",
    "warning",
    "low",
    "A string holds kernel source that would change if it were a file. It is left alone, "
    "because nothing shows that it is compiled, or because it is only a piece of a program. "
    "Convert with `--convert-kernel-strings`, or keep the whole source in one string. If the "
    "string is never compiled, silence the line.",
)
UNPORTABLE_STRING = Code(
    "HIP411",
    "unportable-string",
    "warning",
    "high",
    "Kernel source in a string draws a diagnostic of its own, which the message quotes. "
    "The program will build, and may fail when it compiles the string.",
)
KERNEL_IN_STRING = Code(
    "HIP412",
    "kernel-in-string",
    "note",
    "none",
    "A string holds kernel source that means the same in HIP. Anything that the program adds to "
    "it at run time has not been checked.",
)

STANDARD_HEADER = Code(
    "HIP413",
    "standard-header-at-run-time",
    "warning",
    "medium",
    "Once converted, a kernel that is compiled at run time includes a header of the C++ library, "
    "often through the support code for inline PTX. The hipRTC of ROCm 6 declares parts of `std` "
    "itself, and these clash with the library's. Build the kernel ahead with "
    "`amdclang++ -x hip --offload-device-only`.",
)

_MARKERS = ("__global__", "__device__")
_WARP_MARKERS = ("warpSize", "__shfl", "__ballot", "__activemask", "__any_sync", "__all_sync")
_WARP_STATEMENT = rf"(?<![\w.>])((?:{'|'.join(_WARP_MARKERS)})\w*)[^;]*;"
_IN_ONE_STRING = "Keep the whole source in one string, and pass what varies with -D"
_DEFINITION = r"\b__(?:global|device)__\b[^;{}]*[({]"
# hipRTC has these built in, and may not find the files.
_BUILT_IN_HEADER = r"hip/hip_(?:runtime|runtime_api|fp16|math_constants)\.h"
_BUILT_IN_INCLUDE = rf"(?m)^[ \t]*#\s*include [<\"]{_BUILT_IN_HEADER}[>\"].*\n\n?"


@rule(text=(*_MARKERS, *_WARP_MARKERS))
def kernel_string(unit: Unit) -> Iterator[Finding]:
    for literal in literals_containing(unit.source, (*_MARKERS, *_WARP_MARKERS)):
        if unit.is_hip(literal.first):
            continue
        if re.search(_DEFINITION, literal.value):
            yield from _convert(unit, literal)
        elif may_reach_nvrtc(unit, literal) and (use := re.search(_WARP_STATEMENT, literal.value)):
            message = f"this piece of kernel source uses `{use[1]}`, and a warp may have 64 lanes"
            yield Problem(CUDA_IN_STRING, literal.first, message, _IN_ONE_STRING)


def standard_header_problems(unit: Unit, token: int, converted: str) -> Iterator[Problem]:
    header = re.search(r"(?m)^[ \t]*#\s*include <([a-z_]+)>", converted)
    if header and builds_on_rocm_6(unit.settings):
        message = f"the converted kernel needs `<{header[1]}>`, which clashes with hipRTC's own"
        yield Problem(
            STANDARD_HEADER,
            token,
            message,
            "Build it ahead with amdclang++ -x hip --offload-device-only",
        )


def _convert(unit: Unit, literal: Literal) -> Iterator[Finding]:
    original = literal.value
    path = os.path.join(os.path.dirname(unit.source.path), "string.cu")
    text, diagnostics = unit.convert_alone(path, original, unit.settings)
    converted = re.sub(_BUILT_IN_INCLUDE, "", text)
    for found in diagnostics:
        if found.severity != "note":
            message = f"in line {found.line} of the kernel source in this string, {found.message}"
            yield Problem(UNPORTABLE_STRING, literal.first, message, found.way_out)
    yield from standard_header_problems(unit, literal.first, converted)
    is_asked = unit.settings.convert_kernel_strings
    if converted.split() == re.sub(_BUILT_IN_INCLUDE, "", original).split():
        yield Problem(KERNEL_IN_STRING, literal.first, "this string holds kernel source")
    elif not (is_asked or may_reach_nvrtc(unit, literal)):
        message = "this string holds kernel source that needs converting"
        yield Problem(CUDA_IN_STRING, literal.first, message, "Pass --convert-kernel-strings")
    elif not is_asked and GUARD_PREFIX in converted and is_piece(unit, literal):
        message = "this piece of kernel source needs support code, which cannot be pasted into it"
        yield Problem(CUDA_IN_STRING, literal.first, message, _IN_ONE_STRING)
    else:
        yield unit.replace(literal.first, literal.last, respell(unit.source, literal, converted))

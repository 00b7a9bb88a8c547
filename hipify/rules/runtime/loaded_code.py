"""Code that the program loads while it runs is reported, since converting the source misses it.

That is PTX, cubin and fatbin images, kernel files read for NVRTC, and NVIDIA's own libraries
when they are opened by name.
"""

import os
import re
from collections.abc import Iterator

from hipify.diagnostics import Code
from hipify.rules import rule
from hipify.rules.findings import Finding, Problem
from hipify.rules.runtime.kernel_string import standard_header_problems
from hipify.rules.unit import Unit
from hipify.syntax.strings import literals_containing

LOADED_IMAGE = Code(
    "HIP420",
    "loaded-image",
    "warning",
    "low",
    "HIP loads only AMD code objects, and PTX, cubin and fatbin images fail to load. Convert the "
    "kernel's source and build it with `amdclang++ -x hip --offload-device-only`. The file may "
    "keep its name.",
)
PTX_IN_STRING = Code(
    "HIP421",
    "ptx-in-string",
    "error",
    "high",
    "A string holds a PTX module, which no AMD GPU can load. Write the kernel in HIP, and "
    "compile it with the program or through hipRTC.",
)
LOADED_LIBRARY = Code(
    "HIP422",
    "loaded-library",
    "error",
    "high",
    "The program opens one of NVIDIA's libraries by name and looks up its functions by name. "
    "Neither name is converted, so on an AMD machine this fails when it runs. Link with ROCm's "
    "library and call its functions directly.",
)
RENAMED_KERNEL_FILE = Code(
    "HIP423",
    "renamed-kernel-file",
    "warning",
    "low",
    "A string names a kernel file that the program reads for run-time compilation, and the "
    "converted file ends in `.hip`. Change the string, or convert with `--in-place`, which keeps "
    "every name. hipRTC also needs an `-I` option for each header that the file includes.",
)
TOOLKIT_HEADER_NAME = Code(
    "HIP424",
    "toolkit-header-name",
    "warning",
    "low",
    "A program that compiles kernels at run time names a header of the CUDA toolkit in a string, "
    "to find it or to hand it to NVRTC. An AMD machine has no such file, and the converted kernels "
    "include ROCm's headers. Pass their folder with `-I`.",
)

_LOADERS = frozenset(
    {"cuModuleLoad", "cuModuleLoadData", "cuModuleLoadDataEx", "cuModuleLoadFatBinary"}
    | {f"{api}LibraryLoad{form}" for api in ("cu", "cuda") for form in ("Data", "FromFile")}
)
_OPENERS = frozenset({"dlopen", "LoadLibrary", "LoadLibraryA", "LoadLibraryEx", "LoadLibraryExA"})
_NVIDIA_LIBRARY = (
    r"(?:.*/)?(?:lib(?:cu(?:da|dart|blas|blasLt|dnn|fft|rand|solver|sparse)|nccl|nvrtc|nvidia-ml)"
    r"\.so[.\d]*|nvcuda\.dll)"
)
_PTX_MODULE = r"(?s)\.version\s+\d+\.\d+.*\.target\s+sm_\d"


@rule(words=_LOADERS)
def loaded_image(unit: Unit) -> Iterator[Finding]:
    # What NVRTC produced becomes what hipRTC produces, and that loads.
    if "nvrtc" not in unit.facts.libraries:
        for first, _, row in unit.references_to(_LOADERS):
            message = f"`{row.name}` will need an AMD code object, not PTX, a cubin or a fatbin"
            yield Problem(
                LOADED_IMAGE,
                first,
                message,
                "Build the image with amdclang++ -x hip --offload-device-only",
            )


@rule(text=[".target"])
def ptx_in_string(unit: Unit) -> Iterator[Finding]:
    for literal in literals_containing(unit.source, [".target"]):
        if re.search(_PTX_MODULE, literal.value):
            message = "this string holds a PTX module, which AMD GPUs cannot load"
            yield Problem(PTX_IN_STRING, literal.first, message, "Write the kernel in HIP")


@rule(words=_OPENERS)
def loaded_library(unit: Unit) -> Iterator[Finding]:
    for literal in literals_containing(unit.source, [".so", ".dll"]):
        if re.fullmatch(_NVIDIA_LIBRARY, literal.value):
            message = f"the program loads NVIDIA's {literal.value} itself"
            yield Problem(
                LOADED_LIBRARY, literal.first, message, "Link with ROCm's library instead"
            )


@rule(text=['.cu"'])
def kernel_file(unit: Unit) -> Iterator[Finding]:
    if "nvrtc" not in unit.facts.libraries:
        return
    for literal in literals_containing(unit.source, ['.cu"']):
        path = os.path.join(os.path.dirname(unit.source.path), literal.value)
        if path == unit.source.path or (kernel := unit.other_file(path)) is None:
            continue
        if unit.layout.renames_sources:
            message = f"the converted `{literal.value}` ends in .hip"
            yield Problem(RENAMED_KERNEL_FILE, literal.first, message, "Change the name here")
        # Without NVRTC, a kernel file that names this one does not come back here.
        settings = unit.settings._replace(skip_libraries=(*unit.settings.skip_libraries, "nvrtc"))
        converted, _ = unit.convert_alone(path, kernel.source.text, settings)
        yield from standard_header_problems(unit, literal.first, converted)


@rule(text=['.h"'])
def toolkit_header_name(unit: Unit) -> Iterator[Finding]:
    if "nvrtc" not in unit.facts.libraries:
        return
    for literal in literals_containing(unit.source, ['.h"']):
        if unit.source[literal.first - 1] != "include" and unit.tables.header(literal.value):
            message = f"the program looks for NVIDIA's `{literal.value}` when it runs"
            way_out = "Give hipRTC ROCm's include folder instead"
            yield Problem(TOOLKIT_HEADER_NAME, literal.first, message, way_out)

"""The remedies that we know for what compilers and linkers say."""

import re

from hipify.toolchain import Toolchain
from hipify.verify.build_errors.tool_errors import DUPLICATE_SYMBOL, UNDEFINED_SYMBOL, ToolError
from hipify.verify.symbols import ROCM_LIBRARIES, libraries_defining

_CUDA_NAME = r"(?:cuda|cublas|cudnn|cufft|curand|cusolver|cusparse|nvrtc|nvml|cu)[A-Z]\w*"
_LEFT_AS_CUDA = (
    "ROCm does not have this CUDA name. Map it in a table of your own,"
    " or keep it from the AMD build with #ifndef __HIP_PLATFORM_AMD__"
)
# Each remedy may refer to the groups of its pattern.
_FOR_MESSAGES = (
    (rf"(?:undeclared identifier|type name|function) '{_CUDA_NAME}'", _LEFT_AS_CUDA),
    (rf"'{_CUDA_NAME}' (?:was not declared|does not name|undeclared)", _LEFT_AS_CUDA),
    (
        r"\[-Werror[,=](?:-W)?([\w+-]+)=?\]",
        r"-Werror makes an error of this warning. Mend the line, or add -Wno-error=\1",
    ),
    (r"\[-W(c\+\+11-narrowing[\w-]*)\]", r"nvcc only warns of this. Add a cast, or -Wno-\1"),
    (
        r"local memory \(\d+\) exceeds limit \((\d+)\)",
        r"A block has \1 bytes of shared memory on this GPU. Use a smaller tile",
    ),
    (
        r"^invalid (?:instruction|operand for instruction|(?:in|out)put constraint)",
        "AMD's GPUs do not run PTX. Write it in C++ under #ifdef __HIP_PLATFORM_AMD__",
    ),
    (
        r"(?:call|reference) to __host__ \w+ .*(?:from|in) (?:__host__ )?__(?:device|global)__",
        "Mark what device code uses as __host__ __device__, or keep it out of device code",
    ),
    (
        r"^(?:unknown argument|unsupported option|unrecognized command.line option)",
        "Remove the option from the AMD build, or give clang's own in its place",
    ),
    (
        r"Compatibility with CMake < ([\d.]+\d) has been removed",
        r"Ask for \1 or newer in cmake_minimum_required",
    ),
    (
        r"^Killed signal|unable to execute command: Killed",
        "The machine may have run out of memory. Build with fewer --jobs",
    ),
)
_FOR_SYMBOLS = (
    (
        r"__hip_(?:fatbin|gpubin)",
        "Objects compiled with -fgpu-rdc need -fgpu-rdc --hip-link to link",
    ),
    (r"(?:__)?hip[A-Z]", "Link with -lamdhip64"),
    (r"__kmpc_", "Link with the clang that compiled this, and with -fopenmp"),
    (r"GOMP_|omp_", "Link with -fopenmp"),
    (rf"{_CUDA_NAME}|__cuda", _LEFT_AS_CUDA),
    (r"vtable for", "Define the first virtual function of the class that is not inline"),
)


def remedy(tool_error: ToolError, toolchain: Toolchain) -> str:
    if tool_error.code is UNDEFINED_SYMBOL:
        return _for_symbol(tool_error, toolchain)
    if tool_error.code is DUPLICATE_SYMBOL:
        return "Keep one definition, or mark a definition in a header as inline"
    for pattern, advice in _FOR_MESSAGES:
        if found := re.search(pattern, tool_error.message):
            return found.expand(advice)
    return ""


def _for_symbol(tool_error: ToolError, toolchain: Toolchain) -> str:
    if tool_error.is_in_device_code:
        return "Device code that uses another file's needs -fgpu-rdc, and that file in the link"
    for library in libraries_defining([tool_error.symbol], ROCM_LIBRARIES):
        if toolchain.has_library(library):
            return f"Link with -l{library}"
        return f"ROCm {toolchain.release} here has no lib{library}.so"
    fitting = (advice for pattern, advice in _FOR_SYMBOLS if re.match(pattern, tool_error.symbol))
    return next(fitting, "")

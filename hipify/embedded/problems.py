"""The diagnostics of Python programs and notebooks."""

from hipify.diagnostics import Code

NO_ROCM_FORM = Code(
    "HIP800",
    "no-rocm-form",
    "error",
    "high",
    "The program uses a Python package or a notebook's magic that works only with NVIDIA's "
    "driver or compiler. Kernels that it compiles are checked, and left as they are. An import "
    "that the program can do without, in a `try`, is a warning.",
)
SOURCE_AT_RUN_TIME = Code(
    "HIP801",
    "source-at-run-time",
    "warning",
    "medium",
    "Some of a kernel's source is only known when the program runs, so it was neither checked nor "
    "converted with the rest. It may compile on ROCm and mean something else there, as a warp "
    "function does. `hipify run` converts the whole text when it is compiled.",
)
FIELD_IN_KERNEL = Code(
    "HIP802",
    "field-in-kernel",
    "note",
    "none",
    "A kernel has a format field whose value is only known when the program runs. It stands where "
    "a name, a type or a number would, and the kernel was converted as if it were one.",
)
STRING_NOT_CONVERTED = Code(
    "HIP803",
    "string-not-converted",
    "error",
    "medium",
    "A kernel needs a change that cannot be made in the strings that it is put together from. "
    "They are left as they are. Write the kernel as one string, or use `hipify run`.",
)
UNKNOWN_COMPILER = Code(
    "HIP804",
    "unknown-compiler",
    "warning",
    "low",
    "A Python string holds a kernel that would change if it were a file, and nothing shows what "
    "compiles it. It may be only data, so it is left alone. `--convert-kernel-strings` converts "
    "it, though not for both vendors, since no library can be asked which one it serves.",
)
UNREADABLE_PROGRAM = Code(
    "HIP805",
    "unreadable-program",
    "error",
    "medium",
    "The file uses CUDA, and Python's parser cannot read it: it is Cython or Python 2, has a "
    "syntax error, or needs a newer Python than the one that runs hipify. It is left as it is.",
)
RUNS_NVCC = Code(
    "HIP806",
    "runs-nvcc",
    "warning",
    "medium",
    "The program or notebook runs nvcc itself, and that command is left as it is. Under "
    "`hipify run`, the original finds an nvcc that builds for AMD GPUs.",
)

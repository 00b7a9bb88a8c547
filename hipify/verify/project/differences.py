"""The ways in which a command of the converted build can fall short of the original's."""

import os
import re
from collections.abc import Sequence
from typing import NamedTuple

from hipify.configure.commands import Compile, Link
from hipify.diagnostics import Code

LOST_SOURCE = Code(
    "HIP642",
    "lost-source",
    "error",
    "medium",
    "The original build compiles this source, and the converted build does not, or not for the "
    "GPU. Either the build file was not converted rightly, or it takes another branch with ROCm. "
    "Correct it, or build the original with `hipify run`. If AMD's build is meant to differ, put "
    "`# hipify: ignore[HIP642]` on the line.",
)
LOST_OPTION = Code(
    "HIP643",
    "lost-option",
    "error",
    "low",
    "The converted build compiles a source without a macro, an include folder, a forced header or "
    "the language standard that the original gives it, with another value, or with a macro that "
    "the original gives only to other files. It may still build, and compute something else. "
    "Correct the build file, or build the original with `hipify run`.",
)
CHANGED_MODE = Code(
    "HIP644",
    "changed-mode",
    "error",
    "low",
    "The options of the converted build come to other arithmetic, or other behaviour, than the "
    "original's. For example, nvcc keeps the host compiler's `-ffast-math` away from kernels, and "
    "clang does so only after `-Xarch_host`. Correct the build file, or build the original with "
    "`hipify run`.",
)
LOST_IN_LINK = Code(
    "HIP645",
    "lost-in-link",
    "error",
    "low",
    "The original build links a program or a library that the converted one does not, or links an "
    "object or a library into it that the converted one leaves out. A shared library then lacks "
    "symbols until it is loaded, and what an object registers at start-up is missing. Correct the "
    "build file, or build the original with `hipify run`.",
)

_CUDA_SUFFIX = re.compile(r"\.cu\b")


class Difference(NamedTuple):
    code: Code
    # The original's.
    step: Compile | Link
    # The path of the source, or of what is linked.
    subject: str
    # A sentence with `{}` for the subjects, since many often share one cause.
    message: str
    # What may stand on the build file's line, the likeliest first.
    words: Sequence[str] = ()


def as_converted(path: str) -> str:
    """The same for a file of either build, whether or not `.cu` has become `.hip`."""
    folder, name = os.path.split(path)
    return os.path.join(folder, _CUDA_SUFFIX.sub(".hip", name))


def source_key(path: str) -> str:
    """Also the same for the copy that PyTorch's converter makes: `hip/a.hip` of `cuda/a.cu`."""
    stem, suffix = os.path.splitext(as_converted(path))
    renamed = stem.replace("cuda", "hip").replace("CUDA", "HIP").replace("THC", "THH")
    return renamed.removesuffix("_hip") + suffix

"""Generates `hip-clang++` and the Makefile beside it, through which converted builds call clang.

clang alone takes `.cu` for CUDA and `.c` for C++, and does not link device code unasked. Only the
running build knows which files a command has, so a script does that part.
"""

import os
import shlex
import textwrap
from collections.abc import Iterable

from hipify.base.files import read_bytes
from hipify.buildfiles import names
from hipify.buildfiles.context import BuildContext
from hipify.buildfiles.encoding import encoded
from hipify.buildfiles.nvcc_table import nvcc_table
from hipify.support import COMMON_HEADER

HIP_CLANG = "hip-clang++"
MESON_HELPER = "meson_hip.py"

_MAKE_FOR_BOTH_VENDORS = f"""
# Every compiler finds the headers that give CUDA's names their meaning on ROCm.
export HIPIFY_COMPAT := $(hip_folder)
export CPATH := $(HIPIFY_COMPAT)$(if $(CPATH),:$(CPATH))
export HIPCC_COMPILE_FLAGS_APPEND := -include {COMMON_HEADER} $(HIPCC_COMPILE_FLAGS_APPEND)
"""


def make_include_name(context: BuildContext) -> str:
    return "cuda_to_hip.mk" if context.settings.dual else "hip.mk"


def make_include(context: BuildContext) -> str:
    extra = _MAKE_FOR_BOTH_VENDORS if context.settings.dual else ""
    launcher = "$(HIP_CLANG) --or " if context.hip_only_sources else ""
    return helper_text("hip.mk", LAUNCHER=launcher, FOR_BOTH_VENDORS=extra)


def script(context: BuildContext) -> str:
    table, is_dual = nvcc_table(), context.settings.dual
    libraries = [f"-l{name}" for name in names.unmentioned_libraries(context.libraries)]
    return helper_text(
        HIP_CLANG,
        GPUS=shlex.quote(",".join(context.settings.arch)),
        FOR_EVERY_SOURCE='-I"$here"' if is_dual else "",
        FOR_HIP_SOURCES=f'-include {COMMON_HEADER} @"$here/clang.flags"' if is_dual else "",
        LIBRARIES=" ".join(["-pthread", "-ldl", *libraries]),
        HIP_ONLY_SOURCES=shlex.join(sorted(set(map(os.path.basename, context.hip_only_sources)))),
        KERNEL_OPTIMIZATION=table.kernel_optimization,
        LENIENT="\n  ".join(textwrap.wrap(" ".join(table.lenient), 96, break_on_hyphens=False)),
        DROPPED=_patterns(table.dropped),
        HOST_ONLY=_patterns(table.host_only),
        CUDA_RELEASE=names.cuda_version().rpartition(".")[0],
        CUDA_VERSION=names.cuda_version(),
    )


def helper_text(name: str, **values: str) -> str:
    """A file of `helpers/` with each `@NAME@` filled in. It has one character for each byte."""
    text = read_bytes(os.path.join(os.path.dirname(__file__), "helpers", name)).decode()
    for placeholder, value in values.items():
        text = text.replace(f"@{placeholder}@", value)
    return encoded(text).decode("latin-1")


def _patterns(patterns: Iterable[str]) -> str:
    """The alternatives of a `case`, over several lines."""
    lines = textwrap.wrap(" ".join(patterns), 70, break_on_hyphens=False)
    return " | \\\n        ".join(line.replace(" ", " | ") for line in lines)

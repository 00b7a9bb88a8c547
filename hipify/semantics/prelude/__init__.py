"""What every file is parsed against: CUDA's declarations and the C++ library, precompiled once.

The headers here describe CUDA to clang. They are never part of the output.
"""

import os
import time
from collections.abc import Mapping
from contextlib import closing, suppress
from functools import cache
from typing import NamedTuple

from hipify.base.files import cache_directory, locked
from hipify.base.store import SECONDS_KEPT, digest_of, stamps
from hipify.syntax.libclang import CUDA_FLAGS, TranslationUnit, clang
from hipify.tables import DECLARATIONS

PATH = "/hipify/prelude.cuh"
# The device pass also checks host code, and is the one that finds what a kernel may not call.
_FLAGS = (
    *CUDA_FLAGS,
    "--cuda-device-only",
    "--cuda-gpu-arch=sm_90",
    "-Xclang=-fcuda-allow-variadic-functions",
    # Also in the prelude, and in a parse that is marked as incomplete.
    "-Xclang=-fpch-instantiate-templates",
    "-ferror-limit=0",
    "-fno-spell-checking",
    "-w",
    "-Wno-register",
    "-Wno-non-pod-varargs",
)
_GCC = "/usr/lib/gcc"
_AS_HEADER = 0x02 | 0x10


class Prelude(NamedTuple):
    flags: tuple[str, ...]
    # The files that the flags name and that are not on disk.
    contents: Mapping[str, bytes]


@cache
def compiler_headers() -> str | None:
    """The folder of GCC's `stddef.h`, which the wheel lacks. None without a C++ library."""
    found = []
    with suppress(OSError):
        for version in os.listdir("/usr/include/c++"):
            folders = (f"{_GCC}/{target}/{version}/include" for target in os.listdir(_GCC))
            found += [(len(version), version, each) for each in folders if os.path.isdir(each)]
    return max(found)[2] if found else None


@cache
def fingerprint() -> str:
    gcc = compiler_headers()
    own = stamps(os.path.dirname(__file__), (".h", ".py")), stamps(DECLARATIONS, (".txt",))
    return digest_of(own, gcc, gcc and os.stat(gcc).st_mtime)


def plain_prelude(standard: str) -> Prelude:
    """Not precompiled, so it adds a second or two to a parse."""
    from hipify.semantics.prelude.recorded import prelude_text

    text = prelude_text(has_standard_library=compiler_headers() is not None)
    return Prelude((*_flags(standard), "-include", PATH), {PATH: text.encode()})


@cache
def prelude(standard: str) -> Prelude:
    """`standard` is such as "c++17"."""
    folder = os.path.join(cache_directory(), "prelude")
    precompiled = f"{folder}/{fingerprint()}-{standard}.pch"
    if not os.path.exists(precompiled):
        with suppress(OSError):
            os.makedirs(folder, exist_ok=True)
            with locked(folder):
                if not os.path.exists(precompiled):
                    _remove_old_files(folder)
                    _precompile(standard, precompiled)
    if not os.path.exists(precompiled):
        return plain_prelude(standard)
    # The file's name already stands for everything that went into it.
    options = ("-include-pch", precompiled, "-Xclang=-fno-validate-pch")
    return Prelude((*_flags(standard), *options), {})


def _flags(standard: str) -> list[str]:
    gcc = compiler_headers()
    return [*_FLAGS, f"-std={standard}", f"-isystem{gcc}" if gcc else "-nostdinc"]


def _precompile(standard: str, target: str) -> None:
    contents = plain_prelude(standard).contents
    with closing(TranslationUnit(PATH, _flags(standard), contents, _AS_HEADER)) as unit:
        clang.saveTranslationUnit(unit.handle, os.fsencode(target), 0)


def _remove_old_files(folder: str) -> None:
    for entry in os.scandir(folder):
        if entry.stat().st_atime < time.time() - SECONDS_KEPT:
            os.unlink(entry.path)

"""What every file is parsed against: CUDA's declarations and the C++ library, precompiled once.

The headers here describe CUDA to clang. They are never part of the output.
"""

import os
from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from hipify.base.store import digest_of, stamp, stamps
from hipify.semantics.precompiled import Precompiled, Recipe, find, precompile
from hipify.semantics.system import (
    BUNDLED_FOLDERS,
    environment_folders,
    has_c_library,
    machine_folders,
)
from hipify.syntax.libclang import CUDA_FLAGS, LIBRARY_PATH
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


class Prelude(NamedTuple):
    flags: tuple[str, ...]
    # The files that the flags name and that are not on disk.
    contents: Mapping[str, bytes]
    # The paths on this machine that shaped it, unless a parse reads them for itself.
    inputs: Sequence[str] = ()


def fingerprint() -> str:
    return digest_of(_own_stamps(), environment_folders(), has_c_library())


@cache
def _own_stamps() -> str:
    own = stamps(os.path.dirname(__file__), (".h", ".py")), stamps(DECLARATIONS, (".txt",))
    return digest_of(own, LIBRARY_PATH, stamp(LIBRARY_PATH))


def plain_prelude(standard: str) -> Prelude:
    """Not precompiled, so it adds a second or two to a parse."""
    return Prelude((*_flags(standard), "-include", PATH), {PATH: _text(has_c_library())})


@cache
def _text(has_standard_library: bool) -> bytes:
    from hipify.semantics.prelude.recorded import prelude_text

    return prelude_text(has_standard_library).encode()


class Preludes:
    def __init__(self) -> None:
        # None where the cache could not hold it.
        self._precompiled: dict[tuple[str, bool], Precompiled | None] = {}

    def get(self, standard: str, is_outline: bool) -> Prelude:
        """`standard` is such as "c++17". In an outline, the library's functions have no bodies."""
        key = standard, is_outline
        known = self._precompiled.get(key)
        if key not in self._precompiled or (known and known.stamp != stamp(known.path)):
            known = self._precompiled[key] = _precompiled(standard, is_outline)
        if known is None:
            return plain_prelude(standard)
        options = ("-include-pch", known.path, "-Xclang=-fno-validate-pch")
        return Prelude((*_flags(standard), *options), {}, known.inputs)


def _precompiled(standard: str, is_outline: bool) -> Precompiled | None:
    name = f"{fingerprint()}-{standard}-{'outline' if is_outline else 'whole'}"
    if found := find(name):
        return found
    contents = plain_prelude(standard).contents
    return precompile(name, Recipe(PATH, _flags(standard), contents, skips_bodies=is_outline))


def _flags(standard: str) -> list[str]:
    flags = [*_FLAGS, f"-std={standard}"]
    if has_c_library():
        flags += (f"-isystem{folder}" for folder in BUNDLED_FOLDERS)
        flags += (f"-idirafter{folder}" for folder in machine_folders())
    return flags

"""What every file is parsed against: CUDA's declarations and the C++ library, precompiled once.

The headers here describe CUDA to clang. They are never part of the output.
"""

import os
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from hipify.base.store import digest_of, stamp, stamps
from hipify.semantics.precompiled import Precompiled, Recipe, find, precompile
from hipify.semantics.system import (
    BUNDLED_FOLDERS,
    c_library_stamps,
    environment_folders,
    has_c_library,
    machine_folders,
)
from hipify.syntax.libclang import CUDA_FLAGS, LIBRARY_PATH
from hipify.tables import DECLARATIONS

PATH = "/hipify/prelude.cuh"
_OPENING = "/hipify/opening.cuh"
# The device pass also checks host code, and is the one that finds what a kernel may not call.
_FLAGS = (
    *CUDA_FLAGS,
    "--cuda-device-only",
    "--cuda-gpu-arch=sm_80",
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
    errors: Sequence[str] = ()


def fingerprint() -> str:
    return digest_of(_own_stamps(), environment_folders(), c_library_stamps())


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


class Opening(NamedTuple):
    """The headers that a translation unit includes before anything of its own."""

    names: Sequence[str]
    search: Sequence[str]
    definitions: Sequence[str]
    # The files that are not on disk.
    contents: Mapping[str, bytes]


class Preludes:
    def __init__(self) -> None:
        self._fingerprint = ""
        # By name. None where the cache could not hold it.
        self._precompiled: dict[str, Precompiled | None] = {}

    def get(self, standard: str, is_outline: bool, opening: Opening | None = None) -> Prelude:
        """`standard` is such as "c++17". In an outline, the libraries' functions have no bodies."""
        self._fingerprint = self._fingerprint or fingerprint()
        name = f"{self._fingerprint}-{standard}-{'outline' if is_outline else 'whole'}"
        base = self._kept(
            name,
            lambda: Recipe(PATH, _flags(standard), plain_prelude(standard).contents, is_outline),
        )
        if base is None:
            return plain_prelude(standard)
        flags = _flags_using(base, standard)
        if opening:
            text = "".join(f"#include <{header}>\n" for header in opening.names)
            given = [*flags, *(f"-I{folder}" for folder in opening.search), *opening.definitions]
            contents = {**opening.contents, _OPENING: os.fsencode(text)}
            recipe = Recipe(_OPENING, given, contents, is_outline, opening.search)
            if more := self._kept(digest_of(base.path, base.digest, opening), lambda: recipe):
                inputs = [*base.inputs, *more.inputs]
                return Prelude(_flags_using(more, standard), {}, inputs, more.errors)
        return Prelude(flags, {}, base.inputs)

    def _kept(self, name: str, recipe: Callable[[], Recipe]) -> Precompiled | None:
        known = self._precompiled.get(name)
        if name not in self._precompiled or (known and known.stamp != stamp(known.path)):
            known = self._precompiled[name] = find(name) or precompile(name, recipe())
        return known


def _flags_using(precompiled: Precompiled, standard: str) -> tuple[str, ...]:
    return (*_flags(standard), "-include-pch", precompiled.path, "-Xclang=-fno-validate-pch")


def _flags(standard: str) -> list[str]:
    flags = [*_FLAGS, f"-std={standard}"]
    if has_c_library():
        flags += (f"-isystem{folder}" for folder in BUNDLED_FOLDERS)
        flags += (f"-idirafter{folder}" for folder in machine_folders())
    return flags

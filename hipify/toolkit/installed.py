"""CUDA libraries that are installed where a compiler looks unasked, such as /usr/include/faiss."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from hipify.base.store import Store, digest_of, stamp
from hipify.settings import Settings
from hipify.tables import Tables, load_tables

_SEARCH_VARIABLES = {"CPATH": "-I", "CPLUS_INCLUDE_PATH": "-isystem", "C_INCLUDE_PATH": "-isystem"}
_SYSTEM_FOLDERS = ("/usr/local/include", "/usr/include")
_ROCM_PACKAGES = ("hip", "roc", "hsa", "miopen", "rccl", "thrust")
_NAMES_CUDA = re.compile(rb"__global__|__device__|__CUDACC__|__NVCC__")
_KNOWS_HIP = re.compile(rb"__HIP(CC|_PLATFORM_[A-Z]+)?__")
_DIRECTIVE = re.compile(rb'(?m)^[ \t]*#[ \t]*(if|endif|include)[ \t]*[<"]?([\w./]*)')


def default_search() -> dict[str, str]:
    """Each folder that a compiler searches unasked, with the option that it counts as."""
    search: dict[str, str] = {}
    for variable, option in _SEARCH_VARIABLES.items():
        for folder in filter(None, os.environ.get(variable, "").split(os.pathsep)):
            search.setdefault(os.path.abspath(folder), option)
    return search | dict.fromkeys(_SYSTEM_FOLDERS, "-isystem")


@dataclass(frozen=True)
class InstalledHeaders:
    """Finds a header in `folders`, if the package that it belongs to has to be converted."""

    folders: tuple[str, ...]

    def __call__(self, name: str, includer: str) -> Iterator[str]:
        package = name.partition("/")[0]
        if package.startswith((*_ROCM_PACKAGES, ".")) or _tables().header(name):
            return
        for folder in self.folders:
            if os.path.isfile(path := f"{folder}/{name}"):
                if _is_written_for_cuda(f"{folder}/{package}"):
                    yield path
                return


@cache
def _tables() -> Tables:
    return load_tables(Settings())


@cache
def _is_written_for_cuda(package: str) -> bool:
    """Boost and Eigen name CUDA too, but they know HIP, and need none of CUDA's headers."""
    store, slot, key = Store("installed"), digest_of(package), digest_of(stamp(package))
    answer: bool | None = store.get(slot, key)
    if answer is None:
        names_cuda = knows_hip = needs_cuda = False
        for path in filter(Path.is_file, [Path(package), *Path(package).rglob("*")]):
            text = path.read_bytes() if os.access(path, os.R_OK) else b""
            names_cuda = names_cuda or bool(_NAMES_CUDA.search(text))
            knows_hip = knows_hip or bool(_KNOWS_HIP.search(text))
            needs_cuda = needs_cuda or (b"cu" in text and _always_includes_cuda(text))
        answer = needs_cuda or (names_cuda and not knows_hip)
        store.put(slot, key, answer)
    return answer


def _always_includes_cuda(text: bytes) -> bool:
    """That is, under no condition but its include guard."""
    depth, guards = 0, 0 if b"pragma once" in text else 1
    for directive, operand in _DIRECTIVE.findall(text):
        depth += {b"if": 1, b"endif": -1}.get(directive, 0)
        if directive == b"include" and depth <= guards and _tables().header(operand.decode()):
            return True
    return False

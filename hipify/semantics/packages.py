"""The packages in the machine's folders, such as /usr/include/eigen3, and which need converting."""

import os
import re
from collections.abc import Iterator
from functools import cache

from hipify.base.files import read_bytes
from hipify.base.store import Store, digest_of, stamp
from hipify.semantics.system import machine_folders
from hipify.tables import Tables

_NAMES_CUDA = re.compile(rb"__global__|__device__|__CUDACC__|__NVCC__")
_KNOWS_HIP = re.compile(rb"__HIP(CC|_PLATFORM_[A-Z]+)?__")
# On ROCm, PyTorch brings a HIP form of each of its CUDA headers.
_OF_PYTORCH = ("torch", "ATen", "c10", "caffe2")
_DIRECTIVE = re.compile(rb'(?m)^[ \t]*#[ \t]*(if|endif|include)[ \t]*[<"]?([\w./]*)')


def machine_package(path: str) -> str | None:
    """The file or folder, directly in one of the machine's folders, that holds `path`."""
    for folder in machine_folders():
        if path.startswith(f"{folder}/"):
            name = path.removeprefix(f"{folder}/").partition("/")[0]
            return f"{folder}/{name}"
    return None


def python_package(path: str) -> str | None:
    """The folder of the package that pip installed, and that holds `path`."""
    found = re.match(r".*?/(site|dist)-packages/[^/]+", path)
    return found[0] if found else None


@cache
def is_written_for_cuda(package: str, tables: Tables) -> bool:
    """Boost and Eigen name CUDA too, but they know HIP, and need none of CUDA's headers."""
    if os.path.basename(package) in _OF_PYTORCH:
        return False
    store, slot, key = Store("installed"), digest_of(package), digest_of(stamp(package))
    answer: bool | None = store.get(slot, key)
    if answer is None:
        names_cuda = knows_hip = needs_cuda = False
        for text in map(read_bytes, _readable_files(package)):
            names_cuda = names_cuda or bool(_NAMES_CUDA.search(text))
            knows_hip = knows_hip or bool(_KNOWS_HIP.search(text))
            needs_cuda = needs_cuda or (b"cu" in text and _always_includes_cuda(text, tables))
        answer = needs_cuda or (names_cuda and not knows_hip)
        store.put(slot, key, answer)
    return answer


def _readable_files(package: str) -> Iterator[str]:
    inside = (os.path.join(folder, name) for folder, _, names in os.walk(package) for name in names)
    for path in (package, *inside):
        if os.path.isfile(path) and os.access(path, os.R_OK):
            yield path


def _always_includes_cuda(text: bytes, tables: Tables) -> bool:
    """That is, under no condition but its include guard."""
    depth, guards = 0, 0 if b"pragma once" in text else 1
    for directive, operand in _DIRECTIVE.findall(text):
        depth += {b"if": 1, b"endif": -1}.get(directive, 0)
        if directive == b"include" and depth <= guards and tables.header(operand.decode()):
            return True
    return False

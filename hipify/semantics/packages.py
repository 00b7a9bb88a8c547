"""The packages in the machine's folders, such as /usr/include/eigen3, and which need converting."""

import os
import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from hipify.base.files import read_bytes
from hipify.base.store import Store, digest_of, stamp
from hipify.semantics.system import machine_folders
from hipify.tables import Tables

# A test for nvcc alone shows nothing: pybind11 has several, to work around its faults.
_HAS_DEVICE_CODE = re.compile(rb"__global__|__device__")
_KNOWS_HIP = re.compile(rb"__HIP(CC|_PLATFORM_[A-Z]+)?__")
# On ROCm, PyTorch brings a HIP form of each of its CUDA headers.
_OF_PYTORCH = ("torch", "ATen", "c10", "caffe2")
# The compiler alone tells these whether to use CUDA or HIP, so a converted copy would use both.
_PORTABLE_LIBRARY = re.compile(r"(?:.*/)?(?:Eigen|glm|boost)(?P<rest>/.+)")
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


def is_portable_copy(name: str, path: str, tables: Tables) -> bool:
    """Whether `#include <name>` has found a release of Eigen, GLM or Boost that knows HIP."""
    found = _PORTABLE_LIBRARY.fullmatch(name)
    if not found or not path.endswith(found["rest"]):
        return False
    survey = _survey(path.removesuffix(found["rest"]), tables)
    return survey.knows_hip and not survey.needs_cuda


def is_written_for_cuda(package: str, tables: Tables) -> bool:
    """Boost and Eigen name CUDA too, but they know HIP, and need none of CUDA's headers."""
    if os.path.basename(package) in _OF_PYTORCH:
        return False
    survey = _survey(package, tables)
    return survey.needs_cuda or (survey.has_device_code and not survey.knows_hip)


class _Survey(NamedTuple):
    has_device_code: bool
    knows_hip: bool
    needs_cuda: bool


@cache
def _survey(package: str, tables: Tables) -> _Survey:
    store, slot, key = (
        Store("packages"),
        digest_of(package),
        digest_of(stamp(package), stamp(__file__)),
    )
    if stored := store.get(slot, key):
        return _Survey(*stored)
    has_device_code = knows_hip = needs_cuda = False
    for text in map(read_bytes, _readable_files(package)):
        has_device_code = has_device_code or bool(_HAS_DEVICE_CODE.search(text))
        knows_hip = knows_hip or bool(_KNOWS_HIP.search(text))
        needs_cuda = needs_cuda or (b"cu" in text and _always_includes_cuda(text, tables))
    store.put(slot, key, (has_device_code, knows_hip, needs_cuda))
    return _Survey(has_device_code, knows_hip, needs_cuda)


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

"""Reads what each kernel needs of the GPU from the assembly that clang has written."""

import re
from collections.abc import Callable
from typing import NamedTuple

import yaml

_METADATA = re.compile(r"(?ms)^\s*\.amdgpu_metadata\n(.*?)^\s*\.end_amdgpu_metadata")
_FUNCTION = re.compile(r"(?m)^\s*\.type\s+(\S+),@function")
_OCCUPANCY = re.compile(r"(?m)^; Occupancy: (\d+)")
_LINE = re.compile(r"(?m)^\s*\.loc\s+(\d+) (\d+)")
_FILE = re.compile(r'(?m)^\s*\.file\s+(\d+) "(.*?)" "(.*?)"')


class Resources(NamedTuple):
    vector_registers: int
    scalar_registers: int
    vector_spills: int
    scalar_spills: int
    # For each thread.
    scratch_bytes: int
    # Without what a launch adds.
    shared_bytes: int
    # Wavefronts for each SIMD. None if it depends on a function that is compiled elsewhere.
    occupancy: int | None
    largest_block: int
    wavefront_size: int


class CompiledKernel(NamedTuple):
    symbol: str
    file: str
    line: int
    resources: Resources


def kernels_in(assembly: str, is_own: Callable[[str], bool]) -> list[CompiledKernel]:
    """A kernel's line is the first that it has in a file which `is_own` accepts."""
    metadata = _METADATA.search(assembly)
    document = yaml.load(metadata[1], yaml.CSafeLoader) if metadata else {}
    _, *parts = _FUNCTION.split(assembly)
    bodies = dict(zip(parts[::2], parts[1::2], strict=True))
    files = {number: _path(folder, name) for number, folder, name in _FILE.findall(assembly)}
    kernels = []
    for entry in document.get("amdhsa.kernels", []):
        body = bodies[entry[".name"]]
        occupancy = _OCCUPANCY.search(body)
        resources = Resources(
            entry[".vgpr_count"],
            entry[".sgpr_count"],
            entry[".vgpr_spill_count"],
            entry[".sgpr_spill_count"],
            entry[".private_segment_fixed_size"],
            entry[".group_segment_fixed_size"],
            int(occupancy[1]) if occupancy else None,
            entry[".max_flat_workgroup_size"],
            entry[".wavefront_size"],
        )
        places = ((files[number], int(line)) for number, line in _LINE.findall(body))
        file, line = next((place for place in places if place[1] and is_own(place[0])), ("", 0))
        kernels.append(CompiledKernel(entry[".name"], file, line, resources))
    return kernels


def _path(folder: str, name: str) -> str:
    """The assembler writes other bytes than ASCII's in octal."""
    path = name if name.startswith("/") else f"{folder}/{name}"
    return path.encode().decode("unicode_escape").encode("latin-1").decode(errors="replace")

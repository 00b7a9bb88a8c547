"""Files that gcc or g++ compiles, and the toolkit's headers that they reach."""

from collections.abc import Iterator
from typing import NamedTuple

from hipify.rules.unit import Unit
from hipify.semantics.file import File, Included
from hipify.semantics.regions import ARCHITECTURE, COMPILER_MACROS, Region
from hipify.syntax.conditionals import Branch
from hipify.syntax.expressions import UNDEFINED
from hipify.syntax.languages import CUDA_SUFFIXES, UNIT_SUFFIXES
from hipify.syntax.source import Source

_HOST_SUFFIXES = UNIT_SUFFIXES - {".cu", ".hip"}
_HOST_MACROS = dict.fromkeys([ARCHITECTURE, *COMPILER_MACROS, *COMPILER_MACROS.values()], UNDEFINED)


class Reached(NamedTuple):
    """An `#include` of a header that is not the project's."""

    file: File
    line: Included
    # The `#if` branches around it, and around each `#include` on the way to it.
    branches: frozenset[Branch]
    # The first `#include` of a .cuh on the way to it. Support headers may open such a file.
    entrance: "Reached | None" = None


def is_host_unit(unit: Unit) -> bool:
    if unit.is_cuda or unit.suffix not in _HOST_SUFFIXES:
        return False
    return unit.suffix == ".c" or not _has_kernels(unit.source)


def _has_kernels(source: Source) -> bool:
    """Whether a file that is not named `.cu` can only have been compiled as CUDA."""
    in_code = (index for index in source.find("__global__") if not source.directive_at(index))
    return any(source.conditionals.branch_at(index) is None for index in in_code)


def is_for_host_compiler(file: File, index: int) -> bool:
    """Whether a token lies outside the branches that only nvcc takes."""
    branches = file.source.conditionals.branches_around(index)
    return all(file.regions.is_reached(branch, _HOST_MACROS) for branch in branches)


def foreign_includes(unit: Unit) -> Iterator[Reached]:
    """In the order in which a host compiler would read them."""
    seen = {unit.source.path}
    pending = [_includes_of(unit.file, frozenset(), None)]
    while pending:
        reached = next(pending[-1], None)
        if reached is None:
            pending.pop()
        elif reached.line.path is None:
            yield reached
        elif reached.line.path not in seen and (header := unit.header(reached.line)):
            seen.add(reached.line.path)
            entrance = reached.entrance
            if header.suffix in CUDA_SUFFIXES and not _is_as_sure(entrance, reached):
                entrance = reached
            pending.append(_includes_of(header, reached.branches, entrance))


def _is_as_sure(entrance: Reached | None, reached: Reached) -> bool:
    return entrance is not None and entrance.branches == reached.branches


def earliest_place(reached: Reached) -> Reached:
    """Where a header goes that must precede this `#include`, and all support headers with it."""
    entrance = reached.entrance
    return entrance if entrance and _is_as_sure(entrance, reached) else reached


def _includes_of(
    file: File, outer: frozenset[Branch], entrance: Reached | None
) -> Iterator[Reached]:
    for line in file.built_includes:
        start = line.include.first
        if not line.include.is_guess and is_for_host_compiler(file, start):
            branches = outer.union(file.source.conditionals.branches_around(start))
            yield Reached(file, line, branches, entrance)


def needs_hip_compiler(unit: Unit) -> bool:
    """Whether a file that g++ built uses something that ROCm offers only to its own compiler."""
    if unit.suffix == ".c" or not is_host_unit(unit):
        return False
    if "half" in unit.facts.libraries and _uses_half_support(unit):
        return True
    tables = unit.tables
    in_view = (name for file in (unit.file, *unit.headers) for name in file.included_names)
    is_possible = any(tables.libraries[name].needs_hip_compiler for name in unit.facts.libraries)
    if not (is_possible or any(map(tables.needs_hip_compiler, in_view))):
        return False
    names = (reached.line.include.name for reached in foreign_includes(unit))
    return any(map(tables.needs_hip_compiler, names))


def _uses_half_support(unit: Unit) -> bool:
    """The support headers that correct ROCm's half functions are written for a HIP compiler."""
    return any(
        row.library == "half"
        and row.support
        and unit.regions.at(first) < Region.DEAD
        and is_for_host_compiler(unit.file, first)
        for first, _, row in unit.references
    )

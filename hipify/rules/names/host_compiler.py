"""A file that gcc or g++ compiles sees the layouts that kernels see, and CUDA's plain vectors.

ROCm's headers give a host compiler less than CUDA's do. Where a file would notice, a support header
goes above the first of the toolkit's headers that it reaches.

    #include <vector_types.h>            #include "hipify_support/host_compiler.h"
                                         #include <hip/hip_runtime.h>
    struct Job { int id; float4 at; };   struct Job { int id; float4 at; };

| The file or its headers have | With ROCm's headers alone |
|---|---|
| In C, a vector of two or four elements, or a complex number | It is not aligned as in kernels |
| Operators on vectors | They are ambiguous with HIP's |
| A vector in an unnamed struct | g++ refuses it, since it has constructors |
| `__align__`, `__launch_bounds__`, `__managed__` | They are not defined |
| A status that is ignored | `-Werror` stops the build |
| Half or bfloat16 | A pair is not aligned as in kernels, and g++ cannot compile bfloat16 |

A header with an `extern "C"` part counts as read by C, since its users may lie outside the project.
"""

from collections.abc import Callable, Iterator

from hipify.rules import rule
from hipify.rules.findings import Finding, Fix, InFile, Need
from hipify.rules.host_files import earliest_place, foreign_includes, is_host_unit
from hipify.rules.names._ignored_statuses import ignores_status
from hipify.rules.unit import Unit
from hipify.semantics.vectors import COMPLEX_TYPES, HALF_WORDS, VECTORS
from hipify.support import HOST_HEADER
from hipify.syntax.conditionals import Branch
from hipify.syntax.languages import UNIT_SUFFIXES
from hipify.tables import Row

_VECTORS = frozenset({*VECTORS, *COMPLEX_TYPES})
_ALIGNED_VECTORS = frozenset(name for name in _VECTORS if not name.endswith(("1", "3")))
_ALIGNMENT_MACROS = frozenset({"__align__", "__builtin_align__"})
_MACROS = _ALIGNMENT_MACROS | {"__launch_bounds__", "__managed__"}


@rule(words={"include"}, when=("dual", False))
def host_compiler(unit: Unit) -> Iterator[Finding]:
    if not unit.facts.libraries:
        return
    if is_host_unit(unit) and _has_halves(unit):
        yield from _above_first(unit, lambda row: row.before)
    if _needs_host_header(unit):
        yield from _above_first(unit, lambda row: HOST_HEADER)


def _has_halves(unit: Unit) -> bool:
    facts = unit.facts
    return "half" in facts.libraries or not facts.mentions.isdisjoint(HALF_WORDS)


def _needs_host_header(unit: Unit) -> bool:
    if not is_host_unit(unit):
        return _declares_layout_for_c(unit)
    if unit.sees(_MACROS):
        return True
    if unit.suffix == ".c":
        # The header for halves includes this one, and may come after another of ROCm's.
        return _has_halves(unit) or not unit.facts.mentions.isdisjoint(_ALIGNED_VECTORS)
    if not unit.facts.mentions.isdisjoint(_VECTORS) and unit.sees({"operator", "union"}):
        return True
    # A text that stands alone has no build to stop, and would have the whole header pasted in.
    return not unit.layout.inlines_support and ignores_status(unit)


def _declares_layout_for_c(unit: Unit) -> bool:
    words = unit.source.words
    is_for_c = (
        unit.suffix not in UNIT_SUFFIXES and not unit.is_cuda and {"__cplusplus", '"C"'} <= words
    )
    return is_for_c and not words.isdisjoint(_ALIGNED_VECTORS | _ALIGNMENT_MACROS)


def _above_first(unit: Unit, header_for: Callable[[Row], str | None]) -> Iterator[InFile]:
    """Above each of the toolkit's headers that may be the first to need one."""
    served: list[frozenset[Branch]] = []
    for reached in foreign_includes(unit):
        row, branches = reached.line.row, reached.branches
        header = header_for(row) if row and not row.unsupported else None
        if header and not any(earlier <= branches for earlier in served):
            served.append(branches)
            place = earliest_place(reached)
            if not any(name.endswith(f"/{header}") for name in place.file.included_names):
                need = Need(header, place.line.include.directive.first, is_prefix=True)
                yield InFile(place.file.source.path, Fix((need,)))
            if not branches:
                return

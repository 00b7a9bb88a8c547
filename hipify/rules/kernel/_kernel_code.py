"""Questions that several rules ask about device code."""

from collections.abc import Iterable, Iterator

from hipify.rules.findings import Need
from hipify.rules.unit import Unit, shared
from hipify.semantics.file import FOR_NVCC, File
from hipify.semantics.nodes import Node
from hipify.semantics.references import Reference
from hipify.semantics.regions import Region
from hipify.syntax.source import Source

# A rule that these trigger runs on every file that nvcc may compile.
KERNEL_CODE = frozenset({"__device__", "__global__", FOR_NVCC})
WARP_WORDS = frozenset(
    [
        f"__{name}{form}"
        for name in ("shfl", "shfl_up", "shfl_down", "shfl_xor", "ballot", "any", "all")
        for form in ("", "_sync")
    ]
    + [f"__reduce_{name}_sync" for name in ("add", "min", "max", "and", "or", "xor")]
    + ["__match_any_sync", "__match_all_sync", "__uni_sync", "__activemask", "__syncwarp"]
    + [f"Warp{name}" for name in ("Reduce", "Scan", "Load", "Store", "Exchange", "MergeSort", "Id")]
    + ["LaneId", "warpSize"]
)
# `warp_names.h` offers these in the global namespace, beside a program's own overloads.
OVERLOADABLE_WARP_FUNCTIONS = frozenset(
    [f"__shfl{form}{sync}" for form in ("", "_up", "_down", "_xor") for sync in ("", "_sync")]
    + [f"__{name}_sync" for name in ("all", "any", "ballot", "match_all", "match_any")]
    + [f"__reduce_{name}_sync" for name in ("add", "min", "max", "and", "or", "xor")]
)

_DEVICE_SIDE = frozenset({"__device__", "__global__"})


def is_built_cuda(unit: Unit, index: int) -> bool:
    """Whether a token is in code that was written for CUDA, and that an AMD build may compile."""
    return unit.regions.at(index) is not Region.HIP and unit.regions.at(index) < Region.DEAD


def sees_nvcc(unit: Unit) -> bool:
    """Whether nvcc compiles the file, as far as it and the files around it show."""
    is_host_source = unit.suffix in (".c", ".cc", ".cpp", ".cxx")
    has_kernels = not _DEVICE_SIDE.isdisjoint(unit.source.words)
    shares_kernels = not KERNEL_CODE.isdisjoint(unit.facts.mentions) and not is_host_source
    return unit.suffix != ".hip" and (unit.is_cuda or has_kernels or shares_kernels)


@shared
def warp_uses(unit: Unit) -> list[Reference]:
    """Where the file uses a name whose meaning depends on the width of a warp."""
    return [
        use
        for use in unit.references
        if unit.source[use.last] in WARP_WORDS and is_built_cuda(unit, use.last)
    ]


def sources_in_view(unit: Unit) -> list[Source]:
    """The project headers that the file reaches, and then the file itself."""
    return [*(header.source for header in unit.headers), unit.source]


def plain_calls(source: Source, names: frozenset[str]) -> Iterator[int]:
    """Where one of the names is followed by `(`, and is neither a member nor in a namespace."""
    for index in source.find(names):
        before = source[index - 1]
        is_scoped = (
            before == "::"
            and source[index - 2] not in ("return", "else")
            and (source[index - 2].isidentifier() or source[index - 2] == ">")
        )
        if source[index + 1] == "(" and before not in (".", "->", "define") and not is_scoped:
            yield index


@shared
def has_kernel_code(unit: Unit) -> bool:
    """Whether the file may hold device code, or make a header's template produce some."""
    if not sees_nvcc(unit):
        return False
    words = unit.source.words
    is_marked = not words.isdisjoint((*_DEVICE_SIDE, "<<<", *_qualifier_macros(unit)))
    return is_marked or (unit.suffix == ".cu" and any(map(_has_device_templates, unit.headers)))


def _qualifier_macros(unit: Unit) -> Iterator[str]:
    for source in sources_in_view(unit):
        for index in source.find(_DEVICE_SIDE):
            if (directive := source.directive_at(index)) and directive.name == "define":
                yield source[directive.first + 2]


def _has_device_templates(header: File) -> bool:
    return "template" in header.source.words and not _DEVICE_SIDE.isdisjoint(header.source.words)


def need(unit: Unit, header: str, node: Node, is_support: bool = True) -> Need:
    """A header for a node. For one in a template, it follows the template's own `#include`."""
    if node.place and node.place.file is unit.file:
        index = node.place.first
    else:
        index = max(
            (line.include.first for line in unit.file.built_includes if line.path), default=0
        )
    return Need(header, index, is_support, is_device_code=is_support)


def unexplained(unit: Unit, indices: Iterable[int]) -> Iterator[int]:
    """The tokens that an AMD build may compile, and whose meaning the parse leaves open."""
    built = (index for index in indices if is_built_cuda(unit, index))
    return (
        index
        for index in built
        if not (unit.program.understands(index) or unit.program.is_converted)
    )

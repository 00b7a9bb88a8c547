"""Where an AMD build meets one of CUDA's names in another meaning, which a macro could spoil."""

from collections.abc import Iterator

from hipify.rewrite.compat import LIBRARIES_WITH_KERNELS, WARP_SIZE
from hipify.rewrite.dual.hunks import Hunks
from hipify.rules.unit import Unit
from hipify.semantics.regions import Region
from hipify.syntax.languages import UNIT_SUFFIXES
from hipify.syntax.source import Source

_NEVER_EXPANDED = frozenset({"include", "include_next", "error", "warning"})


def other_names(unit: Unit, hunks: Hunks, aliased: set[int]) -> Iterator[str]:
    """`aliased` are the offsets of the names that a macro is to convert."""
    source = unit.source
    for index in source.find(unit.file.cuda_words):
        offset, directive = source.starts[index], source.directive_at(index)
        is_seen = unit.regions.at(index) < Region.DEAD and not hunks.hold(offset)
        is_text = directive is not None and directive.name in _NEVER_EXPANDED
        if is_seen and not is_text and offset not in aliased:
            yield source[index]
    if text := "".join(hunks.texts_for_amd()):
        yield from unit.tables.words_among(Source(source.path, text).words)


def may_rename_warp_size(unit: Unit) -> bool:
    """Whether each `warpSize` here may take another name, provided that all others do too."""
    built = (one for one in unit.source.find(WARP_SIZE.name) if unit.regions.at(one) < Region.DEAD)
    return unit.settings.warp == "cuda" and not any(_keeps_name(unit, index) for index in built)


def _keeps_name(unit: Unit, index: int) -> bool:
    source, directive = unit.source, unit.source.directive_at(index)
    if directive and (directive.name != "define" or index == directive.first + 2):
        return True
    if source[index + 1] == "(":
        return True  # The linker knows a function by its name.
    if source[index - 1] in (".", "->") and source[index + 1] == "=":
        return "cudaDeviceProp" in source.words  # Its new member is a constant.
    # Code that was written for HIP means the hardware's width, unless it limits that.
    is_limited = source[source.brackets.enclosing(index) - 1] == "hipifyWarpSize"
    return unit.is_hip(index) and not is_limited


def meets_kernels(unit: Unit) -> bool:
    """Whether a compiler is sure to read the kernels of a library such as Eigen with this file.

    Where it only may, a shim hides the macros. That would mislead `__has_include`.
    """
    is_compiled = unit.suffix in UNIT_SUFFIXES or unit.includer is not None
    for include, _, _ in unit.file.includes:
        is_library = include.name.startswith(LIBRARIES_WITH_KERNELS)
        if is_library and unit.regions.at(include.first) < Region.DEAD:
            is_always = is_compiled and unit.source.conditionals.branch_at(include.first) is None
            if is_always or include.is_test or unit.layout.is_for_pytorch:
                return True
    return False

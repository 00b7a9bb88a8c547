"""A warp function to which the program adds overloads is renamed, together with those overloads.

ROCm 7 declares templates under CUDA's names. They would take calls from the program's overloads,
and they want a mask of 64 bits.

    Pair __shfl_sync(unsigned mask, Pair p, int lane) {     Pair hipify_shfl_sync(...) {
      return {__shfl_sync(mask, p.a, lane), ...};             return {hipify_shfl_sync(...), ...};
"""

from collections.abc import Iterator

from hipify.rules import rule
from hipify.rules.findings import Finding, Need
from hipify.rules.kernel._kernel_code import OVERLOADABLE_WARP_FUNCTIONS, is_built_cuda
from hipify.rules.unit import Unit
from hipify.semantics.regions import Region


@rule(words=OVERLOADABLE_WARP_FUNCTIONS)
def own_warp_function(unit: Unit) -> Iterator[Finding]:
    own = {
        declaration.name
        for declaration in unit.facts.declarations
        if declaration.kind == "function"
    }
    for index in unit.source.find(OVERLOADABLE_WARP_FUNCTIONS & own):
        if is_built_cuda(unit, index) or _serves_shared_code(unit, index):
            yield unit.replace(index, index, "hipify" + unit.source[index].removeprefix("_"))
            yield Need("warp_names.h", index, is_device_code=True)


def _serves_shared_code(unit: Unit, index: int) -> bool:
    """Whether a macro for HIP makes a call that must still reach the renamed overloads.

    A call that gives a width of its own was written for the hardware's lanes.
    """
    source, name = unit.source, unit.source[index]
    if not (unit.is_hip(index) and source.directive_at(index)) or name.endswith("_sync"):
        return False
    is_renamed = any(
        declaration.name == name and file.regions.at(token) is not Region.HIP
        for file in (unit.file, *unit.headers)
        for declaration, token in file.own_names.declarations.items()
    )
    return is_renamed and len(source.brackets.arguments(index + 1) or ()) <= 2

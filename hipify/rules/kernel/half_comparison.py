"""A file that may compare half or bfloat16 values gets operators that answer as CUDA's do.

In ROCm 6.4, `<=` and `>=` on half hold for NaN, and most comparisons of pairs look at the wrong
elements. The comparisons themselves stay as they are.
"""

from collections.abc import Iterator

from hipify.rules import rule
from hipify.rules.findings import Finding, Need
from hipify.rules.kernel._kernel_code import HALF_TYPES, is_built_cuda, sees_nvcc, sources_in_view
from hipify.rules.unit import Unit

_NOT_STRICT = frozenset({"<=", ">="})
# The support header, the types, and the operators that ROCm gets wrong for them.
_CORRECTIONS = (
    ("half_comparisons.h", {"half", "__half", "nv_half"}, _NOT_STRICT),
    ("half_comparisons.h", {"half2", "__half2", "nv_half2"}, _NOT_STRICT | {"!="}),
    ("bfloat16_comparisons.h", {"nv_bfloat162", "__nv_bfloat162"}, _NOT_STRICT | {"!=", "<", ">"}),
)


@rule(words=HALF_TYPES | {"nv_half", "nv_half2"})
def half_comparison(unit: Unit) -> Iterator[Finding]:
    if not sees_nvcc(unit):
        return
    source, in_view = unit.source, sources_in_view(unit)
    for support, types, operators in _CORRECTIONS:
        # A template in a header may be what compares this file's values.
        if all(operators.isdisjoint(each.tokens) for each in in_view):
            continue
        for index in source.find(types):
            if is_built_cuda(unit, index) and _is_cuda_type(unit, index):
                yield Need(support, index)


def _is_cuda_type(unit: Unit, index: int) -> bool:
    """`half` is also a common name for a variable, and for other libraries' types."""
    source = unit.source
    return source[index] not in ("half", "half2") or any(
        "cuda_fp16" in each.text or "__half" in each.text for each in sources_in_view(unit)
    )

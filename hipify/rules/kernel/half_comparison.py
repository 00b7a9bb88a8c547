"""A file that compares half or bfloat16 values gets operators that answer as CUDA's do.

In ROCm, `<=` and `>=` on half hold for NaN, and most comparisons of pairs look at the wrong
elements. The comparisons themselves stay as they are.
"""

from collections.abc import Iterator

from hipify.rules import rule
from hipify.rules.findings import Finding, Need
from hipify.rules.kernel._kernel_code import (
    need,
    sees_nvcc,
    unexplained,
)
from hipify.rules.unit import Unit
from hipify.semantics import kinds
from hipify.semantics.vectors import HALF_WORDS

_NOT_STRICT = frozenset({"<=", ">="})
# For each type, the support header and the operators that ROCm gets wrong.
_CORRECTIONS = {
    "__half": ("half_comparisons.h", _NOT_STRICT),
    "__half2": ("half_comparisons.h", _NOT_STRICT | {"!="}),
    "__nv_bfloat162": ("bfloat16_comparisons.h", _NOT_STRICT | {"!=", "<", ">"}),
}


@rule(mentions={"half", *HALF_WORDS})
def half_comparison(unit: Unit) -> Iterator[Finding]:
    if not sees_nvcc(unit):
        return
    for call in unit.program.nodes(kinds.CALL):
        symbol = call.name.removeprefix("operator")
        kind = (
            call.referenced.arguments[:1]
            if call.referenced and call.cuda_name and symbol != call.name
            else []
        )
        support, symbols = _CORRECTIONS.get(kind[0].type.name, ("", ())) if kind else ("", ())
        if symbol in symbols:
            yield need(unit, support, call)
    # Where the parse cannot tell, the header does no harm.
    for name, (support, symbols) in _CORRECTIONS.items():
        spellings = {name, name.strip("_"), f"nv_{name.strip('_')}"} - {"half"} | (
            {"cuda_fp16"} if name == "__half" else set()
        )
        if unit.sees(spellings) and not unit.program.is_whole:
            for index in unexplained(unit, unit.source.find(symbols - {"<", ">"})):
                if unit.source.scopes.function_around(index):
                    yield Need(support, index, is_device_code=True)

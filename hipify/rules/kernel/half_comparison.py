"""A file that compares half or bfloat16 values gets operators that answer as CUDA's do.

In ROCm, `<=` and `>=` on half hold for NaN, and most comparisons of pairs look at the wrong
elements. The comparisons themselves stay as they are. A function object such as
`thrust::less_equal` counts as one.
"""

from collections.abc import Iterator

from hipify.rules import on_nodes, rule
from hipify.rules.findings import Finding, Need
from hipify.rules.kernel._kernel_code import (
    is_built_cuda,
    need,
    sees_nvcc,
    unexplained,
)
from hipify.rules.unit import Unit
from hipify.semantics import kinds
from hipify.semantics.nodes import Node
from hipify.semantics.vectors import HALF_WORDS

_NOT_STRICT = frozenset({"<=", ">="})
_FUNCTORS = {
    "<=": "less_equal",
    ">=": "greater_equal",
    "!=": "not_equal_to",
    "<": "less",
    ">": "greater",
}
# For each type, the support header and the operators that ROCm gets wrong.
_CORRECTIONS = {
    "__half": ("half_comparisons.h", _NOT_STRICT),
    "__half2": ("half_comparisons.h", _NOT_STRICT | {"!="}),
    "__nv_bfloat162": ("bfloat16_comparisons.h", _NOT_STRICT | {"!=", "<", ">"}),
}


@on_nodes(kinds.CALL, mentions=HALF_WORDS, only_if=sees_nvcc)
def half_comparison(unit: Unit, call: Node) -> Iterator[Finding]:
    if call.cuda_name and call.overloaded_operator and call.referenced:
        for parameter in call.referenced.arguments[:1]:
            support, symbols = _CORRECTIONS.get(parameter.type.name, ("", ()))
            if call.overloaded_operator in symbols:
                yield need(unit, support, call)


@rule(mentions=HALF_WORDS)
def unseen_comparison(unit: Unit) -> Iterator[Finding]:
    """Where the parse cannot tell, the header does no harm."""
    if not sees_nvcc(unit):
        return
    for name, (support, symbols) in _CORRECTIONS.items():
        spellings = {name, name.strip("_"), f"nv_{name.strip('_')}"} - {"half"} | (
            {"cuda_fp16"} if name == "__half" else set()
        )
        if not unit.sees(spellings):
            continue
        # A library's function object compares out of sight.
        for index in unit.source.find({_FUNCTORS[symbol] for symbol in symbols}):
            if unit.source[index + 1] == "<" and is_built_cuda(unit, index):
                yield Need(support, index, is_device_code=True)
        if not unit.program.is_whole:
            for index in unexplained(unit, unit.source.find(symbols - {"<", ">"})):
                if unit.source.scopes.function_around(index):
                    yield Need(support, index, is_device_code=True)

"""`threadIdx` and its kin, when used whole, become vectors.

In HIP they are objects of special types, which convert only to `dim3`.

    uint3 thread = threadIdx;            uint3 thread = hipify::as_vector(threadIdx);
    make_int3(blockIdx)                  make_int3(hipify::as_vector(blockIdx))
"""

from collections.abc import Iterator

from hipify.rules import rule
from hipify.rules.findings import Finding, Need
from hipify.rules.kernel._kernel_code import (
    function_body,
    function_head,
    is_built_cuda,
    is_in_device_function,
)
from hipify.rules.unit import Unit
from hipify.syntax.tokens import Source

_BUILT_INS = frozenset({"threadIdx", "blockIdx", "blockDim", "gridDim"})
_BEFORE_VALUE = frozenset({"=", "(", ",", "{", "return", "+", "-", "*", "/", "?", ":"})
_AFTER_VALUE = frozenset({";", ",", ")", "}", "+", "-", "*", "/", ":"})


@rule(words=_BUILT_INS)
def whole_index(unit: Unit) -> Iterator[Finding]:
    source = unit.source
    for index in source.find(_BUILT_INS):
        if source[index + 1] not in _AFTER_VALUE or source[index - 1] not in _BEFORE_VALUE:
            continue
        is_done = (
            source[index - 2] == "as_vector" or "dim3" in source.tokens[max(index - 3, 0) : index]
        )
        if is_done or not is_built_cuda(unit, index) or not is_in_device_function(source, index):
            continue
        if not _is_shadowed(source, index) and not _is_macro_argument(source, index):
            yield unit.wrap(index, index, "hipify::as_vector(", ")")
            yield Need("builtin_index.h", index, is_device_code=True)


def _is_shadowed(source: Source, index: int) -> bool:
    name = source[index]
    declarations = (other for other in function_body(source, index) if source[other] == name)
    return name in function_head(source, index) or any(
        source[other - 1].isidentifier() and source[other - 1] != "return" for other in declarations
    )


def _is_macro_argument(source: Source, index: int) -> bool:
    """A macro may go on to write `.x`, or paste the name."""
    return source[source.brackets.enclosing(index) - 1].isupper()

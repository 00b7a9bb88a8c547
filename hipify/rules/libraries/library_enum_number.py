"""A number that is cast to a library enumeration whose numbers differ in ROCm is reported.

`CUBLAS_OP_N` is 0 and `HIPBLAS_OP_N` is 111, so the converted call would fail or choose otherwise.

    cublasSgemv(handle, (cublasOperation_t)isTransposed, ...);

A cast of an expression that names the library's constants is left alone.
"""

from collections.abc import Iterator

from hipify.diagnostics import Code
from hipify.rules import rule
from hipify.rules.findings import Finding, Problem
from hipify.rules.unit import Unit
from hipify.syntax.brackets import CLOSING, OPENING
from hipify.syntax.tokens import Source

NUMBER_AS_ENUM = Code(
    "HIP454",
    "number-as-library-enum",
    "warning",
    "low",
    "ROCm numbers the constants of this enumeration differently. Choose among the named constants "
    "instead of casting. If the number came from one of them in this program, silence the line.",
)

_RENUMBERED = frozenset(
    {"cublasOperation_t", "cublasFillMode_t", "cublasDiagType_t", "cublasSideMode_t"}
    | {"cublasComputeType_t", "curandRngType_t"}
    | {"cusolverEigMode_t", "cusolverEigRange_t", "cusolverEigType_t"}
)
_BEFORE_CAST = frozenset({"(", ",", "=", "?", ":", "{", "return", "==", "!="})
_AFTER_OPERAND = CLOSING | {",", ";", ":", "?", "==", "!=", ""}


@rule(words=_RENUMBERED)
def library_enum_number(unit: Unit) -> Iterator[Finding]:
    for first, last, row in unit.references_to(_RENUMBERED):
        operand = _cast_operand(unit.source, first, last)
        if operand and unit.reference_ending_at.keys().isdisjoint(operand):
            message = f"a number is cast to `{row.name}`, whose constants ROCm numbers differently"
            yield Problem(NUMBER_AS_ENUM, first, message, "Choose among the named constants")


def _cast_operand(source: Source, first: int, last: int) -> range:
    """The tokens that the type converts, which are none if it is not part of a cast."""
    if source[first - 2] == "static_cast" and source[last + 2] == "(":
        return range(last + 3, source.brackets.partner(last + 2))
    if source[first - 1] in _BEFORE_CAST and source[last + 1] == "(" and source[last + 2] != "*":
        return range(last + 2, source.brackets.partner(last + 1))
    if source[first - 1] != "(" or source[last + 1] != ")" or source[first - 2] not in _BEFORE_CAST:
        return range(0)
    index = last + 1
    while source.after(index) not in _AFTER_OPERAND:
        index += 1
        if source[index] in OPENING:
            index = max(index, source.brackets.partner(index))
    return range(last + 2, index + 1)

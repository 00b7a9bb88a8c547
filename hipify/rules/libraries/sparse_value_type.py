"""A cuSPARSE descriptor of half, bfloat16 or integer values, or of 16-bit indices, is reported.

hipSPARSE takes real and complex floats of 32 and 64 bits. From ROCm 7 on, some operations also take
real half, bfloat16, 8-bit and 32-bit integers. Given anything else it does not return a status: it
throws a C string, which ends the program.

    cusparseCreateDnMat(&B, k, n, k, values, CUDA_R_16F, CUSPARSE_ORDER_COL);

It is an error where the call names the type. Where the type comes from a variable, each
unsupported type that the file names gets a warning.
"""

import re
from collections.abc import Iterator

from hipify.diagnostics import Code
from hipify.rules import rule
from hipify.rules.findings import Finding, Problem
from hipify.rules.unit import Unit
from hipify.semantics.references import Reference
from hipify.settings import builds_on_rocm_6

UNSUPPORTED_TYPE = Code(
    "HIP450",
    "sparse-type",
    "error",
    "medium",
    "hipSPARSE ends the program when a descriptor has this type. Keep the values as float or "
    "double and the indices in 32 or 64 bits, and convert on the way in and out.",
)
POSSIBLE_TYPE = Code(
    "HIP451",
    "possible-sparse-type",
    "warning",
    "medium",
    "hipSPARSE may not take this type. Either the file names it and makes descriptors from a "
    "variable, or the conversion is for a ROCm after 6.4, whose types vary by operation. "
    "If the type never reaches an operation that lacks it, silence the line.",
)

_FORMATS = ("Csr", "Csc", "Coo", "BlockedEll", "SpVec", "DnVec", "DnMat")
_CALLS = frozenset(
    {f"cusparseCreate{const}{name}" for const in ("", "Const") for name in _FORMATS}
    | {"cusparseCreateCooAoS", "cusparseCsr2cscEx2"}
)
_VALUE_TYPE = re.compile(r"CUDA_[RC]_\d\w+")
_SUPPORTED = re.compile(r"CUDA_[RC]_(32|64)F")
_SINCE_ROCM_7 = ("CUDA_R_16F", "CUDA_R_16BF", "CUDA_R_8I", "CUDA_R_32I")
_WAY_OUT = "Use float or double values and 32-bit indices"


@rule(words=_CALLS)
def sparse_value_type(unit: Unit) -> Iterator[Finding]:
    source = unit.source
    calls = [
        range(last, source.brackets.partner(last + 1))
        for _, last, _ in unit.references_to(_CALLS)
        if source.after(last) == "("
    ]
    has_variable_type = any(
        not any(_VALUE_TYPE.fullmatch(source[index]) for index in call) for call in calls
    )
    partly_taken = () if builds_on_rocm_6(unit.settings) else _SINCE_ROCM_7
    for first, _, row in filter(_is_unsupported, unit.references):
        is_argument = any(first in call for call in calls)
        if is_argument and row.name not in partly_taken:
            message = f"hipSPARSE does not support `{row.name}`, and aborts or fails on it"
            yield Problem(UNSUPPORTED_TYPE, first, message, _WAY_OUT)
        elif is_argument or (has_variable_type and source[first - 1] != "case"):
            message = f"hipSPARSE may abort if `{row.name}` reaches a descriptor"
            yield Problem(POSSIBLE_TYPE, first, message, _WAY_OUT)


def _is_unsupported(reference: Reference) -> bool:
    name = reference.row.name
    is_value_type = _VALUE_TYPE.fullmatch(name) is not None
    return name == "CUSPARSE_INDEX_16U" or (is_value_type and not _SUPPORTED.fullmatch(name))

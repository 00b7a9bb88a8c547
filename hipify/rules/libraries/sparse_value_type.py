"""A cuSPARSE descriptor of half, bfloat16 or integer values, or of 16-bit indices, is reported.

hipSPARSE takes real and complex floats of 32 and 64 bits. From ROCm 7 on, some operations also take
real half, bfloat16, 8-bit and 32-bit integers. Given anything else it does not return a status: it
throws a C string, which ends the program.

    cusparseCreateDnMat(&B, k, n, k, values, CUDA_R_16F, CUSPARSE_ORDER_COL);

It is an error where that is the only type that can reach the call, through any variables and
wrappers. It is a warning where it is one of several, or where the call's type cannot be followed.
"""

import re
from collections.abc import Iterator

from hipify.diagnostics import Code
from hipify.rules import rule
from hipify.rules.calls import written_calls
from hipify.rules.editing import report
from hipify.rules.findings import Finding
from hipify.rules.unit import Unit
from hipify.semantics import kinds
from hipify.semantics.nodes import Node
from hipify.semantics.text import Text
from hipify.semantics.values import origins, reachable_calls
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
    "hipSPARSE may not take this type. Either it is one of several that may reach a descriptor, "
    "or the conversion is for a ROCm after 6.4, whose types vary by operation. "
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
_ENUMERATIONS = ("cudaDataType_t", "cusparseIndexType_t")
_WAY_OUT = "Use float or double values and 32-bit indices"


@rule(words=_CALLS, mentions={"cusparse"})
def sparse_value_type(unit: Unit) -> Iterator[Finding]:
    in_view = frozenset().union(*(file.cuda_words for file in (unit.file, *unit.headers)))
    if (
        not any(map(_is_unsupported, in_view))
        or in_view.isdisjoint(_CALLS)
        or not unit.tables.row("cusparseCreateDnVec")
    ):
        return
    # Each place that names such a type, and whether the type is sure to reach a descriptor.
    places: dict[Text, bool] = {}
    calls = [call for tree in unit.program.trees for call in reachable_calls(tree.root, _CALLS)]
    parsed = {text for call in calls for text in (call.place, call.token)}
    is_open = False
    for call in written_calls(unit, _CALLS):
        is_named = any(_VALUE_TYPE.fullmatch(argument.words[0]) for argument in call.arguments)
        is_open |= not is_named and call.callee not in parsed
        places |= {
            argument: True
            for argument in call.arguments
            if _is_unsupported("".join(argument.words))
        }
    for argument in (
        argument
        for call in calls
        for argument in call.arguments
        if argument.type.name in _ENUMERATIONS
    ):
        sources = origins(argument, _is_constant)
        is_open |= not all(map(_is_constant, sources))
        for source in sources:
            if (place := source.token) and _is_unsupported(source.cuda_name):
                places[place] = (
                    places.get(place, False) or len({source.value for source in sources}) == 1
                )
    if is_open:
        uses = (use.first for use in unit.references if _is_unsupported(use.row.name))
        places = {
            unit.text(index): False
            for index in uses
            if unit.source[index - 1] not in ("case", "==", "!=")
        } | places
    yield from (_finding(unit, place, is_sure) for place, is_sure in places.items())


def _is_constant(node: Node) -> bool:
    return node.kind == kinds.NAME and bool(node.cuda_name)


def _finding(unit: Unit, place: Text, is_sure: bool) -> Finding:
    name = place.words[0]
    if is_sure and (builds_on_rocm_6(unit.settings) or name not in _SINCE_ROCM_7):
        message = f"hipSPARSE does not support `{name}`, and aborts or fails on it"
        return report(UNSUPPORTED_TYPE, place, message, _WAY_OUT)
    return report(
        POSSIBLE_TYPE, place, f"hipSPARSE may abort if `{name}` reaches a descriptor", _WAY_OUT
    )


def _is_unsupported(name: str) -> bool:
    is_value_type = _VALUE_TYPE.fullmatch(name) is not None
    return name == "CUSPARSE_INDEX_16U" or (is_value_type and not _SUPPORTED.fullmatch(name))

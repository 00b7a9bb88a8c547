"""A data type given as the compute type of `cublasGemmEx` becomes a compute type.

That was the form before cuBLAS 11. In hipBLAS the numbers of the two enumerations overlap:
`HIP_R_32F` would mean half precision. C++ tells them apart by overloading, and C cannot.

    cublasGemmEx(..., CUDA_R_32F, algo);
    hipifyBlasGemmEx(..., HIPBLAS_COMPUTE_32F, algo);
"""

from collections.abc import Iterator

from hipify.diagnostics import Code
from hipify.rules import rule
from hipify.rules.calls import written_calls
from hipify.rules.editing import replace, report
from hipify.rules.findings import Finding
from hipify.rules.unit import Unit
from hipify.tables.shipped import shipped_table

DATA_TYPE_VARIABLE = Code(
    "HIP453",
    "compute-type-variable",
    "error",
    "low",
    "In C, hipBLAS would read the number of this data type as another compute type. "
    "Declare the variable as cublasComputeType_t, and give it a CUBLAS_COMPUTE_* value.",
)

_ARGUMENTS = shipped_table("behaviour/arguments.yaml")
_CALLS = frozenset(_ARGUMENTS["compute_type_calls"])
_COMPUTE_TYPES: dict[str, str] = _ARGUMENTS["compute_types"]


@rule(words=_CALLS)
def blas_compute_type(unit: Unit) -> Iterator[Finding]:
    for call in written_calls(unit, _CALLS):
        argument = call.arguments[-2:][0]
        if target := _COMPUTE_TYPES.get("".join(argument.words)):
            yield replace(argument, target)
        elif (
            unit.suffix == ".c"
            and (kind := unit.program.type_of(argument))
            and kind.name == "cudaDataType_t"
        ):
            message = "this compute type is a data type, which hipBLAS would misread in C"
            yield report(DATA_TYPE_VARIABLE, argument, message, "Use a cublasComputeType_t")

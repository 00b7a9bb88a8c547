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

DATA_TYPE_VARIABLE = Code(
    "HIP453",
    "compute-type-variable",
    "error",
    "low",
    "In C, hipBLAS would read the number of this data type as another compute type. "
    "Declare the variable as cublasComputeType_t, and give it a CUBLAS_COMPUTE_* value.",
)

_CALLS = frozenset({"cublasGemmEx", "cublasGemmBatchedEx", "cublasGemmStridedBatchedEx"})
_COMPUTE_TYPES = {
    "CUDA_R_16F": "HIPBLAS_COMPUTE_16F",
    "CUDA_R_32F": "HIPBLAS_COMPUTE_32F",
    "CUDA_C_32F": "HIPBLAS_COMPUTE_32F",
    "CUDA_R_64F": "HIPBLAS_COMPUTE_64F",
    "CUDA_C_64F": "HIPBLAS_COMPUTE_64F",
    "CUDA_R_32I": "HIPBLAS_COMPUTE_32I",
}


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

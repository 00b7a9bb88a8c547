"""A data type given as the compute type of `cublasGemmEx` becomes a compute type.

That was the form before cuBLAS 11. In hipBLAS the numbers of the two enumerations overlap:
`HIP_R_32F` would mean half precision. C++ tells them apart by overloading, and C cannot.

    cublasGemmEx(..., CUDA_R_32F, algo);
    hipifyBlasGemmEx(..., HIPBLAS_COMPUTE_32F, algo);
"""

from collections.abc import Iterator

from hipify.diagnostics import Code
from hipify.rules import rule
from hipify.rules.findings import Finding, Problem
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
    source = unit.source
    variables = []
    for _, last, _ in unit.references_to(_CALLS):
        arguments = source.brackets.arguments(last + 1) if source.after(last) == "(" else None
        if not arguments or len(arguments) < 2 or not (argument := arguments[-2]):
            continue
        literals = [index for index in argument if source[index] in _COMPUTE_TYPES]
        if len(literals) == len(argument) == 1:
            yield unit.replace(literals[0], literals[0], _COMPUTE_TYPES[source[literals[0]]])
        elif unit.suffix == ".c":
            variables.append(argument[-1])
    for index, found in zip(variables, unit.types_of(variables), strict=True):
        if source[index] in _COMPUTE_TYPES or "cudaDataType" in (found or ""):
            message = "this compute type is a data type, which hipBLAS would misread in C"
            yield Problem(DATA_TYPE_VARIABLE, index, message, "Use a cublasComputeType_t")

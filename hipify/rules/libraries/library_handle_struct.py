"""The structure behind a cuBLAS, cuSPARSE or cuSOLVER handle becomes `void`, as in ROCm.

Headers name it so that they need not include the library.

    struct cublasContext;
    typedef struct cublasContext *cublasHandle_t;     typedef void *hipblasHandle_t;
"""

from collections.abc import Iterator

from hipify.rules import rule
from hipify.rules.findings import Finding
from hipify.rules.unit import Unit

_STRUCTURES = frozenset(
    {"cublasContext", "cublasLtContext", "cusolverDnContext", "cusolverSpContext"}
    | {"cusparseContext", "cusparseMatDescr", "cusparseDnMatDescr", "cusparseDnVecDescr"}
    | {"cusparseSpVecDescr"}
)


@rule(words=_STRUCTURES)
def library_handle_struct(unit: Unit) -> Iterator[Finding]:
    source = unit.source
    for index in source.find(_STRUCTURES):
        if unit.tables.row(source[index]) is None or source[index - 1] in (".", "->"):
            continue
        first = index - (source[index - 1] in ("struct", "class"))
        if first < index and source[index + 1] == ";":
            yield unit.remove(first, index + 1)
        elif first < index and source[index + 1] == "*":
            yield unit.replace(first, index, "void")

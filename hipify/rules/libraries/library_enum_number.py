"""A number that is cast to a library enumeration whose numbers differ in ROCm is reported.

`CUBLAS_OP_N` is 0 and `HIPBLAS_OP_N` is 111, so the converted call would fail or choose otherwise.

    cublasSgemv(handle, (cublasOperation_t)isTransposed, ...);

A number that came from one of the library's constants is left alone.
"""

from collections.abc import Iterator

from hipify.diagnostics import Code
from hipify.rules import on_nodes
from hipify.rules.editing import report
from hipify.rules.findings import Finding
from hipify.rules.unit import Unit
from hipify.semantics import kinds
from hipify.semantics.nodes import Node
from hipify.semantics.types import UNKNOWN
from hipify.semantics.values import origins

NUMBER_AS_ENUM = Code(
    "HIP454",
    "number-as-library-enum",
    "warning",
    "low",
    "ROCm numbers the constants of this enumeration differently. Choose among the named constants "
    "instead of casting a number or leaving it zero. "
    "If the number came from one of them in this program, silence the line.",
)

RENUMBERED = frozenset(
    {"cublasOperation_t", "cublasFillMode_t", "cublasDiagType_t", "cublasSideMode_t"}
    | {"cublasComputeType_t", "curandRngType_t"}
    | {"cusolverEigMode_t", "cusolverEigRange_t", "cusolverEigType_t"}
)


@on_nodes(*kinds.CASTS, mentions=RENUMBERED)
def library_enum_number(unit: Unit, cast: Node) -> Iterator[Finding]:
    name = cast.type.cuda_name.removesuffix("_t") + "_t"
    if name in RENUMBERED and unit.tables.row(name) and _is_from_number(cast):
        message = f"a number is cast to `{name}`, whose constants ROCm numbers differently"
        yield report(NUMBER_AS_ENUM, cast, message, "Choose among the named constants")


def _is_from_number(cast: Node) -> bool:
    if not cast.operands or cast.operands[-1].extent.begin == cast.extent.begin:
        return False  # Clang writes a template's argument as a cast.

    def is_named(node: Node) -> bool:
        return node.type is cast.type and not node.name.startswith("operator ")

    sources = origins(cast.operands[-1], is_named)
    return not all(
        is_named(source) or source.kind == kinds.LIST or _awaits_instantiation(source)
        for source in sources
    )


def _awaits_instantiation(source: Node) -> bool:
    return not source.type.is_known and source.type.name != UNKNOWN

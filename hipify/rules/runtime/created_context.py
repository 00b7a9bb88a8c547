"""In a file that destroys a context, the runtime's calls heed the driver's contexts.

What `cudaMalloc` allocates belongs to the current context and goes with it, and `cudaSetDevice`
makes the primary context current.

    cudaMalloc(&data, size);             hipifyMemAlloc(&data, size);
    cuCtxDestroy(context);               hipifyCtxDestroy(context);
"""

from collections.abc import Iterator

from hipify.rules import rule
from hipify.rules.findings import Finding, Fix, Need
from hipify.rules.unit import Unit

_DESTROYING = ("cuCtxDestroy", "cuCtxDestroy_v2", "cuCtxDetach")
_WITH_CONTEXTS = {"cudaMalloc": "hipifyMemAlloc", "cudaSetDevice": "hipifySetDevice"}


@rule(words=_WITH_CONTEXTS)
def created_context(unit: Unit) -> Iterator[Finding]:
    if "driver" in unit.facts.libraries and unit.sees(_DESTROYING):
        for first, last, row in unit.references_to(set(_WITH_CONTEXTS)):
            renamed = unit.replace(first, last, _WITH_CONTEXTS[row.name])
            yield Fix((renamed, Need("contexts.h", first)))

"""After `struct` or `enum`, a type takes HIP's tag where its usual name is only a typedef.

struct cudaGraphicsResource *buffer;         struct _hipGraphicsResource *buffer;
cudaGraphicsResource *image;                 hipGraphicsResource *image;
"""

from collections.abc import Iterator

from hipify.rules import rule
from hipify.rules.findings import Finding
from hipify.rules.unit import Unit

TAGS = {
    "cudaExternalMemoryBufferDesc": "hipExternalMemoryBufferDesc_st",
    "cudaExternalMemoryHandleDesc": "hipExternalMemoryHandleDesc_st",
    "cudaExternalMemoryHandleType": "hipExternalMemoryHandleType_enum",
    "cudaExternalMemoryMipmappedArrayDesc": "hipExternalMemoryMipmappedArrayDesc_st",
    "cudaExternalSemaphoreHandleDesc": "hipExternalSemaphoreHandleDesc_st",
    "cudaExternalSemaphoreHandleType": "hipExternalSemaphoreHandleType_enum",
    "cudaExternalSemaphoreSignalParams": "hipExternalSemaphoreSignalParams_st",
    "cudaExternalSemaphoreWaitParams": "hipExternalSemaphoreWaitParams_st",
    "cudaGraphicsResource": "_hipGraphicsResource",
    "cudaLaunchParams": "hipLaunchParams_t",
}


@rule(words=TAGS)
def type_tag(unit: Unit) -> Iterator[Finding]:
    for first, last, row in unit.references_to(set(TAGS)):
        if unit.source[first - 1] in ("struct", "enum"):
            yield unit.replace(first, last, TAGS[row.name])

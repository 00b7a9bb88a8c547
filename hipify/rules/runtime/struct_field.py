"""A field that HIP spells differently is renamed, and one that HIP lacks is an error.

    properties.requestedHandleTypes = type;      properties.requestedHandleType = type;

A member of the program's own types stays as it is, whatever its name.
"""

import re
from collections.abc import Iterator

from hipify.diagnostics import Code
from hipify.rules import rule
from hipify.rules.findings import Finding, Problem
from hipify.rules.unit import Unit
from hipify.semantics.nodes import Node

MISSING_FIELD = Code(
    "HIP401",
    "missing-field",
    "error",
    "low",
    "HIP's counterpart of the struct has no such field, because it describes a feature that AMD "
    "GPUs or ROCm lack. Remove an assignment to it, and read it as zero.",
)

# For each field: HIP's name for the struct, and for the field.
RENAMED_FIELDS = {
    "deferredMappingCudaArraySupported": ("hipDeviceProp_t", "deferredMappingHipArraySupported"),
    "sparseCudaArraySupported": ("hipDeviceProp_t", "sparseHipArraySupported"),
    "requestedHandleTypes": ("hipMemAllocationProp", "requestedHandleType"),
    "hErrNode_out": ("hipGraphInstantiateParams", "errNode_out"),
    "hUploadStream": ("hipGraphInstantiateParams", "uploadStream"),
    "memoryType": ("hipPointerAttribute_t", "type"),
    "nvSciSyncObj": ("hipExternalSemaphoreHandleDesc", "NvSciSyncObj"),
}
_MISSING_BY_STRUCT = {
    "hipChildGraphNodeParams": "ownership",
    "hipDeviceProp_t": "deviceNumaConfig deviceNumaId gpuPciDeviceID gpuPciSubsystemID hostNumaId"
    " hostNumaMultinodeIpcSupported mpsEnabled",
    "hipFuncAttributes": "clusterDimMustBeSet clusterSchedulingPolicyPreference"
    " nonPortableClusterSizeAllowed requiredClusterDepth requiredClusterHeight"
    " requiredClusterWidth",
    "hipGraphNodeParams": "conditional memOp",
    "HIP_MEMCPY3D": "reserved0 reserved1",
    "hipMemcpyNodeParams": "copyCtx",
    "hipMemPoolProps": "usage",
    "hipMemsetParams": "ctx",
    "hipResourceDesc": "flags",
    "hipTextureDesc": "disableTrilinearOptimization seamlessCubemap",
}
_STRUCT_OF = {
    **{field: struct for struct, fields in _MISSING_BY_STRUCT.items() for field in fields.split()},
    **{field: struct for field, (struct, _) in RENAMED_FIELDS.items()},
}
# Other code uses these words too, so they count only where the object's type is known.
_COMMON_WORDS = frozenset(
    {"conditional", "ctx", "flags", "memoryType", "ownership", "reserved0", "reserved1", "usage"}
)


@rule(words=_STRUCT_OF)
def struct_field(unit: Unit) -> Iterator[Finding]:
    source = unit.source
    rows = filter(None, map(unit.tables.row, unit.facts.mentions))
    target_of = {row.name: row.to for row in rows if row.kind == "types"}
    in_use = set(target_of.values())
    fields = [
        index
        for index in source.find(
            {field for field, struct in _STRUCT_OF.items() if struct in in_use}
        )
        if source[index - 1] in (".", "->") and not unit.is_hip(index)
    ]
    members = unit.program.members({source[index] for index in fields}) if fields else {}
    for index in fields:
        field, struct = source[index], _STRUCT_OF[source[index]]
        owners = {_owner(unit, node) for node in members.get(unit.text(index), ())}
        if (struct not in owners) if owners else field in _COMMON_WORDS:
            continue
        if field in RENAMED_FIELDS:
            yield unit.replace(index, index, RENAMED_FIELDS[field][1])
        else:
            message = f"`{struct}` has no field `{field}`"
            yield Problem(
                MISSING_FIELD, index, message, "Remove the assignment, or read it as zero"
            )


def _owner(unit: Unit, member: Node) -> str | None:
    """HIP's name for the struct, or for the one that a nested struct is part of."""
    name = member.referenced.owner.name if member.referenced and member.cuda_name else ""
    while name and not hip_name(unit, name):
        name = name.rpartition("_")[0]
    return hip_name(unit, name) if name else None


def hip_name(unit: Unit, tag: str) -> str | None:
    """A tag's row may give HIP's tag, and the usual name is that of its typedef."""
    row = unit.tables.row(re.sub(r"(_v\d)?_st$", "", tag)) or unit.tables.row(tag)
    return row.to if row else None

"""A second CUB block collective on the same storage, with no barrier before it, is reported.

CUB asks for that barrier too, but its own barriers often hide the omission. hipCUB leaves them
out for a block of one wavefront.

    int sum = Reduce(storage).Sum(a);        int sum = Reduce(storage).Sum(a);
                                             __syncthreads();
    int top = Reduce(storage).Reduce(b, f);  int top = Reduce(storage).Reduce(b, f);
"""

from collections.abc import Iterator

from hipify.diagnostics import Code
from hipify.rules import rule
from hipify.rules.editing import report
from hipify.rules.findings import Finding
from hipify.rules.kernel._kernel_code import (
    has_kernel_code,
)
from hipify.rules.unit import Unit
from hipify.semantics import kinds
from hipify.semantics.nodes import Node
from hipify.semantics.values import callee_of, variable_of

STORAGE_REUSED = Code(
    "HIP306",
    "storage-reused",
    "warning",
    "low",
    "Two block collectives use the same temporary storage with no barrier between them. That is a "
    "race, which NVIDIA GPUs often hide and AMD GPUs do not. Add `__syncthreads()` between them.",
)


@rule(words={"TempStorage"})
def collective_storage(unit: Unit) -> Iterator[Finding]:
    if "cub" not in unit.facts.libraries or not has_kernel_code(unit):
        return
    for function in unit.program.nodes(*kinds.FUNCTIONS):
        in_use: set[Node] = set()
        for call in function.walk(kinds.CALL):
            if (storage := _storage(call)) and storage in in_use:
                message = f"`{storage.name}` may still be in use by the collective before this one"
                yield report(STORAGE_REUSED, call, message, "Add __syncthreads() between them")
            if storage and not any(each.kind == kinds.IF for each in call.ancestors()):
                in_use.add(storage)
            elif "sync" in call.name or callee_of(call):
                in_use.clear()


def _storage(call: Node) -> Node | None:
    is_collective = call.type.name == "cub::BlockCollective" and len(call.arguments) == 1
    is_whole = is_collective and call.arguments[0].bare.kind != kinds.SUBSCRIPT
    return variable_of(call.arguments[0]) if is_whole else None

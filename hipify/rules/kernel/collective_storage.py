"""A second CUB block collective on the same storage, with no barrier before it, is reported.

CUB asks for that barrier too, but its own barriers often hide the omission. hipCUB leaves them
out for a block of one wavefront.

    int sum = Reduce(storage).Sum(a);        int sum = Reduce(storage).Sum(a);
                                             __syncthreads();
    int top = Reduce(storage).Reduce(b, f);  int top = Reduce(storage).Reduce(b, f);
"""

from collections.abc import Iterator

from hipify.diagnostics import Code
from hipify.rules.editing import report
from hipify.rules.findings import Finding
from hipify.rules.kernel._subscriptions import (
    on_device_code,
)
from hipify.rules.unit import Unit
from hipify.semantics import kinds
from hipify.semantics.nodes import Node
from hipify.semantics.origin import Origin
from hipify.semantics.values import callee_of, variable_of

STORAGE_REUSED = Code(
    "HIP306",
    "storage-reused",
    "warning",
    "low",
    "Two block collectives use the same temporary storage with no barrier between them. That is a "
    "race, which NVIDIA GPUs often hide and AMD GPUs do not. Add `__syncthreads()` between them.",
)


_BARRIERS = frozenset(
    {"__syncthreads", "__syncthreads_and", "__syncthreads_or", "__syncthreads_count"}
    | {"__barrier_sync", "sync", "wait", "arrive_and_wait"}
)


@on_device_code(*kinds.FUNCTIONS, only_if=lambda unit: "cub" in unit.facts.libraries)
def collective_storage(unit: Unit, function: Node) -> Iterator[Finding]:
    in_use: set[Node] = set()
    for call in function.walk(kinds.CALL):
        if (storage := _storage(call)) and storage in in_use:
            message = f"`{storage.spelling}` may still be in use by the collective before this one"
            yield report(STORAGE_REUSED, call, message, "Add __syncthreads() between them")
        if storage and not any(outer.kind == kinds.IF for outer in call.ancestors()):
            in_use.add(storage)
        elif _may_synchronize(call):
            in_use.clear()


def _may_synchronize(call: Node) -> bool:
    if call.origin is Origin.CUDA:
        return call.name in _BARRIERS
    callee = call.referenced
    # The C++ library and what the compiler generates hold no barrier.
    return (
        callee is None
        or callee_of(call) is not None
        or (callee.place is not None and callee.kind != kinds.CONSTRUCTOR)
    )


def _storage(call: Node) -> Node | None:
    is_collective = call.type.name == "cub::BlockCollective" and len(call.arguments) == 1
    is_whole = is_collective and call.arguments[0].ignore_paren_casts.kind != kinds.SUBSCRIPT
    return variable_of(call.arguments[0]) if is_whole else None

"""In a file that shares events between processes, a stream's wait for an event cannot be refused.

ROCm 7.2 refuses to let a stream wait for such an event before its first record, and after its 32nd.
The host then waits in the stream's place.

    cudaIpcOpenEventHandle(&event, handle);      hipIpcOpenEventHandle(&event, handle);
    cudaStreamWaitEvent(stream, event, 0);       hipifyStreamWaitEvent(stream, event, 0);
"""

from collections.abc import Iterator

from hipify.rules import rule
from hipify.rules.findings import Finding, Fix, Need
from hipify.rules.unit import Unit

_WAITS = frozenset({"cudaStreamWaitEvent", "cuStreamWaitEvent"})
_SHARING = (
    "cudaIpcOpenEventHandle",
    "cudaEventInterprocess",
    "cuIpcOpenEventHandle",
    "CU_EVENT_INTERPROCESS",
)


@rule(words=_WAITS)
def ipc_event_wait(unit: Unit) -> Iterator[Finding]:
    for first, last, _ in unit.references_to(_WAITS) if unit.sees(_SHARING) else ():
        yield Fix((unit.replace(first, last, "hipifyStreamWaitEvent"), Need("ipc_events.h", first)))

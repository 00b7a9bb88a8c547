"""Advice and prefetching take a device number in HIP, where CUDA 13 takes a location.

The older calls, which pass a device number already, are only renamed.

    cudaMemPrefetchAsync(p, size, location, 0, stream);
    hipMemPrefetchAsync(p, size, hipifyDeviceOf(location), stream);
"""

from collections.abc import Iterator

from hipify.rules import rule
from hipify.rules.findings import Edit, Finding, Need
from hipify.rules.unit import Unit

_ADVICE = frozenset({"cudaMemAdvise", "cuMemAdvise"})
_PREFETCH = frozenset({"cudaMemPrefetchAsync", "cuMemPrefetchAsync"})
_LOCATION_TYPES = frozenset({"cudaMemLocation", "CUmemLocation", "CUmemLocation_v1"})
_DEVICE_NUMBERS = ("cudaCpuDeviceId", "CU_DEVICE_CPU")


@rule(words=_ADVICE | _PREFETCH)
def memory_location(unit: Unit) -> Iterator[Finding]:
    source = unit.source
    for first, last, row in unit.references_to(_ADVICE | _PREFETCH):
        arguments = source.brackets.arguments(last + 1) if source.after(last) == "(" else None
        if not arguments or len(arguments) < 4 or not all(arguments):
            continue
        is_prefetch = row.name in _PREFETCH
        place = arguments[2 if is_prefetch else 3]
        is_location = True if len(arguments) == 5 else _is_location(unit, place)
        if is_location is False:
            continue
        yield unit.wrap(place.start, place.stop - 1, "hipifyDeviceOf(", ")")
        yield Need("memory_location.h", first)
        # In doubt the fourth argument stays: flags must be 0, which also means the default stream.
        if is_prefetch and is_location:
            yield Edit(source.ends[place.stop - 1], source.ends[arguments[3].stop - 1], ())


def _is_location(unit: Unit, argument: range) -> bool | None:
    """None if the argument may be either a location or a device number."""
    source, last = unit.source, argument.stop - 1
    if source[last] == "}":
        return True
    if source[last][0].isdigit() or source[last] in (*_DEVICE_NUMBERS, "id"):
        return False
    name = source.brackets.partner(last) - 1 if source[last] == "]" else last
    [found] = unit.types_of([name]) if source[name].isidentifier() else [None]
    if found is not None:
        return any(kind in found for kind in _LOCATION_TYPES)
    may_be_one = source[last] == "location" or not _LOCATION_TYPES.isdisjoint(unit.facts.mentions)
    return None if may_be_one else False

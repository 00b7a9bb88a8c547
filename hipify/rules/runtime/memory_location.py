"""Advice and prefetching take a device number in HIP, where CUDA 13 takes a location.

The older calls, which pass a device number already, are only renamed.

    cudaMemPrefetchAsync(p, size, location, 0, stream);
    hipMemPrefetchAsync(p, size, hipifyDeviceOf(location), stream);
"""

from collections.abc import Iterator

from hipify.rules import rule
from hipify.rules.calls import forwarded_as, written_calls
from hipify.rules.editing import span, sure_fix, wrap
from hipify.rules.findings import Edit, Finding
from hipify.rules.unit import Unit
from hipify.semantics.text import Text

_ADVICE = frozenset({"cudaMemAdvise", "cuMemAdvise"})
_PREFETCH = frozenset({"cudaMemPrefetchAsync", "cuMemPrefetchAsync"})
_ADVICE_FORMS = {"4": "hipMemAdvise($1, $2, $3, hipifyDeviceOf($4))"}
# The fourth of four is a stream, or flags of 0, which also mean the default stream.
_PREFETCH_FORMS = {
    "4": "hipMemPrefetchAsync($1, $2, hipifyDeviceOf($3), (hipStream_t)(size_t)$4)",
    "5": "hipMemPrefetchAsync($1, $2, hipifyDeviceOf($3), $5)",
}
_LOCATION_TYPES = frozenset({"cudaMemLocation", "CUmemLocation", "CUmemLocation_v1"})


@rule(words=_ADVICE | _PREFETCH)
def memory_location(unit: Unit) -> Iterator[Finding]:
    if unit.suffix != ".c":
        for use in unit.references_to(_ADVICE | _PREFETCH):
            forms = _ADVICE_FORMS if use.row.name in _ADVICE else _PREFETCH_FORMS
            yield from forwarded_as(unit, use, forms, "memory_location.h")
    for call in written_calls(unit, _ADVICE | _PREFETCH):
        function, _, arguments = call
        if len(arguments) < 4 or not call.shows_arguments:
            continue
        place = arguments[2 if function in _PREFETCH else 3]
        is_location = len(arguments) == 5 or _is_location(unit, place)
        if is_location is False:
            continue
        edits = [wrap(place, "hipifyDeviceOf(", ")")]
        # In doubt the fourth argument stays: flags must be 0, which also means the default stream.
        if function in _PREFETCH and is_location:
            edits.append(Edit(span(place).end, span(arguments[3]).end, ()))
        yield sure_fix(place, *edits, support="memory_location.h")


def _is_location(unit: Unit, argument: Text) -> bool | None:
    """None if the argument may be either a location or a device number."""
    if argument.words[-1] == "}":
        return True
    if kind := unit.program.type_of(argument):
        return kind.is_record
    return False if _LOCATION_TYPES.isdisjoint(unit.facts.mentions) else None

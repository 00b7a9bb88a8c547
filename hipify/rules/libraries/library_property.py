"""`MAJOR_VERSION`, `MINOR_VERSION` and `PATCH_LEVEL` are converted where they name a property.

Many programs get macros of these names from their build, so the tables have no rows for them. They
are CUDA's in a `GetProperty` call, and in a statement that names `libraryPropertyType`.

    cufftGetProperty(MAJOR_VERSION, &major);
    hipifyFftGetProperty(HIP_LIBRARY_MAJOR_VERSION, &major);
"""

from collections.abc import Iterator

from hipify.rules import rule
from hipify.rules.findings import Finding
from hipify.rules.unit import Unit

_PROPERTIES = frozenset({"MAJOR_VERSION", "MINOR_VERSION", "PATCH_LEVEL"})


@rule(words=_PROPERTIES)
def library_property(unit: Unit) -> Iterator[Finding]:
    source = unit.source
    askers = {
        last
        for _, last, row in unit.references
        if row.name.endswith("GetProperty") or row.name.startswith("libraryPropertyType")
    }
    for index in source.find(_PROPERTIES) if askers else ():
        start = index
        while source.before(start) not in (";", "}", ""):
            start -= 1
        if not askers.isdisjoint(range(start, index)):
            yield unit.replace(index, index, f"HIP_LIBRARY_{source[index]}")

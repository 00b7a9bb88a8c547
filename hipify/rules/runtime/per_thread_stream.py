"""The switch that gives each thread its own default stream is renamed where the program defines it.

A macro that the program defines is normally its own. This one is read by the runtime's header, and
under its CUDA name HIP would ignore it.

    #define CUDA_API_PER_THREAD_DEFAULT_STREAM   #define HIP_API_PER_THREAD_DEFAULT_STREAM
"""

from collections.abc import Iterator

from hipify.rules import rule
from hipify.rules.findings import Finding
from hipify.rules.unit import Unit

_SWITCH = "CUDA_API_PER_THREAD_DEFAULT_STREAM"


@rule(words={_SWITCH})
def per_thread_stream(unit: Unit) -> Iterator[Finding]:
    row = unit.tables.row(_SWITCH)
    if row and row.to:
        for index in unit.source.find(_SWITCH):
            yield unit.replace(index, index, row.to)

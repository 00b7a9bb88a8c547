"""Kernel launches keep their `<<< >>>`, joined up where an editor split them.

    add << <1, n >> > (out);             add <<<1, n >>> (out);
    add<<<{x, y}, n>>>(out);             add<<<dim3(x, y), n>>>(out);

A launch from device code has no counterpart.
"""

from collections.abc import Iterator

from hipify.diagnostics import Code
from hipify.rules import rule
from hipify.rules.findings import Finding, Problem
from hipify.rules.questions import Side, side_of
from hipify.rules.unit import Unit
from hipify.syntax.launches import Launch, bare_lists, find_launches

DEVICE_SIDE_LAUNCH = Code(
    "HIP110",
    "device-side-launch",
    "error",
    "high",
    "HIP has no dynamic parallelism: only the host can launch a kernel. Have the parent record "
    "its work in device memory and launch the child from the host, or make the child a "
    "`__device__` function that the parent calls in a loop.",
)
_MESSAGE = "a kernel is launched from device code, and HIP has no dynamic parallelism"
_WAY_OUT = "Launch it from the host, or call it as a __device__ function"


@rule(words={"<<<", "<<", "<"})
def launch(unit: Unit) -> Iterator[Finding]:
    source = unit.source
    for opening, closing in find_launches(source):
        for first, last in bare_lists(source, Launch(opening, closing)):
            yield unit.replace(first, last, "dim3(", unit.span(first + 1, last - 1), ")")
        for chevrons in (opening, closing):
            first, last = chevrons.start, chevrons.stop - 1
            joined = "".join(source.tokens[first : last + 1])
            if source.spelling(first, last) != joined:
                gaps = (
                    source.text[source.ends[i] : source.starts[i + 1]] for i in range(first, last)
                )
                yield unit.replace(first, last, *(gap for gap in gaps if gap.strip(" \t")), joined)
        if side_of(unit, opening.start) is Side.DEVICE:
            yield Problem(DEVICE_SIDE_LAUNCH, opening.start, _MESSAGE, _WAY_OUT)

"""Kernel launches keep their `<<< >>>`, joined up where an editor split them.

    add << <1, n >> > (out);             add <<<1, n >>> (out);

A launch from device code has no counterpart.
"""

from collections.abc import Iterator

from hipify.diagnostics import Code
from hipify.rules import rule
from hipify.rules.findings import Finding, Problem
from hipify.rules.unit import Unit
from hipify.syntax.launches import find_launches

DEVICE_SIDE_LAUNCH = Code(
    "HIP110",
    "device-side-launch",
    "error",
    "high",
    "HIP has no dynamic parallelism: only the host can launch a kernel. Have the parent record "
    "its work in device memory and launch the child from the host, or make the child a "
    "`__device__` function that the parent calls in a loop.",
)


@rule(words={"<<<", "<<", "<"})
def launch(unit: Unit) -> Iterator[Finding]:
    source = unit.source
    for opening, closing in find_launches(source):
        for chevrons in (opening, closing):
            first, last = chevrons.start, chevrons.stop - 1
            joined = "".join(source.tokens[first : last + 1])
            if source.spelling(first, last) != joined:
                gaps = (
                    source.text[source.ends[i] : source.starts[i + 1]] for i in range(first, last)
                )
                yield unit.replace(first, last, *(gap for gap in gaps if gap.strip(" \t")), joined)
        if _is_in_device_code(unit, opening.start):
            message = "a kernel is launched from device code, and HIP has no dynamic parallelism"
            way_out = "Launch it from the host, or call it as a __device__ function"
            yield Problem(DEVICE_SIDE_LAUNCH, opening.start, message, way_out)


def _is_in_device_code(unit: Unit, index: int) -> bool:
    source = unit.source
    heads = (scope.head for scope in source.scopes.around(index) if scope.kind == "function")
    words = {word for head in heads for word in source.tokens[head.start : head.stop]}
    return "__global__" in words or ("__device__" in words and "__host__" not in words)

"""`cudaStreamUpdateCaptureDependencies` has two forms with four arguments.

Up to CUDA 12 the last two are the count and the flags, as in HIP. In CUDA 13 they are the edge
data and the count. HIP's edges carry no data, so that argument goes.

    cudaStreamUpdateCaptureDependencies(stream, nodes, nullptr, count);
    hipStreamUpdateCaptureDependencies(stream, nodes, count, 0);
"""

from collections.abc import Iterator

from hipify.rules import rule
from hipify.rules.findings import Edit, Finding
from hipify.rules.unit import Unit

_NAME = "cudaStreamUpdateCaptureDependencies"


@rule(words={_NAME})
def capture_dependencies(unit: Unit) -> Iterator[Finding]:
    source = unit.source
    for _, last, _ in unit.references_to(_NAME):
        arguments = source.brackets.arguments(last + 1) if source.after(last) == "(" else None
        if arguments and len(arguments) == 4 and all(arguments):
            _, nodes, third, fourth = arguments
            if _is_edge_data(unit, nodes, third):
                yield Edit(source.starts[third.start], source.starts[fourth.start], ())
                yield unit.wrap(fourth.start, fourth.stop - 1, "", ", 0")


def _is_edge_data(unit: Unit, nodes: range, third: range) -> bool:
    source = unit.source
    nulls = ("NULL", "nullptr")
    if source[third.start] in (*nulls, "&") or source[third.stop - 3] == "data":
        return True
    if source[third.start] == "0":
        # A count of zero comes with no nodes.
        return source[nodes.start] not in (*nulls, "0")
    [found] = unit.types_of([third.stop - 1])
    return found is not None and "cudaGraphEdgeData" in found

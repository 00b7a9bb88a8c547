"""`cudaStreamUpdateCaptureDependencies` has two forms with four arguments.

Up to CUDA 12 the last two are the count and the flags, as in HIP. In CUDA 13 they are the edge
data and the count. HIP's edges carry no data, so that argument goes.

    cudaStreamUpdateCaptureDependencies(stream, nodes, nullptr, count);
    hipStreamUpdateCaptureDependencies(stream, nodes, count, 0);
"""

from collections.abc import Iterator

from hipify.rules import rule
from hipify.rules.calls import written_calls
from hipify.rules.editing import span, sure_fix, wrap
from hipify.rules.findings import Edit, Finding
from hipify.rules.unit import Unit
from hipify.semantics.text import Text

_NAME = "cudaStreamUpdateCaptureDependencies"
_NULLS = ("NULL", "nullptr")


@rule(words={_NAME})
def capture_dependencies(unit: Unit) -> Iterator[Finding]:
    for call in written_calls(unit, {_NAME}):
        has_four = len(call.arguments) == 4 and call.shows_arguments
        if has_four and _is_edge_data(unit, *call.arguments[1:3]):
            third, fourth = call.arguments[2:]
            yield sure_fix(
                third, Edit(span(third).start, span(fourth).start, ()), wrap(fourth, "", ", 0")
            )


def _is_edge_data(unit: Unit, nodes: Text, third: Text) -> bool:
    if third.words == ["0"]:
        return nodes.words[0] not in (*_NULLS, "0")  # A count of zero comes with no nodes.
    if third.words[0] in _NULLS:
        return True
    kind = unit.program.type_of(third)
    return kind is not None and not kind.is_number

"""What nvcc ignores with a warning, and clang refuses, goes.

    #pragma unroll                       (before anything but a loop; or with a negative count)
    __launch_bounds__(256, 2, 4)         __launch_bounds__(256, 2)

The third launch bound limits the size of a cluster, which AMD GPUs do not have.
"""

from collections.abc import Iterator

from hipify.rules import rule
from hipify.rules.editing import fix
from hipify.rules.findings import Edit, Finding
from hipify.rules.kernel._dialect import MISPLACED_UNROLL, unroll_before
from hipify.rules.kernel._subscriptions import (
    on_errors,
)
from hipify.rules.unit import Unit
from hipify.semantics.text import Text
from hipify.semantics.tree import ClangError


@rule(words={"__launch_bounds__"})
def loose_kernel_syntax(unit: Unit) -> Iterator[Finding]:
    source = unit.source
    for index in source.find("__launch_bounds__"):
        bounds = source.brackets.arguments(index + 1) if source[index + 1] == "(" else None
        if bounds and len(bounds) == 3 and source[index - 1] != "define":
            yield unit.replace(bounds[1].stop, bounds[2].stop - 1)


@on_errors(MISPLACED_UNROLL, needs_every_header=False)
def ignored_pragma(unit: Unit, error: ClangError, token: Text) -> Iterator[Finding]:
    if (place := error.place) and (pragma := unroll_before(place)):
        source = place.file.source
        start, end = source.line_start(pragma.first), source.line_end(source.starts[pragma.first])
        yield fix(place, Edit(start, end, ()))

"""What nvcc ignores with a warning, and clang refuses, goes.

    #pragma unroll                       (before anything but a loop; or with a negative count)
    __launch_bounds__(256, 2, 4)         __launch_bounds__(256, 2)

The third launch bound limits the size of a cluster, which AMD GPUs do not have.
"""

from collections.abc import Iterator

from hipify.rules import rule
from hipify.rules.findings import Edit, Finding
from hipify.rules.kernel._kernel_code import is_built_cuda, sees_nvcc
from hipify.rules.unit import Unit
from hipify.syntax.declarators import BUILT_IN_TYPES
from hipify.syntax.tokens import Directive, Source

# Any other word may be a macro that expands to a loop.
_NEVER_A_LOOP = BUILT_IN_TYPES | {"if", "switch", "return", "const", "{", "}", "__syncthreads"}
_AFTER_VARIABLE = frozenset({"=", "+=", "-=", "*=", "[", ".", "->", "++", "--"})


@rule(words={"unroll", "__launch_bounds__"})
def loose_kernel_syntax(unit: Unit) -> Iterator[Finding]:
    source = unit.source
    for directive in source.directives if sees_nvcc(unit) else ():
        is_unroll = directive.name == "pragma" and source[directive.first + 2] == "unroll"
        if is_unroll and is_built_cuda(unit, directive.first) and _is_ignored(source, directive):
            yield Edit(
                source.line_start(directive.first),
                source.line_end(source.starts[directive.first]),
                (),
            )
    for index in source.find("__launch_bounds__"):
        bounds = source.brackets.arguments(index + 1) if source[index + 1] == "(" else None
        if bounds and len(bounds) == 3 and source[index - 1] != "define":
            yield unit.replace(bounds[1].stop, bounds[2].stop - 1)


def _is_ignored(source: Source, pragma: Directive) -> bool:
    has_negative_count = len(pragma.operands) > 1 and source[pragma.first + 3] == "-"
    following = source[pragma.stop]
    return (
        has_negative_count
        or following in _NEVER_A_LOOP
        or (
            following.isidentifier()
            and following != "do"
            and source[pragma.stop + 1] in _AFTER_VARIABLE
        )
    )

"""A macro whose body is a `#pragma` gets the operator form, which is standard.

nvcc compiles its own preprocessed output, and so meets the pragma on a line of its own.

    #define UNROLL #pragma unroll        #define UNROLL _Pragma("unroll")
"""

from collections.abc import Iterator

from hipify.rules import rule
from hipify.rules.findings import Finding
from hipify.rules.unit import Unit
from hipify.syntax.macros import pragma_bodies


@rule(words={"pragma"})
def pragma_in_macro(unit: Unit) -> Iterator[Finding]:
    source = unit.source
    for body in pragma_bodies(source):
        text = source.spelling(body.start + 2, body.stop - 1)
        quoted = text.replace("\\", "\\\\").replace('"', '\\"')
        yield unit.replace(body.start, body.stop - 1, f'_Pragma("{quoted}")')

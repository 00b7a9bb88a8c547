"""A file that does not rely on where a WMMA fragment's elements lie gets AMD's faster layout.

NVIDIA leaves the layout unspecified, and yet some kernels index a fragment by lane or cast it.
Those keep NVIDIA's layout, at the cost of moving each result between lanes. A loop that treats
every element of an accumulator alike relies on nothing.

                                                    #define HIPIFY_NATIVE_FRAGMENTS
    #include <mma.h>                                #include "hipify_support/wmma.h"
    for (int i = 0; i < c.num_elements; ++i)        for (int i = 0; i < c.num_elements; ++i)
      c.x[i] = alpha * sums.x[i] + beta * c.x[i];     c.x[i] = alpha * sums.x[i] + beta * c.x[i];

The faster layout serves 16x16x16 products of halves and bfloat16s. Remove the macro before you add
code that relies on NVIDIA's layout.
"""

from collections.abc import Iterator
from itertools import dropwhile

from hipify.rules import rule
from hipify.rules.findings import Finding
from hipify.rules.kernel._fragments import holds_fragments, relies_on_layout
from hipify.rules.kernel._kernel_code import KERNEL_CODE
from hipify.rules.kernel._subscriptions import frames
from hipify.rules.unit import Unit
from hipify.semantics import kinds
from hipify.semantics.file import File
from hipify.syntax.places import top_of_file

_MACRO = "HIPIFY_NATIVE_FRAGMENTS"


@rule(mentions=KERNEL_CODE)
def native_fragments(unit: Unit) -> Iterator[Finding]:
    if unit.includer or unit.suffix != ".cu" or unit.sees({_MACRO}) or not unit.sees({"mma_sync"}):
        return
    if _is_all_in_view(unit) and not any(map(relies_on_layout, frames(unit, with_uncalled=True))):
        yield unit.insert_lines(top_of_file(unit.source), f"#define {_MACRO}")


def _is_all_in_view(unit: Unit) -> bool:
    """Whether the parse shows each use of a fragment that the compiler will see."""
    program = unit.program
    if unit.missing_header or not program.is_whole or program.unparsed_branches:
        return False
    if any(tree.unchecked or tree.budget.skipped for tree in program.trees):
        return False
    headers = list(dropwhile(lambda header: "fragment" not in header.source.words, unit.headers))
    if any(map(_has_plain_device_code, headers)):
        return False
    unions = (node for node in program.nodes(kinds.UNION) if holds_fragments(node.type))
    return not any(unions) and _shows_each_subscript(unit, [*headers, unit.file])


def _has_plain_device_code(header: File) -> bool:
    """A source's parse visits only the templates in its headers."""
    has_device_code = not header.source.words.isdisjoint({"__device__", "__global__"})
    return has_device_code and not all(body.is_template for body in header.bodies)


def _shows_each_subscript(unit: Unit, files: list[File]) -> bool:
    """False if some `.x[` lies in a branch that no parse could follow."""
    members = (node.any_text for node in unit.program.nodes(kinds.MEMBER))
    seen = {(text.file, text.last) for text in members if text}
    return all(
        (file, index) in seen
        for file in files
        for index in file.source.find("x")
        if file.source[index - 1] in (".", "->") and file.source[index + 1] == "["
    )

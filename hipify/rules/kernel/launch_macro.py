"""With `launch-syntax = "macro"`, a launch is written with HIP's macro.

    add<float><<<blocks, 64>>>(out);     hipLaunchKernelGGL((add<float>), blocks, 64, 0, 0, out);

The macro is a statement, and splits its arguments at every comma. A launch that it would get
wrong keeps its `<<< >>>`, which HIP compiles just as well.
"""

from collections.abc import Iterator

from hipify.rules import rule
from hipify.rules.findings import Finding, Piece, Span
from hipify.rules.unit import Unit
from hipify.syntax.brackets import NONE
from hipify.syntax.launches import Launch, find_launches
from hipify.syntax.source import Source

_CONFIGURATION_SIZE = 4


@rule(when=("launch_syntax", "macro"))
def launch_macro(unit: Unit) -> Iterator[Finding]:
    source = unit.source
    for launch in find_launches(source):
        first, opening = _start_of_kernel(source, launch.opening.start - 1), launch.closing.stop
        closing = source.brackets.partner(opening) if source[opening] == "(" else NONE
        size = _configuration_size(source, launch)
        if NONE in (first, closing) or not size or not _is_statement(source, first, closing):
            continue
        kernel: list[Piece] = [unit.span(first, launch.opening.start - 1)]
        if source[launch.opening.start - 1].endswith(">"):
            kernel = ["(", *kernel, ")"]
        configuration = Span(source.ends[launch.opening[-1]], source.starts[launch.closing[0]])
        defaults = ", 0" * (_CONFIGURATION_SIZE - size)
        separator = "" if closing == opening + 1 else ", "
        if source.text[source.ends[opening]].isspace():
            separator = separator.rstrip()
        pieces = ["hipLaunchKernelGGL(", *kernel, ", ", configuration, defaults, separator]
        if _only_spaces_are_dropped(source, launch):
            yield unit.replace(first, opening, *pieces)


def _start_of_kernel(source: Source, last: int) -> int:
    """The first token of a name such as `a::b<T>`, or NONE for any other expression."""
    index = last
    while True:
        if source[index].endswith(">"):
            index = source.brackets.opening_angle(index) - 1
        if index < 0 or not source[index].isidentifier():
            return NONE
        if source[index - 1] not in ("::", "##"):
            return index
        index -= 2


def _configuration_size(source: Source, launch: Launch) -> int:
    """How many values stand between the chevrons; 0 if the macro would count them differently."""
    size, index = 1, launch.opening.stop
    while index < launch.closing.start:
        if source[index] in ("<", "{", "[", "__VA_ARGS__"):
            closing = max(source.brackets.partner(index), source.brackets.closing_angle(index))
            if source[index] == "__VA_ARGS__" or "," in source.tokens[index:closing]:
                return 0
        size += source[index] == ","
        index = max(index, source.brackets.partner(index)) + 1
    return size if 2 <= size <= _CONFIGURATION_SIZE else 0


def _is_statement(source: Source, first: int, last: int) -> bool:
    previous = source.before(first)
    if previous == ")":
        keyword = source[source.brackets.partner(first - 1) - 1]
        return keyword in ("if", "constexpr", "for", "while") and source[last + 1] == ";"
    follows_directive = source.directive_at(first - 1) and not source.directive_at(first)
    return (bool(follows_directive) or previous in (";", "{", "}", "else")) and source[
        last + 1
    ] == ";"


def _only_spaces_are_dropped(source: Source, launch: Launch) -> bool:
    around = [launch.opening.start - 1, *launch.opening[:-1], *launch.closing]
    gaps = (source.text[source.ends[index] : source.starts[index + 1]] for index in around)
    return not any("/" in gap for gap in gaps)

"""`#line` directives that make a compiler name the CUDA file and line."""

from collections.abc import Iterator

from hipify.rewrite.edits import Replacement
from hipify.rules.findings import Edit
from hipify.rules.unit import Unit
from hipify.syntax.encoding import as_bytes_text


def line_markers(unit: Unit, replacements: list[Replacement]) -> Iterator[Edit]:
    source = unit.source
    offsets = {source.origin}
    for start, end, text in replacements:
        if text.count(source.newline) != source.text.count(source.newline, start, end):
            at_line_start = text.endswith(source.newline) or not text
            is_whole_lines = at_line_start and source.position(end)[1] == 1
            offsets.add(end if is_whole_lines else source.line_end(end))
    # A marker inside a skipped branch has no effect, so each later branch needs its own.
    if len(offsets) > 1:
        for directive in source.directives:
            if directive.name.startswith(("el", "endif")):
                offsets.add(source.line_end(source.starts[directive.first]))
    name = as_bytes_text(source.path)
    for special in '\\"\n\r?':
        name = name.replace(special, f"\\{ord(special):03o}")
    for offset in sorted(offsets):
        if offset < len(source.text):
            yield unit.insert_lines(offset, f'#line {source.position(offset)[0]} "{name}"')

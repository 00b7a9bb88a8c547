"""One Meson file for both vendors: each statement that the conversion changes stands twice."""

import re
from collections.abc import Iterator

from hipify.arms import NEW_MARK
from hipify.buildfiles.encoding import newline_of
from hipify.buildfiles.meson.syntax import Statement
from hipify.buildfiles.spans import merged_spans
from hipify.rewrite.edits import Replacement, apply

OPTION = (
    "option('USE_HIP', type: 'boolean', value: false, description: 'Build for AMD GPUs with HIP')"
)

_IF_AMD = f"if get_option('USE_HIP') # {NEW_MARK}"
# A line's start, or else a string whose lines must not move.
_LINE_START = re.compile(r"(?P<text>#[^\n]*|'''.*?'''|'(?:[^'\\]|\\.)*')|^(?=[^\r\n])", re.S | re.M)


def doubled(
    text: str, statements: list[Statement], replacements: list[Replacement]
) -> Iterator[Replacement]:
    changed = (
        statement.lines
        for statement in statements
        if any(statement.span.start <= start <= statement.span.end for start, _, _ in replacements)
    )
    for span in merged_spans(changed):
        for_nvidia = text[span.start : span.end]
        indent = for_nvidia[: len(for_nvidia) - len(for_nvidia.lstrip(" \t"))]
        yield *span, arms(apply(text, replacements, span), for_nvidia, indent, newline_of(text))


def arms(for_amd: str, for_nvidia: str, indent: str, newline: str) -> str:
    lines = [indent + _IF_AMD, _indented(for_amd)]
    if for_nvidia:
        lines += [f"{indent}else", _indented(for_nvidia)]
    return "".join(
        line if line.endswith("\n") else line + newline for line in [*lines, f"{indent}endif"]
    )


def _indented(text: str) -> str:
    def indent(found: re.Match[str]) -> str:
        starts_line = found.start() == 0 or text[found.start() - 1] == "\n"
        return f"  {found[0]}" if starts_line else found[0]

    return _LINE_START.sub(indent, text)

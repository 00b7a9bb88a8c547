"""One Makefile for both vendors: each statement that the conversion changes stands twice."""

import re
from collections.abc import Iterator, Sequence

from hipify.arms import NEW_MARK
from hipify.buildfiles.encoding import newline_of
from hipify.buildfiles.makefile.lines import Line
from hipify.buildfiles.spans import merged_spans
from hipify.rewrite.edits import Replacement, apply
from hipify.rules.findings import Span

IF_AMD = f"ifeq ($(USE_HIP),1) # {NEW_MARK}"

_IS_CONTINUED = re.compile(r"(?<!\\)(?:\\\\)*\\\r?\n\Z")


def doubled(text: str, changes: Sequence[tuple[Line, str]]) -> Iterator[Replacement]:
    """`changes` are lines, in order, with their text for AMD."""
    newline = newline_of(text)
    replacements = [(*line.span, new) for line, new in changes]
    for span in merged_spans(Span(line.statement.start, line.statement.end) for line, _ in changes):
        for_amd, for_nvidia = apply(text, replacements, span), text[span.start : span.end]
        arms = [IF_AMD, for_amd, "else", for_nvidia, "endif"]
        yield *span, "".join(_ended(arm, newline) for arm in arms)


def _ended(text: str, newline: str) -> str:
    """The file's last line may lack its end, or be continued, and would swallow what follows."""
    text += "" if text.endswith("\n") else newline
    return text + newline if _IS_CONTINUED.search(text) else text

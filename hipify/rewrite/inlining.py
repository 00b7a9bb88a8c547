"""Pasting support headers into a text, so that it stands alone."""

import re
from collections.abc import Mapping

from hipify.support import SIBLING_INCLUDE, SUPPORT_FOLDER, support_text
from hipify.syntax.source import Source


def inline_support(
    path: str, text: str, headers: set[str], generated: Mapping[str, str] = {}
) -> str:
    """Replace each `#include` of one of the support `headers` with its text."""
    # What follows the last of them need not be read again.
    last = max((text.rfind(f'"{SUPPORT_FOLDER}/{header}"') for header in headers), default=0)
    source = Source(path, text[: text.find("\n", last) + 1 or None])
    parts: list[str] = []
    position = 0
    # Each header that has been pasted, with the token up to which that copy is surely compiled.
    visible_until: dict[str, int] = {}
    for directive in source.directives:
        folder, _, header = source[directive.first + 2].strip('"').rpartition("/")
        if directive.name != "include" or folder != SUPPORT_FOLDER or header not in headers:
            continue
        branch = source.conditionals.branch_at(directive.first)
        seen = {name for name, stop in visible_until.items() if directive.first < stop}
        pasted = set(seen)
        contents = _expanded(header, pasted, generated).rstrip("\n").replace("\n", source.newline)
        visible_until |= dict.fromkeys(pasted - seen, branch.stop if branch else len(source.tokens))
        parts += (text[position : source.starts[directive.first]], contents)
        position = source.ends[directive.stop - 1]
    return "".join((*parts, text[position:]))


def _expanded(header: str, pasted: set[str], generated: Mapping[str, str]) -> str:
    if header in pasted:
        return ""
    pasted.add(header)
    text = generated.get(header) or support_text(header)
    return re.sub(SIBLING_INCLUDE, lambda include: _expanded(include[1], pasted, generated), text)

"""The headers in `hipify/support`, which converted code includes."""

import re
from collections.abc import Iterable

from hipify.files import read_bytes
from hipify.rewrite.setup import SUPPORT_DIRECTORY, SUPPORT_FOLDER
from hipify.source.tokens import Source

_SIBLING = r'(?m)^#\s*include "([\w.]+)".*\n'


def support_text(header: str) -> str:
    return read_bytes(f"{SUPPORT_DIRECTORY}/{header}").decode("latin-1")


def with_dependencies(headers: Iterable[str]) -> list[str]:
    found = list(dict.fromkeys(headers))
    for header in found:
        found += (name for name in re.findall(_SIBLING, support_text(header)) if name not in found)
    return sorted(set(found))


def guard_of(header: str) -> str:
    return f"HIPIFY_SUPPORT_{header.replace('.', '_').upper()}"


def inline_support(path: str, text: str, headers: set[str]) -> str:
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
        contents = _expanded(header, pasted).rstrip("\n").replace("\n", source.newline)
        visible_until |= dict.fromkeys(pasted - seen, branch.stop if branch else len(source.tokens))
        parts += (text[position : source.starts[directive.first]], contents)
        position = source.ends[directive.stop - 1]
    return "".join((*parts, text[position:]))


def _expanded(header: str, pasted: set[str]) -> str:
    if header in pasted:
        return ""
    pasted.add(header)
    return re.sub(_SIBLING, lambda include: _expanded(include[1], pasted), support_text(header))

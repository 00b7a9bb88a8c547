"""A file without the syntax that only nvcc can read, and on which clang would lose its way."""

from collections.abc import Iterator

from hipify.syntax.includes import find_includes
from hipify.syntax.launches import bare_lists, find_launches
from hipify.syntax.macros import pragma_bodies
from hipify.syntax.source import Source


def parsable_text(source: Source) -> bytes:
    """Every offset stays."""
    text = bytearray(source.lexable)
    for first, last, replacement in _replacements(source):
        start, end = source.starts[first], source.ends[last]
        text[start:end] = replacement.encode("latin-1").ljust(end - start)
    return bytes(text)


def _replacements(source: Source) -> Iterator[tuple[int, int, str]]:
    for launch in find_launches(source):
        for chevrons in launch:
            yield chevrons[0], chevrons[-1], "".join(source.tokens[chevrons.start : chevrons.stop])
        for opening, closing in bare_lists(source, launch):
            yield from ((opening, opening, "("), (closing, closing, ")"))
    for line in find_includes(source, {}):
        if "\\" in source[line.first] and line.first == line.last:
            yield line.first, line.last, source[line.first].replace("\\", "/")
    yield from ((body[0], body[-1], "") for body in pragma_bodies(source))

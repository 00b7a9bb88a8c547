"""Emptying the functions in headers that a file never calls, which halves the time of a parse."""

from collections.abc import Iterable

from hipify.semantics.file import File


def names_reached(file: File, headers: Iterable[File]) -> set[str]:
    """The file's words, and those in the functions and macros that these lead to."""
    tables = [header.words_behind for header in headers]
    reached: set[str] = set()
    new = {"", *file.source.words}
    while new:
        reached |= new
        new = (
            set().union(*(table[name] for table in tables for name in table.keys() & new)) - reached
        )
    return reached


def pruned(header: File, text: bytes, reached: set[str]) -> bytes:
    """Every offset stays."""
    kept, source = bytearray(text), header.source
    for name, body in header.functions:
        if name not in reached:
            start, end = source.ends[body.start - 1], source.starts[body.stop]
            kept[start:end] = b" " * (end - start)
    return bytes(kept)

"""Emptying the functions in headers that a file never calls, which halves the time of a parse."""

from collections.abc import Iterable, Mapping, Set

from hipify.semantics.file import File


def names_reached(file: File, headers: Iterable[File]) -> set[str]:
    """The file's words, and those in the functions and macros that these lead to."""
    return _reached(file.source.words, [header.words_behind for header in headers])


def _reached(words: Iterable[str], tables: list[dict[str, set[str]]]) -> set[str]:
    reached: set[str] = set()
    new = {"", *words}
    while new:
        reached |= new
        new = (
            set().union(*(table[name] for table in tables for name in table.keys() & new)) - reached
        )
    return reached


def pruned_texts(
    texts: Mapping[File, bytes], subjects: Set[File], is_outline: bool
) -> dict[str, bytes]:
    """By path. An outline keeps only templates, whose meaning the subjects can change."""
    others = [file for file in texts if file not in subjects]
    words = set[str]().union(*(file.source.words for file in subjects))
    reached = _reached(
        words, [file.words_behind_templates if is_outline else file.words_behind for file in others]
    )
    pruned = {file.source.path: texts[file] for file in subjects}
    for file in others:
        kept, source = bytearray(texts[file]), file.source
        for name, body, is_template in file.bodies:
            if name and (name not in reached or (is_outline and not is_template)):
                start, end = source.ends[body.start - 1], source.starts[body.stop]
                kept[start:end] = b" " * (end - start)  # Every offset stays.
        pruned[source.path] = bytes(kept)
    return pruned

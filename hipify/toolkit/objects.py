"""Reads the objects that a link command names, by themselves or in archives."""

import os
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

_ARCHIVE, _THIN_ARCHIVE = b"!<arch>\n", b"!<thin>\n"
_HEADER_SIZE = 60
_SYMBOL_TABLES, _NAME_TABLE = (b"/", b"/SYM64/"), b"//"


def linked_files(words: Sequence[str]) -> Iterator[Path]:
    """The objects and the build's own libraries that the linker will read."""
    folders: list[Path] = []
    libraries = []
    for previous, word in zip(["", *words], words, strict=False):
        if word.startswith("-L") or previous == "-L":
            folders.append(Path(word.removeprefix("-L")))
        elif word.startswith("-l") or previous == "-l":
            libraries.append(word.removeprefix("-l"))
        elif previous != "-o" and not word.startswith("-") and os.path.isfile(word):
            yield Path(word)
    for name in filter(None, libraries):
        names = [name[1:]] if name.startswith(":") else [f"lib{name}.so", f"lib{name}.a"]
        found = (folder / file for folder in folders for file in names)
        yield from islice(filter(Path.is_file, found), 1)


def objects_in(path: Path) -> Iterator[bytes]:
    """An archive's members, whose names need not differ; of any other file, its contents."""
    data = path.read_bytes()
    if not data.startswith((_ARCHIVE, _THIN_ARCHIVE)):
        yield data
        return
    offset, long_names = len(_ARCHIVE), b""
    while offset + _HEADER_SIZE <= len(data):
        name, size = data[offset : offset + 16].rstrip(), int(data[offset + 48 : offset + 58])
        offset += _HEADER_SIZE
        if name == _NAME_TABLE:
            long_names = data[offset : offset + size]
        elif name not in _SYMBOL_TABLES and data.startswith(_THIN_ARCHIVE):
            member = long_names[int(name[1:].rstrip(b" /")) :].partition(b"/\n")[0]
            yield (path.parent / os.fsdecode(member)).read_bytes()
            continue
        elif name not in _SYMBOL_TABLES:
            yield data[offset : offset + size]
        offset += size + size % 2

"""What the tables say about each CUDA name."""

import json
from bisect import bisect_left
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any, NamedTuple

SECTIONS = (
    "headers",
    "types",
    "functions",
    "constants",
    "device",
    "namespaces",
    "guards",
    "versions",
)
UNSUPPORTED = "unsupported"

# A row as it is cached: "shape target" for a plain rename, else [shape, own fields] in JSON.
# A shape is the index of the library, kind and other fields that many rows have in common.
PackedRow = str


class Library(NamedTuple):
    name: str
    title: str
    link: list[str]
    implicit: bool
    # A macro that is defined once the ROCm counterpart has been included.
    guard: str | None


class Row(NamedTuple):
    name: str
    library: str
    kind: str
    to: str | None = None
    calls: Mapping[str, str] = {}
    support: str | None = None
    include: str | None = None
    warning: str | None = None
    unsupported: str | None = None
    instead: str = ""
    since: str | None = None
    underlying: str | None = None

    @property
    def is_rename(self) -> bool:
        return self.to is not None and self.to.isidentifier() and not self.calls


class Tables:
    """Every row in force. Rows are unpacked on use, because most runs need few of them."""

    def __init__(self, packed: dict[str, Any], fingerprint: str) -> None:
        self.fingerprint = fingerprint
        self.libraries = {name: Library(name, *rest) for name, rest in packed["libraries"].items()}
        self._shapes: list[str] = packed["shapes"].split("\n")
        # Two long strings load several times faster than an object with 11,000 keys.
        names, rows = (packed[column].split("\n") for column in ("names", "rows"))
        self._names: dict[str, PackedRow] = dict(zip(names, rows, strict=True))
        self._headers: dict[str, PackedRow] = packed["headers"]
        self._unpacked: dict[str, Row] = {}
        # The last words of qualified names, such as `reduce` for `cooperative_groups::reduce`.
        self.member_words = frozenset(packed["member_words"])

    def row(self, name: str) -> Row | None:
        if name not in self._unpacked:
            if name not in self._names:
                return None
            self._unpacked[name] = self._unpack(name, self._names[name])
        return self._unpacked[name]

    def header(self, name: str) -> Row | None:
        """The row for a header, or for the closest folder that holds it."""
        while name:
            if name in self._headers:
                return self._unpack(name, self._headers[name])
            name = name[: name.rfind("/", 0, -1) + 1]
        return None

    def words_among(self, words: frozenset[str]) -> frozenset[str]:
        """Those of `words` that are a CUDA name, or the last part of one."""
        return (words & self.member_words).union(filter(self._names.__contains__, words))

    @cached_property
    def names(self) -> list[str]:
        return sorted(self._names)

    def names_starting_with(self, prefix: str) -> list[str]:
        return self.names[bisect_left(self.names, prefix) : bisect_left(self.names, prefix + "~")]

    def rows(self) -> Iterator[Row]:
        for section in (self._headers, self._names):
            for name, packed in section.items():
                yield self._unpack(name, packed)

    def _unpack(self, name: str, packed: PackedRow) -> Row:
        if packed.startswith("["):
            shape, own = json.loads(packed)
        else:
            shape, _, target = packed.partition(" ")
            own = {"to": target}
        return Row(name, **json.loads(self._shapes[int(shape)]), **own)

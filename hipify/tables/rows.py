"""What the tables say about each CUDA name."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping
from fnmatch import fnmatchcase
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
# The kind of a row that stands for every name of some form, such as `nppi[A-Z]*`.
PATTERN = "patterns"

# Starts the name of a row for a member of one of the library's classes, such as `.set_block_mask`.
MEMBER = "."

# A row as it is cached: "shape target" for a plain rename, else just "shape".
# A shape is the index of the row's other fields, which many rows have in common.
PackedRow = str
GROUP_PREFIX = 6


class Library(NamedTuple):
    name: str
    title: str
    link: list[str]
    implicit: bool
    # A macro that is defined once the ROCm counterpart has been included.
    guard: str | None
    # Patterns for the names that ROCm keeps. They have no rows, and still count as uses.
    unchanged: list[str]
    # Headers, or folders of them, whose counterparts only a HIP compiler can read.
    needs_hip_compiler: list[str]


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
    # For a header, the support header that a host compiler must read before its counterpart.
    before: str | None = None

    @property
    def is_rename(self) -> bool:
        return self.to is not None and self.to.isidentifier() and not self.calls


def literal_starts(patterns: Iterable[str]) -> tuple[str, ...]:
    return tuple(pattern.partition("[")[0].partition("*")[0] for pattern in patterns)


def matches(name: str, pattern: str) -> bool:
    """Most patterns fail at their start, which spares compiling them."""
    return name.startswith(literal_starts([pattern])) and fnmatchcase(name, pattern)


class Tables:
    """Every row in force. Rows are unpacked on use, because most runs need few of the 11,000."""

    def __init__(self, packed: dict[str, Any], fingerprint: str) -> None:
        self.fingerprint = fingerprint
        self.libraries = {name: Library(name, *rest) for name, rest in packed["libraries"].items()}
        # The instructions that users' tables add, as JSON.
        self.ptx: str = packed["ptx"]
        self._shapes: list[dict[str, Any]] = packed["shapes"]
        # A line "name row" for each name, in one string for all names that start alike.
        self._groups: dict[str, str] = packed["groups"]
        self._headers: dict[str, PackedRow] = packed["headers"]
        self._substitutes: dict[str, str] = packed["substitutes"]
        self._patterns: dict[str, PackedRow] = packed["patterns"]
        self._pattern_starts = literal_starts(self._patterns)
        self._hip_only_headers = tuple(
            header for library in self.libraries.values() for header in library.needs_hip_compiler
        )
        self._known: dict[str, Row | None] = {}
        # The last words of qualified names, such as `reduce` for `cooperative_groups::reduce`.
        self._member_words = frozenset(packed["member_words"])
        self.class_members = frozenset(packed["class_members"])

    def row(self, name: str) -> Row | None:
        if name not in self._known:
            group = self._groups.get(name[:GROUP_PREFIX], "")
            start = group.find(f"\n{name} ")
            packed = group[start + len(name) + 2 : group.find("\n", start + 1)]
            self._known[name] = self._matching(name) if start < 0 else self._unpack(name, packed)
        return self._known[name]

    def _matching(self, name: str) -> Row | None:
        patterns = self._patterns if name.startswith(self._pattern_starts) else ()
        found = next((pattern for pattern in patterns if matches(name, pattern)), None)
        return self._unpack(name, self._patterns[found]) if found and name.isidentifier() else None

    def header(self, name: str) -> Row | None:
        """The row for a header, or for the closest folder that holds it."""
        while name:
            if name in self._headers:
                return self._unpack(name, self._headers[name])
            name = name[: name.rfind("/", 0, -1) + 1]
        return None

    def included_header(self, name: str) -> Row | None:
        """One that ROCm lacks, and whose names can be declared, stands for what it includes."""
        return self.header(self._substitutes.get(name, name))

    def needs_hip_compiler(self, header: str) -> bool:
        """Whether g++ can read this header of CUDA's, but not ROCm's counterpart."""
        return header.startswith(self._hip_only_headers)

    def words_among(self, words: frozenset[str]) -> frozenset[str]:
        """Those of `words` that are a CUDA name, or the last part of one."""
        groups, starts = self._groups, self._pattern_starts
        likely = [
            word for word in words if word[:GROUP_PREFIX] in groups or word.startswith(starts)
        ]
        return (words & self._member_words).union(filter(self.row, likely))

    @cached_property
    def names(self) -> list[str]:
        lines = "".join(self._groups.values()).split("\n")
        return sorted(line.partition(" ")[0] for line in lines if line)

    @cached_property
    def implicit_types(self) -> frozenset[str]:
        """Those that nvcc declares in every file."""
        types = (row for row in self.rows() if row.kind == "types")
        return frozenset(row.name for row in types if self.libraries[row.library].implicit)

    def names_starting_with(self, prefix: str) -> list[str]:
        return self.names[bisect_left(self.names, prefix) : bisect_left(self.names, prefix + "~")]

    def header_rows(self) -> Iterator[Row]:
        return (self._unpack(name, packed) for name, packed in self._headers.items())

    def rows(self) -> Iterator[Row]:
        yield from self.header_rows()
        yield from filter(None, map(self.row, self.names))

    def _unpack(self, name: str, packed: PackedRow) -> Row:
        shape, _, target = packed.partition(" ")
        fields = self._shapes[int(shape)]
        return Row(name, to=target, **fields) if target else Row(name, **fields)

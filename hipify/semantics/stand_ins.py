"""What a parse is given in place of headers and names that it cannot see."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from hipify.semantics.file import File
from hipify.semantics.parse import ClangError
from hipify.semantics.types import UNKNOWN
from hipify.tables import Row, Tables

STAND_INS = "hipify_stand_ins.h"
UNDECLARED = re.compile(r"(use of undeclared identifier|unknown type name) '(\w+)'")
_REDECLARED = re.compile(r"redefinition|conflicts with|conflicting types|cannot overload")
# Libraries of templates that keep their headers' names in ROCm, and GCC's intrinsics.
_LEFT_EMPTY = re.compile(r"^(thrust|cub)/|intrin\.h$")
# Other names would break the standard headers that come later.
_NEVER_RENAMED = frozenset({"operator", "size_t", "std"})


class StandIns(NamedTuple):
    # The program's own names that the prelude has too.
    renamed: frozenset[str] = frozenset()
    declarations: frozenset[str] = frozenset()

    def text(self, files: Iterable[File], tables: Tables) -> str:
        """It comes before the first line, as `cuda_runtime.h` does under nvcc."""
        rows = (row for row in _macro_rows(files, tables) if tables.libraries[row.library].implicit)
        renames = (f"#define {name} {name}_of_the_program\n" for name in sorted(self.renamed))
        return "".join([*map(_definition, rows), *renames, *sorted(self.declarations)])


def stand_ins_for(errors: Iterable[ClangError]) -> StandIns:
    """Clang drops a statement that has an undeclared name, and keeps one with a stand-in."""
    renamed, declarations = set(), {}
    for message, _, token, notes in errors:
        if token is None:
            continue
        name, after = token.words[0], token.file.source[token.last + 1]
        if _REDECLARED.search(message) and notes and notes[0].place is None:
            renamed.add(name)
        elif (found := UNDECLARED.match(message)) and found[2] == name and after not in ("::", "<"):
            if found[1].startswith("unknown") or after.isidentifier():
                declarations[name] = f"using {name} = {UNKNOWN};\n"
            elif after != "(":  # Clang keeps the arguments of an unknown function by itself.
                declarations.setdefault(name, f"extern __device__ {UNKNOWN} {name};\n")
    own = frozenset(filter(str.isidentifier, renamed - _NEVER_RENAMED))
    return StandIns(own, frozenset(declarations.values()))


def is_described(header: str, tables: Tables) -> bool:
    """Whether the prelude stands for a header, so that a parse can do without it."""
    return tables.header(header) is not None or _LEFT_EMPTY.search(header) is not None


def header_stubs(files: Iterable[File], tables: Tables) -> dict[str, str]:
    """The prelude declares what the toolkit's headers do, which leaves only their macros."""
    files = list(files)
    rows = _macro_rows(files, tables)
    stubs = {}
    for include, _, header in (line for file in files for line in file.foreign_includes):
        if header and not header.unsupported:
            own = (row for row in rows if row.library == header.library)
            stubs[include.name] = "".join(map(_definition, own))
        elif not include.is_test and (header or _LEFT_EMPTY.search(include.name)):
            stubs[include.name] = ""
    return stubs


@lru_cache(maxsize=1)
def toolkit_stubs(tables: Tables) -> dict[str, str]:
    """For all its headers, since those that an installed package includes are not known."""
    macros: dict[str, str] = defaultdict(str)
    for row in filter(_is_macro, tables.rows()):
        macros[row.library] += _definition(row)
    headers = (row for row in tables.header_rows() if not row.name.endswith("/"))
    return {row.name: "" if row.unsupported else macros[row.library] for row in headers}


def _is_macro(row: Row) -> bool:
    return row.kind in ("guards", "versions") and bool(row.to)


def _macro_rows(files: Iterable[File], tables: Tables) -> list[Row]:
    words = frozenset().union(*(file.cuda_words for file in files))
    rows: Iterator[Row] = filter(None, map(tables.row, sorted(words)))
    return list(filter(_is_macro, rows))


def _definition(row: Row) -> str:
    return f"#define {row.name} {row.to if row.kind == 'versions' else 1}\n"

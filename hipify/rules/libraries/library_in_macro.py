"""If a header names a library's function only in a macro, the macro's users get its support code.

Files that have nothing to do with the GPU may share such a header, and must not come to need ROCm.

    // shared.h                          // shared.h
    #define SOLVE cublasSgetrsBatched    #define SOLVE hipifyBlasSgetrsBatched
    // solver.cu                         // solver.hip
                                         #include "hipify_support/blas_solve.h"
    SOLVE(handle, ...);                  SOLVE(handle, ...);
"""

from collections.abc import Iterator

from hipify.rules import rule
from hipify.rules.findings import Finding, Need
from hipify.rules.mapping import row_findings
from hipify.rules.unit import Unit
from hipify.semantics.file import File
from hipify.syntax.bodies import macro_bodies
from hipify.tables import Row


def is_left_to_users(unit: Unit, row: Row, index: int) -> bool:
    directive = unit.source.directive_at(index)
    is_in_macro = directive is not None and directive.name == "define"
    is_shared = unit.includer is not None and row.library not in unit.facts.libraries
    return is_in_macro and is_shared and not unit.tables.libraries[row.library].implicit


@rule()
def library_in_macro(unit: Unit) -> Iterator[Finding]:
    rows = {word: row for word in unit.aliased_words if (row := _with_support(unit, word))}
    for header in unit.headers if rows else ():
        named = {word: rows[word] for word in header.macro_words & rows.keys()}
        foreign = {
            word: row for word, row in named.items() if row.library not in header.facts.libraries
        }
        for macro, row in _macros_naming(unit, header, foreign):
            for index in unit.source.find(macro):
                if not unit.source.directive_at(index):
                    yield from (
                        finding for finding in row_findings(row, index) if isinstance(finding, Need)
                    )


def _with_support(unit: Unit, word: str) -> Row | None:
    row = unit.tables.row(word)
    is_optional = row and not unit.tables.libraries[row.library].implicit
    return row if row and is_optional and (row.support or row.include) else None


def _macros_naming(unit: Unit, header: File, rows: dict[str, Row]) -> list[tuple[str, Row]]:
    """Directly, or through other macros."""
    sources = (header.source, unit.source) if rows else ()
    bodies = [
        (name, set(source.tokens[body.start : body.stop]))
        for source in sources
        for name, body in macro_bodies(source)
    ]
    found = list(rows.items())
    for word, row in found:
        found += [
            (name, row) for name, words in bodies if word in words and (name, row) not in found
        ]
    return found[len(rows) :]

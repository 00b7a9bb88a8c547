"""A sparse matrix with more entries than cells, which needs duplicates, is reported.

hipSPARSE refuses to describe one. The sizes are followed through literals, and through macros and
variables that the file sets once; for other sizes the refusal shows as the call's status.

    const int rows = 2, columns = 2, entries = 5;
    cusparseCreateCoo(&A, rows, columns, entries, ...);
"""

from collections.abc import Callable, Iterator
from functools import cache, partial

from hipify.diagnostics import Code
from hipify.rules import rule
from hipify.rules.findings import Finding, Problem
from hipify.rules.unit import Unit
from hipify.syntax.expressions import Macro, evaluate, integer
from hipify.syntax.tokens import Source

TOO_MANY_ENTRIES = Code(
    "HIP452",
    "sparse-entry-count",
    "warning",
    "medium",
    "hipSPARSE answers with an invalid-value status when a matrix has more entries than rows times "
    "columns. Add the duplicate entries together before describing the matrix.",
)

_CALLS = frozenset(
    f"cusparseCreate{const}{name}" for const in ("", "Const") for name in ("Coo", "Csr", "Csc")
)
_CHANGES = frozenset({"=", "+=", "-=", "*=", "/=", "<<=", ">>=", "++", "--"})


@rule(words=_CALLS)
def sparse_entry_count(unit: Unit) -> Iterator[Finding]:
    source = unit.source
    constant = cache(partial(_constant, source))
    for first, last, _ in unit.references_to(_CALLS):
        arguments = source.brackets.arguments(last + 1) if source.after(last) == "(" else None
        if not arguments or len(arguments) < 4:
            continue
        rows, columns, entries = (
            _value(source.tokens[each.start : each.stop], constant) for each in arguments[1:4]
        )
        if rows and columns and entries and entries > rows * columns:
            message = f"hipSPARSE refuses a {rows} by {columns} matrix with {entries} entries"
            yield Problem(TOO_MANY_ENTRIES, first, message, "Add duplicate entries together first")


def _value(tokens: list[str], constant: Callable[[str], int | None]) -> int | None:
    known = {word: Macro(True, constant(word)) for word in tokens if word.isidentifier()}
    return evaluate(tokens, known)


def _constant(source: Source, name: str) -> int | None:
    """The literal that is the only thing which the file ever sets `name` to."""
    settings = [
        index
        for index in source.find(name)
        if source[index + 1] in _CHANGES or source[index - 1] in ("define", "&", "++", "--", ">>")
    ]
    if len(settings) != 1:
        return None
    index = settings[0]
    if source[index - 1] == "define":
        return None if source.after(index + 1) else integer(source.after(index))
    is_literal = source[index + 1] == "=" and source[index + 3] in (",", ";")
    return integer(source[index + 2]) if is_literal else None

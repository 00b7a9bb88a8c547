"""A sparse matrix with more entries than cells, which needs duplicates, is reported.

hipSPARSE refuses to describe one. The sizes are followed through constants, assignments
and calls; for other sizes the refusal shows as the call's status.

    const int rows = 2, columns = 2, entries = 5;
    cusparseCreateCoo(&A, rows, columns, entries, ...);
"""

from collections.abc import Iterator

from hipify.diagnostics import Code
from hipify.rules import rule
from hipify.rules.editing import report
from hipify.rules.findings import Finding
from hipify.rules.unit import Unit
from hipify.semantics.values import limits, reachable_calls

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


@rule(words=_CALLS)
def sparse_entry_count(unit: Unit) -> Iterator[Finding]:
    for call in (
        call for tree in unit.program.trees for call in reachable_calls(tree.root, _CALLS)
    ):
        rows, columns, entries = map(limits, call.arguments[1:4])
        if (
            rows.lowest > 0
            and columns.lowest > 0
            and entries.lowest > rows.highest * columns.highest
        ):
            shape = f"{rows.highest:.0f} by {columns.highest:.0f}"
            message = f"hipSPARSE refuses a {shape} matrix with {entries.lowest:.0f} entries"
            yield report(TOO_MANY_ENTRIES, call, message, "Add duplicate entries together first")

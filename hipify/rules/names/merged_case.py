"""Two `case` labels that become the same constant would not compile, so the later one goes.

    case cudaErrorNotReady:              case hipErrorNotReady:
    case CUDA_ERROR_NOT_READY:           /* case CUDA_ERROR_NOT_READY: same as hipErrorNotReady */
      return retry();                      return retry();

Where the two led to different code, that is reported.
"""

from collections.abc import Iterator

from hipify.diagnostics import Code
from hipify.rules import rule
from hipify.rules.findings import Finding, Problem
from hipify.rules.names._merging import are_exclusive, converted_words
from hipify.rules.unit import Unit
from hipify.semantics.references import Reference
from hipify.semantics.regions import Region
from hipify.syntax.brackets import OPENING

MERGED_CASES_DIFFER = Code(
    "HIP111",
    "merged-cases-differ",
    "warning",
    "medium",
    "Two CUDA constants share one ROCm constant, and a `switch` treated them differently. The "
    "converted code takes the first label's branch for both. Check that this suits the second.",
)


@rule(words={"case"})
def merged_case(unit: Unit) -> Iterator[Finding]:
    source = unit.source
    seen: dict[tuple[int, str], Reference] = {}
    for label in unit.references:
        first, last, row = label
        if source[first - 1] != "case" or source[last + 1] != ":" or not row.to:
            continue
        if unit.regions.at(first) >= Region.DEAD:
            continue
        earlier = seen.setdefault((source.brackets.enclosing(first), row.to), label)
        if earlier.row.name == row.name or are_exclusive(source, earlier.first, first):
            continue
        yield unit.replace(first - 1, last + 1, f"/* case {row.name}: same as {row.to} */")
        if _handler(unit, earlier) != _handler(unit, label):
            both = f"`{row.name}` and `{earlier.row.name}`"
            message = f"{both} are both `{row.to}`, which now takes the earlier branch"
            yield Problem(MERGED_CASES_DIFFER, first, message, "Check that it suits both")


def _handler(unit: Unit, label: Reference) -> list[str]:
    """The statements that a label leads to, up to the next label."""
    source = unit.source
    index = label.last + 2
    while source[index] in ("case", "default") and ":" in (
        rest := source.tokens[index : index + 8]
    ):
        index += rest.index(":") + 1
    start = index
    while source[index] not in ("case", "default", "}", ""):
        index = max(index, source.brackets.partner(index) if source[index] in OPENING else 0) + 1
    return converted_words(unit, range(start, index))

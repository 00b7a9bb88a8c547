"""Where the program overloads one of CUDA's functions, the calls that reach CUDA's are converted.

    float tex1Dfetch(const float *table, int i);      float tex1Dfetch(const float *table, int i);
    tex1Dfetch(table, 1);                             tex1Dfetch(table, 1);
    tex1Dfetch<float>(texture, 1);                    hipify::tex1Dfetch<float>(texture, 1);

The parse tells which overload a call reaches. A call that it cannot follow is reported, and so is
one in a template or a macro that reaches both.
"""

from collections.abc import Iterator

from hipify.diagnostics import Code
from hipify.rules import on_nodes, rule
from hipify.rules.editing import fix, replace, report
from hipify.rules.findings import Finding
from hipify.rules.kernel._kernel_code import OVERLOADABLE_WARP_FUNCTIONS
from hipify.rules.mapping import convert_reference
from hipify.rules.questions import is_left_open, origin_of, uses_of
from hipify.rules.unit import Unit, shared
from hipify.semantics import kinds
from hipify.semantics.nodes import Node
from hipify.semantics.origin import Origin, Spelling
from hipify.semantics.references import Reference
from hipify.semantics.text import Text
from hipify.semantics.types import UNKNOWN
from hipify.tables import Row

HIDDEN_BY_OVERLOAD = Code(
    "HIP104",
    "hidden-by-overload",
    "warning",
    "low",
    "The program has a function with the name of one of CUDA's, and this call may reach either: "
    "its arguments' types are unknown, or a template or a macro uses it for both. It keeps its "
    "spelling. Give the program's function a name of its own, and convert again.",
)


@shared
def _overloaded(unit: Unit) -> dict[str, Row]:
    """`own_warp_function` keeps the overloads of warp functions together."""
    declared = unit.facts.declarations
    names = {own.name for own in declared if own.kind == "function" and not own.owner}
    rows = filter(None, map(unit.tables.row, names - OVERLOADABLE_WARP_FUNCTIONS))
    return {row.name: row for row in rows if row.kind in ("functions", "device")}


@on_nodes(kinds.NAME, only_if=lambda unit: unit.sees(_overloaded(unit)))
def overloaded_name(unit: Unit, name: Node) -> Iterator[Finding]:
    row, token = _overloaded(unit).get(name.cuda_name), name.token
    if row is None or token is None or token.words != [row.name]:
        return
    is_here = token.file is unit.file
    if is_here and token.last in unit.reference_ending_at:
        return
    if name.spelling not in name.tree.remembered(_valid_functions, name.tree.root):
        return
    if origin_of(unit, token) is not Origin.CUDA:
        yield from _in_doubt(token, row)
    elif is_here:
        yield from convert_reference(unit, Reference(token.first, token.last, row))
    elif row.to and not row.calls:
        edit = replace(token, row.to)
        yield fix(token, edit, support=row.support or "", is_device_code=row.kind == "device")
    else:
        yield from _in_doubt(token, row)


def _valid_functions(root: Node) -> set[Spelling]:
    """Only against these has CUDA's overload won. Others are out of sight, or replace CUDA's."""
    refused = {error.token for error in root.tree.errors}
    declared = (node for node, _ in root.tree.declarations if node.kind in kinds.FUNCTIONS)
    return {node.spelling for node in declared if node.token not in refused}


@rule()
def unparsed_call(unit: Unit) -> Iterator[Finding]:
    source, own = unit.source, unit.file.own_names
    for index in source.find(set(_overloaded(unit))):
        token, row = unit.text(index), _overloaded(unit)[source[index]]
        is_call = source[index + 1] in ("(", "<") and source[index - 1] not in (".", "->", "::")
        is_settled = index in own.tokens or index in unit.reference_ending_at or unit.is_hip(index)
        is_for_includers = unit.includer is not None and is_left_open(unit, token)
        if is_call and not is_settled and not is_for_includers and not _is_resolved(unit, token):
            yield from _in_doubt(token, row)


def _is_resolved(unit: Unit, token: Text) -> bool:
    """An argument of unknown type fits any overload."""
    uses = uses_of(unit, token)
    types = (
        argument.ignore_paren_casts.type.name for use in uses for argument in use.user.arguments
    )
    return bool(uses) and UNKNOWN not in types


def _in_doubt(token: Text, row: Row) -> Iterator[Finding]:
    if row.to or row.calls:
        message = f"this may call CUDA's `{row.name}` or the program's, so it is not converted"
        yield report(HIDDEN_BY_OVERLOAD, token, message, "Rename the program's own function")

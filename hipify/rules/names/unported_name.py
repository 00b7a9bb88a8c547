"""A name that ROCm lacks is declared, so that only a call which is really built fails.

A type, a `case` label or a comparison needs nothing more. A call is reported, and the compiler
refuses it with the same cause if it makes code for it. So it is with a constant that is handed to
one of CUDA's functions or structs.

    #include <cusolverDn.h>              #include "hipify_support/solver.h"
                                         #include "hipify_support/unported_cusolverNorm_t.h"
    cusolverNorm_t norm;        cusolverNorm_t norm;
"""

from collections.abc import Iterator

from hipify.diagnostics import Code
from hipify.rules import rule
from hipify.rules.findings import Finding, Fix, Need, Problem
from hipify.rules.libraries.library_in_macro import is_left_to_users
from hipify.rules.mapping import is_only_tested, row_findings
from hipify.rules.unit import Unit
from hipify.semantics.references import Reference
from hipify.syntax.declarators import is_in_using_declaration
from hipify.syntax.scopes import CLASS_KEYS
from hipify.syntax.source import Source

UNPORTED_VALUE = Code(
    "HIP117",
    "unported-value",
    "warning",
    "low",
    "ROCm has no counterpart of this constant, so hipify declares it, with a value that is none of "
    "ROCm's. The program may store and compare it. Check that it never reaches a call of ROCm's, "
    "and that its number is not used as an index or a count.",
)

_REFUSED = "HIPIFY_UNPORTED"
_COMPARISONS = ("==", "!=")
_UNEVALUATED = frozenset({"decltype", "sizeof", "typeof", "__typeof", "__typeof__", "noexcept"})


@rule()
def unported_name(unit: Unit) -> Iterator[Finding]:
    for reference in unit.references:
        if reference.row.unsupported and not is_only_tested(unit, reference.first):
            yield from _mention(unit, reference)


def _mention(unit: Unit, reference: Reference) -> Iterator[Finding]:
    from hipify.tables.unported import unported

    source, names, (first, last, row) = unit.source, unported(unit.tables), reference
    directive = source.directive_at(first)
    is_in_code = directive is None or directive.name == "define"
    # Without a record, only a call shows that the name is a function's.
    is_known = names.is_recorded(row.name) or source.after(last) == "("
    header = names.header_for(row.name) if is_in_code and is_known else None
    if header is None or (names.is_recorded(row.name) and is_left_to_users(unit, row, first)):
        yield from row_findings(row, first)
        return
    yield Need(header, first)
    if names.is_function(row.name):
        if not (_is_unevaluated(source, first) or is_in_using_declaration(source, last)):
            yield from row_findings(row, first)
    elif names.is_constant(row.name):
        yield from _constant(unit, reference, names.may_reach_rocm(row.name))
    elif names.is_parameter(row.name):
        yield from row_findings(row, first)
    elif source[first - 1] in (*CLASS_KEYS, "enum") and not names.has_tag(row.name):
        yield unit.remove(first - 1, first - 1)


def _constant(unit: Unit, reference: Reference, may_reach_rocm: bool) -> Iterator[Finding]:
    source, (_, index, row) = unit.source, reference
    first = index
    while source[first - 1] == "::" and first - 2 in unit.reference_ending_at:
        first -= 2
    # Such a constant is declared beside ROCm's enumeration, and not in it.
    spelling = row.name if may_reach_rocm else unit.span(first, index)
    is_read = _is_only_read(source, first, index)
    is_handed_over = not is_read and _is_handed_to_rocm(unit, first)
    if is_handed_over and source[first - 2] != _REFUSED:
        yield Fix((unit.replace(first, index, f"{_REFUSED}(", spelling, ")"),))
    elif may_reach_rocm and first < index:
        yield Fix((unit.replace(first, index, spelling),))
    if is_handed_over:
        yield from row_findings(row, index)
    elif may_reach_rocm and not is_read:
        message = f"`{row.name}` is only declared, and must not reach ROCm: {row.unsupported}"
        yield Problem(UNPORTED_VALUE, index, message, row.instead)


def _is_only_read(source: Source, first: int, last: int) -> bool:
    """As a `case` label, in a comparison, as a mask or as the size of an array."""
    before, after = source.before(first), source.after(last)
    is_compared = before in _COMPARISONS or after in _COMPARISONS
    follows_type = source[first - 3].isidentifier() and source[first - 3] != "return"
    is_size = (before, after) == ("[", "]") and follows_type
    is_tested = before == "case" or is_compared or "&" in (before, after)
    return is_tested or is_size or _is_unevaluated(source, first)


def _is_unevaluated(source: Source, index: int) -> bool:
    return any(source[opening - 1] in _UNEVALUATED for opening in _parentheses(source, index))


def _parentheses(source: Source, index: int) -> Iterator[int]:
    """Those around a token, from the innermost outwards."""
    while source[index := source.brackets.enclosing(index)] == "(":
        yield index


def _is_handed_to_rocm(unit: Unit, index: int) -> bool:
    """In the arguments of a function that is ported, or assigned to a field of one's struct."""
    source = unit.source
    for opening in _parentheses(source, index):
        callee = unit.reference_ending_at.get(opening - 1)
        if callee and callee.row.kind != "types":
            return not callee.row.unsupported
        if source[opening - 1] == _REFUSED:
            return True
        if callee is None and source[opening - 1].isidentifier():
            return False
    if source[index - 1] != "=" or source[index - 3] not in (".", "->"):
        return False
    return _is_field_of_rocms(unit, index - 2)


def _is_field_of_rocms(unit: Unit, index: int) -> bool:
    from hipify.rules.questions import uses_of

    members = (use.referenced for use in uses_of(unit, unit.text(index)) if use.cuda_name)
    owners = (member.owner.name for member in members if member and member.owner)
    return any(_is_ported_struct(unit, owner) for owner in owners)


def _is_ported_struct(unit: Unit, name: str) -> bool:
    """A struct within another is named after it."""
    while name and not unit.tables.row(name):
        name = name.rpartition("_")[0]
    row = unit.tables.row(name) if name else None
    return row is not None and not row.unsupported

"""Overloads on two CUDA types that become one HIP type are kept apart.

`CUresult` and `cudaError_t` are both `hipError_t`. Where every call shows which overload it meant,
the later one gets a name of its own:

    bool ok(CUresult status);            bool ok(hipError_t status);
    bool ok(cudaError_t status);         bool ok_runtime(hipError_t status);
    ok(cudaFree(p));                     ok_runtime(hipFree(p));

Otherwise the later definition is compiled only if the earlier one was not, and a difference
between the two is reported. The same goes for specialisations of a template.
"""

from collections.abc import Iterator
from functools import cache, partial
from typing import NamedTuple

from hipify.diagnostics import Code
from hipify.rules import rule
from hipify.rules.findings import Edit, Finding, Problem
from hipify.rules.names._merging import are_exclusive, converted_words
from hipify.rules.unit import Unit
from hipify.semantics import kinds
from hipify.semantics.origin import Spelling
from hipify.semantics.program import grouped
from hipify.semantics.references import Reference
from hipify.semantics.regions import Region
from hipify.semantics.text import Text
from hipify.syntax.brackets import NONE
from hipify.syntax.declarators import statement_end
from hipify.syntax.languages import UNIT_SUFFIXES
from hipify.tables import Row

MERGED_OVERLOADS_DIFFER = Code(
    "HIP112",
    "merged-overloads-differ",
    "warning",
    "medium",
    "Two overloads or specialisations differ only in CUDA types that are one type in HIP. The "
    "converted code uses the first for both, and their bodies are not the same. Check that the "
    "first suits both, or give one of them another name.",
)
MERGED_IF_ENABLED = Code(
    "HIP114",
    "merged-if-enabled",
    "note",
    "low",
    "As HIP112, but an `#if` decides whether the two definitions are ever compiled together. "
    "In a build that has only one of them, nothing changes.",
)
OVERLOADS_COLLIDE = Code(
    "HIP113",
    "overloads-collide",
    "error",
    "medium",
    "Two overloads or specialisations differ only in handle types that ROCm defines alike, mostly "
    "as `void *`, so the compiler cannot tell them apart. Give one of them another name.",
)


class _Definition(NamedTuple):
    first: int
    # The `(` of its parameters, or the `<` of a specialisation's arguments.
    opening: int
    body: range
    row: Row


@rule()
def merged_overload(unit: Unit) -> Iterator[Finding]:
    seen: dict[tuple[object, ...], _Definition] = {}
    uses_by_definition = cache(partial(_uses_by_definition, unit))
    for reference in _merging_types(unit):
        definition = _definition_with(unit, reference)
        if definition is None:
            continue
        earlier = seen.setdefault(_signature(unit, definition), definition)
        is_other = earlier.first != definition.first and earlier.row.name != definition.row.name
        if is_other and not are_exclusive(unit.source, earlier.first, definition.first):
            name = unit.source[definition.opening - 1]
            uses = uses_by_definition(name) if _may_be_renamed(unit, definition) else None
            yield from _separate(unit, earlier, definition, uses)


def _merged_type(row: Row) -> str | None:
    return row.underlying or row.to


def _merging_types(unit: Unit) -> list[Reference]:
    names: dict[str | None, set[str]] = {}
    types = [reference for reference in unit.references if reference.row.kind == "types"]
    for reference in types:
        names.setdefault(_merged_type(reference.row), set()).add(reference.row.name)
    merging = (kind for kind in types if kind.row.to and len(names[_merged_type(kind.row)]) > 1)
    return [kind for kind in merging if unit.regions.at(kind.first) < Region.DEAD]


def _definition_with(unit: Unit, reference: Reference) -> _Definition | None:
    """The function or specialisation whose signature holds the type."""
    source = unit.source
    opening = source.brackets.enclosing(reference.first)
    if source[reference.first - 1] == "<" and source[opening] != "(":
        opening = reference.first - 1
    elif source[opening] != "(":
        return None
    if source.directive_at(opening) or source.scopes.function_around(opening):
        return None
    first, last = source.scopes.statement_start(opening), statement_end(source, opening)
    while source[first] in ("public", "protected", "private"):
        first += 2
    brace = source.brackets.partner(last)
    is_specialisation = source.tokens[first : first + 3] == ["template", "<", ">"]
    if brace == NONE or (source[opening] == "<" and not is_specialisation):
        return None
    body = range(brace, last + (2 if source[last + 1] == ";" else 1))
    return _Definition(first, opening, body, reference.row)


def _signature(unit: Unit, definition: _Definition) -> tuple[object, ...]:
    source, opening = unit.source, definition.opening
    parameters = source.brackets.arguments(opening) if source[opening] == "(" else None
    shape = []
    for parameter in parameters or [range(opening, definition.body.start)]:
        for index in parameter:
            reference = unit.reference_ending_at.get(index)
            is_name = index == parameter[-1] > parameter[0] and source[index].isidentifier()
            if reference or not is_name:
                shape.append(_merged_type(reference.row) if reference else source[index])
    scope = [scope.names[:1] for scope in source.scopes.around(opening)]
    owner = source[opening - 3] if source[opening - 2] == "::" else ""
    return (*scope, owner, source[opening - 1], *shape)


def _separate(
    unit: Unit, earlier: _Definition, later: _Definition, uses: dict[Text, list[int]] | None
) -> Iterator[Finding]:
    source = unit.source
    name = source[later.opening - 1]
    if name == ")":
        name = "operator()"
    if uses is not None:
        is_same_library = earlier.row.library == later.row.library
        suffix = later.row.to if is_same_library else later.row.library
        tokens = uses.get(unit.text(later.opening - 1), ())
        yield from (unit.replace(index, index, f"{name}_{suffix}") for index in tokens)
        return
    types = f"`{earlier.row.name}` and `{later.row.name}`"
    is_same = converted_words(unit, earlier.body) == converted_words(unit, later.body)
    if not is_same and earlier.row.to != later.row.to:
        message = f"{types} are one type in ROCm, so the two definitions of `{name}` collide"
        yield Problem(
            OVERLOADS_COLLIDE, later.opening - 1, message, "Give one of them another name"
        )
        return
    line = source.position(source.starts[earlier.opening])[0]
    flag = f"HIPIFY_HAS_{name if name.isidentifier() else 'OPERATOR'}_{line}".upper()
    yield from _only_if_alone(unit, earlier, later, flag)
    if not is_same:
        message = (
            f"{types} are both `{later.row.to}`, so the `{name}` of line {line} now serves both"
        )
        branches = {source.conditionals.branch_at(overload.first) for overload in (earlier, later)}
        code = MERGED_OVERLOADS_DIFFER if len(branches) == 1 else MERGED_IF_ENABLED
        yield Problem(code, later.opening - 1, message, "Check that it suits both")


def _only_if_alone(
    unit: Unit, earlier: _Definition, later: _Definition, flag: str
) -> Iterator[Edit]:
    source, last = unit.source, later.body[-1]
    test = f"#ifndef {flag}  // In HIP, it has the same signature."
    yield unit.insert_lines(source.line_start(earlier.first), f"#define {flag}")
    yield unit.insert_lines(source.line_start(later.first), test)
    code_follows = source.index_at(source.line_end(source.ends[last])) > last + 1
    yield unit.wrap(last, last, "", f"{source.newline}#endif" + source.newline * code_follows)


def _may_be_renamed(unit: Unit, later: _Definition) -> bool:
    """Whether it is a plain function, all of whose uses are in this file."""
    source = unit.source
    name = source[later.opening - 1]
    is_in_header = any(name in header.source.words for header in unit.headers)
    is_private = unit.suffix in UNIT_SUFFIXES and not is_in_header
    is_member = any(scope.kind == "class" for scope in source.scopes.around(later.opening))
    return source[later.opening] == "(" and name.isidentifier() and is_private and not is_member


def _uses_by_definition(unit: Unit, name: str) -> dict[Text, list[int]] | None:
    """The tokens that name each overload. None unless all of them can be told apart."""
    nodes = unit.program.nodes(kinds.FUNCTION, kinds.NAME)
    named = grouped(
        (found for found in nodes if found.spelling == Spelling(name)),
        lambda node: node.token,
    )
    uses: dict[Text, list[int]] = {}
    for index in unit.source.find(name):
        targets = (found.referenced for found in named.get(unit.text(index), ()))
        meant, *others = {target.token if target else None for target in targets} or {None}
        if others or meant is None or unit.source.directive_at(index):
            return None
        uses.setdefault(meant, []).append(index)
    return uses

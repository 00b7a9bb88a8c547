"""Defining a CUDA name that macros paste together as a macro for its counterpart."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from hipify.rules.findings import Finding
from hipify.rules.mapping import row_findings
from hipify.rules.unit import Unit
from hipify.semantics import kinds
from hipify.syntax.macros import arguments_in
from hipify.tables import Row
from hipify.tables.templates import filled


class Use(NamedTuple):
    # The macro that leads to the name.
    token: int
    # None unless the name is called.
    argument_count: int | None


def pasted_uses(unit: Unit) -> dict[str, list[Use]]:
    """The parse shows what the macros made: a name of CUDA's that no file spells."""
    found: dict[str, list[Use]] = {}
    for node in unit.program.nodes(kinds.NAME, kinds.TYPE_NAME):
        if node.is_pasted and (place := node.place) and place.file is unit.file and node.cuda_name:
            call = node.user
            is_called = call.kind == kinds.CALL and call.children[0].ignore_paren_casts is node
            found.setdefault(node.cuda_name, []).append(
                Use(place.first, len(call.arguments) if is_called else None)
            )
    return found


def alias(unit: Unit, name: str, uses: list[Use]) -> Iterator[Finding]:
    row, first = unit.tables.row(name), min(use.token for use in uses)
    if row is None:
        return
    if row.unsupported or not (row.to or row.calls):
        yield from (finding for use in uses for finding in row_findings(row, use.token))
    elif (rest := _definition(row, {use.argument_count for use in uses})) is not None:
        yield from row_findings(row, first)
        lines = [
            f"#define {built}{rest}" for built in _names_built(unit, name) if f" {built}" != rest
        ]
        if lines := [line for line in lines if line not in unit.source.text]:
            yield unit.insert_lines(_above_declaration(unit, first), *lines)


def _definition(row: Row, counts: set[int | None]) -> str | None:
    """What follows the macro's name. None if one macro cannot serve all the uses."""
    templates = {
        (count and row.calls.get(str(count), row.calls.get("any"))) or None for count in counts
    }
    if templates == {None}:
        return f" {row.to}" if row.to else None
    template, count = templates.pop(), counts.pop()
    if counts or not template or not count:
        return None
    names = [f"a{number}" for number in range(1, count + 1)]
    return f"({', '.join(names)}) {filled(template, names)}"


def _names_built(unit: Unit, name: str) -> list[str]:
    """What the converted macros may make where the original ones made `name`."""
    built = set()
    for paste in unit.facts.pastes:
        found = re.fullmatch(re.sub(r"\{\d+\}", r"(\\w*)", paste.pattern), name)
        if found and not paste.pattern.startswith("{"):
            words = dict(zip(arguments_in(paste.pattern), found.groups(), strict=True))
            built.add(
                paste.converted.format(
                    *(words.get(position, "") for position in range(max(words, default=0) + 1))
                )
            )
    is_free_form = any(paste.pattern.startswith("{") for paste in unit.facts.pastes)
    return sorted(built | ({name} if is_free_form or not built else set()))


def _above_declaration(unit: Unit, index: int) -> int:
    """Outside any brackets, and after the headers, which must not see the macro."""
    source = unit.source
    while (outer := source.brackets.enclosing(index)) >= 0 and not _is_namespace(unit, outer):
        index = outer
    return source.line_start(source.scopes.statement_start(index))


def _is_namespace(unit: Unit, opening: int) -> bool:
    source = unit.source
    return source[opening] == "{" and source.scopes.opened_at(opening).kind in (
        "namespace",
        "linkage",
    )

"""The edits that a macro can make in their place."""

from collections.abc import Sequence

from hipify.rewrite.compat import WARP_SIZE, Alias
from hipify.rules.findings import Edit
from hipify.rules.forwarding import forwarded
from hipify.rules.mapping import convert_reference, template_for
from hipify.rules.unit import Unit
from hipify.semantics.references import Reference
from hipify.syntax.brackets import NONE
from hipify.syntax.encoding import as_bytes_text
from hipify.syntax.source import Source
from hipify.tables.templates import filled

_CAST = "(const void *)"
# The C++ library uses these for its own variables.
_TAKEN = frozenset({"__all", "__any", "__assume"})


def aliased_edits(unit: Unit, edits: list[Edit], refused: Sequence[Alias]) -> dict[Edit, Alias]:
    wanted, found = set(edits), dict[Edit, Alias]()
    casts = {edit[:2]: edit for edit in edits if edit.pieces == (_CAST, edit[:2], "")}
    for reference in unit.references:
        if _is_plain_use(unit, reference) and (alias := _alias(unit, reference)):
            made = [edit for edit in convert_reference(unit, reference) if isinstance(edit, Edit)]
            if casting := _casting_alias(unit, reference, casts):
                alias, made = casting[0], [*made, casting[1]]
            found |= {edit: alias for edit in made if edit in wanted and alias not in refused}
    return found


def _casting_alias(
    unit: Unit, reference: Reference, casts: dict[tuple[int, int], Edit]
) -> tuple[Alias, Edit] | None:
    """A macro that also casts a kernel, whose template arguments may have commas."""
    source, (_, last, row) = unit.source, reference
    if not (casts and row.is_rename and source.after(last) == "("):
        return None
    names: list[str] = []
    for argument in source.brackets.arguments(last + 1) or ():
        if argument and (cast := casts.get(unit.span(argument.start, argument.stop - 1))):
            passed = ", ".join([*names, f"{_CAST}__VA_ARGS__"])
            rest = f"({', '.join([*names, '...'])}) {row.to}({passed})"
            return Alias(row.name, rest, is_device_code=False), cast
        if not _is_one_for_a_macro(source, argument):
            break
        names.append(f"a{len(names) + 1}")
    return None


def _is_plain_use(unit: Unit, reference: Reference) -> bool:
    source, (first, _, row) = unit.source, reference
    directive = source.directive_at(first)
    is_in_code = directive is None or (directive.name == "define" and first > directive.first + 2)
    # Where AMD takes an older branch than NVIDIA, a later run would take its code for HIP.
    branches = source.conditionals.branches_around(first)
    is_fallback = any(branch.chain[0] in unit.regions.lowered for branch in branches)
    is_name = source[first] == row.name and row.kind != "versions" and row.name not in _TAKEN
    return is_name and is_in_code and not is_fallback


def _alias(unit: Unit, reference: Reference) -> Alias | None:
    source, (_, last, row) = unit.source, reference
    if row.name == WARP_SIZE.name and unit.settings.warp == "cuda":
        return WARP_SIZE
    is_device_code = row.kind == "device"
    is_called = row.calls and source.after(last) == "("
    arguments = source.brackets.arguments(last + 1) if is_called else None
    template = None if arguments is None else template_for(unit, row, last + 1, arguments)
    if template is None and forwarded(unit, reference):
        return None
    if arguments is None or template is None:
        rest = as_bytes_text(f" {row.to}".rstrip())
        return None if row.to is None else Alias(row.name, rest, is_device_code)
    if not all(_is_one_for_a_macro(source, argument) for argument in arguments):
        return None
    names = [f"a{number}" for number in range(1, len(arguments) + 1)]
    rest = f"({', '.join(names)}) {as_bytes_text(filled(template, names))}"
    return Alias(row.name, rest, is_device_code)


def _is_one_for_a_macro(source: Source, argument: range) -> bool:
    """Only parentheses hide a comma from the preprocessor."""
    index = argument.start
    while index < argument.stop:
        if source[index] in (",", "__VA_ARGS__", "..."):
            return False
        closing = source.brackets.partner(index) if source[index] == "(" else NONE
        index = max(index, closing) + 1
    return True

"""A call whose HIP form depends on arguments that cannot be seen goes through overloads.

They are written out from the row's templates, above the code that needs them. A parameter pack gets
function templates. A macro's arguments get macros, which serve C too and keep `0` a null pointer.
"""

from collections.abc import Iterator

from hipify.rules.findings import Finding, Fix, Need
from hipify.rules.unit import Unit
from hipify.semantics.references import Reference
from hipify.syntax.encoding import as_bytes_text
from hipify.syntax.macros import definition
from hipify.syntax.places import is_at_file_scope
from hipify.syntax.source import Source
from hipify.syntax.statements import outermost_bracket
from hipify.tables import Row
from hipify.tables.templates import PLACEHOLDER, arguments_needed, filled


def hides_arguments(source: Source, argument: range) -> bool:
    """Whether one item of a call stands for any number: `rest...` or `__VA_ARGS__`."""
    return _is_pack(source, argument) or _holds_macro_arguments(source, argument)


def _is_pack(source: Source, argument: range) -> bool:
    return bool(argument) and source[argument[-1]] == "..."


def _holds_macro_arguments(source: Source, argument: range) -> bool:
    directive = source.directive_at(argument.start)
    if directive is None or directive.name != "define":
        return False
    parameters = definition(source, directive).parameters or []
    if parameters[-1:] != ["..."]:
        return False
    # GNU C also lets them have a name, as in `#define CALL(rest...)`.
    dots = source.tokens.index("...", directive.first)
    name = source[dots - 1] if source[dots - 1].isidentifier() else "__VA_ARGS__"
    index = argument.start
    while index < argument.stop and source[index] not in (name, "__VA_OPT__"):
        index = max(index, source.brackets.partner(index) if source[index] == "(" else 0) + 1
    return index < argument.stop


def forwarded(unit: Unit, reference: Reference) -> Finding | None:
    """None unless the reference is called with arguments that cannot be seen."""
    source, (first, last, row) = unit.source, reference
    if not row.calls or row.unsupported:
        return None
    is_called = source.after(last) == "("
    calls = [(source, last)] if is_called else unit.macro_arguments.calls_of(first, last)
    arguments = [
        (text, item) for text, at in calls for item in text.brackets.arguments(at + 1) or ()
    ]
    directive = source.directive_at(first)
    place = directive.first if directive else _above_statement(source, first)
    name = row.name.replace("::", "_").strip("_")
    if any(_is_pack(*argument) for argument in arguments):
        if directive and not is_at_file_scope(source, directive):
            return None
        name = f"hipify_{name}"
        lines, needs = _functions(name, row), []
    elif any(_holds_macro_arguments(*argument) for argument in arguments) or (
        calls and not is_called
    ):
        name = f"HIPIFY_CALL_{name}"
        lines, needs = _macros(name, row), [Need("by_count.h", place)]
    else:
        return None
    if row.support:
        needs.append(Need(row.support, place, is_device_code=row.kind == "device"))
    written = unit.insert_lines(source.line_start(place), *map(as_bytes_text, lines))
    return Fix((written, unit.replace(first, last, name), *needs))


def _above_statement(source: Source, index: int) -> int:
    return source.scopes.statement_start(outermost_bracket(source, index))


def _forms(row: Row) -> Iterator[tuple[list[str], bool, str]]:
    """Each form's leading parameters, whether any more may follow, and its template."""
    for count, template in row.calls.items():
        if count != "any":
            yield _names(int(count)), False, template
    if template := row.calls.get("any", f"{row.to}($*)" if row.to else ""):
        rests = (found for found in PLACEHOLDER.finditer(template) if not found[2])
        before_rest = max((int(found[1] or 1) - 1 for found in rests), default=0)
        yield _names(max(before_rest, arguments_needed(template))), True, template


def _names(count: int) -> list[str]:
    return [f"a{number}" for number in range(1, count + 1)]


def _functions(name: str, row: Row) -> list[str]:
    """Guarded, since a header may define the same ones."""
    guard = name.upper() + "_OVERLOADS"
    lines = [f"#ifndef {guard}", f"#define {guard}"]
    for names, has_rest, template in _forms(row):
        types = [f"class {parameter.upper()}" for parameter in names]
        parameters = [f"{parameter.upper()} &&{parameter}" for parameter in names]
        if has_rest:
            types.append("class... Rest")
            parameters.append("Rest &&...rest")
        head = f"template <{', '.join(types)}>" if types else "inline"
        side = "__device__ " if row.kind == "device" else ""
        call = filled(template, [*names, "rest..."] if has_rest else names)
        lines.append(f"{head} {side}auto {name}({', '.join(parameters)}) {{ return {call}; }}")
    return [*lines, "#endif"]


def _macros(name: str, row: Row) -> list[str]:
    lines, otherwise = [], f"{name}_takes_other_arguments"
    for names, has_rest, template in _forms(row):
        if has_rest:
            call = filled(template, [*names, "__VA_ARGS__"])
            lines.append(f"#define {name}_N({', '.join([*names, '...'])}) {call}")
            otherwise = f"{name}_N"
        else:
            call = filled(template, names)
            lines.append(f"#define {name}_{len(names)}({', '.join(names)}) , {call}")
    return [*lines, f"#define {name}(...) HIPIFY_BY_COUNT({name}_, {otherwise}, __VA_ARGS__)"]

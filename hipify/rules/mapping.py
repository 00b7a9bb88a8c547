"""Carrying out one row of the tables at one place in the code."""

from collections.abc import Iterator
from itertools import pairwise

from hipify.diagnostics import Code
from hipify.rules.findings import Edit, Finding, Need, Piece, Problem, Span
from hipify.rules.forwarding import forwarded, hides_arguments
from hipify.rules.unit import Unit
from hipify.semantics.references import Reference
from hipify.syntax.brackets import OPENING
from hipify.syntax.declarators import is_in_using_declaration, qualified_name
from hipify.syntax.encoding import as_bytes_text
from hipify.tables import Row
from hipify.tables.templates import PLACEHOLDER, arguments_needed, slots_of, split_call

NO_EQUIVALENT = Code(
    "HIP101",
    "no-equivalent",
    "error",
    "high",
    "ROCm has nothing that does what this CUDA name or header does, so the line will not build. "
    "The message gives the cause and the nearest way to get the same effect. In a function that "
    "nothing calls, it is a warning.",
)
MAY_DIFFER = Code(
    "HIP102",
    "may-differ",
    "warning",
    "medium",
    "The name has a counterpart that builds, and that does not behave the same in every case. "
    "The message says how it differs. If that cannot affect the program, silence the line.",
)
CALL_NOT_REWRITTEN = Code(
    "HIP103",
    "call-not-rewritten",
    "error",
    "low",
    "The counterpart takes other arguments, so each call has to be rewritten. Here the arguments "
    "cannot be seen (the function's address is taken, or an `#if` lies among them), or their "
    "number fits no known form. Write the call out in full.",
)
NEEDS_NEWER_ROCM = Code(
    "HIP105",
    "needs-newer-rocm",
    "error",
    "low",
    "The counterpart came with a later ROCm than the one that the conversion is for. "
    "Select the release that you build with by `--rocm VERSION`.",
)
SIDE_EFFECT_CHANGED = Code(
    "HIP106",
    "side-effect-changed",
    "warning",
    "low",
    "The rewritten call drops or repeats an argument that assigns or increments something. "
    "Move that side effect into a statement of its own, and convert again.",
)

_SIDE_EFFECTS = frozenset({"++", "--", "=", "+=", "-=", "*=", "/=", "|=", "&="})
_POSTFIX = frozenset({".", "->", "::"})


def convert_reference(unit: Unit, reference: Reference) -> Iterator[Finding]:
    first, last, row = reference
    if is_only_tested(unit, first):
        if row.is_rename:
            yield unit.replace(last, last, row.to or "")
        return
    yield from row_findings(row, first)
    if call := rewritten_call(unit, reference):
        yield from call
    elif overloads := forwarded(unit, reference):
        yield overloads
    elif row.to is not None:
        yield _rename(unit, reference, as_bytes_text(row.to))
    elif row.calls and is_in_using_declaration(unit.source, last):
        yield _without_name(unit, last)  # Each call is rewritten, however it is qualified.
    elif row.calls:
        forms = " or ".join(f"`{form}`" for form in row.calls.values())
        message = (
            f"`{row.name}` needs other arguments, and this use does not show them in a known form"
        )
        yield Problem(CALL_NOT_REWRITTEN, first, message, f"Write it as {forms}")


def _without_name(unit: Unit, index: int) -> Edit:
    """Take a name out of a using-declaration."""
    source, first = unit.source, qualified_name(unit.source, index).start
    if source[index + 1] == ",":
        return unit.remove(first, index + 1)
    return unit.remove(first - 1, index + 1 if source[first - 1] == "using" else index)


def rewritten_call(unit: Unit, reference: Reference) -> list[Finding]:
    """Empty unless the reference is called, and one of its row's templates fits the arguments."""
    source, (_, last, row) = unit.source, reference
    is_called = row.calls and source.after(last) == "("
    arguments = source.brackets.arguments(last + 1) if is_called else None
    if arguments is None or (template := template_for(unit, row, last + 1, arguments)) is None:
        return []
    call = _call(unit, reference, as_bytes_text(template), arguments)
    return [call, *_changed_side_effects(unit, template, arguments)]


def row_findings(row: Row, index: int) -> Iterator[Finding]:
    """The problems and the headers that come with any use of a row."""
    if row.unsupported:
        code = NEEDS_NEWER_ROCM if row.since else NO_EQUIVALENT
        yield Problem(code, index, f"`{row.name}` cannot be ported: {row.unsupported}", row.instead)
    if row.warning:
        yield Problem(MAY_DIFFER, index, f"`{row.name}`: {row.warning}", row.instead)
    if row.support:
        yield Need(row.support, index, is_device_code=row.kind == "device")
    if row.include:
        yield Need(row.include, index, is_support=False, is_device_code=row.kind == "device")


def is_only_tested(unit: Unit, index: int) -> bool:
    source = unit.source
    asks = ("defined", "ifdef", "ifndef", "elifdef", "elifndef", "undef")
    is_asked = source[index - 1] in asks or (
        source[index - 1] == "(" and source[index - 2] == "defined"
    )
    return is_asked and source.directive_at(index) is not None


def _rename(unit: Unit, reference: Reference, target: str) -> Edit:
    first, last, row = reference
    if not target:
        return unit.remove(first, last)
    qualifier, _, name = target.rpartition("::")
    if qualifier and qualifier == row.name.rpartition("::")[0]:
        return unit.replace(last, last, name)
    return unit.replace(first, last, target)


def template_for(unit: Unit, row: Row, opening: int, arguments: list[range]) -> str | None:
    source = unit.source
    tokens = source.tokens[opening : source.brackets.partner(opening)]
    has_directive = "#" in tokens and source.directive_at(opening) is None
    if has_directive or not all(arguments):
        return None
    if any(hides_arguments(source, argument) for argument in arguments):
        only = next(iter(row.calls.values())) if len(row.calls) == 1 and row.to is None else "$1"
        slots = (found[0] for found in PLACEHOLDER.finditer(only))
        return only if set(slots) <= {"$*"} else None
    template = row.calls.get(str(len(arguments)), row.calls.get("any"))
    return (
        template if template is not None and arguments_needed(template) <= len(arguments) else None
    )


def _call(unit: Unit, reference: Reference, template: str, arguments: list[range]) -> Edit:
    source = unit.source
    closing = source.brackets.partner(reference.last + 1)
    call = split_call(template)
    if call is None:
        return unit.replace(reference.first, closing, *_filled(unit, template, arguments))
    slots = [slot for text in call[1] for slot in _one_per_argument(text, len(arguments))]
    if not arguments:
        return unit.replace(reference.first, closing, f"{call[0]}({', '.join(slots)})")
    # The original separators stay, and with them the line breaks and the comments.
    edges = [unit.span(argument.start, argument.stop - 1) for argument in arguments]
    separators = [Span(left.end, right.start) for left, right in pairwise(edges)]
    pieces: list[Piece] = [call[0], Span(source.ends[reference.last], edges[0].start)]
    for number, slot in enumerate(slots):
        if number:
            pieces.append(separators[number - 1] if number <= len(separators) else ", ")
        pieces += _filled(unit, slot, arguments)
    pieces += (
        f" {comment}"
        for gap in separators[max(len(slots) - 1, 0) :]
        for comment in _comments(unit, gap)
    )
    return unit.replace(
        reference.first, closing, *pieces, Span(edges[-1].end, source.ends[closing])
    )


def _comments(unit: Unit, gap: Span) -> list[str]:
    text = unit.source.text[gap.start : gap.end].replace(",", "", 1).strip(" \t\r\n\\")
    return [text + (unit.source.newline if "//" in text else "")] if text else []


def _one_per_argument(slot: str, count: int) -> list[str]:
    rest = PLACEHOLDER.fullmatch(slot)
    if rest is None or rest[2]:
        return [slot]
    return [f"${number}" for number in range(int(rest[1] or 1), count + 1)]


def _filled(unit: Unit, template: str, arguments: list[range]) -> Iterator[Piece]:
    slots, end = slots_of(template, len(arguments))
    for slot in slots:
        yield slot.before
        if chosen := [arguments[number] for number in slot.arguments]:
            span = unit.span(chosen[0].start, chosen[-1].stop - 1)
            stands_alone = slot.opens_item and slot.closes_item
            if stands_alone or _is_tight(unit, chosen[0], allow_prefix=slot.closes_item):
                yield span
            else:
                yield from ("(", span, ")")
    yield end


def _is_tight(unit: Unit, argument: range, allow_prefix: bool) -> bool:
    """Whether a cast or an operator next to the argument applies to all of it."""
    source = unit.source
    index = argument.start + (allow_prefix and source[argument.start] in ("&", "*"))
    if source.directive_at(index) and source[index] != "(":
        return False  # It may be a macro's parameter.
    index = max(index, source.brackets.partner(index)) + 1
    while index < argument.stop:
        if source[index] in OPENING:
            index = max(index, source.brackets.partner(index)) + 1
        elif source[index] in _POSTFIX:
            index += 2
        else:
            return False
    return True


def _changed_side_effects(unit: Unit, template: str, arguments: list[range]) -> Iterator[Problem]:
    slots = (
        slot
        for found in PLACEHOLDER.finditer(template)
        for slot in _one_per_argument(found[0], len(arguments))
    )
    used = list(slots)
    for number, argument in enumerate(arguments, 1):
        count = used.count(f"${number}")
        if count != 1 and not _SIDE_EFFECTS.isdisjoint(
            unit.source.tokens[argument.start : argument.stop]
        ):
            message = f"the converted call evaluates this argument {count} times"
            yield Problem(
                SIDE_EFFECT_CHANGED, argument.start, message, "Move its side effect out of the call"
            )

"""The C++ text that takes the place of an asm statement."""

from collections.abc import Iterator

from hipify.ptx import NAMESPACE, PREFIX
from hipify.ptx.translation import PLACEHOLDER, Translation
from hipify.rules.findings import Edit, Piece, Span
from hipify.rules.kernel._shared_registers import stands_in_block
from hipify.rules.questions import is_in_macro_argument
from hipify.rules.unit import Unit
from hipify.syntax.assembly import Assembly

_LONGEST_ONE_LINER = 100


def replacement(
    unit: Unit, statement: Assembly, translation: Translation, lines: list[str]
) -> Edit:
    """`lines` are the translation's statements, with the carry flag filled in."""
    declarations = "; ".join(translation.lasting_declarations)
    if not lines and not statement.operands:
        return _without_code(unit, statement, declarations)
    pieces = list(_expression(unit, statement, lines, translation.uses_lasting_registers))
    # Only parentheses hide a comma from a macro, and a macro's body may be passed to another.
    first = statement.first
    may_be_argument = unit.source.directive_at(first) or is_in_macro_argument(unit, first)
    if may_be_argument and _has_bare_comma(pieces):
        pieces = ["(", *pieces, ")"]
    if declarations:
        pieces.insert(0, f"{declarations}; ")
    return unit.replace(first, statement.last, *pieces)


def _without_code(unit: Unit, statement: Assembly, declarations: str) -> Edit:
    source, first, last = unit.source, statement.first, statement.last
    if declarations or not stands_in_block(source, statement):
        return unit.replace(first, last, declarations or "(void)0")
    start, end = source.line_start(first), source.line_end(source.starts[first])
    has_own_line = source.position(start)[1] == 1 and not source.directive_at(first)
    if has_own_line and not source.text[source.ends[last + 1] : end].strip():
        return Edit(start, max(end, source.ends[last + 1]), ())
    return unit.remove(first, last + 1)


def _expression(
    unit: Unit, statement: Assembly, lines: list[str], captures: bool
) -> Iterator[Piece]:
    operands = [
        unit.span(operand.opening + 1, operand.closing - 1) for operand in statement.operands
    ]
    parts = PLACEHOLDER.split(lines[0]) if len(lines) == 1 else []
    is_expression = bool(parts) and not parts[0].startswith("if (") and not parts[-1].endswith(":")
    if is_expression and sorted(map(int, parts[1::2])) == list(range(len(operands))):
        return _in_place(unit, statement, parts)
    lines = [PLACEHOLDER.sub(rf"{PREFIX}\1", line) for line in lines]
    return _as_lambda(unit, statement, "[&]" if captures else "[]", lines, operands)


def _has_bare_comma(pieces: list[Piece]) -> bool:
    depth = 0
    for character in "".join(piece for piece in pieces if isinstance(piece, str)):
        depth += (character == "(") - (character == ")")
        if character == "," and depth == 0:
            return True
    return False


def _in_place(unit: Unit, statement: Assembly, parts: list[str]) -> Iterator[Piece]:
    yield parts[0]
    for before, number, after in zip(parts[::2], parts[1::2], parts[2::2], strict=False):
        operand = statement.operands[int(number)]
        words = unit.source.tokens[operand.opening + 1 : operand.closing]
        is_argument = before.endswith(("(", ", ")) and after.startswith((")", ","))
        is_side = (not before and after.startswith(" = ")) or (before == " = " and not after)
        is_whole = (is_argument or (is_side and "?" not in words)) and "," not in words
        keeps_parentheses = not is_whole and (
            len(words) > 1 or unit.source.directive_at(operand.opening)
        )
        inset = 0 if keeps_parentheses else 1
        yield unit.span(operand.opening + inset, operand.closing - inset)
        yield after


def _as_lambda(
    unit: Unit, statement: Assembly, capture: str, lines: list[str], operands: list[Span]
) -> Iterator[Piece]:
    source = unit.source
    parameters = ", ".join(
        f"auto {'&' if operand.is_output else ''}{PREFIX}{number}"
        for number, operand in enumerate(statement.operands)
    )
    body = [f"{line};" for line in lines]
    if sum(map(len, body)) <= _LONGEST_ONE_LINER:
        yield f"{capture}({parameters}) {{ {' '.join(body)} }}("
    else:
        if len(body) > 1 and any(NAMESPACE in text for text in body):
            shortened = (text.replace(NAMESPACE, "ptx::") for text in body)
            body = ["namespace ptx = hipify::ptx;", *shortened]
        line, _ = source.position(source.starts[statement.first])
        before = source.text[source.line_starts[line - 1] : source.starts[statement.first]]
        indent = before[: len(before) - len(before.lstrip(" \t"))]
        newline = (" \\" if source.directive_at(statement.first) else "") + source.newline + indent
        indented = "".join(f"{newline}  {text}" for text in body)
        yield f"{capture}({parameters}) {{{indented}{newline}}}("
    for number, operand in enumerate(operands):
        yield from (", " if number else "", operand)
    yield ")"

"""Inline PTX becomes C++ that computes the same thing.

Each instruction is looked up in `mappings/ptx/`. One that has no row is an error that names it.

    asm("mov.u32 %0, %%laneid;" : "=r"(lane));          lane = hipify::lane_id();
    asm("bfe.u32 %0, %1, 8, 4;" : "=r"(x) : "r"(y));    x = hipify::ptx::bfe<unsigned>(y, 8, 4);

Several instructions become a lambda that is called at once. Each operand is then still evaluated
once, and the inputs are read before any output is written. Assembly for the host or for AMD GPUs
stays as it is.
"""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from hipify.diagnostics import Code
from hipify.rules import rule
from hipify.rules.findings import Edit, Finding, Need, Piece, Problem, Span
from hipify.rules.kernel._kernel_code import is_in_device_function, sees_nvcc
from hipify.rules.unit import Unit
from hipify.syntax.assembly import KEYWORDS, Assembly, find_assembly
from hipify.syntax.macros import definition

if TYPE_CHECKING:
    from hipify.ptx.translation import Translation

UNTRANSLATED_PTX = Code(
    "HIP310",
    "untranslated-ptx",
    "error",
    "high",
    "AMD GPUs do not run PTX, and this asm statement holds something that the PTX table cannot "
    "turn into C++: an instruction or register with no counterpart, text that macros put "
    "together, or a block that spans several statements. The statement is left as it is. Write it "
    "in C++, or give it an `#ifdef __HIP_PLATFORM_AMD__` branch.",
)

_WAY_OUT = "Write it in C++, or give it an #ifdef __HIP_PLATFORM_AMD__ branch"
_NVIDIA_ONLY_CONSTRAINT = r'"([=+]?)[fdhl]"'
_PREFIX = "ptx_"
_NAMESPACE = "hipify::ptx::"
_LONGEST_ONE_LINER = 100


class _Translated(NamedTuple):
    statement: Assembly
    translation: "Translation"


@rule(words=KEYWORDS)
def inline_ptx(unit: Unit) -> Iterator[Finding]:
    from hipify.ptx.syntax import PtxError, is_ptx

    translated = []
    for statement in find_assembly(unit.source):
        if not statement.text.strip() and statement.is_literal:
            yield from _optimisation_barrier(unit, statement)
        elif is_ptx(statement.text):
            try:
                translated.append(_Translated(statement, _translate(statement)))
            except PtxError as error:
                # Some processors' assembly looks like PTX, but only nvcc's files can hold that.
                if sees_nvcc(unit):
                    way_out = error.way_out or _WAY_OUT
                    yield Problem(UNTRANSLATED_PTX, statement.first, str(error), way_out)
    chains_span_statements = any(translation.takes_carry for _, translation in translated)
    for statement, translation in translated:
        shares_carry = chains_span_statements or translation.leaves_carry
        yield _rewrite(unit, statement, translation, shares_carry)
        yield from _free_macro_parameters(unit, statement, translation)
        for header in _outermost(translation.support):
            yield Need(header, statement.first, is_device_code=True)


def _translate(statement: Assembly) -> "Translation":
    from hipify.ptx.syntax import PtxError, parse
    from hipify.ptx.translation import translate

    if not statement.is_literal:
        name = re.search(r"[\w.:]+", statement.text)
        raise PtxError(
            f"PTX instruction '{name[0] if name else ''}' is put together by the preprocessor",
            "Write its text and its operands out in full",
        )
    constraints = [operand.constraint for operand in statement.operands]
    return translate(parse(statement.text), constraints, _PREFIX)


def _free_macro_parameters(
    unit: Unit, statement: Assembly, translation: "Translation"
) -> Iterator[Edit]:
    """A parameter such as `address` would also replace that word in the translation."""
    source = unit.source
    directive = source.directive_at(statement.first)
    if directive is None or directive.name != "define":
        return
    words = set(re.findall(r"\w+", " ".join(translation.statements)))
    taken = words.intersection(definition(source, directive).parameters or ())
    for index in directive.operands[1:]:
        if (name := source[index]) in taken:
            while name in source.words:
                name += "_"
            yield unit.replace(index, index, name)


def _outermost(headers: frozenset[str]) -> list[str]:
    is_included_by_another = not headers.isdisjoint({"ptx_integer.h", "ptx_real.h", "ptx_memory.h"})
    return sorted(headers - {"ptx.h"} if is_included_by_another else headers)


def _optimisation_barrier(unit: Unit, statement: Assembly) -> Iterator[Edit]:
    """`asm("" : "+f"(x))` pins a value in a register, which AMD's assembler calls "v"."""
    if is_in_device_function(unit.source, statement.first):
        for operand in statement.operands:
            index = operand.opening - 1
            if found := re.fullmatch(_NVIDIA_ONLY_CONSTRAINT, unit.source[index]):
                yield unit.replace(index, index, f'"{found[1]}v"')


def _rewrite(
    unit: Unit, statement: Assembly, translation: "Translation", shares_carry: bool
) -> Edit:
    from hipify.ptx.translation import CARRY, PLACEHOLDER

    carry = "hipify::ptx::carry_flag()" if shares_carry else f"{_PREFIX}carry"
    lines = [line.replace(CARRY, carry) for line in translation.statements]
    if not shares_carry and lines != translation.statements:
        lines.insert(0, f"bool {carry}")
    operands = [unit.span(each.opening + 1, each.closing - 1) for each in statement.operands]
    parts = PLACEHOLDER.split(lines[0]) if len(lines) == 1 else []
    is_expression = bool(parts) and not parts[0].startswith("if (") and not parts[-1].endswith(":")
    if is_expression and sorted(map(int, parts[1::2])) == list(range(len(operands))):
        return unit.replace(statement.first, statement.last, *_in_place(unit, statement, parts))
    lines = [PLACEHOLDER.sub(rf"{_PREFIX}\1", line) for line in lines]
    return unit.replace(
        statement.first, statement.last, *_as_lambda(unit, statement, lines, operands)
    )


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
    unit: Unit, statement: Assembly, lines: list[str], operands: list[Span]
) -> Iterator[Piece]:
    source = unit.source
    parameters = ", ".join(
        f"auto {'&' if operand.is_output else ''}{_PREFIX}{number}"
        for number, operand in enumerate(statement.operands)
    )
    body = [f"{line};" for line in lines]
    if sum(map(len, body)) <= _LONGEST_ONE_LINER:
        yield f"[]({parameters}) {{ {' '.join(body)} }}("
    else:
        if len(body) > 1 and any(_NAMESPACE in text for text in body):
            shortened = (text.replace(_NAMESPACE, "ptx::") for text in body)
            body = ["namespace ptx = hipify::ptx;", *shortened]
        line, _ = source.position(source.starts[statement.first])
        before = source.text[source.line_starts[line - 1] : source.starts[statement.first]]
        indent = before[: len(before) - len(before.lstrip(" \t"))]
        newline = (" \\" if source.directive_at(statement.first) else "") + source.newline + indent
        yield f"[]({parameters}) {{{''.join(f'{newline}  {text}' for text in body)}{newline}}}("
    for number, operand in enumerate(operands):
        yield from (", " if number else "", operand)
    yield ")"

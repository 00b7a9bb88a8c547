"""Inline PTX becomes C++ that computes the same thing.

Each instruction is looked up in `mappings/ptx/`. One that has no row is an error that names it.

    asm("mov.u32 %0, %%laneid;" : "=r"(lane));          lane = hipify::lane_id();
    asm("bfe.u32 %0, %1, 8, 4;" : "=r"(x) : "r"(y));    x = hipify::ptx::bfe<unsigned>(y, 8, 4);

Several instructions become a lambda that is called at once. Each operand is then still evaluated
once, and the inputs are read before any output is written. Assembly for the host or for AMD GPUs
stays as it is. A register that one statement declares and later ones use becomes a variable.

Where a macro's arguments go into the text, the macro keeps building that text. It then chooses
among translations that are added before its uses, one for each text that they make.
"""

import json
import re
import zlib
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from hipify.diagnostics import Code
from hipify.ptx import NAMESPACE, PREFIX
from hipify.rules import rule
from hipify.rules.findings import Edit, Finding, Need, Piece, Problem
from hipify.rules.kernel._kernel_code import (
    KERNEL_CODE,
    sees_nvcc,
    sources_in_view,
)
from hipify.rules.questions import Side, side_of
from hipify.rules.unit import Unit
from hipify.syntax.assembly import KEYWORDS, Assembly
from hipify.syntax.bodies import macro_bodies
from hipify.syntax.brackets import NONE
from hipify.syntax.macros import definition
from hipify.syntax.statements import outermost_bracket

if TYPE_CHECKING:
    from hipify.ptx.translation import Surroundings, Translation

UNTRANSLATED_PTX = Code(
    "HIP310",
    "untranslated-ptx",
    "error",
    "high",
    "AMD GPUs do not run PTX, and this asm statement holds something that the PTX table cannot "
    "turn into C++: an instruction or register with no counterpart, text from a macro that cannot "
    "be found, a jump to another statement, or a register from outside its C++ block. The "
    "statement is left as it is. Write it in C++, give it an `#ifdef __HIP_PLATFORM_AMD__` branch, "
    "or add the instruction to a table.",
)

_WAY_OUT = "Write it in C++, or give it an #ifdef __HIP_PLATFORM_AMD__ branch"
_NVIDIA_ONLY_CONSTRAINT = r'"([=+]?)[fdhl]"'


class _Translated(NamedTuple):
    # The token that leads to the statement, if the preprocessor makes that.
    use: int | None
    statement: Assembly
    translation: "Translation"


@rule(words=KEYWORDS, mentions=KERNEL_CODE)
def inline_ptx(unit: Unit) -> Iterator[Finding]:
    if not unit.sees(KEYWORDS):
        return
    from hipify.rules.kernel._assembled_ptx import Assembled, assembly_in

    source, assembled = unit.source, Assembled(unit)
    statements: list[tuple[int | None, Assembly]] = []
    for statement in assembly_in(unit, source):
        if not statement.text.strip() and statement.is_literal:
            yield from _optimisation_barrier(unit, statement)
        elif sees_nvcc(unit) and assembled.varies(source, statement):
            yield from _choose_by_text(unit, statement)
        elif (
            not statement.is_literal
            and statement.has_known_operands
            and (texts := assembled.texts(source, statement))
        ):
            statements.append((None, statement._replace(text=texts[0], is_literal=True)))
        else:
            statements.append((None, statement))
    statements += assembled.uses() if sees_nvcc(unit) else ()
    yield from _translations(unit, statements)


def _translations(unit: Unit, statements: list[tuple[int | None, Assembly]]) -> Iterator[Finding]:
    from hipify.ptx.syntax import PtxError, is_only_braces, is_ptx
    from hipify.ptx.translation import Surroundings
    from hipify.rules.kernel._shared_registers import SharedRegisters

    written = [statement for use, statement in statements if use is None]
    registers = SharedRegisters(unit.source, written)
    has_ptx = any(is_ptx(statement.text) for statement in written)
    translated = []
    for use, statement in statements:
        if not (is_ptx(statement.text) or (has_ptx and is_only_braces(statement.text))):
            continue
        try:
            surroundings = registers.around(statement) if use is None else Surroundings()
            translation = _translate(unit, statement, surroundings)
            translated.append(_Translated(use, statement, translation))
            if use is None:
                registers.record(statement, translation)
        except PtxError as error:
            # Some processors' assembly looks like PTX, but only nvcc's files can hold that.
            if sees_nvcc(unit):
                place = statement.first if use is None else use
                yield Problem(UNTRANSLATED_PTX, place, str(error), error.way_out or _WAY_OUT)
    yield from _apply(unit, translated)


def _apply(unit: Unit, translated: list[_Translated]) -> Iterator[Finding]:
    from hipify.rules.kernel._ptx_text import replacement

    chains_span_statements = any(translation.translation.takes_carry for translation in translated)
    definitions: dict[int, dict[str, list[str]]] = {}
    for use, statement, translation in translated:
        lines = _with_carry(translation, chains_span_statements or translation.leaves_carry)
        headers = _outermost(translation.support)
        if use is None:
            place = statement.first
            yield replacement(unit, statement, translation, lines)
            yield from _free_macro_parameters(unit, statement, translation)
        else:
            place = _outermost_declaration(unit, use)
            if _guard(statement) not in unit.source.words:
                definitions.setdefault(place, {})[_key(statement)] = _definition(statement, lines)
            headers.append("ptx_text.h")
        yield from (Need(header, place, is_device_code=True) for header in headers)
        yield from (Need(name, place, is_support=False) for name in sorted(translation.includes))
    for place, by_key in definitions.items():
        lines = [line for same_key in by_key.values() for line in same_key]
        yield unit.insert_lines(unit.source.starts[place], *lines, "")


def _translate(unit: Unit, statement: Assembly, surroundings: "Surroundings") -> "Translation":
    from hipify.ptx.syntax import PtxError, parse
    from hipify.ptx.table import ptx_table
    from hipify.ptx.translation import translate

    if not statement.is_literal:
        name = re.search(r"[\w.:]+", statement.text)
        raise PtxError(
            f"the preprocessor puts PTX instruction '{name[0] if name else ''}' together from"
            " macros that cannot be followed",
            "Write its text and its operands out in full",
        )
    constraints = [operand.constraint for operand in statement.operands]
    table = ptx_table(unit.tables.ptx)
    return translate(parse(statement.text), constraints, table, surroundings)


def _constraints(statement: Assembly) -> str:
    return ",".join(operand.constraint for operand in statement.operands)


def _key(statement: Assembly) -> str:
    return json.dumps(
        f"{' '.join(statement.text.split())} {_constraints(statement)}", ensure_ascii=False
    )


def _choose_by_text(unit: Unit, statement: Assembly) -> Iterator[Finding]:
    text = unit.span(statement.template.start, statement.template.stop - 1)
    operands = [
        piece
        for operand in statement.operands
        for piece in (", ", unit.span(operand.opening + 1, operand.closing - 1))
    ]
    head = f"{NAMESPACE}Statement<{NAMESPACE}key("
    yield unit.replace(
        statement.first,
        statement.last,
        head,
        text,
        *_constraints_as_text(unit, statement),
        ")>::run(",
        *operands[1:],
        ")",
    )
    yield Need("ptx_text.h", statement.first, is_device_code=True)


def _constraints_as_text(unit: Unit, statement: Assembly) -> Iterator[Piece]:
    if all(operand.constraint for operand in statement.operands):
        yield f' "{_constraints(statement)}"'
        return
    for number, operand in enumerate(statement.operands):
        yield from (' "," ' if number else " ", unit.span(operand.first, operand.opening - 1))


def _guard(statement: Assembly) -> str:
    return f"HIPIFY_PTX_{zlib.crc32(''.join(_key(statement).split()).encode()):08X}"


def _definition(statement: Assembly, lines: list[str]) -> list[str]:
    """Guarded, since a header may define the same one."""
    from hipify.ptx.translation import PLACEHOLDER

    guard = _guard(statement)
    types = ", ".join(f"class T{number}" for number in range(len(statement.operands)))
    parameters = ", ".join(
        f"T{number} {'&' if operand.is_output else ''}{PREFIX}{number}"
        for number, operand in enumerate(statement.operands)
    )
    return [
        f"#ifndef {guard}",
        f"#define {guard}",
        f"template <> struct {NAMESPACE}Statement<{NAMESPACE}key({_key(statement)})> {{",
        f"  {f'template <{types}> ' if types else ''}__device__ static void run({parameters}) {{",
        *(PLACEHOLDER.sub(rf"{PREFIX}\1", f"    {line};") for line in lines),
        "  }",
        "};",
        "#endif",
    ]


def _outermost_declaration(unit: Unit, index: int) -> int:
    source = unit.source
    index = outermost_bracket(source, index)
    # A macro such as BEGIN_NAMESPACE may have opened a brace that the tokens do not show.
    openers = {
        name
        for seen in sources_in_view(unit)
        for name, body in macro_bodies(seen)
        if (words := seen.tokens[body.start : body.stop]).count("{") > words.count("}")
    }
    uses = (opener for opener in source.find(openers) if not source.directive_at(opener))
    outermost = (use for use in uses if source.brackets.enclosing(use) == NONE)
    return min(source.scopes.statement_start(index), next(outermost, index))


def _with_carry(translation: "Translation", shares_carry: bool) -> list[str]:
    from hipify.ptx.translation import CARRY

    carry = "hipify::ptx::carry_flag()" if shares_carry else f"{PREFIX}carry"
    lines = [line.replace(CARRY, carry) for line in translation.statements]
    return lines if shares_carry or lines == translation.statements else [f"bool {carry}", *lines]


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
    is_included_by_another = not headers.isdisjoint(
        {"ptx_integer.h", "ptx_real.h", "ptx_memory.h", "ptx_video.h"}
    )
    return sorted(headers - {"ptx.h"} if is_included_by_another else headers)


def _optimisation_barrier(unit: Unit, statement: Assembly) -> Iterator[Edit]:
    """`asm("" : "+f"(x))` pins a value in a register, which AMD's assembler calls "v"."""
    if sees_nvcc(unit) and side_of(unit, statement.first) in (Side.DEVICE, Side.BOTH):
        for operand in statement.operands:
            index = operand.opening - 1
            if found := re.fullmatch(_NVIDIA_ONLY_CONSTRAINT, unit.source[index]):
                yield unit.replace(index, index, f'"{found[1]}v"')

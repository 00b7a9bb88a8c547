"""Turning parsed PTX into C++ statements.

Operand `%n` of the asm statement comes out as `@n@`, and the carry flag as `@carry@`; the caller
decides what stands in their place.
"""

import re
from collections import ChainMap
from collections.abc import Iterator, Mapping, Sequence, Set
from itertools import groupby
from string import Template
from typing import NamedTuple

from hipify.ptx import PREFIX
from hipify.ptx.syntax import Brace, Declaration, Instruction, Label, Operand, PtxError, Statement
from hipify.ptx.table import Match, Table

CARRY = "@carry@"
PLACEHOLDER = re.compile(r"@(\d+)@")

# A register's kind says which values C++ can assign to it unchanged. Others are copied as bits.
_INTEGER, _POINTER_OR_INTEGER = "integer", "pointer or integer"
_KIND_OF_CONSTRAINT = {
    **dict.fromkeys("chrn", _INTEGER),
    "l": _POINTER_OR_INTEGER,
    "f": "f32",
    "d": "f64",
}
_HEX_REAL = re.compile(r"(-?)0([fFdD])(\w+)")
_JOIN = "Join the statements into one"
_OUTPUT = 'Give it a "+" constraint'


class Register(NamedTuple):
    code: str
    kind: str
    is_writable: bool = True


# The registers of each open `{ }` of the PTX, from the innermost outwards.
Blocks = tuple[Mapping[str, Register], ...]


class Surroundings(NamedTuple):
    """What an asm statement shares with the others of its function."""

    blocks: Blocks = ({},)
    # The variables that stand for earlier statements' registers, open or not.
    variables: frozenset[str] = frozenset()
    # The words of later statements. A register among them outlives this one.
    later_names: frozenset[str] = frozenset()


class Translation(NamedTuple):
    statements: list[str]
    support: frozenset[str]
    # Whether it reads a carry flag that an earlier statement set, and sets one for a later one.
    takes_carry: bool
    leaves_carry: bool
    includes: frozenset[str]
    # Those of the registers that later statements use. They go before `statements`.
    lasting_declarations: list[str]
    uses_lasting_registers: bool
    blocks: Blocks


def translate(
    program: Sequence[Statement],
    constraints: Sequence[str],
    table: Table,
    surroundings: Surroundings,
) -> Translation:
    """`constraints` are the asm statement's."""
    return _Translator(constraints, table, surroundings).run(program)


def _kind(type_name: str) -> str:
    return _INTEGER if re.fullmatch(r"pred|[bsu]\d+", type_name) else type_name


def _without_selector(operand: Operand) -> tuple[Operand, str]:
    """For `%1.b2`, the register and the selector as a C++ string."""
    found = re.fullmatch(r"(.+)\.([bh][0-7]{1,4})", operand.text)
    return (operand._replace(text=found[1]), f'"{found[2]}"') if found else (operand, '""')


def _items(operand: Operand) -> tuple[Operand, ...]:
    items = operand.parts if operand.kind == "list" else (operand,)
    if len(items).bit_count() != 1:
        raise PtxError(f"a list of {len(items)} does not fit")
    return items


class _Translator:
    def __init__(
        self, constraints: Sequence[str], table: Table, surroundings: Surroundings
    ) -> None:
        self._table = table
        self._surroundings = surroundings
        self._operands = {
            f"%{number}": self._bound(number, constraints) for number in range(len(constraints))
        }
        self._registers = ChainMap(*map(dict, surroundings.blocks))
        # For each variable, its type.
        self._locals: dict[str, str] = {}
        self._used: set[str] = set()
        self._statements: list[str] = []
        self._support: set[str] = set()
        self._includes: set[str] = set()
        self._carry: list[str] = []
        self._opcode = ""

    @staticmethod
    def _bound(number: int, constraints: Sequence[str]) -> Register:
        constraint = constraints[number]
        letter = constraint.lstrip("=+&")
        if letter not in _KIND_OF_CONSTRAINT:
            raise PtxError(f"the PTX operand constraint '{constraint}' has no translation")
        return Register(f"@{number}@", _KIND_OF_CONSTRAINT[letter], letter != constraint)

    def run(self, program: Sequence[Statement]) -> Translation:
        labels = [statement.name for statement in program if isinstance(statement, Label)]
        if len(set(labels)) < len(labels):
            raise PtxError("a PTX label is defined twice")
        for statement in program:
            if isinstance(statement, Brace):
                self._enter_or_leave(statement.opens)
            elif isinstance(statement, Declaration):
                self._declare(statement)
            elif isinstance(statement, Label):
                self._statements.append(f"{PREFIX}label{labels.index(statement.name)}:")
            else:
                self._statements.append(self._guarded(statement, labels))
        blocks = tuple(map(self._lasting, self._registers.maps))
        lasting = {register.code for block in blocks for register in block.values()}
        return Translation(
            [*self._declarations(self._locals.keys() - lasting), *self._statements],
            frozenset(self._support),
            takes_carry=self._carry[:1] == ["reads"],
            leaves_carry=self._carry[-1:] == ["writes"],
            includes=frozenset(self._includes - {""}),
            lasting_declarations=list(self._declarations(lasting)),
            uses_lasting_registers=not self._used.isdisjoint(
                lasting | self._surroundings.variables
            ),
            blocks=blocks,
        )

    def _lasting(self, block: Mapping[str, Register]) -> dict[str, Register]:
        later_names = self._surroundings.later_names
        return {
            name: register
            for name, register in block.items()
            if register.code not in self._locals or name.removeprefix("%") in later_names
        }

    def _declarations(self, variables: Set[str]) -> Iterator[str]:
        wanted = (variable for variable in self._locals if variable in variables)
        for type_name, alike in groupby(wanted, self._locals.__getitem__):
            yield f"{self._table.types[type_name]} {', '.join(f'{name}{{}}' for name in alike)}"

    def _enter_or_leave(self, opens: bool) -> None:
        if opens:
            self._registers = self._registers.new_child()
        elif len(self._registers.maps) > 1:
            self._registers = self._registers.parents

    def _declare(self, declaration: Declaration) -> None:
        if declaration.type not in self._table.types:
            raise PtxError(f"PTX registers of type '.{declaration.type}' have no translation")
        for name in declaration.names:
            variable = PREFIX + re.sub(r"\W", "", name)
            while self._is_taken(variable):
                variable += "_"
            self._locals[variable] = declaration.type
            self._registers[name] = Register(variable, _kind(declaration.type))
        self._support.add("ptx.h")

    def _is_taken(self, variable: str) -> bool:
        is_operand = variable.removeprefix(PREFIX).isdecimal()
        return is_operand or variable in self._locals or variable in self._surroundings.variables

    def _guarded(self, instruction: Instruction, labels: list[str]) -> str:
        if instruction.name in ("bra", "bra.uni") and len(instruction.operands) == 1:
            target = instruction.operands[0].text
            if target not in labels:
                raise PtxError(
                    f"PTX instruction 'bra' leaves its asm statement for '{target}'", _JOIN
                )
            code = f"goto {PREFIX}label{labels.index(target)}"
        else:
            code = self._instruction(instruction)
        if instruction.guard is None:
            return code
        return f"if ({self._value(instruction.guard, 'pred')}) {code}"

    def _instruction(self, instruction: Instruction) -> str:
        match = self._table.match(instruction)
        if match is None:
            advice = self._table.advice.get(instruction.name.partition(".")[0], "")
            raise PtxError(f"PTX instruction '{instruction.name}' has no translation", advice)
        self._opcode = match.row.opcode
        try:
            code = self._matched(match, instruction.operands)
        except PtxError as error:
            message = f"in PTX instruction '{instruction.name}', {error}"
            raise PtxError(message, error.way_out) from None
        self._carry += match.row.carry
        self._support |= {match.row.support, "ptx.h"}
        self._includes.add(match.row.include)
        return code

    def _matched(self, match: Match, operands: tuple[Operand, ...]) -> str:
        row = match.row
        sources = operands[row.result is not None :]
        values = {
            **match.choices,
            **{letter: self._cpp_type(match, letter) for letter in match.types},
            **{
                name: self._source(match, operand, role)
                for name, operand, role in zip("abcd", sources, row.sources, strict=False)
            },
            "carry": CARRY,
        }
        if row.result is None:
            return Template(row.code).substitute(values)
        target, result_type = operands[0], match.types.get(row.result, row.result)
        if result_type == "part":
            target, values["part"] = _without_selector(target)
            result_type = "u32"
        code = Template(row.code).substitute(values)
        if result_type.startswith("{"):
            parts = ", ".join(self._target(part).code for part in _items(target))
            return f"hipify::ptx::unpack<{self._table.types[result_type[1:-1]]}>({code}, {parts})"
        code = self._adjusted(match, code, result_type, is_result=True)
        if target.kind == "pair" and row.second:
            second = Template(row.second).substitute(values)
            first, other = (self._target(part).code for part in target.parts)
            return f"hipify::ptx::write_both({first}, {other}, {code}, bool({second}))"
        if target.kind == "list":
            parts = ", ".join(self._target(part).code for part in target.parts)
            element = self._table.types[self._element(match, target, result_type)]
            if not match.choices.get("vector"):
                code = f"{values['T']}({code})"
            return f"hipify::ptx::unpack<{element}>({code}, {parts})"
        self._require_scalar(match)
        register = self._target(target)
        if self._holds(register, result_type):
            return f"{register.code} = {code}"
        cpp_type = self._table.types[result_type]
        return f"hipify::ptx::write<{cpp_type}>({register.code}, {code})"

    def _holds(self, register: Register, type_name: str) -> bool:
        """Whether plain assignment moves a value of that type into or out of the register."""
        if register.kind == _POINTER_OR_INTEGER and self._opcode not in self._table.take_pointers:
            return _kind(type_name) == _INTEGER
        return register.kind == _kind(type_name)

    def _cpp_type(self, match: Match, letter: str) -> str:
        scalar = self._table.types[match.types[letter]]
        count = match.choices.get("vector")
        return f"hipify::ptx::Vector<{scalar}, {count}>" if count else scalar

    def _source(self, match: Match, operand: Operand, role: str) -> str:
        is_shared = any(modifier.startswith("shared") for modifier in match.modifiers)
        if role in ("address", "global"):
            return self._address(
                operand, "shared_address" if is_shared and role == "address" else "address"
            )
        if role == "offset" and is_shared:
            return self._address(operand, "shared_offset")
        if role == "offset":
            return f"__cvta_generic_to_shared({self._address(operand, 'address')})"
        if role == "part":
            register, selector = _without_selector(operand)
            return f"hipify::ptx::Selected({self._value(register, 'u32')}, {selector})"
        if role.startswith("{"):
            items = ", ".join(self._value(item, role[1:-1]) for item in _items(operand))
            return f"hipify::ptx::list<{self._table.types[role[1:-1]]}>({items})"
        type_name = match.types.get(role, role)
        if operand.kind == "list":
            element = self._element(match, operand, type_name)
            parts = ", ".join(self._value(part, element) for part in operand.parts)
            types = f"{self._cpp_type(match, role)}, {self._table.types[element]}"
            return f"hipify::ptx::pack<{types}>({parts})"
        self._require_scalar(match)
        return self._adjusted(match, self._value(operand, type_name), type_name, is_result=False)

    @staticmethod
    def _require_scalar(match: Match) -> None:
        if match.choices.get("vector"):
            raise PtxError("a vector must be written as a list in braces")

    def _element(self, match: Match, operand: Operand, whole: str) -> str:
        """The type of each item of a list: a vector's element, or an equal share of a word."""
        count = len(operand.parts)
        if match.choices.get("vector") == str(count):
            return whole
        if match.row.opcode in ("mov", "ld", "st") and whole[1:].isdecimal():
            share = f"b{int(whole[1:]) / count:g}"
            if share in self._table.types and not match.choices.get("vector"):
                return share
        raise PtxError(f"a list of {count} does not fit")

    def _adjusted(self, match: Match, code: str, type_name: str, is_result: bool) -> str:
        for name, adjustment in self._table.adjustments.items():
            function = adjustment.result if is_result else adjustment.inputs
            if function and name in match.modifiers and type_name in adjustment.types:
                code = f"{function}<{self._table.types[type_name]}>({code})"
        return code

    def _address(self, operand: Operand, function: str) -> str:
        if operand.kind != "address":
            raise PtxError("an address must be written in square brackets")
        base, *offset = operand.parts
        parts = [self._register(base.text).code, *(self._value(part, "s64") for part in offset)]
        self._support.add("ptx_memory.h")
        return f"hipify::ptx::{function}({', '.join(parts)})"

    def _value(self, operand: Operand, type_name: str) -> str:
        cpp_type = self._table.types[type_name]
        if operand.kind == "number":
            return self._number(operand.text, type_name)
        if operand.kind not in ("name", "not"):
            raise PtxError("an operand must be a register or a number")
        register = self._register(operand.text)
        if operand.kind == "not":
            return f"!{register.code}"
        if self._holds(register, type_name):
            return register.code
        return f"hipify::ptx::read<{cpp_type}>({register.code})"

    def _number(self, text: str, type_name: str) -> str:
        hexadecimal = _HEX_REAL.fullmatch(text)
        if hexadecimal:
            sign, letter, digits = hexadecimal.groups()
            real, suffix = ("float", "u") if letter in "fF" else ("double", "ull")
            text = f"{sign}hipify::ptx::read<{real}>(0x{digits}{suffix})"
        if _kind(type_name) == _INTEGER and (hexadecimal or "." in text):
            real = "float" if type_name[1:] == "32" else "double"
            return f"hipify::ptx::read<{self._table.types[type_name]}>({real}({text}))"
        return text

    def _target(self, operand: Operand) -> Register:
        if operand == Operand("name", "_"):
            return Register("hipify::ptx::Unused()", "unused")
        if operand.kind != "name":
            raise PtxError("the result must go to a register")
        register = self._register(operand.text)
        if not register.is_writable:
            raise PtxError(f"'{operand.text}' is written but is not an output", _OUTPUT)
        return register

    def _register(self, name: str) -> Register:
        if name in self._operands:
            return self._operands[name]
        if name in self._registers:
            self._used.add(self._registers[name].code)
            return self._registers[name]
        if special := self._table.registers.get(name.removeprefix("%")):
            self._support.add(special.support)
            return Register(special.code, _INTEGER, is_writable=False)
        if name.startswith("%") and not name[1:].isdecimal():
            raise PtxError(
                f"register '{name}' has no translation", self._table.advice.get(name, "")
            )
        raise PtxError(f"'{name}' is not declared in this asm statement or its block", _JOIN)

"""The PTX table, and finding the row that fits an instruction."""

import json
from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

from hipify.ptx.syntax import Instruction
from hipify.tables.shipped import shipped_table

_VECTORS = {"v2": "2", "v4": "4"}


class Row(NamedTuple):
    opcode: str
    # Each is a modifier or the name of a choice, and ends in `?` if it may be absent.
    modifiers: tuple[str, ...]
    types: tuple[tuple[str, ...], ...]
    result: str | None
    sources: tuple[str, ...]
    code: str
    second: str | None
    carry: tuple[str, ...]
    support: str
    include: str = ""


class Adjustment(NamedTuple):
    types: list[str]
    inputs: str | None
    result: str


class Register(NamedTuple):
    code: str
    support: str


class Match(NamedTuple):
    row: Row
    # The PTX types that T, S, U, V and W stand for.
    types: dict[str, str]
    modifiers: frozenset[str]
    choices: dict[str, str]


class Table:
    def __init__(self, sections: dict[str, Any], own_rows: Sequence[dict[str, Any]] = ()) -> None:
        self.types: dict[str, str] = sections["types"]
        self._sets: dict[str, list[str]] = sections["sets"]
        self.take_pointers = frozenset(sections["take_pointers"])
        self.choices: dict[str, dict[str, str]] = {**sections["choices"], "vector": _VECTORS}
        self.adjustments = {
            name: Adjustment(_listed(fields["types"]), fields.get("inputs"), fields["result"])
            for name, fields in sections["adjustments"].items()
        }
        self.registers = {
            name: Register(code, support)
            for support, group in sections["registers"].items()
            for name, code in group.items()
        }
        self.rows = [self._row("ptx.h", **fields) for fields in own_rows] + [
            self._row(support, **fields)
            for support, group in sections["instructions"].items()
            for fields in group
        ]
        self.advice: dict[str, str] = {
            name: group["instead"] for group in sections["advice"] for name in group["names"]
        }

    def _row(
        self,
        support: str,
        op: str,
        code: str,
        types: Sequence[str | list[str]] = (),
        operands: str = "",
        second: str | None = None,
        carry: Sequence[str] = (),
        include: str = "",
    ) -> Row:
        opcode, *modifiers = op.split(".")
        result, _, sources = operands.rpartition("=")
        return Row(
            opcode,
            tuple(modifiers),
            tuple(map(self._type_set, types)),
            result.strip() or None,
            tuple(sources.split()),
            code,
            second,
            tuple(carry),
            support,
            include,
        )

    def _type_set(self, names: str | list[str]) -> tuple[str, ...]:
        members = tuple(
            member for name in _listed(names) for member in self._sets.get(name, [name])
        )
        if unknown := set(members) - set(self.types):
            raise ValueError(f"'{min(unknown)}' is neither a PTX type nor a set of them")
        return members

    def match(self, instruction: Instruction) -> Match | None:
        """Modifiers may come in any order, as they may for NVIDIA's assembler; types may not."""
        opcode, *segments = instruction.name.split(".")
        types = [segment for segment in segments if segment in self.types]
        modifiers = frozenset(segments) - set(types)
        for row in self.rows:
            if (
                opcode in self.choices.get(row.opcode, (row.opcode,))
                and len(instruction.operands) == len(row.sources) + (row.result is not None)
                and len(types) == len(row.types)
                and all(name in allowed for name, allowed in zip(types, row.types, strict=True))
                and (choices := self._choose(row, modifiers)) is not None
            ):
                named = dict(zip("TSUV", types, strict=False))
                if row.result == "W":
                    named["W"] = f"{types[0][0]}{2 * int(types[0][1:])}"
                choices[row.opcode] = self.choices.get(row.opcode, {}).get(opcode, opcode)
                return Match(row, named, modifiers, choices)
        return None

    def _choose(self, row: Row, modifiers: frozenset[str]) -> dict[str, str] | None:
        left, chosen = set(modifiers), {}
        for pattern in row.modifiers:
            name = pattern.removesuffix("?")
            options = self.choices.get(name, {name: ""})
            found = next((option for option in options if option in left), None)
            if found is None and name == pattern:
                return None
            left -= {found}
            chosen[name] = options.get(found or "default", "")
        return None if left else chosen


@cache
def ptx_table(own_rows: str = "[]") -> Table:
    """`own_rows` are those of the user's tables, as JSON. They come first."""
    # As text, `0` and `true` stay C++.
    return Table(shipped_table("ptx/instructions.yaml", as_text=True), json.loads(own_rows))


def _listed(names: str | list[str]) -> list[str]:
    return [names] if isinstance(names, str) else names

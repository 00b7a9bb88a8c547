"""The PTX table, and finding the row that fits an instruction."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from hipify.ptx.syntax import Instruction
from hipify.tables.loading import MAPPINGS
from hipify.yamlfile import Node, load_yaml

FORMAT_VERSION = 1

_KEYS = (
    "version",
    "types",
    "sets",
    "take_pointers",
    "choices",
    "adjustments",
    "registers",
    "instructions",
    "advice",
)
_ROW_KEYS = ("op", "types", "operands", "code", "second", "carry")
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


class Adjustment(NamedTuple):
    types: list[str]
    inputs: str | None
    result: str


class Register(NamedTuple):
    code: str
    support: str


class Match(NamedTuple):
    row: Row
    # The PTX types that T, S and W stand for.
    types: dict[str, str]
    modifiers: frozenset[str]
    choices: dict[str, str]


class Table:
    def __init__(self, path: Path) -> None:
        document = load_yaml(path)
        document.require_version(FORMAT_VERSION)
        sections = document.mapping(_KEYS)
        self.types = _texts(sections["types"])
        self._sets = {name: node.texts() for name, node in sections["sets"].mapping().items()}
        self.take_pointers = frozenset(sections["take_pointers"].texts())
        self.choices = {name: _texts(node) for name, node in sections["choices"].mapping().items()}
        self.choices["vector"] = _VECTORS
        self.adjustments = {
            name: _adjustment(node) for name, node in sections["adjustments"].mapping().items()
        }
        self.registers = {
            name: Register(code, support)
            for support, group in sections["registers"].mapping().items()
            for name, code in _texts(group).items()
        }
        self.rows = [
            self._row(node, support)
            for support, group in sections["instructions"].mapping().items()
            for node in group.items()
        ]
        self.advice = {
            name: group["instead"].text()
            for group in (node.mapping(("names", "instead")) for node in sections["advice"].items())
            for name in group["names"].texts()
        }

    def _row(self, node: Node, support: str) -> Row:
        fields = node.mapping(_ROW_KEYS)
        opcode, *modifiers = fields["op"].text().split(".")
        operands = fields["operands"].text() if "operands" in fields else ""
        result, _, sources = operands.rpartition("=")
        types = fields["types"].items() if "types" in fields else []
        return Row(
            opcode,
            tuple(modifiers),
            tuple(self._type_set(item) for item in types),
            result.strip() or None,
            tuple(sources.split()),
            fields["code"].text(),
            fields["second"].text() if "second" in fields else None,
            tuple(fields["carry"].texts()) if "carry" in fields else (),
            support,
        )

    def _type_set(self, node: Node) -> tuple[str, ...]:
        members = tuple(member for name in node.texts() for member in self._sets.get(name, [name]))
        if unknown := set(members) - set(self.types):
            raise node.error(f"'{min(unknown)}' is neither a type nor a set of types")
        return members

    def match(self, instruction: Instruction) -> Match | None:
        """Modifiers may come in any order, as they may for NVIDIA's assembler; types may not."""
        opcode, *segments = instruction.name.split(".")
        types = [segment for segment in segments if segment in self.types]
        modifiers = frozenset(segments) - set(types)
        for row in self.rows:
            if (
                row.opcode == opcode
                and len(instruction.operands) == len(row.sources) + (row.result is not None)
                and len(types) == len(row.types)
                and all(name in allowed for name, allowed in zip(types, row.types, strict=True))
                and (choices := self._choose(row, modifiers)) is not None
            ):
                named = dict(zip("TS", types, strict=False))
                if row.result == "W":
                    named["W"] = f"{types[0][0]}{2 * int(types[0][1:])}"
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
def ptx_table() -> Table:
    return Table(Path(MAPPINGS, "ptx", "instructions.yaml"))


def _texts(node: Node) -> dict[str, str]:
    return {name: value.text() for name, value in node.mapping().items()}


def _adjustment(node: Node) -> Adjustment:
    fields = node.mapping(("types", "inputs", "result"))
    inputs = fields["inputs"].text() if "inputs" in fields else None
    return Adjustment(fields["types"].texts(), inputs, fields["result"].text())

"""Checking the PTX instructions that a user's table adds."""

import re
from string import Template
from typing import Any

from hipify.base.yamlfile import Node
from hipify.tables.shipped import shipped_table

_KEYS = ("op", "types", "operands", "code", "include")
_TYPE_LETTERS = "TSUV"
_SOURCES = "abcd"


def read_instruction(node: Node) -> dict[str, Any]:
    shipped = shipped_table("ptx/instructions.yaml", as_text=True)
    entries = node.mapping(_KEYS)
    if "op" not in entries or "code" not in entries:
        raise node.error("an instruction needs an `op` and a `code`")
    row: dict[str, Any] = {key: entry.text() for key, entry in entries.items() if key != "types"}
    row["types"] = (
        [entry.texts() for entry in entries["types"].items()] if "types" in entries else []
    )
    for name in (name for names in row["types"] for name in names):
        if name not in shipped["types"] and name not in shipped["sets"]:
            raise entries["types"].error(f"'{name}' is neither a PTX type nor a set of them")
    letters = _TYPE_LETTERS[: len(row["types"])]
    result, _, sources = row.get("operands", "").rpartition("=")
    if len(result.split()) > 1 or len(sources.split()) > len(_SOURCES):
        raise entries["operands"].error("expected at most one result, `=`, and four sources")
    for role in (*result.split(), *sources.split()):
        is_address = role == "address" and role != result.strip()
        if (
            not is_address
            and role not in list(letters)
            and re.sub(r"^{(.*)}$", r"\1", role) not in shipped["types"]
        ):
            raise entries["operands"].error(f"'{role}' is neither a PTX type nor one of `types`")
    known = {*letters, *_SOURCES[: len(sources.split())], *row["op"].replace("?", "").split(".")}
    template = Template(row["code"])
    if not template.is_valid() or not known.issuperset(template.get_identifiers()):
        raise entries["code"].error("a `$` here stands for no source, type or modifier")
    return row

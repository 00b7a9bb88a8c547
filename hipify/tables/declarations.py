"""What CUDA's headers declare, as recorded in `mappings/declarations`.

A line's fields are separated by `|`. In `types/` it has one of these forms:

    alias|name|type                 enum|name|member=value|...
    constant|name|type|value        struct|name|field:type|...
    macro|name|body                 union|name|field:type|...
    aligned|name|bytes              header|name|included|...
    from|header

A type within another is called `outer.field`. An anonymous member has no name before its `:`, and a
bit-field has its width after a second one. Only the headers that ROCm lacks have a `header` line.
`from` names the header that declares the types below it.

In `functions/` it is `name|result|parameter|...`, with `=` before an optional parameter. In
`device.txt`, `device` or `both` comes before that, and says where the function runs.
`retired_fields.txt` has `name|field:type|...` for the fields of earlier releases.
"""

import os
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from hipify.base.files import read_bytes
from hipify.tables.shipped import DECLARATIONS

RECORD_FORMS = ("struct", "union")


class Field(NamedTuple):
    name: str
    type: str
    width: str = ""


class Declaration(NamedTuple):
    library: str
    # One of those above, or "function".
    form: str
    name: str
    parts: tuple[str, ...]
    header: str = ""

    @property
    def fields(self) -> list[Field]:
        return [Field(*part.split(":")) for part in self.parts]

    @property
    def enumerators(self) -> dict[str, int]:
        pairs = (part.split("=") for part in self.parts if self.form == "enum")
        return {name: int(value) for name, value in pairs}


def records(path: str) -> Iterator[list[str]]:
    text = read_bytes(os.path.join(DECLARATIONS, path)).decode()
    return (line.split("|") for line in text.splitlines())


def recorded_libraries() -> list[str]:
    names = os.listdir(os.path.join(DECLARATIONS, "types"))
    return sorted(name.removesuffix(".txt") for name in names)


@cache
def types_of(library: str) -> list[Declaration]:
    """With its constants, in the order of the headers."""
    found, header = [], ""
    for form, name, *parts in records(f"types/{library}.txt"):
        if form == "from":
            header = name
        else:
            found.append(Declaration(library, form, name, tuple(parts), header))
    return found


@cache
def functions_of(library: str) -> list[Declaration]:
    lines = records(f"functions/{library}.txt")
    return [Declaration(library, "function", name, tuple(parts)) for name, *parts in lines]


@cache
def declarations() -> dict[str, Declaration]:
    """By each name that they declare, so an enumerator leads to its enumeration."""
    found: dict[str, Declaration] = {}
    for library in recorded_libraries():
        for declaration in (*types_of(library), *functions_of(library)):
            if declaration.form in ("aligned", "header"):
                continue
            for name in filter(None, (declaration.name, *declaration.enumerators)):
                # A definition takes the place of a forward declaration.
                if name not in found or not found[name].parts:
                    found[name] = declaration
    return found

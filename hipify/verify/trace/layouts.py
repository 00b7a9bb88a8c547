"""What the bytes of an element are: numbers, addresses or padding."""

import re
from typing import NamedTuple

# Besides these, a field's kind is one of NumPy's codes, such as "f4" or "i8".
BFLOAT, POINTER, UNKNOWN = "bfloat", "pointer", "unknown"

_BUILT_IN = {
    "float": "f4",
    "double": "f8",
    "__half": "f2",
    "_Float16": "f2",
    "bool": "u1",
    **dict.fromkeys(("__hip_bfloat16", "hip_bfloat16", "__bf16"), BFLOAT),
    "unsigned char": "u1",
    "short": "i2",
    "unsigned short": "u2",
    "int": "i4",
    "unsigned int": "u4",
    "long": "i8",
    "unsigned long": "u8",
    "long long": "i8",
    "unsigned long long": "u8",
}


class Field(NamedTuple):
    name: str  # Such as ".position.x", or empty in a number.
    offset: int
    kind: str
    type_name: str
    mask: int = 0  # The bits of a bit-field within its word.

    @property
    def size(self) -> int:
        return size_of_kind(self.kind)


class RecordLayout(NamedTuple):
    size: int
    fields: tuple[Field, ...]


BYTES = RecordLayout(1, (Field("", 0, UNKNOWN, ""),))


class Pointer(NamedTuple):
    """One that lies `offset` bytes into the variable or parameter with which `name` starts."""

    name: str
    offset: int
    target: RecordLayout
    is_to_constant: bool = False


def size_of_kind(kind: str) -> int:
    return {BFLOAT: 2, POINTER: 8, UNKNOWN: 1}.get(kind) or int(kind[1:])


def built_in_layout(type_name: str) -> RecordLayout | None:
    if type_name not in _BUILT_IN:
        return None
    field = Field("", 0, _BUILT_IN[type_name], type_name)
    return RecordLayout(field.size, (field,))


def pointers_in_signature(demangled: str) -> list[list[Pointer]]:
    """For each parameter of a kernel that has no debug information."""
    while (shorter := re.sub(r"<[^<>]*>", "", demangled)) != demangled:
        demangled = shorter
    listed = re.search(r"\(([^()]+)\)$", demangled)
    pointers = []
    for number, text in enumerate(listed[1].split(", ") if listed else (), 1):
        target = built_in_layout(text.replace(" const", "")[:-1]) or BYTES
        pointer = Pointer(f"parameter {number}", 0, target, " const*" in text)
        pointers.append([pointer] if text.endswith("*") else [])
    return pointers

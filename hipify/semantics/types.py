"""The type of an expression, with aliases, `auto`, references and `const` seen through."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from hipify.semantics.vectors import VECTORS
from hipify.syntax.libclang import CONTINUE, Cursor, FieldVisitor, RawType, clang

if TYPE_CHECKING:
    from hipify.semantics.nodes import Node
    from hipify.semantics.tree import Tree

# What the prelude makes of `CUdeviceptr`. No other type has this width, and it outranks the other
# integers, so a sum or a template argument still shows that it is one.
DEVICE_POINTER = "unsigned _BitInt(65)"
# The same for `cufftHandle`, which is an `int`.
FFT_HANDLE = "_BitInt(33)"
UNKNOWN = "hipify_prelude::Unknown"

_INTEGER_BITS = {
    "char": 8,
    "signed char": 8,
    "short": 16,
    "int": 32,
    "long": 64,
    "long long": 64,
}
_POINTER, _RECORD, _ENUM = 101, 105, 106
_ARRAYS = (112, 114, 115, 116)
# None at all, one that libclang does not describe, an overload set, a dependent type, and `auto`.
_VAGUE = (0, 1, 25, 26, 118)


class Type:
    def __init__(self, tree: Tree, raw: RawType) -> None:
        self._tree = tree
        self._raw = raw
        self.name: str = clang.getTypeSpelling(raw) if raw.kind else ""
        self.is_pointer: bool = raw.kind == _POINTER
        self.is_record: bool = raw.kind == _RECORD
        self.is_enum = raw.kind == _ENUM
        self.is_array = raw.kind in _ARRAYS
        self.is_real = self.name in ("float", "double")
        self.is_unsigned = self.name.startswith("unsigned ")
        # Zero unless it is an integer.
        self.bits = _INTEGER_BITS.get(self.name.removeprefix("unsigned "), 0)
        self.is_number = self.is_real or self.bits > 0 or self.name == "bool"
        self.is_device_pointer = self.name == DEVICE_POINTER

    def __repr__(self) -> str:
        return f"<{self.name}>"

    @cached_property
    def is_known(self) -> bool:
        """False in a template before its instantiation, and where a declaration is missing."""
        is_vague = self._raw.kind in _VAGUE and self.name not in (DEVICE_POINTER, FFT_HANDLE)
        return not (is_vague or "type-parameter" in self.name or UNKNOWN in self.name)

    @property
    def is_scalar(self) -> bool:
        return not (self.is_record or self.is_array) and self.is_known

    @cached_property
    def cuda_name(self) -> str:
        """The name of one of CUDA's structs or enumerations. The program's own types have none."""
        is_cudas = (self.is_record or self.is_enum) and self.declaration.is_from_prelude
        return self.name if is_cudas and self.is_known else ""

    @property
    def vector_size(self) -> int:
        """Zero unless it is a vector that HIP defines as a class, such as `float4`."""
        return int(self.name[-1]) if self.name in VECTORS and self.cuda_name else 0

    @cached_property
    def inner(self) -> Type:
        """What a pointer points to, or an array's element."""
        inner = clang.getArrayElementType if self.is_array else clang.getPointeeType
        return self._tree.type_of(inner(self._raw))

    @property
    def innermost(self) -> Type:
        """The element of an array of any rank."""
        return self.inner.innermost if self.is_array else self

    @property
    def length(self) -> int:
        return int(clang.getArraySize(self._raw))

    @property
    def size(self) -> int:
        """In bytes, and negative if it is unknown."""
        return int(clang.Type_getSizeOf(self._raw))

    @property
    def alignment(self) -> int:
        return int(clang.Type_getAlignOf(self._raw))

    @cached_property
    def declaration(self) -> Node:
        return self._tree.node_of(clang.getTypeDeclaration(self._raw))

    @cached_property
    def fields(self) -> list[Node]:
        found: list[Node] = []

        def visit(field: Cursor, data: object) -> int:
            found.append(self._tree.node_of(field))
            return CONTINUE

        clang.Type_visitFields(self._raw, FieldVisitor(visit), None)
        return found

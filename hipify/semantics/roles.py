"""Whether a name is declared or used at a place.

This parse knows CUDA's keywords alone. The full prelude would take a program's own `cudaExtent`
for CUDA's.
"""

from collections.abc import Sequence
from contextlib import closing

from hipify.semantics import kinds
from hipify.semantics.parser import Parser
from hipify.syntax.lexer import ISOLATED_FLAGS
from hipify.syntax.libclang import clang, file_and_offset
from hipify.syntax.source import Source

_SKIP_INCLUDES = 0x400
_INPUT, _PRELUDE = "/hipify/input.cu", "/hipify/keywords.h"
# The same on every host: for Windows, clang would drop the bodies of templates.
_FLAGS = (
    *ISOLATED_FLAGS,
    "--target=x86_64-unknown-linux-gnu",
    "-ferror-limit=0",
    "-fno-spell-checking",
    "-include",
    _PRELUDE,
)
_KEYWORDS = """
#define __CUDACC__ 1
#define __global__
#define __device__
#define __host__
#define __shared__
#define __constant__
#define __managed__
#define __grid_constant__
#define __noinline__
#define __forceinline__ inline
#define __launch_bounds__(...)
#define __align__(...)
#define NULL 0
typedef unsigned long size_t, uintptr_t, uint64_t;
typedef unsigned uint32_t;
typedef long ptrdiff_t, int64_t;
typedef int int32_t;
"""
_ROLES = {
    kind: role
    for role, members in {
        "function": (kinds.FUNCTION, kinds.METHOD, kinds.FUNCTION_TEMPLATE),
        "variable": (
            kinds.VARIABLE,
            kinds.FIELD,
            kinds.PARAMETER,
            kinds.ENUMERATOR,
            kinds.VALUE_PARAMETER,
        ),
        "type": (
            *kinds.CLASSES,
            kinds.ENUM,
            kinds.TYPEDEF,
            kinds.ALIAS,
            kinds.ALIAS_TEMPLATE,
            kinds.TYPE_PARAMETER,
        ),
        "namespace": (kinds.NAMESPACE, kinds.NAMESPACE_ALIAS),
        "use": (kinds.NAME, kinds.MEMBER, kinds.TYPE_NAME, kinds.NAMESPACE_NAME),
    }.items()
    for kind in members
}


def roles(parser: Parser, source: Source, types: str, indices: Sequence[int]) -> list[str | None]:
    """For each token: the kind of thing declared there, "use", or None if unknown.

    `types` declares the library's types.
    """
    if not indices or not parser.is_available():
        return [None] * len(indices)
    contents = {_INPUT: source.lexable, _PRELUDE: (_KEYWORDS + types).encode()}
    with closing(parser.parse(_INPUT, _FLAGS, contents, _SKIP_INCLUDES)) as unit:
        return [_role(unit.handle, source.starts[index]) for index in indices]


def _role(unit: int, offset: int) -> str | None:
    location = clang.getLocationForOffset(unit, clang.getFile(unit, _INPUT.encode()), offset)
    cursor = clang.getCursor(unit, location)
    is_there = file_and_offset(clang.getCursorLocation(cursor))[1] == offset
    return _ROLES.get(cursor.kind) if is_there else None

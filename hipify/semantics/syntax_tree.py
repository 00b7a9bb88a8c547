"""Questions to clang's AST. This runs in a child process, since hostile code can crash a parse."""

import math
import resource
from collections.abc import Iterator, Sequence
from contextlib import suppress
from ctypes import byref, c_uint

from clang.cindex import Cursor, CursorKind, Index, SourceLocation, TranslationUnit, conf

from hipify.syntax.lexer import LANGUAGE_FLAGS

_MEMORY_LIMIT = 1500 * 2**20
_KEEP_GOING = 0x200
_SKIP_INCLUDES = 0x400
# The same on every host: for Windows, clang would drop the bodies of templates.
_TARGET = "--target=x86_64-unknown-linux-gnu"
_PRELUDE = "/hipify/prelude.h"
_FLAGS = (*LANGUAGE_FLAGS, _TARGET, "-ferror-limit=0", "-fno-spell-checking", "-include", _PRELUDE)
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
_DECLARATION_KINDS = {
    kind.value: name
    for name, kinds in {
        "function": "FUNCTION_DECL CXX_METHOD FUNCTION_TEMPLATE",
        "variable": "VAR_DECL FIELD_DECL PARM_DECL ENUM_CONSTANT_DECL TEMPLATE_NON_TYPE_PARAMETER",
        "type": "STRUCT_DECL CLASS_DECL UNION_DECL ENUM_DECL CLASS_TEMPLATE TYPEDEF_DECL"
        " TYPE_ALIAS_DECL TYPE_ALIAS_TEMPLATE_DECL TEMPLATE_TYPE_PARAMETER",
        "namespace": "NAMESPACE NAMESPACE_ALIAS",
    }.items()
    for kind in (getattr(CursorKind, word) for word in kinds.split())
}
_NAMING_EXPRESSIONS = {CursorKind.DECL_REF_EXPR.value, CursorKind.MEMBER_REF_EXPR.value}
_REFERENCES = _NAMING_EXPRESSIONS | {CursorKind.TYPE_REF.value, CursorKind.NAMESPACE_REF.value}


class SyntaxTree:
    """Answers for the file that it parsed last."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._index = Index.create()
        self._unit: TranslationUnit | None = None
        with suppress(ValueError, OSError):
            limit = _memory_inherited() + _MEMORY_LIMIT
            resource.setrlimit(resource.RLIMIT_DATA, (limit, limit))
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))

    def parse_alone(self, data: bytes, prelude: str) -> None:
        self._parse("/hipify/input.cu", data, prelude, [], _SKIP_INCLUDES)

    def parse_with_headers(self, path: str, data: bytes, prelude: str, flags: list[str]) -> None:
        self._parse(path, data, prelude, flags, 0)

    def roles(self, offsets: Sequence[int]) -> list[str | None]:
        """For each offset: the kind of thing declared there, "use", or None if unknown."""
        return list(map(_role, self._cursors(offsets), offsets))

    def types(self, offsets: Sequence[int]) -> list[str | None]:
        """For each offset: the type of the name there, with typedefs and `auto` seen through."""
        return list(map(_type, self._cursors(offsets), offsets))

    def _parse(self, path: str, data: bytes, prelude: str, flags: list[str], mode: int) -> None:
        self._limit_processor_time()
        self._unit = None  # Frees the old tree before the new one grows.
        self._unit = TranslationUnit.from_source(
            path,
            [*_FLAGS, *flags],
            [(path, data), (_PRELUDE, _KEYWORDS + prelude)],
            mode | _KEEP_GOING,
            self._index,
        )
        self._file = self._unit.get_file(path)

    def _cursors(self, offsets: Sequence[int]) -> Iterator[Cursor]:
        self._limit_processor_time()
        for offset in offsets:
            location = SourceLocation.from_offset(self._unit, self._file, offset)
            yield Cursor.from_location(self._unit, location)

    def _limit_processor_time(self) -> None:
        # Ends an endless parse even when the parent was killed and cannot.
        allowed = math.ceil(resource.getrusage(resource.RUSAGE_SELF).ru_utime + 2 * self._seconds)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_CPU, (allowed, resource.RLIM_INFINITY))


def _memory_inherited() -> int:
    """A forked child starts with all of its host's data, which counts towards the limit."""
    try:
        with open("/proc/self/statm") as sizes:
            return int(sizes.read().split()[5]) * resource.getpagesize()
    except OSError:
        return 0


def _offset(cursor: Cursor) -> int:
    """Where it is written. The bindings give a macro's argument the place of the macro."""
    offset = c_uint()
    conf.lib.clang_getFileLocation(cursor.location, None, None, None, byref(offset))
    return offset.value


# `Cursor.kind` raises for kinds that the bindings do not know, hence `_kind_id` below.
def _role(cursor: Cursor, offset: int) -> str | None:
    if _offset(cursor) != offset:
        return None
    return "use" if cursor._kind_id in _REFERENCES else _DECLARATION_KINDS.get(cursor._kind_id)


def _type(cursor: Cursor, offset: int) -> str | None:
    if _offset(cursor) != offset:
        return None
    if cursor._kind_id in _NAMING_EXPRESSIONS:
        cursor = cursor.referenced
    # A declaration with an unknown type reads as `int`.
    if cursor is None or cursor._kind_id not in _DECLARATION_KINDS:
        return None
    if conf.lib.clang_isInvalidDeclaration(cursor):
        return None
    return str(cursor.type.get_canonical().spelling)

"""The part of libclang's C interface that we call.

`clang.cindex` checks and wraps every result, which makes a walk of the tree several times slower.
It also lacks constant evaluation, and raises on some kinds of cursor.
"""

import ctypes
import os
import sys
from collections.abc import Mapping, Sequence
from ctypes import (
    CFUNCTYPE,
    Structure,
    c_char_p,
    c_int,
    c_longlong,
    c_size_t,
    c_uint,
    c_ulong,
    c_void_p,
)
from functools import cached_property
from typing import Any

import clang as wheel

from hipify.base.errors import HipifyError

WHEEL_FOLDER = os.path.join(wheel.__path__[0], "native")
LIBRARY_PATH = f"{WHEEL_FOLDER}/libclang.{'dylib' if sys.platform == 'darwin' else 'so'}"
# Clang is to look for no toolkit and no compiler on the machine.
CUDA_FLAGS = (
    "-xcuda",
    "-nocudainc",
    "-nocudalib",
    "--cuda-path=/nonexistent",
    "--gcc-toolchain=/nonexistent",
    "-nostdinc",
)
# The two packages install the same files.
_REINSTALL = "run `pip uninstall libclang libclang-ng`, and install hipify again"


class Cursor(Structure):
    _fields_ = (
        ("kind", c_int),
        ("extra", c_int),
        ("declaration", c_size_t),
        ("statement", c_size_t),
        ("unit", c_size_t),
    )


class RawType(Structure):
    _fields_ = (("kind", c_int), ("identity", c_size_t), ("unit", c_size_t))


class Location(Structure):
    _fields_ = (("manager", c_size_t), ("language", c_size_t), ("code", c_uint))


class Range(Structure):
    _fields_ = (("manager", c_size_t), ("language", c_size_t), ("begin", c_uint), ("end", c_uint))


class RangeList(Structure):
    _fields_ = (("count", c_uint), ("ranges", ctypes.POINTER(Range)))


class Token(Structure):
    _fields_ = (("words", c_uint * 4), ("pointer", c_size_t))


class _String(Structure):
    _fields_ = (("data", c_size_t), ("flags", c_uint))


class _MemoryUse(Structure):
    _fields_ = (("kind", c_int), ("bytes", c_ulong))


class _MemoryUses(Structure):
    _fields_ = (("data", c_void_p), ("count", c_uint), ("entries", ctypes.POINTER(_MemoryUse)))


class _UnsavedFile(Structure):
    _fields_ = (("name", c_char_p), ("contents", c_char_p), ("length", c_ulong))


Visitor = CFUNCTYPE(c_int, Cursor, Cursor, c_void_p)
FieldVisitor = CFUNCTYPE(c_int, Cursor, c_void_p)
_InclusionVisitor = CFUNCTYPE(None, c_void_p, c_void_p, c_uint, c_void_p)
BREAK, CONTINUE, RECURSE = range(3)
# With this option, a missing header does not end a parse.
KEEP_GOING = 0x200
_ERROR = 3
_AST_MEMORY = 1

_P = c_void_p
# Each function's result, and then its parameters.
_SIGNATURES: dict[str, tuple[Any, ...]] = {
    "createIndex": (_P, c_int, c_int),
    "disposeIndex": (None, _P),
    "parseTranslationUnit": (_P, _P, c_char_p, _P, c_int, _P, c_uint, c_uint),
    "saveTranslationUnit": (c_int, _P, c_char_p, c_uint),
    "disposeTranslationUnit": (None, _P),
    "getCXTUResourceUsage": (_MemoryUses, _P),
    "disposeCXTUResourceUsage": (None, _MemoryUses),
    "getCString": (c_char_p, _String),
    "disposeString": (None, _String),
    # Places
    "getFile": (_P, _P, c_char_p),
    "getFileName": (_String, _P),
    "getInclusions": (None, _P, _InclusionVisitor, _P),
    "getFileContents": (_P, _P, _P, _P),
    "getFileLocation": (None, Location, _P, _P, _P, _P),
    "getLocationForOffset": (Location, _P, _P, c_uint),
    "getRange": (Range, Location, Location),
    "getSkippedRanges": (ctypes.POINTER(RangeList), _P, _P),
    "disposeSourceRangeList": (None, _P),
    "tokenize": (None, _P, Range, _P, _P),
    "getTokenLocation": (Location, _P, Token),
    "disposeTokens": (None, _P, _P, c_uint),
    # Diagnostics
    "getDiagnosticSetFromTU": (_P, _P),
    "getChildDiagnostics": (_P, _P),
    "getNumDiagnosticsInSet": (c_uint, _P),
    "getDiagnosticInSet": (_P, _P, c_uint),
    "getDiagnosticSeverity": (c_int, _P),
    "getDiagnosticSpelling": (_String, _P),
    "getDiagnosticLocation": (Location, _P),
    # Cursors
    "getTranslationUnitCursor": (Cursor, _P),
    "getCursor": (Cursor, _P, Location),
    "visitChildren": (c_uint, Cursor, Visitor, _P),
    "getCursorLocation": (Location, Cursor),
    "getCursorExtent": (Range, Cursor),
    "getCursorSpelling": (_String, Cursor),
    "getCursorReferenced": (Cursor, Cursor),
    "getCursorDefinition": (Cursor, Cursor),
    "getCanonicalCursor": (Cursor, Cursor),
    "getCursorSemanticParent": (Cursor, Cursor),
    "getSpecializedCursorTemplate": (Cursor, Cursor),
    "Cursor_isFunctionInlined": (c_uint, Cursor),
    "getCursorLinkage": (c_int, Cursor),
    "Cursor_getNumArguments": (c_int, Cursor),
    "Cursor_getArgument": (Cursor, Cursor, c_uint),
    "Cursor_getVarDeclInitializer": (Cursor, Cursor),
    "Cursor_hasVarDeclGlobalStorage": (c_int, Cursor),
    "Cursor_hasVarDeclExternalStorage": (c_int, Cursor),
    "getCursorBinaryOperatorKind": (c_int, Cursor),
    "getBinaryOperatorKindSpelling": (_String, c_int),
    "getCursorUnaryOperatorKind": (c_int, Cursor),
    "getUnaryOperatorKindSpelling": (_String, c_int),
    "Cursor_Evaluate": (_P, Cursor),
    "EvalResult_getKind": (c_int, _P),
    "EvalResult_getAsLongLong": (c_longlong, _P),
    "EvalResult_getAsDouble": (ctypes.c_double, _P),
    "EvalResult_dispose": (None, _P),
    # Types
    "getCursorType": (RawType, Cursor),
    "getCursorResultType": (RawType, Cursor),
    "getCanonicalType": (RawType, RawType),
    "getNonReferenceType": (RawType, RawType),
    "getUnqualifiedType": (RawType, RawType),
    "getPointeeType": (RawType, RawType),
    "getArrayElementType": (RawType, RawType),
    "getArraySize": (c_longlong, RawType),
    "getTypeSpelling": (_String, RawType),
    "getTypeDeclaration": (Cursor, RawType),
    "isConstQualifiedType": (c_uint, RawType),
    "isVolatileQualifiedType": (c_uint, RawType),
    "Type_getAlignOf": (c_longlong, RawType),
    "Type_getSizeOf": (c_longlong, RawType),
    "Type_visitFields": (c_uint, RawType, FieldVisitor, _P),
}


class _Library:
    """`clang.getFile` is `clang_getFile`. A string comes back as `str`."""

    @cached_property
    def _loaded(self) -> ctypes.CDLL:
        if not os.path.isdir(f"{WHEEL_FOLDER}/libcxx"):
            raise HipifyError(f"{WHEEL_FOLDER} is not that of libclang-ng; {_REINSTALL}")
        try:
            # Most calls are too short to be worth giving up the interpreter's lock.
            return ctypes.PyDLL(LIBRARY_PATH)
        except OSError as error:
            raise HipifyError(f"cannot load libclang ({error}); {_REINSTALL}") from error

    def __getattr__(self, name: str) -> Any:
        function = getattr(self._loaded, f"clang_{name}")
        function.restype, *function.argtypes = _SIGNATURES[name]
        if function.restype is _String:
            function.errcheck = self._text
        setattr(self, name, function)
        return function

    def _text(self, string: _String, *call: object) -> str:
        text = os.fsdecode(self.getCString(string) or b"")
        self.disposeString(string)
        return text


clang = _Library()


class TranslationUnit:
    """One parse. `contents` stands in for the files on disk."""

    def __init__(
        self, path: str, flags: Sequence[str], contents: Mapping[str, bytes], options: int = 0
    ) -> None:
        words = (c_char_p * len(flags))(*map(os.fsencode, flags))
        files = (_UnsavedFile * len(contents))(
            *(_UnsavedFile(os.fsencode(name), data, len(data)) for name, data in contents.items())
        )
        # With this index, a walk leaves out the precompiled header and meets every instantiation.
        self._index = clang.createIndex(1, 0)
        self.handle = clang.parseTranslationUnit(
            self._index, os.fsencode(path), words, len(words), files, len(files), options
        )

    def errors(self) -> list[int]:
        found = diagnostics_in(clang.getDiagnosticSetFromTU(self.handle))
        return [error for error in found if clang.getDiagnosticSeverity(error) >= _ERROR]

    def tree_bytes(self) -> int:
        uses = clang.getCXTUResourceUsage(self.handle)
        total = sum(use.bytes for use in uses.entries[: uses.count] if use.kind == _AST_MEMORY)
        clang.disposeCXTUResourceUsage(uses)
        return int(total)

    def files_read(self) -> list[str]:
        """Apart from those in a precompiled header."""
        files: set[int] = set()
        clang.getInclusions(self.handle, _InclusionVisitor(lambda file, *_: files.add(file)), None)
        return [clang.getFileName(file) for file in files]

    def close(self) -> None:
        clang.disposeTranslationUnit(self.handle)
        clang.disposeIndex(self._index)


def diagnostics_in(group: int | None) -> list[int]:
    count = clang.getNumDiagnosticsInSet(group) if group else 0
    return [clang.getDiagnosticInSet(group, number) for number in range(count)]


def file_and_offset(location: Location) -> tuple[int | None, int]:
    """For a token from a macro's body, this is where the macro is used."""
    file, offset = c_void_p(), c_uint()
    clang.getFileLocation(location, ctypes.byref(file), None, None, ctypes.byref(offset))
    return file.value, offset.value

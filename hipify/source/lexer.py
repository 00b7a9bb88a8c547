"""Clang's tokens for a text, read in bulk: `clang.cindex` would make an object of each."""

import ctypes
import sys
from array import array
from ctypes import POINTER, Structure, byref, c_char_p, c_int, c_uint, c_ulong, c_void_p
from functools import cache
from typing import NamedTuple

from hipify.errors import HipifyError
from hipify.source.native import library_path

LANGUAGE_FLAGS = (
    "-xcuda",
    "-nocudainc",
    "-nocudalib",
    "--cuda-host-only",
    "--cuda-path=/nonexistent",
    "--gcc-toolchain=/nonexistent",
    "-nostdinc",
    "-std=c++20",
    "-w",
)

# The target makes no difference to tokens, and this one has few built-in functions to set up.
_LEXER_FLAGS = (*LANGUAGE_FLAGS, "-undef", "--target=wasm64")
_FILE_NAME = b"input.cu"
_COMMENT_KIND = 4
_LOW_BYTE = 0 if sys.byteorder == "little" else 3
_SKIP_INCLUDES = 0x400
# A CXToken is four unsigned (kind, location, length, unused) and a pointer.
_WORDS_PER_TOKEN = 4 + ctypes.sizeof(c_void_p) // 4


class TokenRanges(NamedTuple):
    """Byte offsets of the tokens, and apart from them of the comments."""

    starts: "array[int]"
    ends: "array[int]"
    comment_starts: "array[int]"
    comment_ends: "array[int]"


class _UnsavedFile(Structure):
    _fields_ = (("name", c_char_p), ("contents", c_char_p), ("length", c_ulong))


class _Location(Structure):
    _fields_ = (("pointers", c_void_p * 2), ("offset", c_uint))


class _Range(Structure):
    _fields_ = (("pointers", c_void_p * 2), ("begin", c_uint), ("end", c_uint))


def tokenize(data: bytes) -> TokenRanges:
    clang = _library()
    # Behind more `#if 0` lines than the text can close, nothing is parsed or expanded.
    shield = b"#if 0\n" * (data.count(b"endif") + 2)
    contents = shield + data
    flags = (c_char_p * len(_LEXER_FLAGS))(*map(str.encode, _LEXER_FLAGS))
    unsaved = _UnsavedFile(_FILE_NAME, contents, len(contents))
    index = clang.clang_createIndex(0, 0)
    unit = clang.clang_parseTranslationUnit(
        index, _FILE_NAME, flags, len(flags), byref(unsaved), 1, _SKIP_INCLUDES
    )
    try:
        if not unit:
            raise HipifyError("libclang could not read the text")
        file = clang.clang_getFile(unit, _FILE_NAME)
        begin = clang.clang_getLocationForOffset(unit, file, len(shield))
        end = clang.clang_getLocationForOffset(unit, file, len(contents))
        tokens, count = c_void_p(), c_uint()
        clang.clang_tokenize(unit, clang.clang_getRange(begin, end), byref(tokens), byref(count))
        words = (c_uint * (count.value * _WORDS_PER_TOKEN)).from_address(tokens.value or 0)
        view = memoryview(words).cast("B").cast("I") if count.value else memoryview(b"")
        kinds, locations, lengths = (view[field::_WORDS_PER_TOKEN].tobytes() for field in range(3))
        clang.clang_disposeTokens(unit, tokens, count)
    finally:
        clang.clang_disposeTranslationUnit(unit)
        clang.clang_disposeIndex(index)
    return _ranges(kinds[_LOW_BYTE::4], locations, lengths, begin.offset)


def _ranges(kinds: bytes, locations: bytes, lengths: bytes, origin: int) -> TokenRanges:
    # Read as one long integer, a column is added to another in a single step.
    order = sys.byteorder
    origins = origin.to_bytes(4, order) * len(kinds)
    offsets = int.from_bytes(locations, order) - int.from_bytes(origins, order)
    starts = array("I", offsets.to_bytes(len(locations), order))
    ends = array("I", (offsets + int.from_bytes(lengths, order)).to_bytes(len(locations), order))
    ranges = TokenRanges(array("I"), array("I"), array("I"), array("I"))
    position = 0
    while (comment := kinds.find(_COMMENT_KIND, position)) >= 0:
        ranges.starts.extend(starts[position:comment])
        ranges.ends.extend(ends[position:comment])
        ranges.comment_starts.append(starts[comment])
        ranges.comment_ends.append(ends[comment])
        position = comment + 1
    ranges.starts.extend(starts[position:])
    ranges.ends.extend(ends[position:])
    return ranges


@cache
def _library() -> ctypes.CDLL:
    try:
        clang = ctypes.CDLL(library_path())
    except OSError as error:
        raise HipifyError(f"cannot load libclang; run `pip install libclang` ({error})") from error
    parse_arguments = [c_void_p, c_char_p, c_void_p, c_int, c_void_p, c_uint, c_uint]
    for function, result, arguments in (
        (clang.clang_createIndex, c_void_p, [c_int, c_int]),
        (clang.clang_parseTranslationUnit, c_void_p, parse_arguments),
        (clang.clang_getFile, c_void_p, [c_void_p, c_char_p]),
        (clang.clang_getLocationForOffset, _Location, [c_void_p, c_void_p, c_uint]),
        (clang.clang_getRange, _Range, [_Location, _Location]),
        (clang.clang_tokenize, None, [c_void_p, _Range, POINTER(c_void_p), POINTER(c_uint)]),
        (clang.clang_disposeTokens, None, [c_void_p, c_void_p, c_uint]),
        (clang.clang_disposeTranslationUnit, None, [c_void_p]),
        (clang.clang_disposeIndex, None, [c_void_p]),
    ):
        function.restype, function.argtypes = result, arguments  # type: ignore[assignment]
    return clang

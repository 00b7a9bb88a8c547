"""Clang's tokens for a text, read in bulk: `clang.cindex` would make an object of each."""

import _thread
import atexit
import ctypes
import sys
from array import array
from contextlib import closing, suppress
from ctypes import POINTER, Structure, byref, c_char_p, c_int, c_uint, c_ulong, c_void_p
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from hipify.base.errors import HipifyError
from hipify.syntax.native import library_path, load_without_blocking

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
_SLATE_SIZE = 2**17
# A CXToken is four unsigned (kind, location, length, unused) and a pointer.
_WORDS_PER_TOKEN = 4 + ctypes.sizeof(c_void_p) // 4
# Long enough for any file's tokens. A type of the exact length would have to be made for each.
_Memory = ctypes.c_char * (2**31 - 1)

# A quoted annotation in a NamedTuple would start Python's compiler, which takes 3 ms.
if TYPE_CHECKING:
    Offsets = array[int]
else:
    Offsets = array


class TokenRanges(NamedTuple):
    """Byte offsets of the tokens, and apart from them of the comments."""

    starts: Offsets
    ends: Offsets
    comment_starts: Offsets
    comment_ends: Offsets


class _UnsavedFile(Structure):
    _fields_ = (("name", c_char_p), ("contents", c_char_p), ("length", c_ulong))


class _Location(Structure):
    _fields_ = (("pointers", c_void_p * 2), ("offset", c_uint))


class _Range(Structure):
    _fields_ = (("pointers", c_void_p * 2), ("begin", c_uint), ("end", c_uint))


class _Slate:
    """A translation unit that was parsed while blank, into whose buffer each text is copied.

    `clang_tokenize` only lexes the bytes that it finds there. So nothing is parsed or expanded,
    and one unit, which costs more to make than most files do to lex, serves them all.
    """

    def __init__(self, size: int) -> None:
        self.size = size
        self._clang = clang = _library()
        flags = (c_char_p * len(_LEXER_FLAGS))(*map(str.encode, _LEXER_FLAGS))
        blank = _UnsavedFile(_FILE_NAME, b"//".ljust(size), size)
        self._index = clang.clang_createIndex(0, 0)
        self._unit = clang.clang_parseTranslationUnit(
            self._index, _FILE_NAME, flags, len(flags), byref(blank), 1, 0
        )
        if not self._unit:
            raise HipifyError("libclang could not be set up")
        self._file = clang.clang_getFile(self._unit, _FILE_NAME)
        # This is clang's own copy of the blanks.
        self._buffer = clang.clang_getFileContents(self._unit, self._file, None)

    def tokenize(self, data: bytes) -> TokenRanges:
        clang, unit = self._clang, self._unit
        # The text ends where the buffer does, so an unclosed comment ends there too.
        start = self.size - len(data)
        ctypes.memmove(self._buffer + start - 1, b"\n" + data, len(data) + 1)
        begin = clang.clang_getLocationForOffset(unit, self._file, start)
        end = clang.clang_getLocationForOffset(unit, self._file, self.size)
        tokens, count = c_void_p(), c_uint()
        clang.clang_tokenize(unit, clang.clang_getRange(begin, end), byref(tokens), byref(count))
        words = array("I")
        if tokens.value:
            memory = memoryview(_Memory.from_address(tokens.value)).cast("B")
            words.frombytes(memory[: 4 * _WORDS_PER_TOKEN * count.value])
        clang.clang_disposeTokens(unit, tokens, count)
        kinds, locations, lengths = (words[field::_WORDS_PER_TOKEN].tobytes() for field in range(3))
        return _ranges(kinds[_LOW_BYTE::4], locations, lengths, begin.offset)

    def close(self) -> None:
        self._clang.clang_disposeTranslationUnit(self._unit)
        self._clang.clang_disposeIndex(self._index)


# One for each thread that has been lexing at the same moment.
_spare_slates: list[_Slate] = []


def prepare_in_background() -> None:
    """Get libclang ready on another core, while this one imports the rest of hipify."""
    busy = _thread.allocate_lock()

    def prepare() -> None:
        try:
            load_without_blocking()
            with suppress(HipifyError):  # The first `tokenize` reports it.
                _spare_slates.append(_Slate(_SLATE_SIZE))
        finally:
            busy.release()

    busy.acquire()
    _thread.start_new_thread(prepare, ())
    # Clang's destructors must not run while it is at work.
    atexit.register(busy.acquire)


def tokenize(data: bytes) -> TokenRanges:
    if len(data) >= _SLATE_SIZE:
        with closing(_Slate(len(data) + 1)) as large:
            return large.tokenize(data)
    try:
        slate = _spare_slates.pop()
    except IndexError:
        slate = _Slate(_SLATE_SIZE)
    try:
        return slate.tokenize(data)
    finally:
        _spare_slates.append(slate)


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
        (clang.clang_getFileContents, c_void_p, [c_void_p, c_void_p, c_void_p]),
        (clang.clang_getLocationForOffset, _Location, [c_void_p, c_void_p, c_uint]),
        (clang.clang_getRange, _Range, [_Location, _Location]),
        (clang.clang_tokenize, None, [c_void_p, _Range, POINTER(c_void_p), POINTER(c_uint)]),
        (clang.clang_disposeTokens, None, [c_void_p, c_void_p, c_uint]),
        (clang.clang_disposeTranslationUnit, None, [c_void_p]),
        (clang.clang_disposeIndex, None, [c_void_p]),
    ):
        function.restype, function.argtypes = result, arguments  # type: ignore[assignment]
    return clang

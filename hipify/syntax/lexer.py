"""Clang's tokens for a text, read in bulk: `clang.cindex` would make an object of each."""

import ctypes
import sys
from array import array
from contextlib import closing
from ctypes import byref, c_uint, c_void_p
from typing import NamedTuple, TypeAlias

from hipify.base.errors import HipifyError
from hipify.syntax.libclang import CUDA_FLAGS, Token, TranslationUnit, clang

# For a parse that opens no other file.
ISOLATED_FLAGS = (*CUDA_FLAGS, "--cuda-host-only", "-std=c++20", "-w")

# The target makes no difference to tokens, and this one has few built-in functions to set up.
_LEXER_FLAGS = (*ISOLATED_FLAGS, "-undef", "--target=wasm64")
_FILE_NAME = "input.cu"
_COMMENT_KIND = 4
_LOW_BYTE = 0 if sys.byteorder == "little" else 3
_BUFFER_SIZE = 2**17
# A CXToken is four unsigned (kind, location, length, unused) and a pointer.
_WORDS_PER_TOKEN = ctypes.sizeof(Token) // 4
# Long enough for any file's tokens. A type of the exact length would have to be made for each.
_Memory = ctypes.c_char * (2**31 - 1)

Offsets: TypeAlias = "array[int]"


class TokenRanges(NamedTuple):
    """Byte offsets of the tokens, and apart from them of the comments."""

    starts: Offsets
    ends: Offsets
    comment_starts: Offsets
    comment_ends: Offsets


class _LexerBuffer:
    """A translation unit that was parsed while blank, into whose buffer each text is copied.

    `clang_tokenize` only lexes the bytes that it finds there. So nothing is parsed or expanded,
    and one unit, which costs more to make than most files do to lex, serves them all.
    """

    def __init__(self, size: int) -> None:
        self.size = size
        self._parse = TranslationUnit(_FILE_NAME, _LEXER_FLAGS, {_FILE_NAME: b"//".ljust(size)})
        if not self._parse.handle:
            raise HipifyError("libclang could not be set up")
        self._file = clang.getFile(self._parse.handle, _FILE_NAME.encode())
        # This is clang's own copy of the blanks.
        self._buffer = clang.getFileContents(self._parse.handle, self._file, None)

    def tokenize(self, data: bytes) -> TokenRanges:
        unit = self._parse.handle
        # The text ends where the buffer does, so an unclosed comment ends there too.
        start = self.size - len(data)
        ctypes.memmove(self._buffer + start - 1, b"\n" + data, len(data) + 1)
        begin = clang.getLocationForOffset(unit, self._file, start)
        end = clang.getLocationForOffset(unit, self._file, self.size)
        tokens, count = c_void_p(), c_uint()
        clang.tokenize(unit, clang.getRange(begin, end), byref(tokens), byref(count))
        words = array("I")
        if tokens.value:
            memory = memoryview(_Memory.from_address(tokens.value)).cast("B")
            words.frombytes(memory[: 4 * _WORDS_PER_TOKEN * count.value])
        clang.disposeTokens(unit, tokens, count)
        kinds, locations, lengths = (words[field::_WORDS_PER_TOKEN].tobytes() for field in range(3))
        return _ranges(kinds[_LOW_BYTE::4], locations, lengths, begin.code)

    def close(self) -> None:
        self._parse.close()


# One for each thread that has been lexing at the same moment.
_spare_buffers: list[_LexerBuffer] = []


def tokenize(data: bytes) -> TokenRanges:
    if len(data) >= _BUFFER_SIZE:
        with closing(_LexerBuffer(len(data) + 1)) as large:
            return large.tokenize(data)
    try:
        buffer = _spare_buffers.pop()
    except IndexError:
        buffer = _LexerBuffer(_BUFFER_SIZE)
    try:
        return buffer.tokenize(data)
    finally:
        _spare_buffers.append(buffer)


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

"""One file's text and tokens."""

import re
from array import array
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Mapping, MutableSequence, Sequence
from contextlib import suppress
from functools import cached_property, partial
from itertools import accumulate, chain
from typing import NamedTuple

from hipify.syntax.encoding import BYTE_ORDER_MARK, false_backslashes
from hipify.syntax.lexer import tokenize

_LARGE_FILE = 2_000_000
# Indexing every word costs as much as scanning for this many. Most headers need fewer.
_SCANS_PER_INDEX = 4
_SPLICE = re.compile(r"\\[ \t]*(?:\r\n?|\n)")
_LINE_BREAK = re.compile(r"\r\n?|\n")
_REST_OF_LINE = re.compile(r"[^\r\n\\]*(?:\\(?:[ \t]*(?:\r\n?|\n))?[^\r\n\\]*)*(?:\r\n?|\n)?")


class Directive(NamedTuple):
    """A preprocessor line. `first` is the index of its `#`; `stop` is one past its last token."""

    name: str
    first: int
    stop: int

    @property
    def operands(self) -> range:
        return range(self.first + 2, self.stop)


class Tokens:
    """Tokens of every `#if` branch and macro body, without comments and with splices undone.

    `text` has one character per byte. An *index* counts tokens and an *offset* counts bytes.
    Indexing past either end gives "", so a rule can look around without checking bounds.
    """

    def __init__(self, path: str, text: str) -> None:
        self.path = path
        self.text = text
        self.origin = len(BYTE_ORDER_MARK) if text.startswith(BYTE_ORDER_MARK) else 0
        data = bytearray(text, "latin-1")
        self.false_backslashes = false_backslashes(bytes(data))
        for offset in (*range(self.origin), *self.false_backslashes):
            data[offset] = ord(" ")
        # What clang is given: the same length as `text`, less the bytes that would mislead it.
        self.lexable = bytes(data)
        self._plain = self.lexable.decode("latin-1") if self.false_backslashes else text
        self.starts, self.ends, self.comment_starts, self.comment_ends = tokenize(self.lexable)
        ranges = zip(self.starts, self.ends, strict=True)
        if len(text) < _LARGE_FILE:
            self.tokens = [text[start:end] for start, end in ranges]
        else:  # Sharing equal tokens is slower, and halves the memory.
            shared: dict[str, str] = {}
            self.tokens = [
                shared.setdefault(word := text[start:end], word) for start, end in ranges
            ]
        self._undo_splices()
        self.words = frozenset(self.tokens)
        self._places: dict[str, Sequence[int]] = {}

    def _undo_splices(self) -> None:
        spliced = set()
        for splice in _SPLICE.finditer(self._plain):
            index = bisect_right(self.starts, splice.start()) - 1
            if index >= 0 and splice.start() < self.ends[index]:
                if self.starts[index] == splice.start():
                    self.starts[index] = splice.end()
                spliced.add(index)
        for index in spliced:
            self.tokens[index] = _SPLICE.sub("", self._plain[self.starts[index] : self.ends[index]])

    def __getitem__(self, index: int) -> str:
        try:
            return self.tokens[index] if index >= 0 else ""
        except IndexError:
            return ""

    def find(self, words: str | frozenset[str] | set[str]) -> Sequence[int]:
        """The indices of every token that is `words`, or one of them."""
        if isinstance(words, str):
            return self._places_of(words) if words in self.words else ()
        return sorted(chain.from_iterable(map(self._places_of, self.words & words)))

    def _places_of(self, word: str) -> Sequence[int]:
        if word not in self._places:
            is_index_worthwhile = len(self._places) >= _SCANS_PER_INDEX
            self._places |= self._index() if is_index_worthwhile else {word: self._scan(word)}
        return self._places[word]

    def _scan(self, word: str) -> list[int]:
        found = [-1]
        with suppress(ValueError):
            while True:
                found.append(self.tokens.index(word, found[-1] + 1))
        return found[1:]

    def _index(self) -> Mapping[str, Sequence[int]]:
        # Lists fill faster, and arrays take a tenth of the memory.
        is_large = len(self.text) >= _LARGE_FILE
        places: dict[str, MutableSequence[int]] = defaultdict(
            partial(array, "I") if is_large else list
        )
        for index, word in enumerate(self.tokens):
            places[word].append(index)
        return places

    def spelling(self, first: int, last: int) -> str:
        """The text from one token to another, with the spacing and comments between them."""
        return self.text[self.starts[first] : self.ends[last]]

    def index_at(self, offset: int) -> int:
        """The first token that starts at or after `offset`."""
        return bisect_left(self.starts, offset)

    @cached_property
    def newline(self) -> str:
        found = _LINE_BREAK.search(self.text)
        return found[0] if found else "\n"

    @cached_property
    def line_starts(self) -> list[int]:
        lines = (self.lexable + b" ").splitlines(keepends=True)
        return [self.origin, *accumulate(map(len, lines[:-1]))]

    def position(self, offset: int) -> tuple[int, int]:
        """The line and column of an offset, both from 1."""
        line = max(bisect_right(self.line_starts, offset), 1)
        return line, max(offset - self.line_starts[line - 1], 0) + 1

    def line_end(self, offset: int) -> int:
        """Where the next logical line starts: splices, comments and raw strings prolong a line."""
        while True:
            offset = _REST_OF_LINE.match(self._plain, offset).end()  # type: ignore[union-attr]
            for starts, ends in (
                (self.comment_starts, self.comment_ends),
                (self.starts, self.ends),
            ):
                last = bisect_left(starts, offset) - 1
                if last >= 0 and ends[last] > offset:
                    offset = ends[last]
                    break
            else:
                return offset

    def line_start(self, index: int) -> int:
        """The start of the token's line, or of the token when more than blanks precede it."""
        start = offset = self.starts[index]
        while offset > self.origin and self.text[offset - 1] in " \t":
            offset -= 1
        return offset if offset == self.origin or self.text[offset - 1] in "\r\n" else start

    @cached_property
    def directives(self) -> list[Directive]:
        found: list[Directive] = []
        index, stop = -1, 0
        with suppress(ValueError):
            while True:
                index = self.tokens.index("#", max(index + 1, stop))
                if index == stop or self._opens_line(index):
                    stop = self.index_at(self.line_end(self.starts[index]))
                    found.append(
                        Directive(self[index + 1] if index + 1 < stop else "", index, stop)
                    )
        return found

    def _opens_line(self, index: int) -> bool:
        return self.line_end(self.ends[index - 1]) <= self.starts[index]

    @cached_property
    def one_word_macros(self) -> dict[str, int]:
        """For each `#define NAME word`, the token of the word. A later definition wins."""
        plain = (
            directive
            for directive in self.directives
            if directive.name == "define" and len(directive.operands) == 2
        )
        return {self[token.first + 2]: token.first + 3 for token in plain}

    @cached_property
    def _directive_firsts(self) -> list[int]:
        return [directive.first for directive in self.directives]

    def directive_at(self, index: int) -> Directive | None:
        """The directive that the token is part of."""
        number = bisect_right(self._directive_firsts, index) - 1
        if number >= 0 and index < self.directives[number].stop:
            return self.directives[number]
        return None

    def before(self, index: int) -> str:
        """The previous token, or "" where a directive begins or ends between the two."""
        return self[index - 1] if self.directive_at(index - 1) is self.directive_at(index) else ""

    def after(self, index: int) -> str:
        """The next token, or "" where a directive begins or ends between the two."""
        return self[index + 1] if self.directive_at(index + 1) is self.directive_at(index) else ""

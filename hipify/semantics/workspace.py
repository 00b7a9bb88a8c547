"""The files of one conversion, read once, and what each can see through its includes."""

import os
from collections import OrderedDict
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from hipify.arms.masks import as_cuda
from hipify.semantics.file import File
from hipify.semantics.include_graph import IncludeGraph, View
from hipify.semantics.parser import Parser
from hipify.semantics.reading import Refused, read_source
from hipify.semantics.setup import Flags, HeaderGroup, Setup
from hipify.syntax.includes import Lookup
from hipify.syntax.languages import HEADER_SUFFIXES, suffix_of
from hipify.syntax.source import Source

if TYPE_CHECKING:
    from hipify.semantics.group_parses import GroupParses

# Tokens take 10 to 40 times the memory of their text.
_MOST_BYTES_HELD = 4_000_000


class Workspace:
    def __init__(self, setup: Setup, parser: Parser) -> None:
        self.setup = setup
        self.parser = parser
        # The one that was used longest ago comes first.
        self._headers: OrderedDict[tuple[str, Flags], File | None] = OrderedDict()
        self._bytes_held = 0
        self._graphs: dict[Flags, IncludeGraph] = {}
        self.shared: dict[tuple[HeaderGroup, Flags], GroupParses] = {}

    def keep_only(self, group: HeaderGroup | None) -> None:
        """Close the shared parses of all other groups."""
        for key in [key for key in self.shared if key[0] != group]:
            self.shared.pop(key).close()

    def file(self, path: str, text: str, flags: Flags, is_included: bool = False) -> File:
        held = self._headers.get((path, flags))
        if held and held.source.text == text:
            return held
        if held:  # It has changed since.
            self._forget((path, flags))
            self._graphs.clear()
            self.keep_only(None)
        if suffix_of(path) in HEADER_SUFFIXES or is_included:
            return self._hold(path, text, flags)  # Its neighbours come next, and may include it.
        return File(Source(path, text), self.setup, self.parser, flags)

    def header(self, path: str, flags: Flags) -> File | None:
        """None if it cannot be read, which its own conversion reports."""
        key = (path, flags)
        if key not in self._headers:
            try:
                text = read_source(self.setup.read(path)).text
                self._hold(path, as_cuda(path, text, self.setup.layout.claimed_arms), flags)
            except (OSError, Refused):
                self._headers[key] = None
        self._headers.move_to_end(key)
        return self._headers[key]

    def view_from(self, file: File, flags: Flags, also: Sequence[File] = ()) -> View:
        """`also` is headers that must be in the view, with all that they need."""
        while not self.shared and self._bytes_held > _MOST_BYTES_HELD:
            self._forget(next(iter(self._headers)))
        forced = list(filter(None, self.forced_includes(file, flags).values()))
        return self._graph(flags).view_from(file, also, forced)

    def forced_includes(self, file: File, flags: Flags) -> dict[str, File | None]:
        """What `-include` puts before the file, by name, with None for a header from elsewhere."""
        forced: dict[str, File | None] = {}
        for name in flags.forced_includes:
            path = self.setup.look_up(name, True, os.path.dirname(file.source.path), flags).path
            if path and file.source.path in self._graph(flags).reach_of(path):
                break  # The file is itself a part of them.
            forced[path or name] = self.header(path, flags) if path else None
        return forced

    def lookups_in(self, paths: tuple[str, ...], flags: Flags) -> list[Lookup]:
        return self._graph(flags).lookups_in(paths)

    def _graph(self, flags: Flags) -> IncludeGraph:
        if flags not in self._graphs:
            # With a compilation database, each file may have flags of its own.
            self._graphs = {flags: IncludeGraph(partial(self.header, flags=flags))}
        return self._graphs[flags]

    def _hold(self, path: str, text: str, flags: Flags) -> File:
        file = self._headers[path, flags] = File(Source(path, text), self.setup, self.parser, flags)
        self._bytes_held += len(text)
        return file

    def _forget(self, key: tuple[str, Flags]) -> None:
        if file := self._headers.pop(key, None):
            self._bytes_held -= len(file.source.text)

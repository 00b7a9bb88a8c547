"""Finds the line of a build file to name for something that the original build does."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property

from hipify.base.files import read_bytes
from hipify.configure.commands import Compile, Link
from hipify.configure.origins import Place
from hipify.configure.recording import Recording
from hipify.diagnostics import Code

_SILENCING = re.compile(r"#.*hipify:\s*ignore(?![\w-])[ \t]*(?:\[([^\]]*)\])?")


class Places:
    def __init__(self, recording: Recording) -> None:
        self._project = recording.project
        self._origins = recording.origins

    def of(self, step: Compile | Link, words: Sequence[str] = ()) -> Place:
        """Where one of the words was given to the step, or else its rule or its target.

        The build system's own answer comes first, and then the one line that spells the word.
        """
        origin = self._origins.of(step)
        if origin and (said := next(filter(None, map(origin.words.get, words)), None)):
            return said
        rule = origin.place if origin else None
        for word in words:
            lines = list(self.spelling(word))
            nearby = [place for place in lines if rule and place.file == rule.file]
            if rule in nearby:
                break
            if len(nearby or lines) == 1:
                return (nearby or lines)[0]
        return rule or Place(self._project.top_file, 1)

    def silences(self, place: Place, code: Code) -> bool:
        """Whether a comment on the line, or alone above it, says to ignore the code."""
        lines = self._lines.get(place.file, [])
        above = [line for line in lines[: place.line - 1][-1:] if line.lstrip().startswith("#")]
        comments = map(_SILENCING.search, (*above, *lines[place.line - 1 : place.line]))
        return any(found and code.id in (found[1] or code.id).upper() for found in comments)

    def spelling(self, word: str) -> Iterator[Place]:
        """The lines that have the word, alone or as the value of an option such as -D."""
        pattern = re.compile(rf"(?:(?<![\w.-])|(?<=-[DIl])){re.escape(word)}(?![\w.-])")
        for file, lines in self._lines.items():
            for number, line in enumerate(lines, 1):
                if word in line and pattern.search(line.partition("#")[0]):
                    yield Place(file, number)

    @cached_property
    def _lines(self) -> dict[str, list[str]]:
        lines = {}
        for file in self._project.files_of_its_system:
            with suppress(OSError):
                lines[file] = os.fsdecode(read_bytes(file)).split("\n")
        return lines

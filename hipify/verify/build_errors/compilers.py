"""Reads the errors of clang and GCC."""

import re
from dataclasses import dataclass
from pathlib import Path

from hipify.verify.build_errors.tool_errors import COMPILE_ERROR, Place, ToolError

_PLACE = r"(?P<file>\S.*?):(?P<line>\d+)(?::(?P<column>\d+))?"
_DIAGNOSTIC = re.compile(
    rf"{_PLACE}: (?P<level>(?:fatal |internal compiler )?error|Error|warning|note): (?P<text>.*)"
)
_INCLUDED_FROM = re.compile(rf"(?:In file included| {{16}}) from {_PLACE}(?P<end>[:,])")
_REQUIRED_FROM = re.compile(
    rf"{_PLACE}: {{3}}(?:(?:recursively )?required |in .constexpr. expansion).*"
)
_INLINED_FROM = re.compile(rf" +inlined from .* at {_PLACE}[:,]")
# The notes that lead outwards, unlike those that point to a declaration or a candidate.
_LEADS_OUTWARDS = re.compile(
    r"in instantiation of|in expansion of macro|in implicit |in defaulted |in call to|called by"
    r"|while (?:substituting|checking|declaring|rewriting)|during template"
    r"|.*(?:requested|required) here"
)
_CANDIDATE = re.compile(r"candidate .*?(?:not viable|ignored): (.*)")
_OF_THE_DRIVER = re.compile(
    r"(?:(?:\S*(?:clang|gcc|cc1|g\+\+|c\+\+|\bcc|hipcc|hipify-nvcc|nvcc)\S*|<[\w -]+>): )?"
    r"(?:fatal )?error: (?P<text>.*)"
)
# These only sum up what a compiler, a linker or setuptools has said already.
_SUMMARY = re.compile(r"(?:\S+ command|command '.*') failed with exit|too many errors emitted")
_CLANG_ENDS_SOURCE = re.compile(r"\d+ .*(?:error|warning)s? generated")
_GCC_CHANGES_SCOPE = re.compile(r"\S.*: (?:In |At global scope)")
_SOURCE_EXCERPT = re.compile(r" *\d* \|(?: |$)")


@dataclass
class _Error:
    """An error, and what the lines around it have said of it so far."""

    tool_error: ToolError
    place: Place
    text: str
    requesters: list[Place]
    includers: list[Place]
    # Both compilers leave out the instantiations that they gave for the error before.
    earlier_requesters: list[Place]
    candidates: int = 0

    def note(self, place: Place, text: str) -> None:
        if candidate := _CANDIDATE.match(text):
            # With a single candidate, what is wrong with it is the real error.
            self.candidates += 1
            reason = f": {candidate[1]}" if self.candidates == 1 else ""
            self.tool_error.message = self.text + reason
        elif _LEADS_OUTWARDS.match(text) and not self.candidates:
            self.requesters.append(place)
            self.update_places()

    def update_places(self) -> None:
        requesters = self.requesters or self.earlier_requesters
        self.tool_error.places = [self.place, *requesters, *self.includers]


class CompilerReader:
    """Takes a log line by line, since an error's context comes before it and after it."""

    def __init__(self) -> None:
        # Both compilers leave out a chain of includes that they have given already.
        self._includers: dict[str, Place] = {}
        self._includes: list[Place] = []
        self._is_innermost_first = False
        self._requesters: list[Place] = []
        self._error: _Error | None = None

    def read(self, line: str, folder: Path) -> ToolError | None:
        """An error may gain places from the lines that follow."""
        if _SOURCE_EXCERPT.match(line):
            return None
        if found := _INCLUDED_FROM.fullmatch(line):
            self._includes.append(_place(found))
            self._is_innermost_first |= found["end"] == ","
        elif found := _REQUIRED_FROM.fullmatch(line) or _INLINED_FROM.fullmatch(line):
            self._requesters.append(_place(found))
        elif found := _DIAGNOSTIC.fullmatch(line):
            return self._diagnostic(_place(found), found["level"], found["text"], folder)
        elif _CLANG_ENDS_SOURCE.match(line):
            self._error, self._includers = None, {}
        elif _GCC_CHANGES_SCOPE.match(line):
            self._error = None
        elif (found := _OF_THE_DRIVER.fullmatch(line)) and not _SUMMARY.match(found["text"]):
            self._error = None
            return ToolError(COMPILE_ERROR, found["text"], folder)
        return None

    def _diagnostic(self, place: Place, level: str, text: str, folder: Path) -> ToolError | None:
        self._learn_includes(place.file)
        requesters, self._requesters = self._requesters, []
        if level == "note":
            if self._error:
                self._error.note(place, text)
            return None
        before, self._error = self._error, None
        if level == "warning":
            return None
        includers = self._includes_of(place.file)
        earlier = []
        if before and before.place.file == place.file and before.includers in ([], includers):
            earlier = before.requesters or before.earlier_requesters
        tool_error = ToolError(COMPILE_ERROR, text, folder)
        self._error = _Error(tool_error, place, text, requesters, includers, earlier)
        self._error.update_places()
        return tool_error

    def _learn_includes(self, file: str) -> None:
        for includer in self._includes if self._is_innermost_first else reversed(self._includes):
            self._includers[file] = includer
            file = includer.file
        self._includes, self._is_innermost_first = [], False

    def _includes_of(self, file: str) -> list[Place]:
        chain: list[Place] = []
        while (includer := self._includers.get(file)) and includer not in chain:
            chain.append(includer)
            file = includer.file
        return chain


def _place(found: re.Match[str]) -> Place:
    return Place(found["file"], int(found["line"]), int(found["column"] or 1))

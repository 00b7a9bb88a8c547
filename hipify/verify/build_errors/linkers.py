"""Reads the errors of GNU ld, gold and lld, which also links device code."""

import re
from pathlib import Path

from hipify.verify.build_errors.tool_errors import (
    DUPLICATE_SYMBOL,
    LINK_ERROR,
    UNDEFINED_SYMBOL,
    Place,
    ToolError,
)

_LINKER = re.compile(r"(?:\S*[/-])?(?P<name>ld(?:\.\w+)?|lld|mold): ")
_IN_FUNCTION = re.compile(r"(?P<object>.+?): in function [`'](?P<function>.*)':")
_GNU_UNDEFINED = re.compile(
    r"(?P<where>.*?): (?:error: )?undefined reference to (?:symbol )?[`'](?P<symbol>.*)'"
)
_GNU_DUPLICATE = re.compile(
    r"(?:error: )?(?P<where>.*?): multiple definition of [`'](?P<symbol>.*?)'"
    r"(?:; (?P<first>.*): first defined here)?"
)
_LLD_SYMBOL = re.compile(
    r"error: (?:(?P<duplicate>duplicate)|undefined(?: hidden| protected)?) symbol: (?P<symbol>.*)"
)
_LLD_SITE = re.compile(r">>> (?:referenced by|defined (?:at|in)) (?P<where>.*)")
_LLD_OBJECT = re.compile(r"(?:>>> {2,})?(?P<object>.*?):\((?P<function>.*)\)(?: in archive .*)?")
_LLD_PLACE = re.compile(r"(?:.*:\d+ \()?(?P<file>.*?):(?P<line>\d+)\)?")
_OBJECT_PREFIX = re.compile(r"(?P<object>.*?\.(?:o|obj|so[.\d]*)\)?)(?::|$)")
_GNU_PLACE = re.compile(r"(?P<file>.*?)(?::(?P<line>\d+))?(?::\(.*\)|:function .*)?")
_NO_ERROR = re.compile(
    r"(?:.*: )?(?:warning|note|NOTE): |skipping incompatible|.*more undefined references"
    r"|.*previous definition here|.*DSO missing from|final link failed|failed to set dynamic"
    r"|error: too many errors"
)


class LinkerReader:
    """Takes a log line by line. Each use of an undefined symbol is an error of its own."""

    def __init__(self) -> None:
        self._object = self._function = ""
        self._heading: ToolError | None = None
        self._site: ToolError | None = None

    def read(self, line: str, folder: Path) -> ToolError | None:
        """An error may gain details from the lines that follow."""
        if line.startswith(">>> "):
            return self._lld_detail(line, folder)
        self._heading = self._site = None
        linker = _LINKER.match(line)
        text = line[linker.end() :] if linker else line
        if found := _IN_FUNCTION.fullmatch(text):
            self._object, self._function = found["object"], found["function"]
        elif found := _GNU_UNDEFINED.fullmatch(text):
            return self._at(found["where"], _undefined(found["symbol"], folder))
        elif found := _GNU_DUPLICATE.fullmatch(text):
            tool_error = self._at(found["where"], _duplicate(found["symbol"], folder))
            _name_the_first(tool_error, found["first"] or "")
            return tool_error
        elif linker and (found := _LLD_SYMBOL.fullmatch(text)):
            make = _duplicate if found["duplicate"] else _undefined
            self._heading = make(found["symbol"], folder)
            # clang starts lld by its bare name for device code, and as ld.lld for the host's.
            self._heading.is_in_device_code = linker["name"] == "lld"
            return self._heading
        elif linker and not _NO_ERROR.match(text):
            return ToolError(LINK_ERROR, text.removeprefix("error: "), folder)
        return None

    def _at(self, where: str, tool_error: ToolError) -> ToolError:
        """GNU's `where` has an object, a source, a line and a section, or some of these."""
        if prefix := _OBJECT_PREFIX.match(where):
            tool_error.inputs.append(prefix["object"])
            where = where[prefix.end() :]
        elif self._object:
            tool_error.inputs.append(self._object)
            tool_error.function = self._function
        if (source := _GNU_PLACE.fullmatch(where)) and source["line"]:
            tool_error.places.append(Place(source["file"], int(source["line"])))
        elif source and source["file"] and not source["file"].startswith("("):
            tool_error.inputs.append(source["file"])
        return tool_error

    def _lld_detail(self, line: str, folder: Path) -> ToolError | None:
        heading, further = self._heading, None
        if heading and (site := _LLD_SITE.fullmatch(line)):
            if self._site is None:
                self._site, self._object = heading, site["where"]
            elif heading.code is DUPLICATE_SYMBOL:
                heading.places, heading.inputs = [], []
                _name_the_first(heading, self._object)
            else:
                self._site = further = _undefined(heading.symbol, folder)
                further.is_in_device_code = heading.is_in_device_code
            line = site["where"]
            if place := _LLD_PLACE.fullmatch(line):
                self._site.places.append(Place(place["file"], int(place["line"])))
            elif not _LLD_OBJECT.fullmatch(line):
                self._site.inputs.append(line)
        if self._site and (found := _LLD_OBJECT.fullmatch(line)):
            self._site.inputs.insert(0, found["object"])
            self._site.function = found["function"]
        return further


def _undefined(symbol: str, folder: Path) -> ToolError:
    return ToolError(UNDEFINED_SYMBOL, f"undefined symbol: {symbol}", folder, symbol=symbol)


def _duplicate(symbol: str, folder: Path) -> ToolError:
    return ToolError(DUPLICATE_SYMBOL, f"duplicate symbol: {symbol}", folder, symbol=symbol)


def _name_the_first(tool_error: ToolError, where: str) -> None:
    if names := re.findall(r"([^\s/:()]+\.[a-z+]+(?::\d+)?)(?=[:)]|$)", where):
        tool_error.message += f", also defined in {names[-1]}"

"""Asks each build system which line of which build file caused a compile or a link."""

import json
import os
import re
import shlex
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from hipify.base.files import read_bytes, write_atomically
from hipify.configure.building import Build
from hipify.configure.commands import Commands, Compile, Link
from hipify.configure.interception.calls import read_calls
from hipify.configure.interception.session import FOLDER_VARIABLE, TARGET_VARIABLE
from hipify.configure.systems import CMake, Command, Make, Meson

_FILE_API = ".cmake/api/v1"
_OBJECT_OF_TARGET = re.compile(r"/CMakeFiles/([^/]+)\.dir/")
_TRACE = re.compile(
    r"(?m)^(?:g?make(?:\[\d+\])?: (?P<move>Entering|Leaving) directory '(?P<folder>.*)'"
    r"|(?P<file>[^\n:]+):(?P<line>\d+): (?:update )?target '(?P<target>.*?)' (?:due to|does not))"
)


class Place(NamedTuple):
    file: str
    line: int


class Origin(NamedTuple):
    """The rule or the target behind a command."""

    place: Place
    # Where the build system says that a source, a macro, a folder or an option was added.
    words: Mapping[str, Place]


class Origins(NamedTuple):
    by_name: dict[str, Origin]
    # For the calls whose origin is known, by their places in the log.
    names: dict[int, str]

    def of(self, step: Compile | Link) -> Origin | None:
        return self.by_name.get(self.names.get(step.call, ""))


def ask_for_origins(build: Build) -> Command:
    """Prepares a build that is yet to be configured. Returns arguments for its build command."""
    if isinstance(build.system, CMake):
        write_atomically(build.scratch.build / _FILE_API / "query/codemodel-v2", b"")
    if not isinstance(build.system, Make):
        return ()
    # Both reach a nested Make.
    exports = (f"{TARGET_VARIABLE}=$@", f"{FOLDER_VARIABLE}=$(CURDIR)")
    return ("--trace", *(f"--eval=export {export}" for export in exports))


def origins_of(build: Build, commands: Commands, log: str) -> Origins:
    if isinstance(build.system, CMake):
        return _from_cmake(build, commands.steps)
    if isinstance(build.system, Meson):
        return _from_meson(build, commands.steps)
    if isinstance(build.system, Make):
        return _from_make(build, log)
    return Origins({}, {})


def _from_cmake(build: Build, steps: Sequence[Compile | Link]) -> Origins:
    origins, by_file = {}, dict[str, str]()
    for file in sorted((build.scratch.build / _FILE_API).glob("reply/target-*.json")):
        target = _CMakeTarget(build, json.loads(read_bytes(file)))
        if place := target.place:
            origins[target.name] = Origin(place, dict(target.words()))
            by_file |= dict.fromkeys(target.files(), target.name)
    names = {}
    for step in steps:
        folder = _OBJECT_OF_TARGET.search(step.output)
        if name := (folder and folder[1]) or by_file.get(step.output):
            names[step.call] = name
    return Origins(origins, names)


class _CMakeTarget:
    """A target as CMake's File API describes it."""

    def __init__(self, build: Build, document: Mapping[str, Any]) -> None:
        self._build = build
        self._document = document
        self._graph = document["backtraceGraph"]
        self.name: str = document["name"]
        self.place = self._place_of(document)

    def files(self) -> Iterator[str]:
        """What it makes, and what custom commands make for it."""
        for artifact in self._document.get("artifacts", ()):
            yield self._build.scratch.neutral(str(self._build.scratch.build / artifact["path"]))
        sources = self._document.get("sources", ())
        yield from (self._path(item["path"]) for item in sources if item.get("isGenerated"))

    def words(self) -> Iterator[tuple[str, Place]]:
        groups = [*self._document.get("compileGroups", ()), self._document.get("link", {})]
        kinds = ("defines", "includes", "compileCommandFragments", "commandFragments")
        items = [item for group in groups for kind in kinds for item in group.get(kind, ())]
        for item in (*self._document.get("sources", ()), *items):
            if place := self._place_of(item):
                yield from ((word, place) for word in self._words_in(item))

    def _words_in(self, item: Mapping[str, Any]) -> list[str]:
        if "path" in item:
            return [self._path(item["path"])]
        if "define" in item:
            return [item["define"].partition("=")[0]]
        with suppress(ValueError):
            return shlex.split(item["fragment"])
        return []

    def _place_of(self, item: Mapping[str, Any]) -> Place | None:
        """The innermost line of its backtrace that is the project's own."""
        index = item.get("backtrace")
        while index is not None:
            node = self._graph["nodes"][index]
            file = os.path.join(self._build.system.source, self._graph["files"][node["file"]])
            if "line" in node and file.startswith(f"{self._build.scratch.tree}/"):
                return Place(self._path(file), node["line"])
            index = node.get("parent")
        return None

    def _path(self, name: str) -> str:
        path = os.path.normpath(os.path.join(self._build.system.source, name))
        return self._build.scratch.neutral(path)


def _from_meson(build: Build, steps: Sequence[Compile | Link]) -> Origins:
    """Meson names only the file, so the line is the first there that has the target's name."""
    origins: dict[str, Origin] = {}
    for target in json.loads(read_bytes(build.scratch.build / "meson-info/intro-targets.json")):
        text = os.fsdecode(read_bytes(target["defined_in"]))
        call = rf"(?:executable|library|module|_target)\s*\(\s*'{re.escape(target['name'])}'"
        found = re.search(call, text)
        line = text.count("\n", 0, found.start()) + 1 if found else 1
        place = Place(build.scratch.neutral(target["defined_in"]), line)
        origins |= dict.fromkeys(map(build.scratch.neutral, target["filename"]), Origin(place, {}))
    # A target's objects lie in a folder of its name and `.p`.
    return Origins(origins, {step.call: step.output.partition(".p/")[0] for step in steps})


def _from_make(build: Build, log: str) -> Origins:
    origins, folders = {}, [str(build.system.folder)]
    for found in _TRACE.finditer(log):
        if found["move"] == "Entering":
            folders.append(found["folder"])
        elif found["move"] and len(folders) > 1:
            folders.pop()
        elif found["file"]:
            file = build.scratch.neutral(os.path.normpath(os.path.join(folders[-1], found["file"])))
            place = Place(file, int(found["line"]))
            origins[os.path.join(folders[-1], found["target"])] = Origin(place, {})
    calls = enumerate(read_calls(build.session.log))
    names = {index: os.path.join(call.make_folder, call.make_target) for index, call in calls}
    return Origins(origins, names)

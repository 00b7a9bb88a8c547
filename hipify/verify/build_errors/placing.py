"""Finds the line of the user's project that an error belongs on."""

import json
import os
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path, PurePath

from hipify.base.text import read_text
from hipify.support import SUPPORT_FOLDER
from hipify.syntax.languages import UNIT_SUFFIXES, suffix_of
from hipify.verify.build_errors.tool_errors import Place, ToolError
from hipify.verify.scan import Scan
from hipify.verify.symbols import parse_symbol

# Gives the user's file and line for a line that the build read, or None if it is not the project's.
Locate = Callable[[Path, int], tuple[str, int] | None]

_BUILD_FILE = re.compile(
    r"CMakeLists\.txt|(GNUm|M|m)akefile.*|meson\.build|setup\.py|.*\.(cmake|mk)"
)
# What an error with no place is about: an option, a library, or a file.
_SUBJECT = re.compile(
    r"(?:find|library) -l([\w+.-]*[\w+])|['\"]([^'\"\s]+)['\"]|(\S+): (?:command )?not found"
)
# clang's temporary objects are named after the source, the GPU and a random number.
_OBJECT_ENDING = re.compile(r"(?:-(?:gfx\w+|hip-amdgcn-.*))?(?:-[0-9a-f]{6})?\.(?:o|obj|lo)$")


def sources_of(folder: Path) -> Path:
    """The top of the sources that are built in `folder`, as CMake or Meson has noted it there."""
    with suppress(OSError):
        cache = (folder / "CMakeCache.txt").read_bytes()
        if found := re.search(rb"(?m)^CMAKE_HOME_DIRECTORY:\w+=(.*)", cache):
            return Path(os.fsdecode(found[1]))
    with suppress(OSError, ValueError, KeyError):
        notes = json.loads((folder / "meson-info/meson-info.json").read_bytes())
        return Path(notes["directories"]["source"])
    return folder


class Placer:
    def __init__(self, locate: Locate, top: Path) -> None:
        self._locate = locate
        self._top = top

    def place(self, tool_error: ToolError) -> tuple[Place, Place | None] | None:
        """The project's line, and the tool's own place if that lies outside the project."""
        own = tool_error.places[0] if tool_error.places else None
        for place in tool_error.places:
            if located := self._located(place, tool_error.folder):
                return located, None if place is own else own
        recipe = [tool_error.recipe] if tool_error.recipe else []
        for places in (self._in_sources(tool_error), recipe, self._in_build_files(tool_error)):
            for place in places:
                if located := self._located(place, tool_error.folder):
                    return located, own
        return None

    def _located(self, place: Place, folder: Path) -> Place | None:
        path = Path(os.path.normpath(folder / place.file))
        # A recipe may have changed folders, as in `cd lib && cc a.c`.
        if not path.exists() and not os.path.isabs(place.file):
            ending = "/" + re.sub(r"^(\.\.?/)+", "", place.file)
            if len(files := [file for file in self._files if str(file).endswith(ending)]) == 1:
                path = files[0]
        located = None if SUPPORT_FOLDER in path.parts else self._locate(path, place.line)
        return Place(*located, place.column) if located else None

    def _in_sources(self, tool_error: ToolError) -> Iterator[Place]:
        """Without line tables, a linker names only an object, and a function in it."""
        symbol, function = (
            parse_symbol(text).name for text in (tool_error.symbol, tool_error.function)
        )
        sources = next(filter(None, map(self._sources_named, tool_error.inputs)), [])
        for name, after in ((symbol, function), (function, "")):
            for source in sources if name else ():
                if mention := Scan(source).mention(name, after):
                    yield Place(*mention)
        if len(sources) == 1:
            yield Place(str(sources[0]), 1)

    def _sources_named(self, name: str) -> list[Path]:
        """Those that an object may be made from. The one whose folders agree best comes first."""
        path = PurePath(_OBJECT_ENDING.sub("", re.sub(r".*\((.*)\)$", r"\1", name)))
        units = [file for file in self._files if suffix_of(str(file)) in UNIT_SUFFIXES]
        # Meson joins a source's folders to its name with underscores.
        named = [file for file in units if path.name in (file.name, file.stem)] or [
            file for file in units if path.name.endswith(f"_{file.name}")
        ]
        return sorted(named, key=lambda file: -sum(part in str(path) for part in file.parts))

    def _in_build_files(self, tool_error: ToolError) -> Iterator[Place]:
        if not (subject := _SUBJECT.search(tool_error.message)):
            return
        name = re.escape(PurePath(subject[subject.lastindex or 0]).name)
        use = re.compile(rf"[^#]*?(?:(?<![\w.+-])|(?<=-l)){name}(?![\w.+-])")
        for path in self._files:
            if _BUILD_FILE.fullmatch(path.name) and os.access(path, os.R_OK):
                for number, line in enumerate(read_text(path).split("\n"), 1):
                    if use.match(line):
                        yield Place(str(path), number)

    @cached_property
    def _files(self) -> list[Path]:
        """From the top down."""
        files = []
        for folder, subfolders, names in os.walk(self._top):
            subfolders[:] = sorted(name for name in subfolders if not name.startswith("."))
            files += [Path(folder, name) for name in sorted(names)]
        return files

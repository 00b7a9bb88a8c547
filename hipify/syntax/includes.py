"""Finding the file that an `#include` names."""

import os
import re
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from hipify.syntax.encoding import as_readable
from hipify.syntax.languages import HEADER_SUFFIXES, suffix_of
from hipify.syntax.source import Source
from hipify.syntax.tokens import Directive

_STANDARD_HEADERS = (
    " assert.h complex.h ctype.h dlfcn.h errno.h fcntl.h float.h getopt.h inttypes.h limits.h"
    " malloc.h math.h memory.h omp.h pthread.h signal.h stdarg.h stdbool.h stddef.h stdint.h"
    " stdio.h stdlib.h string.h strings.h time.h unistd.h windows.h "
)
_PACKAGE_FOLDERS = ("/site-packages/", "/include/cccl/", "/usr/local/cuda", "/usr/include/")


# Given a header name and the including folder, the project's files that fit, the likeliest first.
Guess = Callable[[str, str], Iterator[str]]

# A header by its full path in NVIDIA's toolkit, or in the one that stands in for it.
_IN_TOOLKIT = re.compile(
    r"(/(usr/local|opt)/cuda[-\d.]*|/.*/hipify/toolkits/\w+)(/targets/[\w-]+)?/include/(?P<name>.+)"
)


class Include(NamedTuple):
    """A header name in a directive. It takes up the tokens `first` to `last`."""

    name: str
    is_quoted: bool
    first: int
    last: int
    directive: Directive
    # A macro's value that looks like a header name, which another file may include.
    is_guess: bool = False

    @property
    def is_test(self) -> bool:
        """Whether it stands in `__has_include`."""
        return self.directive.name in ("if", "elif")


class Lookup(NamedTuple):
    """One search for a header. A cached result holds while each of its searches ends the same."""

    name: str
    is_quoted: bool
    folder: str
    path: str | None


def find_includes(source: Source, defines: Mapping[str, str]) -> Iterator[Include]:
    """An `#include MACRO` is found where the macro is defined, or in `defines`."""
    macros: dict[str, list[Directive]] = {}
    for directive in source.directives:
        operand = directive.first + 2
        if directive.name == "define":
            macros.setdefault(source[operand], []).append(directive)
        elif directive.name in ("include", "include_next", "import"):
            if include := _header_name(source, operand, directive):
                yield include
            elif (value := defines.get(source[operand], "")).startswith(('"', "<")):
                yield Include(value[1:-1], value[0] == '"', operand, operand, directive)
            for definition in macros.pop(source[operand], ()):
                if include := _header_name(source, definition.first + 3, definition):
                    yield include
        elif directive.name in ("if", "elif") and "__has_include" in source.words:
            for index in directive.operands:
                if source[index] == "__has_include" and (
                    include := _header_name(source, index + 2, directive)
                ):
                    yield include
    for definition in (definition for definitions in macros.values() for definition in definitions):
        first = definition.first + 3
        include = _header_name(source, first, definition) if source[first][:1] in '"<' else None
        if (
            include
            and include.last + 1 == definition.stop
            and suffix_of(include.name) in HEADER_SUFFIXES
        ):
            yield include._replace(is_guess=include.is_quoted)


def _header_name(source: Source, first: int, directive: Directive) -> Include | None:
    tokens = source.tokens[first : directive.stop]
    if tokens and tokens[0].startswith('"'):
        count = 1
    elif tokens[:1] == ["<"] and ">" in tokens:
        count = tokens.index(">") + 1
    else:
        return None
    written = tokens[0] if count == 1 else source.spelling(first, first + count - 1)
    name = ("".join(tokens[:count]) if "\n" in written else written)[1:-1]
    name = as_readable(name.strip()).replace("\\", "/")
    if in_toolkit := _IN_TOOLKIT.fullmatch(name):
        return Include(in_toolkit["name"], False, first, first + count - 1, directive)
    return Include(name, count == 1, first, first + count - 1, directive)


class Resolver:
    """Searches as a compiler would, and then looks for the name among the project's files.

    The second step stands in for the `-I` flags that only the project's build knows. It never
    takes an `#include <...>` of a toolkit header for the project's own.
    """

    def __init__(self, guess: Guess | None, is_toolkit: Callable[[str], bool]) -> None:
        self._guess = guess
        self._is_toolkit = is_toolkit
        self._resolved: dict[tuple[str, bool, str, tuple[str, ...]], str | None] = {}

    def resolve(
        self, name: str, is_quoted: bool, folder: str, search: tuple[str, ...]
    ) -> str | None:
        """The project's file, or None for a header of the system or the toolkit."""
        key = (name, is_quoted, folder, search)
        if key not in self._resolved:
            self._resolved[key] = self._search(*key)
        return self._resolved[key]

    def _search(
        self, name: str, is_quoted: bool, folder: str, search: tuple[str, ...]
    ) -> str | None:
        for directory in (folder, *search) if is_quoted else search:
            path = os.path.normpath(os.path.join(directory, name))
            if os.path.isfile(path):
                return None if _is_installed(directory, name, self._is_toolkit) else path
        if (
            self._guess is None
            or "." not in name
            or (not is_quoted and (self._is_toolkit(name) or is_standard(name)))
        ):
            return None
        if self._is_toolkit(name):
            return next(
                (path for path in self._guess(name, folder) if _is_near(path, name, folder)), None
            )
        return next(self._guess(name, folder), None)


def _is_installed(directory: str, name: str, is_toolkit: Callable[[str], bool]) -> bool:
    """Builds pass `-I` for the toolkit too, and that does not make its headers the project's."""
    if directory == "/usr/include" or directory.startswith("/opt/rocm"):
        return True
    if os.path.isfile(os.path.join(directory, "driver_types.h")):
        return True
    return is_toolkit(name) and any(part in directory + "/" for part in _PACKAGE_FOLDERS)


def is_standard(name: str) -> bool:
    return name.startswith(("sys/", "hip/")) or f" {name} " in _STANDARD_HEADERS


def _is_near(path: str, name: str, folder: str) -> bool:
    """Whether a build would plausibly have the header's folder on its search path."""
    directory = path.removesuffix("/" + name)
    if os.path.basename(directory) in ("include", "inc", "src"):
        directory = os.path.dirname(directory)
    return (folder + "/").startswith(directory + "/")

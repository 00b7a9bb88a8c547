"""The headers outside the project: where clang looks for them, and which it looked at."""

import os
import re
import sys
from collections.abc import Iterable, Sequence
from functools import cache

from hipify.base.files import PACKAGE, read_bytes
from hipify.base.store import stamp
from hipify.syntax.includes import is_standard
from hipify.syntax.libclang import WHEEL_FOLDER

# Clang reads these by itself.
_SEARCH_VARIABLES = ("CPATH", "CPLUS_INCLUDE_PATH")
# The C++ library and the compiler's own headers, which are the same on every machine.
BUNDLED_FOLDERS = (
    f"{WHEEL_FOLDER}/libcxx",
    f"{WHEEL_FOLDER}/resource/include",
    f"{PACKAGE}/semantics/prelude/gcc",
)
NOT_FOUND = re.compile(r"'(.*)' file not found")
_HEADER_TEST = re.compile(rb'__has_include(?:_next)?\s*\(\s*[<"]([^>"\n\0]+)')


def machine_folders() -> list[str]:
    """Where the C library and the installed packages have their headers."""
    architecture = f"/usr/include/{os.uname().machine}-{sys.platform}-gnu"
    return ["/usr/local/include", architecture, "/usr/include"]


def environment_folders() -> list[list[str]]:
    """For each variable, its folders. An empty entry means the working directory."""
    values = (os.environ.get(name) for name in _SEARCH_VARIABLES)
    return [list(map(os.path.abspath, value.split(":"))) if value else [] for value in values]


def system_folders() -> list[str]:
    from_environment = [folder for folders in environment_folders() for folder in folders]
    return [*from_environment, *machine_folders()]


def is_in_package(path: str) -> bool:
    """Whether it belongs to something that pip installed."""
    return "/site-packages/" in path or "/dist-packages/" in path


def has_c_library() -> bool:
    return any(os.path.isfile(f"{folder}/stdio.h") for folder in system_folders())


def c_library_stamps() -> list[str]:
    """They tell the machine's C library from a private toolchain's, which has the same paths."""
    return [stamp(f"{folder}/stdio.h") for folder in system_folders()]


@cache
def hides_standard_header(folder: str) -> bool:
    try:
        names = os.listdir(folder)
    except OSError:
        return False
    standard = (name for name in names if is_standard(name) or name in _bundled_names())
    return any(os.path.isfile(f"{folder}/{name}") for name in standard)


@cache
def _bundled_names() -> frozenset[str]:
    return frozenset(name for name in os.listdir(BUNDLED_FOLDERS[0]) if name != "CMakeLists.txt")


def missing_headers(errors: Iterable[str]) -> list[str]:
    return [found[1] for found in map(NOT_FOUND.match, errors) if found]


def paths_consulted(read: Iterable[str], sought: Iterable[str], search: Sequence[str]) -> set[str]:
    """The paths where a change, or the arrival of a file, could change a parse.

    `read` is the files that clang read from disk, and `sought` the other names that it looked for.
    """
    names, paths = set(sought), set()
    for path in read:
        for folder in (*BUNDLED_FOLDERS, *search):
            if path.startswith(f"{folder}/"):
                names.add(path[len(folder) + 1 :])
        if not path.startswith(BUNDLED_FOLDERS):
            # A header in quotes is first sought beside its includer.
            paths |= {path, os.path.dirname(path)}
            names |= _names_tested(path)
    for folder in search:
        paths |= {_first_missing(folder, name) for name in names}
    return paths


@cache
def _names_tested(path: str) -> set[str]:
    try:
        return set(map(os.fsdecode, _HEADER_TEST.findall(read_bytes(path))))
    except OSError:
        return set()


@cache
def _first_missing(folder: str, name: str) -> str:
    """The header's path. One missing folder stands for all the headers that it could hold."""
    path = os.path.join(folder, name)
    while len(above := os.path.dirname(path)) >= len(folder) > 1 and not _is_folder(above):
        path = above
    return path


_is_folder = cache(os.path.isdir)

"""What is fixed for one conversion: settings, tables, the project's files, the output's shape."""

import os
from typing import NamedTuple

from hipify.base.store import digest
from hipify.semantics.packages import (
    is_portable_copy,
    is_written_for_cuda,
    machine_package,
    python_package,
)
from hipify.semantics.reading import MAX_BYTES
from hipify.semantics.system import is_in_package
from hipify.settings import Settings
from hipify.support import COMPAT_FOLDER, SUPPORT_FOLDER
from hipify.syntax.includes import Guess, Lookup, Resolver
from hipify.syntax.languages import UNIT_SUFFIXES, suffix_of
from hipify.tables import load_tables

# With --configure, the folder of the cache for what a build fetches and that does not know HIP.
FETCHED_FOLDER = "hipify-fetched"
# And the one for all else that the build makes.
GENERATED_FOLDER = "hipify-generated"

_SUFFIXES = {"cuda": ".cu", "c++": ".cpp", "c": ".c"}


class Layout(NamedTuple):
    """The shape of the output."""

    # The folder that the output mirrors. Support headers go to its `hipify_support`.
    root: str
    renames_sources: bool = True
    # Paste support headers into each file, so that its text stands alone.
    inlines_support: bool = False
    # Add `#line` directives, so that a compiler names the original file and line.
    marks_lines: bool = False
    # Whether all of `root` is converted, which leaves out only the headers beyond it.
    is_whole_tree: bool = False
    # Whether PyTorch's own converter will go over the output while it builds an extension.
    is_for_pytorch: bool = False
    # The keys of AMD arms that count as hipify's, although their marks do not show it.
    claimed_arms: tuple[str, ...] = ()


class Flags(NamedTuple):
    """What a compiler would be told about one file."""

    include_dirs: tuple[str, ...] = ()
    defines: tuple[tuple[str, str], ...] = ()
    # The rest is empty unless the build has said. The languages are "cuda", "c++" and "c".
    language: str = ""
    # As `-std` takes it, such as "gnu++20" or "c11".
    standard: str = ""
    # As `-include` takes them: absolute if they were found, else names to search for.
    forced_includes: tuple[str, ...] = ()

    def suffix_for(self, path: str) -> str:
        """The suffix that says how the file is compiled: `.cu` for a `.cpp` that nvcc takes."""
        suffix = suffix_of(path)
        is_unit = suffix in UNIT_SUFFIXES and suffix != ".hip"
        return _SUFFIXES.get(self.language, suffix) if is_unit else suffix


class HeaderGroup(NamedTuple):
    """Headers that one parse of a translation unit serves."""

    unit: str
    headers: tuple[str, ...]


class Setup:
    def __init__(self, settings: Settings, layout: Layout, guess: Guess | None = None) -> None:
        """`guess` finds the project's headers where no `-I` does."""
        self.settings = settings
        self.layout = layout
        self.guess = guess
        self.tables = load_tables(settings)
        self._resolver = Resolver(guess, lambda name: self.tables.header(name) is not None)
        self._root_prefix = os.path.join(layout.root, "")
        self._digests: dict[str, str] = {}

    def look_up(self, name: str, is_quoted: bool, folder: str, flags: Flags) -> Lookup:
        path = self._resolver.resolve(name, is_quoted, folder, flags.include_dirs)
        is_ours = path and (
            os.path.basename(os.path.dirname(path)) == SUPPORT_FOLDER
            or f"/{COMPAT_FOLDER}/" in path
        )
        if path is None or is_ours or self._is_installed(path):
            return Lookup(name, is_quoted, folder, None)
        # A compiler that reads a mirror searches the original -I folders too.
        is_outside = self.layout.root == "/" or not path.startswith(self._root_prefix)
        is_portable = is_outside and is_portable_copy(name, path, self.tables)
        if is_portable and not os.path.exists(os.path.join(folder, name)):
            return Lookup(name, is_quoted, folder, None)
        return Lookup(name, is_quoted, folder, path)

    def _is_installed(self, path: str) -> bool:
        """Whether a header is a library's, which clang reads and which is never converted."""
        if package := machine_package(path):
            is_project = self._root_prefix != "/" and path.startswith(self._root_prefix)
            return not is_project and not is_written_for_cuda(package, self.tables)
        if self.layout.root == "/" and (package := python_package(path)):
            # Every header that a compiler is about to read is converted, if it needs that.
            return not is_written_for_cuda(package, self.tables)
        return is_in_package(path) and not path.startswith(self._root_prefix)

    def read(self, path: str) -> bytes:
        """The file's bytes, or just enough of them to show that it is too large."""
        with open(path, "rb") as stream:
            data = stream.read(min(os.fstat(stream.fileno()).st_size, MAX_BYTES) + 1)
        self._digests[path] = digest(data)
        return data

    def digest(self, path: str) -> str:
        """The digest of the file as it was last read; "" if it cannot be."""
        if path not in self._digests:
            try:
                self.read(path)
            except OSError:
                return ""
        return self._digests[path]

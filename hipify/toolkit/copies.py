"""The converted copy of a source and its headers, and the arguments that compile it."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from hipify.base.eviction import forget_unused
from hipify.base.files import write_atomically
from hipify.base.store import digest_of, stamp
from hipify.buildfiles.flags import HIP_STREAM_SWITCH, PER_THREAD_LAUNCHES
from hipify.diagnostics import Diagnostic
from hipify.project.mirror import mirror, mirrored
from hipify.project.tree import ConvertedFile
from hipify.semantics.setup import Flags
from hipify.settings import for_release, nearest_settings
from hipify.tables import load_tables
from hipify.toolkit.command_line import CommandLine, Source
from hipify.toolkit.installed import InstalledHeaders, default_search
from hipify.toolkit.search import project_search

_LANGUAGES = {"hip": "cuda", "c++": "c++", "c++-header": "c++", "c": "c", "c-header": "c"}
_COMPUTED_INCLUDE = re.compile(rb"(?m)^[ \t]*#[ \t]*include[ \t]+\w")
_NAME_OUTSIDE_TEXT = re.compile(r'"(?:[^"\\]|\\.)*"|\b[A-Za-z_]\w*')


class ConvertedCopy:
    """It lies in a folder below `copies` that only the same command shares."""

    def __init__(self, line: CommandLine, source: Source, release: str, copies: Path) -> None:
        self._line = line
        self._source = source
        self._search = project_search(line.search)
        own, settings_file = nearest_settings(source.path.parent)
        self._shaped_by = [*map(str, own.tables), *filter(None, [settings_file])]
        self._settings = for_release(own, release)._replace(jobs=1)
        folders = [os.path.abspath(folder) for _, folder in self._search]
        folders += map(os.path.abspath, own.include_dirs)
        if _builds_for_pytorch_on_rocm(line, folders):
            self._settings = self._settings._replace(profiles=("pytorch", *own.profiles))
        self._forced = [_forced_header(name, folders, copies) for name in line.forced_includes]
        implied = [HIP_STREAM_SWITCH] if PER_THREAD_LAUNCHES in line.flags else []
        definitions = (text.partition("=") for text in (*line.defines, *implied, *own.defines))
        standards = [flag.removeprefix("-std=") for flag in line.flags if flag.startswith("-std=")]
        self._flags = Flags(
            tuple(folders),
            tuple((name, value if equals else "1") for name, equals, value in definitions),
            _LANGUAGES.get(source.language, ""),
            standards[-1] if standards else "",
            tuple(self._forced),
        )
        self._installed = InstalledHeaders(tuple(default_search()))
        # Another hipify may have left copies of headers that this one does not convert.
        command = (source.path.absolute(), self._flags, self._installed, self._settings)
        identity = digest_of(command, stamp(__file__))
        self._directory = copies / identity
        _mark_as_used(self._directory)
        self._roots = [os.path.abspath(source.path), *self._forced]
        self._files: list[ConvertedFile] = []
        self.add([])

    def add(self, headers: Sequence[str]) -> None:
        """Converts these too, which no `#include` names in plain words."""
        self._roots += headers
        self._files = mirror(
            self._roots, self._directory, self._settings, self._flags, self._installed
        )
        self._make_folders_on_the_way()

    @property
    def diagnostics(self) -> list[Diagnostic]:
        return [diagnostic for file in self._files for diagnostic in file.diagnostics]

    @property
    def needs_hip_compiler(self) -> bool:
        """Whether it is a C++ file that uses what ROCm offers only to its own compiler."""
        conversion = self._files[0].conversion
        return bool(conversion and conversion.needs_hip_compiler)

    @property
    def asks_for_nvcc(self) -> bool:
        conversion = self._files[0].conversion
        return bool(conversion and "__NVCC__" in conversion.facts.mentions)

    @property
    def arguments(self) -> list[str]:
        source = self._source
        arguments = self._renamed_macros()
        for option, folder in self._search:
            arguments += [option, str(mirrored(folder, self._directory)), option, str(folder)]
        for name, option in default_search().items():
            if (folder := mirrored(name, self._directory)).is_dir():
                arguments += [option, str(folder)]
        outputs = {file.source: file.output for file in self._files}
        for path in self._forced:
            arguments += ["-include", outputs[path]]
        if not source.path.is_absolute():
            # The copy names the original by its absolute path, and __FILE__ should be as given.
            arguments.append(f"-fmacro-prefix-map={os.getcwd()}/=")
        return [*arguments, "-x", source.language, self._files[0].output]

    def folders_with_computed_includes(self) -> list[str]:
        """Of the files with an `#include MACRO`, which only a preprocessor can follow."""
        files = (file for file in self._files if file.is_readable)
        computing = (file for file in files if _COMPUTED_INCLUDE.search(file.contents()))
        return sorted({os.path.dirname(file.source) for file in computing})

    def unconverted(self, read: Sequence[str], beside: Sequence[str]) -> list[str]:
        """Those of the project's headers, among the files that a compiler read."""
        folders = (os.path.dirname(self._roots[0]), *self._flags.include_dirs, *beside)
        starts = tuple(os.path.join(folder, "") for folder in folders)
        known = {file.source for file in self._files}
        paths = map(os.path.abspath, filter(os.path.isfile, self._outside(read)))
        return [path for path in paths if path.startswith(starts) and path not in known]

    def originals(self, read: Sequence[str]) -> list[str]:
        """The files behind those that the compiler read, and the others that shaped them."""
        # The compiler lists only what its host pass included, so all converted headers are added.
        converted = [self._as_given(file.source) for file in self._files]
        return [*converted, *self._shaped_by, *self._outside(read)]

    def _make_folders_on_the_way(self) -> None:
        """`a/../b.h` needs a folder `a`, or the search goes on to the unconverted header."""
        conversions = filter(None, (file.conversion for file in self._files))
        for lookup in {lookup for conversion in conversions for lookup in conversion.lookups}:
            way, climbs, _ = lookup.name.rpartition("../")
            if not climbs or not lookup.path:
                continue
            for folder in (lookup.folder, *self._flags.include_dirs):
                if os.path.isfile(os.path.join(folder, lookup.name)):
                    os.makedirs(mirrored(folder, self._directory) / way, exist_ok=True)

    def _outside(self, read: Sequence[str]) -> list[str]:
        return [name for name in read if not name.startswith(f"{self._directory}/")]

    def _as_given(self, path: str) -> str:
        return path if self._source.path.is_absolute() else os.path.relpath(path)

    def _renamed_macros(self) -> list[str]:
        """The flags, with CUDA's names converted in the values of macros: -DREAL=cuComplex."""
        tables = load_tables(self._settings)

        def renamed(word: re.Match[str]) -> str:
            row = tables.row(word[0])
            return str(row.to) if row and row.is_rename else word[0]

        flags = []
        for previous, flag in zip(["", *self._line.flags], self._line.flags, strict=False):
            name, equals, value = flag.partition("=")
            is_macro = previous == "-D"
            flags.append(
                name + equals + _NAME_OUTSIDE_TEXT.sub(renamed, value) if is_macro else flag
            )
        return flags


def _builds_for_pytorch_on_rocm(line: CommandLine, folders: Sequence[str]) -> bool:
    is_for_rocm = any(text.partition("=")[0] == "USE_ROCM" for text in line.defines)
    return is_for_rocm and any(os.path.isfile(f"{folder}/ATen/ATen.h") for folder in folders)


def _forced_header(name: str, folders: Sequence[str], copies: Path) -> str:
    """The file that `-include` means. For one from elsewhere, a file that includes it."""
    for folder in (".", *folders):
        if os.path.isfile(path := os.path.abspath(os.path.join(folder, name))):
            return path
    includer = copies.with_name("forced-includes") / f"{digest_of(name)}.h"
    if not includer.exists():
        write_atomically(includer, os.fsencode(f"#include <{name}>\n"))
    return str(includer)


def _mark_as_used(directory: Path) -> None:
    """Each new folder is the occasion to remove those that no recent build has needed."""
    try:
        os.utime(directory)
    except FileNotFoundError:
        forget_unused(directory.parent)

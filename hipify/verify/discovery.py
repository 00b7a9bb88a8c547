"""Finds the programs under some paths, and works out which files make up each."""

import os
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path

from hipify.base.errors import HipifyError
from hipify.project.neighbours import Neighbours
from hipify.settings import Settings
from hipify.settings.exclusion import is_excluded
from hipify.syntax.includes import Include, Resolver
from hipify.syntax.languages import UNIT_SUFFIXES, hip_name
from hipify.tables import load_tables
from hipify.verify.build_hints import BuildHints
from hipify.verify.manifest import MANIFEST_NAME, Manifest, read_manifests
from hipify.verify.program import Module, Program
from hipify.verify.scan import Scan

SOURCE_FOLDERS = frozenset({"src", "source", "sources"})
HEADER_FOLDERS = frozenset({"inc", "include", "includes"})
RUN_TIME_SUFFIXES = frozenset({".cu", ".cuh", ".hip", ".h", ".hpp"})
MODULE_SUFFIXES = frozenset({".fatbin", ".cubin", ".ptx", ".hsaco", ".co"})
MOST_SCANS_KEPT = 1000

SettingsFor = Callable[[Path], Settings]


class NoProgram(HipifyError):
    pass


def find_programs(paths: Sequence[Path], settings_for: SettingsFor) -> list[Program]:
    """`settings_for` gives the conversion settings of a folder. Names come out distinct."""
    found: dict[Path, Program] = {}
    for path in paths:
        if not path.exists():
            raise HipifyError(f"{path}: no such file or folder")
        if path.is_dir():
            programs = _Tree(path.resolve(), settings_for).programs()
        else:
            programs = [_program_of_file(path.resolve(), settings_for)]
        for program in programs:
            found.setdefault(program.main, program)
    if not found:
        places = ", ".join(map(str, paths))
        raise NoProgram(f"found no program in {places}: no source there defines main()")
    return _with_short_names(sorted(found.values(), key=lambda program: program.main))


def _program_of_file(path: Path, settings_for: SettingsFor) -> Program:
    if path.suffix not in UNIT_SUFFIXES:
        raise HipifyError(f"{path} is not a CUDA, HIP, C or C++ source; give one, or a folder")
    return _Tree(path.parent, settings_for, shallow=True).program_of(path)


def _with_short_names(programs: list[Program]) -> list[Program]:
    """Drops the folders that all names start with."""
    top = os.path.commonpath([os.path.dirname(program.name) for program in programs])
    return [replace(program, name=os.path.relpath(program.name, top)) for program in programs]


class _Tree:
    """The files under `top`. With `shallow`, only the folders that a lone file plausibly uses."""

    def __init__(self, top: Path, settings_for: SettingsFor, shallow: bool = False) -> None:
        self._top = top
        self._settings_for = cache(settings_for)
        self._scan = lru_cache(MOST_SCANS_KEPT)(Scan)
        settings = self._settings_for(top)
        self._tables = load_tables(settings)
        self._files = list(_walk(top, settings.exclude, shallow))
        self._sources = [path for path in self._files if path.suffix in UNIT_SUFFIXES]
        self._below: dict[Path, list[Path]] = defaultdict(list)
        for path in self._files:
            for folder in path.parents:
                self._below[folder].append(path)
        self._resolver = Resolver(Neighbours(str(top), not shallow), self._is_toolkit)

    def programs(self) -> list[Program]:
        mains = self._mains(self._sources)
        groups: dict[Path, list[Path]] = {}
        for main in mains:
            groups.setdefault(self._folder_of(main, mains), []).append(main)
        # A manifest makes a program of a folder even if a macro or a library holds its main.
        for folder in (path.parent for path in self._files if path.name == MANIFEST_NAME):
            inside = [path for path in self._below[folder] if path.suffix in UNIT_SUFFIXES]
            if inside and not any(other.is_relative_to(folder) for other in groups):
                groups[folder] = inside[:1]
        owned: dict[Path | None, list[Path]] = defaultdict(list)
        for path in sorted(set(self._sources) - set(mains)):
            owned[next((folder for folder in path.parents if folder in groups), None)].append(path)
        above_programs = {parent for folder in groups for parent in folder.parents}
        programs = []
        for folder, group in groups.items():
            own = owned[folder]
            shared = [path for owner in (*folder.parents, None) for path in owned[owner]]
            # Alone in its folder, a program takes every source, even one that only registers
            # itself. Among several, each takes just what it refers to.
            is_alone = len(group) == 1 and folder not in above_programs
            linked, spare = (own, shared) if is_alone else ([], own + shared)
            manifests = read_manifests(folder, [main.stem for main in group])
            listed = [main for main in group if manifests[main.stem].admits(main)] or group[:1]
            for main in listed:
                program = self._program(folder, main, linked, spare, manifests[main.stem])
                programs.append(replace(program, name=str(folder)) if len(listed) == 1 else program)
        return programs

    def program_of(self, main: Path) -> Program:
        folder = self._top
        if folder.name in SOURCE_FOLDERS and (folder.parent / MANIFEST_NAME).exists():
            folder = folder.parent
        stems = [main.stem, *(path.stem for path in self._sources)]
        manifest = read_manifests(folder, stems)[main.stem]
        others = [path for path in self._sources if path != main]
        return self._program(folder, main, [], others, manifest)

    def _mains(self, sources: Sequence[Path]) -> list[Path]:
        """Sources that define main, or that borrow it from a file which is then no program."""
        mains, lenders = [], set()
        for source in sources:
            settings = self._settings_for(source.parent)
            reached, _ = self._reach([source], tuple(map(Path, settings.include_dirs)))
            holders = [path for path in reached if self._scan(path).has_main(settings.defines)]
            if holders:
                mains.append(source)
            if source not in holders:
                lenders.update(holders)
        return [main for main in mains if main not in lenders]

    def _folder_of(self, main: Path, mains: Sequence[Path]) -> Path:
        folder = main.parent
        if folder.name not in SOURCE_FOLDERS or folder == self._top:
            return folder
        has_own_program = any(other.parent == folder.parent for other in mains)
        return folder if has_own_program or (folder / MANIFEST_NAME).exists() else folder.parent

    def _program(
        self,
        folder: Path,
        main: Path,
        linked: Sequence[Path],
        spare: Sequence[Path],
        manifest: Manifest,
    ) -> Program:
        settings = self._settings_for(folder)
        given = (*manifest.include_dirs, *(Path(path).resolve() for path in settings.include_dirs))
        hints = BuildHints(folder, self._top)
        given = (*given, *(path for path in hints.include_dirs if path not in given))
        in_use = hints.sources_in_use(main, linked)
        candidates = list(manifest.sources or dict.fromkeys((main, *in_use)))
        reached, guessed = self._reach(candidates, given)
        named = {name for path in reached for name in self._scan(path).named_files}
        file_names = {Path(name).name for name in named}
        nearby = [path for path in self._below[folder] if path != main]
        run_time = [path for path in nearby if _is_named(path, file_names)]
        modules = list(_modules(named, nearby))
        included = {header for path in reached for header, _ in self._included_by(path, given)}
        unlinked = {*included, *run_time, *(module.source for module in modules)} - {main}
        sources = manifest.sources or tuple(path for path in candidates if path not in unlinked)
        # A header's implementation usually lies beside it, even outside the program's folder.
        beside_headers = [
            path.with_suffix(suffix)
            for path in reached
            for suffix in sorted(UNIT_SUFFIXES)
            if path.with_suffix(suffix).is_file()
        ]
        spares = dict.fromkeys((*candidates, *linked, *beside_headers, *spare))
        return Program(
            name=str(main),
            folder=folder,
            main=main,
            sources=sources,
            headers=tuple(reached[len(candidates) :]),
            spare_sources=() if manifest.sources else tuple(p for p in spares if p not in sources),
            run_time_sources=tuple(p for p in self._reach(run_time, given)[0] if p in nearby),
            modules=tuple(modules),
            settings=settings._replace(
                include_dirs=(*given, *guessed), defines=(*settings.defines, *manifest.defines)
            ),
            manifest=manifest,
            standard=manifest.standard or hints.standard,
            uses_openmp=any(self._scan(path).uses_openmp for path in reached),
        )

    def _reach(
        self, sources: Sequence[Path], include_dirs: Sequence[Path]
    ) -> tuple[list[Path], list[Path]]:
        """The sources and all that they include, and the folders that `-I` must add for that."""
        reached = list(sources)
        seen = set(sources)
        guessed: dict[Path, None] = {}
        for path in reached:
            for header, directory in self._included_by(path, include_dirs):
                if directory is not None:
                    guessed[directory] = None
                if header not in seen:
                    seen.add(header)
                    reached.append(header)
        return reached, list(guessed)

    def _included_by(
        self, path: Path, include_dirs: Sequence[Path]
    ) -> Iterator[tuple[Path, Path | None]]:
        """Each header, with the folder that it was found in if no compiler would look there."""
        search = tuple(map(str, include_dirs))
        for include in self._scan(path).includes:
            found = self._resolver.resolve(
                include.name, include.is_quoted, str(path.parent), search
            )
            if found is None:
                continue
            directories = (str(path.parent), *search) if include.is_quoted else search
            if any(os.path.normpath(f"{place}/{include.name}") == found for place in directories):
                yield Path(found), None
            elif _is_plausible(include, directory := Path(found.removesuffix(include.name)), path):
                yield Path(found), directory

    def _is_toolkit(self, name: str) -> bool:
        return self._tables.header(name) is not None


def _is_plausible(include: Include, directory: Path, includer: Path) -> bool:
    """Whether the program's own build is likely to search `directory` for this header."""
    if Path("/usr/include", include.name).exists():
        return False
    return include.is_quoted or directory.name in HEADER_FOLDERS or directory in includer.parents


def _walk(top: Path, exclude: Sequence[str], shallow: bool) -> Iterator[Path]:
    visited = set()
    for place, folders, files in os.walk(top, followlinks=True):
        folder = Path(place)
        is_build_output = "CMakeCache.txt" in files or folder.name == "CMakeFiles"
        if folder.resolve() in visited or (is_build_output and folder != top):
            folders.clear()
            continue
        visited.add(folder.resolve())
        folders[:] = [
            name
            for name in sorted(folders)
            if not name.startswith(".") and not is_excluded(str(folder / name), str(top), exclude)
            if not shallow or folder != top or name in HEADER_FOLDERS | SOURCE_FOLDERS
        ]
        for path in (folder / name for name in sorted(files) if not name.startswith(".")):
            if path.is_file() and not is_excluded(str(path), str(top), exclude):
                yield path


def _is_named(path: Path, names: set[str]) -> bool:
    """A program may already say `kernel.hip` for what is still `kernel.cu`."""
    return path.suffix in RUN_TIME_SUFFIXES and not names.isdisjoint(
        (path.name, hip_name(path.name))
    )


def _modules(names: Iterable[str], nearby: Sequence[Path]) -> Iterator[Module]:
    """A missing `kernel64.fatbin` is taken to be built from `kernel64.cu`, or else `kernel.cu`."""
    present = {path.name for path in nearby}
    for name in map(Path, sorted(names)):
        if name.suffix in MODULE_SUFFIXES and name.name not in present and not name.is_absolute():
            sources = [
                path
                for path in nearby
                if path.suffix in (".cu", ".hip") and name.stem.startswith(path.stem)
            ]
            if sources:
                yield Module(str(name), max(sources, key=lambda path: len(path.stem)))

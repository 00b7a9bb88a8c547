"""Converting files and folders. Nothing is written here."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from hipify.base.errors import HipifyError
from hipify.base.files import StrPath, read_bytes
from hipify.base.store import digest_of
from hipify.buildfiles import BuildContext, build_helpers, convert_build_file, is_build_file
from hipify.buildfiles.survey import (
    builds_pytorch_extension,
    found_libraries,
    meson_compiles_cuda,
    reason_to_keep_names,
)
from hipify.diagnostics import Code, Diagnostic
from hipify.project.alias_clashes import without_clashes
from hipify.project.batch import Batch, Progress
from hipify.project.cache import Job, ResultCache
from hipify.project.compat_headers import CompatHeaders
from hipify.project.discovery import Entry, is_within, walk
from hipify.project.neighbours import Neighbours
from hipify.project.relevance import by_relevance
from hipify.project.selection import in_build_folders, is_disguised_source, vendored_to_leave
from hipify.rewrite.conversion import UNREADABLE, Conversion, unreadable
from hipify.semantics.reading import Refused, read_source
from hipify.semantics.setup import Flags, Layout, Setup
from hipify.settings import Settings, architectures
from hipify.settings.exclusion import is_excluded
from hipify.support import COMPAT_FOLDER, with_dependencies
from hipify.syntax.languages import UNIT_SUFFIXES, hip_name, is_source, suffix_of

NAME_TAKEN = Code(
    "HIP007",
    "name-taken",
    "error",
    "low",
    "`a.cu` would become `a.hip`, and the project has an `a.hip` already, or an `a.CU` that takes "
    "the name. The converted file keeps the name `a.cu`. Remove or rename one of the two.",
)


class ConvertedFile(NamedTuple):
    # "" for a file that hipify generates.
    source: str
    # Its place in the output: relative in a `Tree`, and absolute from `mirror`.
    output: str
    # None for a file that is only copied.
    conversion: Conversion | None = None
    link: str | None = None

    @property
    def data(self) -> bytes | None:
        """The new contents; None if they are the source's."""
        text = self.conversion.text if self.conversion else None
        return None if text is None else text.encode("latin-1")

    def contents(self) -> bytes:
        """What the output holds. Raises OSError if that takes reading the source, which fails."""
        return read_bytes(self.source) if (data := self.data) is None else data

    @property
    def diagnostics(self) -> tuple[Diagnostic, ...]:
        return self.conversion.diagnostics if self.conversion else ()

    @property
    def is_readable(self) -> bool:
        return all(each.code != UNREADABLE.id for each in self.diagnostics)

    @property
    def uses(self) -> Mapping[str, int]:
        return self.conversion.uses if self.conversion else {}

    @property
    def libraries(self) -> frozenset[str]:
        """The libraries that the file includes or names."""
        return frozenset((*self.uses, *(self.conversion.libraries if self.conversion else ())))

    @property
    def headers(self) -> list[str]:
        """The project's headers that the file reaches."""
        return list(self.conversion.headers if self.conversion else ())


class Tree(NamedTuple):
    root: str
    files: list[ConvertedFile]
    # Whether `files` is everything below `root`.
    is_whole: bool
    # Relative to `root`. A build may count on a folder such as `obj`.
    empty_folders: tuple[str, ...] = ()
    excluded: tuple[str, ...] = ()
    # In a tree for both vendors, the texts of the compatibility folder, by their paths in it.
    compat: Mapping[str, str] | None = None
    # What concerns no converted file.
    notes: tuple[Diagnostic, ...] = ()

    @property
    def diagnostics(self) -> list[Diagnostic]:
        return [*(each for file in self.files for each in file.diagnostics), *self.notes]

    @property
    def support(self) -> list[str]:
        """The support headers that the output needs."""
        used = {name for file in self.files if file.conversion for name in file.conversion.support}
        return with_dependencies(used)


class Input(NamedTuple):
    """The files that some paths stand for."""

    root: str
    entries: list[Entry]
    # Files that were named one by one. They are converted whatever their suffix.
    named: set[str]
    is_whole: bool
    skipped: tuple[str, ...]


def require_existing(paths: Sequence[StrPath]) -> None:
    for path in paths:
        if not os.path.exists(path):
            raise HipifyError(f"{path}: no such file or folder")


def find_input(paths: Sequence[StrPath], output: StrPath | None = None) -> Input:
    """`output` is a folder to leave out, should it lie inside the input."""
    given = list(dict.fromkeys(map(os.path.abspath, paths)))
    require_existing(paths)
    skipped = () if output is None else (os.path.realpath(output),)
    folders = [path for path in given if os.path.isdir(path)]
    named = [path for path in given if path not in folders]
    root = os.path.commonpath([*folders, *map(os.path.dirname, named)])
    entries = {entry.path: entry for folder in folders for entry in walk(folder, skipped)}
    entries |= {path: Entry(path) for path in named}
    return Input(root, sorted(entries.values()), set(named), root in folders, skipped)


def convert_tree(
    found: Input,
    settings: Settings,
    *,
    renames_sources: bool = True,
    inlines_support: bool = False,
    marks_lines: bool = False,
    progress: Progress | None = None,
) -> Tree:
    """Diagnostics name files by their absolute paths."""
    settings = settings._replace(arch=architectures(settings.arch))
    if settings.dual:
        found = _for_both_vendors(found)
    included, notes = _included(found, settings)
    plain = [
        each.path for each in found.entries if each.path in included and each == Entry(each.path)
    ]
    others = {path for path in plain if not is_source(path)}
    build_files = {path for path in others if is_build_file(path)}
    unconverted = {
        path for path in others - (found.named - build_files) if not is_disguised_source(path)
    }
    if renames_sources and not settings.dual and any(hip_name(path) != path for path in plain):
        taken = [path for path in plain if path != hip_name(path) in included]
        reason = reason_to_keep_names(others, taken)
        notes += [reason] if reason else []
        renames_sources = reason is None
    layout = Layout(
        found.root,
        renames_sources and not settings.dual,
        inlines_support,
        marks_lines,
        is_whole_tree=found.is_whole,
        is_for_pytorch=settings.dual and builds_pytorch_extension(others),
    )
    setup = Setup(
        settings, layout, Neighbours(found.root, found.is_whole, found.skipped, found.entries)
    )
    excluded = tuple(entry.path for entry in found.entries if entry.path not in included)
    with Batch(setup, progress) as batch:
        sources = [path for path in plain if path not in unconverted]
        done = batch.convert(sources, unconverted.__contains__)
        if settings.dual:
            done = without_clashes(batch, done, _words_in(excluded, setup), layout)
        done = by_relevance(done, setup.read)
        compat = dict(CompatHeaders(list(done.values())).files()) if settings.dual else None
        context = _build_context(found, setup, done, included)
        done |= _build_files(setup, batch.cache, build_files, context)
    if compat is not None:
        compat |= build_helpers(build_files)
    folders = (entry.path for entry in found.entries if entry.is_empty_folder)
    return Tree(
        found.root,
        list(_files(found, done, included if layout.renames_sources else set())),
        found.is_whole,
        tuple(os.path.relpath(path, found.root) for path in folders),
        excluded,
        compat,
        tuple(each for each in notes if each.code not in settings.ignore),
    )


def _for_both_vendors(found: Input) -> Input:
    """Without the headers that an earlier run generated."""
    if not found.is_whole:
        raise HipifyError("--dual generates headers for a whole project, so give it the folder")
    folder = os.path.join(found.root, COMPAT_FOLDER)
    return found._replace(entries=[e for e in found.entries if not is_within(e.path, folder)])


def _included(found: Input, settings: Settings) -> tuple[set[str], list[Diagnostic]]:
    """The paths that are not to be copied as they are, and why others are."""
    paths = [
        entry.path
        for entry in found.entries
        if not is_excluded(entry.path, found.root, settings.exclude)
        and f"/{COMPAT_FOLDER}/" not in entry.path[len(found.root) :]
    ]
    unnamed = [path for path in paths if path not in found.named]
    vendored, notes = vendored_to_leave(found.root, unnamed)
    # A compilation database lies in the build's folder, and is converted.
    built = (p for p in in_build_folders(found.root, unnamed) if not p.endswith("commands.json"))
    return set(paths).difference(vendored, built), notes


def _words_in(paths: Iterable[str], setup: Setup) -> frozenset[str]:
    readable = (path for path in paths if is_source(path) and setup.digest(path))
    words = {word for path in readable for word in re.findall(rb"\w+", setup.read(path))}
    return frozenset(word.decode() for word in words)


def _build_context(
    found: Input, setup: Setup, done: dict[str, Conversion], included: set[str]
) -> BuildContext:
    libraries = {name for each in done.values() for name in (*each.uses, *each.libraries)}
    cuda = {each.path for each in found.entries if hip_name(each.path) != each.path}
    lists = (path for path in included if os.path.basename(path) == "CMakeLists.txt")
    return BuildContext(
        setup.layout.renames_sources,
        frozenset(libraries),
        setup.settings,
        frozenset(os.path.basename(path).removesuffix(".in") for path in cuda & included),
        frozenset(cuda - included),
        root=found.root,
        cmake_folders=frozenset(map(os.path.dirname, lists)),
        has_host_code=any(
            each.facts.libraries and suffix_of(path) in UNIT_SUFFIXES - {".cu", ".hip", ".c"}
            for path, each in done.items()
        ),
        suffixes=frozenset(os.path.splitext(path)[1] for path in done if is_source(path)),
        found_libraries=found_libraries(included),
        meson_compiles_cuda=meson_compiles_cuda(included),
    )


def _build_files(
    setup: Setup, cache: ResultCache, paths: Iterable[str], context: BuildContext
) -> Iterator[tuple[str, Conversion]]:
    sets = (sorted(part) for part in context if isinstance(part, frozenset))
    key = digest_of(context.has_host_code, context.meson_compiles_cuda, *sets)
    for path in paths:
        job = Job(path, Flags())
        if (conversion := cache.get(job, key)) is None:
            conversion = _convert_build_file(setup, path, context)
            cache.put(job, conversion, key)
        yield path, conversion


def _convert_build_file(setup: Setup, path: str, context: BuildContext) -> Conversion:
    try:
        text = read_source(setup.read(path)).text
    except OSError as error:
        return unreadable(path, error.strerror)
    except Refused:
        return Conversion()
    converted, diagnostics = convert_build_file(path, text, context)
    return Conversion(
        None if converted == text else converted,
        tuple(each for each in diagnostics if each.code not in setup.settings.ignore),
        tuple(each for each in diagnostics if each.code in setup.settings.ignore),
        digest=setup.digest(path),
    )


def _files(found: Input, done: dict[str, Conversion], renamed: set[str]) -> Iterator[ConvertedFile]:
    taken = {entry.path for entry in found.entries}
    prefix_length = len(found.root.rstrip("/")) + 1
    for path, link, error, _ in (each for each in found.entries if not each.is_empty_folder):
        conversion = unreadable(path, error) if error else done.get(path)
        output = hip_name(path) if path in renamed else path
        if output != path and output in taken:
            message = f"`{os.path.basename(output)}` is taken, so this file keeps its name"
            clash = NAME_TAKEN.at(path, 1, 1, message, "Remove or rename one of the two")
            conversion = conversion or Conversion()
            conversion, output = (
                conversion._replace(diagnostics=(clash, *conversion.diagnostics)),
                path,
            )
        taken.add(output)
        if link and os.path.normpath(os.path.join(os.path.dirname(path), link)) in renamed:
            link = hip_name(link)
        yield ConvertedFile(path, output[prefix_length:], conversion, link)

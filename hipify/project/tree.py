"""Converting files and folders. Nothing is written here."""

import os
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from hipify.base.errors import HipifyError
from hipify.base.files import StrPath, read_bytes
from hipify.buildfiles.survey import (
    builds_pytorch_extension,
    reason_to_keep_names,
)
from hipify.diagnostics import Code, Diagnostic
from hipify.project.alias_clashes import without_clashes
from hipify.project.batch import Batch, Progress
from hipify.project.builds import convert_build_files
from hipify.project.compat_headers import CompatHeaders
from hipify.project.discovery import Entry, is_within, walk
from hipify.project.neighbours import Neighbours
from hipify.project.relevance import by_relevance
from hipify.project.selection import select
from hipify.rewrite.conversion import UNREADABLE, Conversion, unreadable
from hipify.semantics.setup import Layout, Setup
from hipify.settings import Settings, architectures
from hipify.support import COMPAT_FOLDER, with_dependencies
from hipify.syntax.languages import hip_name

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
    # The texts that are generated for the build, by their paths from `root`.
    helpers: tuple[tuple[str, str], ...] = ()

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
    found = _for_both_vendors(found) if settings.dual else found
    selection = select(found.root, found.entries, found.named, settings.exclude)
    may_rename = renames_sources and not settings.dual
    kept = None
    if may_rename:
        kept = reason_to_keep_names(selection.others, selection.sources, selection.excluded)
    layout = Layout(
        found.root,
        may_rename and not kept,
        inlines_support,
        marks_lines,
        is_whole_tree=found.is_whole,
        is_for_pytorch=settings.dual and builds_pytorch_extension(selection.others),
    )
    neighbours = Neighbours(found.root, found.is_whole, found.skipped, found.entries)
    setup, compat = Setup(settings, layout, neighbours), None
    with Batch(setup, progress) as batch:
        done = batch.convert(selection.sources, selection.others.__contains__)
        if settings.dual:
            done = without_clashes(batch, setup, done, selection.excluded)
            compat = dict(CompatHeaders(list(done.values())).files())
        done = by_relevance(done, setup.read)
        builds, helpers = convert_build_files(setup, batch.cache, selection, done)
        done |= builds
    folders = (entry.path for entry in found.entries if entry.is_empty_folder)
    notes = filter(None, (*selection.notes, kept))
    return Tree(
        found.root,
        list(_files(found, done, selection.included if layout.renames_sources else set())),
        found.is_whole,
        tuple(os.path.relpath(path, found.root) for path in folders),
        selection.excluded,
        compat,
        tuple(each for each in notes if each.code not in settings.ignore),
        tuple(sorted(helpers.items())),
    )


def _for_both_vendors(found: Input) -> Input:
    """Without the headers that an earlier run generated."""
    if not found.is_whole:
        raise HipifyError("--dual generates headers for a whole project, so give it the folder")
    folder = os.path.join(found.root, COMPAT_FOLDER)
    entries = [entry for entry in found.entries if not is_within(entry.path, folder)]
    return found._replace(entries=entries)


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

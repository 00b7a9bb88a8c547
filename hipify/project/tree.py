"""Converting files and folders. Nothing is written here."""

import os
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, partial
from typing import NamedTuple

from hipify.arms.masks import as_cuda
from hipify.base.errors import HipifyError
from hipify.base.files import StrPath, read_bytes, upwards
from hipify.buildfiles.survey import (
    builds_pytorch_extension,
    reason_to_keep_names,
)
from hipify.diagnostics import Code, Diagnostic
from hipify.project.adoption import find_doubts, settled
from hipify.project.alias_clashes import without_clashes, words_in_sources
from hipify.project.batch import Batch, Progress
from hipify.project.builds import convert_build_files
from hipify.project.compat_headers import CompatHeaders
from hipify.project.configured import configured_notes
from hipify.project.discovery import Entry, is_within, walk
from hipify.project.dual_trees import common_header, dual_root, format_of
from hipify.project.neighbours import Neighbours
from hipify.project.programs import convert_programs
from hipify.project.relevance import by_relevance
from hipify.project.selection import Selection, in_build_folders, select
from hipify.rewrite.conversion import UNREADABLE, Conversion, support_texts, unreadable
from hipify.semantics.setup import Layout, Setup
from hipify.settings import Settings, architectures, nearest_settings
from hipify.support import COMPAT_FOLDER
from hipify.syntax.languages import hip_name

NAME_TAKEN = Code(
    "HIP007",
    "name-taken",
    "error",
    "low",
    "`a.cu` would become `a.hip`, and the project has an `a.hip` already, or an `a.CU` that takes "
    "the name. The converted file keeps the name `a.cu`. Remove or rename one of the two.",
)
INNER_DUAL_TREE = Code(
    "HIP020",
    "inner-dual-tree",
    "note",
    "none",
    "A folder of the project is a tree for both vendors. It is kept so, and builds for AMD with "
    "`USE_HIP`, while the rest becomes plain HIP. With `--dual`, the whole project becomes one "
    "tree for both vendors.",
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
        return all(diagnostic.code != UNREADABLE.id for diagnostic in self.diagnostics)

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
    # The tops of inner trees for both vendors, which this one's generated folder now serves.
    absorbed: tuple[str, ...] = ()
    # If `files` were taken from other trees, those: any for both vendors, and one of the rest.
    parts: "tuple[Tree, ...]" = ()

    @property
    def diagnostics(self) -> list[Diagnostic]:
        return [
            *(diagnostic for file in self.files for diagnostic in file.diagnostics),
            *self.notes,
        ]

    @property
    def support(self) -> dict[str, str]:
        """The texts of the support headers that the output needs, by name."""
        return support_texts(file.conversion for file in self.files if file.conversion)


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
    given = list(dict.fromkeys(map(_absolute, paths)))
    require_existing(paths)
    skipped = () if output is None else (os.path.realpath(output),)
    folders = [path for path in given if os.path.isdir(path)]
    named = [path for path in given if path not in folders]
    root = os.path.commonpath([*folders, *map(os.path.dirname, named)])
    entries = {entry.path: entry for folder in folders for entry in walk(folder, skipped)}
    entries |= {path: Entry(path) for path in named}
    return Input(root, sorted(entries.values()), set(named), root in folders, skipped)


def _absolute(path: StrPath) -> str:
    """A link into a tree for both vendors is followed, so that the tree is known."""
    given, real = os.path.abspath(path), os.path.realpath(path)
    return real if real != given and not dual_root(given) and dual_root(real) else given


def convert_tree(
    found: Input,
    settings: Settings,
    *,
    stays: bool = False,
    renames_sources: bool = True,
    inlines_support: bool = False,
    marks_lines: bool = False,
    progress: Progress | None = None,
) -> Tree:
    """Diagnostics name files by their absolute paths.

    A tree for both vendors remains one, whatever the settings say. If the input `stays` where it
    is, any part of such a tree is converted along with the rest. A copy has to stand alone.
    """
    layout = Layout(found.root, renames_sources, inlines_support, marks_lines)
    root = dual_root(found.root)
    is_own_tree = settings.dual if root is None else root == found.root or not stays
    if found.is_whole and is_own_tree:
        return _convert(found, settings._replace(dual=True), layout, progress)
    parts = []
    for top in _dual_roots(found, settings, stays):
        whole = Input(top, sorted(walk(top, found.skipped)), set(), True, found.skipped)
        own = _own_settings(top, found.root, settings)._replace(dual=True)
        parts.append(_convert(whole, own, layout._replace(root=top), progress))
    rest = _left_by(parts, found) if parts else found.entries
    if parts and not rest:
        return _gathered(found, parts, settings)
    if settings.dual and not found.is_whole:
        raise HipifyError("--dual generates headers for a whole project, so give it the folder")
    tree = _convert(found._replace(entries=rest), settings, layout, progress)
    return _gathered(found, [*parts, tree], settings) if rest != found.entries else tree


def _left_by(parts: list[Tree], found: Input) -> list[Entry]:
    """What lies outside the `parts`, or was asked for although they leave it alone.

    That may be a bundled library that supports HIP, or a named file with an unknown suffix.
    """
    converted = {file.source for part in parts for file in part.files if file.conversion}
    paths = {entry.path for entry in found.entries}
    is_excluded = any(not paths.isdisjoint(part.excluded) for part in parts)
    if is_excluded and paths.isdisjoint(converted):
        return found.entries
    named = {path for path in found.named - converted if f"/{COMPAT_FOLDER}/" not in path}
    return [
        entry
        for entry in found.entries
        if entry.path in named or not any(is_within(entry.path, part.root) for part in parts)
    ]


def _dual_roots(found: Input, settings: Settings, stays: bool) -> list[str]:
    """The outermost of the trees for both vendors that are to be converted as such."""
    roots = set()
    if any(entry.path.endswith(common_header("/")) for entry in found.entries):
        selection = select(found.root, found.entries, found.named, settings.exclude)
        roots.update(_inner_roots(found, selection))
    if stays:
        roots.update(filter(None, map(dual_root, {found.root, *map(os.path.dirname, found.named)})))
    return sorted(top for top in roots if roots.isdisjoint(upwards(os.path.dirname(top))))


def _inner_roots(found: Input, selection: Selection) -> list[str]:
    """Apart from those that are excluded."""
    ending = common_header("/")
    walked = (entry.path for entry in found.entries if entry.path not in found.named)
    roots = (path.removesuffix(ending) for path in walked if path.endswith(ending))
    return [top for top in roots if any(is_within(path, top) for path in selection.included)]


def _own_settings(top: str, start: str, settings: Settings) -> Settings:
    """Those of the tree's own file, if the given ones have come from another."""
    own, path = nearest_settings(top)
    if path == nearest_settings(start)[1]:
        return settings
    return own._replace(cache=settings.cache, jobs=settings.jobs)


def _gathered(found: Input, parts: list[Tree], settings: Settings) -> Tree:
    """The files of the input, as the `parts` have converted them."""
    paths = {entry.path for entry in found.entries}
    files = {
        file.source: file._replace(output=os.path.relpath(f"{part.root}/{file.output}", found.root))
        for part in parts
        for file in part.files
        if file.source in paths
    }
    notes = [note for part in parts for note in part.notes if note.file in paths]
    if found.is_whole and parts[-1].compat is None and INNER_DUAL_TREE.id not in settings.ignore:
        message = "this folder is kept for both vendors, and the rest is not"
        way_out = "Use --dual to keep the whole project so"
        notes += (INNER_DUAL_TREE.at(part.root, 1, 1, message, way_out) for part in parts[:-1])
    return Tree(
        found.root,
        [files[path] for path in sorted(files)],
        found.is_whole,
        _empty_folders(found),
        tuple(path for part in parts for path in part.excluded if path in paths),
        notes=tuple(notes),
        parts=tuple(parts),
    )


def _convert(found: Input, settings: Settings, layout: Layout, progress: Progress | None) -> Tree:
    settings = settings._replace(arch=architectures(settings.arch))
    selection = select(found.root, found.entries, found.named, settings.exclude)
    absorbed: list[str] = []
    if settings.dual:
        absorbed = [top for top in _inner_roots(found, selection) if top != found.root]
        found, selection = _without_generated(found, selection, [found.root, *absorbed])
    may_rename = layout.renames_sources and not settings.dual
    kept = None
    if may_rename:
        kept = reason_to_keep_names(selection.others, selection.sources, selection.excluded)
    layout = layout._replace(
        renames_sources=may_rename and not kept,
        is_whole_tree=found.is_whole,
        is_for_pytorch=settings.dual and builds_pytorch_extension(selection.others),
    )
    neighbours = Neighbours(found.root, found.is_whole, found.skipped, found.entries)

    @cache
    def run(claimed: tuple[str, ...]) -> _Run:
        setup = Setup(settings, layout._replace(claimed_arms=claimed), neighbours)
        return _run(setup, selection, None if claimed else progress)

    done, compat, helpers = run(())
    if settings.dual and (doubts := find_doubts(done)):
        claimed, done = settled(doubts, lambda keys: run(keys).done, settings.ignore)
        _, compat, helpers = run(claimed)
    notes = filter(None, (*selection.notes, kept, *configured_notes(settings)))
    return Tree(
        found.root,
        list(_files(found, done, selection.included if layout.renames_sources else set())),
        found.is_whole,
        _empty_folders(found),
        selection.excluded,
        compat,
        tuple(note for note in notes if note.code not in settings.ignore),
        tuple(sorted(helpers.items())),
        tuple(absorbed),
    )


class _Run(NamedTuple):
    done: dict[str, Conversion]
    compat: dict[str, str] | None
    helpers: dict[str, str]


def _run(setup: Setup, selection: Selection, progress: Progress | None) -> _Run:
    compat = None
    with Batch(setup, progress) as batch:
        done = batch.convert(selection.sources, selection.others.__contains__)
        if setup.settings.dual:
            words = words_in_sources(setup, _left_as_written(setup.layout.root, selection))
            done = without_clashes(batch, setup, done, words)
            compat = dict(CompatHeaders(setup, list(done.values()), words).files())
        done = by_relevance(done, partial(_read_as_cuda, setup))
        builds, helpers = convert_build_files(setup, batch.cache, selection, done)
        programs = convert_programs(setup, batch.cache, selection.others, done)
    return _Run(done | builds | programs, compat, helpers)


def _left_as_written(root: str, selection: Selection) -> set[str]:
    """The excluded files, without generated ones: a build must not make its tree stale."""
    built = in_build_folders(root, [*selection.included, *selection.excluded])
    written = (path for path in selection.excluded if f"/{COMPAT_FOLDER}/" not in path)
    return set(written).difference(built)


def _read_as_cuda(setup: Setup, path: str) -> bytes:
    text = setup.read(path).decode("latin-1")
    return as_cuda(path, text, setup.layout.claimed_arms).encode("latin-1")


def _without_generated(
    found: Input, selection: Selection, roots: list[str]
) -> tuple[Input, Selection]:
    for root in roots:
        format_of(root)  # It refuses a newer one.
    folders = tuple(os.path.join(root, COMPAT_FOLDER, "") for root in roots)
    entries = [entry for entry in found.entries if not f"{entry.path}/".startswith(folders)]
    excluded = tuple(path for path in selection.excluded if not path.startswith(folders))
    return found._replace(entries=entries), selection._replace(excluded=excluded)


def _empty_folders(found: Input) -> tuple[str, ...]:
    folders = (entry.path for entry in found.entries if entry.is_empty_folder)
    return tuple(os.path.relpath(path, found.root) for path in folders)


def _files(found: Input, done: dict[str, Conversion], renamed: set[str]) -> Iterator[ConvertedFile]:
    taken = {entry.path for entry in found.entries}
    prefix_length = len(found.root.rstrip("/")) + 1
    for path, link, error, _ in (entry for entry in found.entries if not entry.is_empty_folder):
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

"""Converted copies for a compiler to read, whose errors and `__FILE__` name the originals."""

import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from hipify.base.errors import HipifyError
from hipify.base.files import StrPath, write_atomically
from hipify.project.added import support_files
from hipify.project.batch import Batch
from hipify.project.relevance import by_relevance
from hipify.project.shared_headers import SharedHeaders
from hipify.project.tree import ConvertedFile, Tree
from hipify.rewrite.conversion import Conversion
from hipify.semantics.setup import Flags, Layout, Setup
from hipify.settings import Settings
from hipify.settings.exclusion import anchored, is_excluded
from hipify.support import SUPPORT_FOLDER
from hipify.syntax.includes import Guess
from hipify.syntax.languages import hip_name


def mirrored(path: StrPath, directory: Path) -> Path:
    """Where a folder, such as one given with `-I`, lies in the mirror."""
    return directory / os.path.abspath(path).lstrip("/")


def mirror(
    sources: Sequence[StrPath],
    directory: Path,
    settings: Settings,
    flags: Flags | None = None,
    guess: Guess | None = None,
) -> list[ConvertedFile]:
    """Convert `sources` and the project headers that they reach, each to its `mirrored` place.

    The sources come first in the result. A file that is already right is not touched. Runs may
    share a directory, unless they give one header different settings or different includers.
    `flags` take the place of those in the settings, and `guess` finds headers where no -I does.
    """
    paths = list(dict.fromkeys(map(os.path.abspath, sources)))
    exclude = tuple(anchored(settings.exclude, os.getcwd()))
    settings = settings._replace(exclude=exclude, dual=False)
    setup = Setup(settings, Layout("/", marks_lines=True), guess)
    with Batch(setup, flags=flags) as batch:
        batch.cache = SharedHeaders(setup)
        done = batch.convert(paths, lambda path: True)
        done = by_relevance(done, setup.read, compiler_follows=True)
    _remove_departed(done.values(), directory, (flags or settings).include_dirs)
    earlier_support = _earlier_support(done.values())
    for path in filter(done.__contains__, paths):
        done[path] = done[path]._replace(headers=(*done[path].headers, *earlier_support))
    files = []
    for path in dict.fromkeys([*paths, *done, *earlier_support]):
        if path in earlier_support or is_excluded(path, "/", settings.exclude):
            files.append(ConvertedFile(path, str(mirrored(path, directory)), Conversion()))
        else:
            files.append(ConvertedFile(path, str(mirrored(hip_name(path), directory)), done[path]))
    support = Tree(str(directory), files, is_whole=False).support
    for file in (*support_files(support), *files):
        if file.is_readable:
            _update(directory / file.output, file.contents())
    return files


def _earlier_support(conversions: Iterable[Conversion]) -> list[str]:
    """The support headers of a tree that is plain HIP already. It builds with its own copies."""
    lookups = (lookup for conversion in conversions for lookup in conversion.lookups)
    folders = {
        Path(os.path.normpath(os.path.join(lookup.folder, lookup.name))).parent
        for lookup in lookups
        if SUPPORT_FOLDER in lookup.name
    }
    return sorted(str(header) for folder in folders for header in folder.glob("*.h"))


def _remove_departed(
    conversions: Iterable[Conversion], directory: Path, search: Sequence[StrPath]
) -> None:
    """The copy of a header that has since been moved or deleted would still be found."""
    for lookup in {lookup for conversion in conversions for lookup in conversion.lookups}:
        for folder in (lookup.folder, *search):
            original = os.path.abspath(os.path.join(folder, lookup.name))
            if not os.path.lexists(original) and SUPPORT_FOLDER not in lookup.name:
                with suppress(OSError):
                    mirrored(hip_name(original), directory).unlink()


def _update(path: Path, data: bytes) -> None:
    with suppress(OSError):
        if path.read_bytes() == data:
            return
    try:
        write_atomically(path, data)
    except OSError as error:
        raise HipifyError(f"{path}: {error.strerror}") from error

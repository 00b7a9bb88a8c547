"""A folder in which a copy of a project is built, so that the user's files stay as they are."""

import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from hipify.base.errors import HipifyError
from hipify.base.files import StrPath, upwards
from hipify.configure.neighbours import Part
from hipify.project.discovery import is_within

# Stands for the build's folder in paths that are compared or stored.
BUILD_FOLDER = "/<build>"

_PRODUCT_STARTS = (b"\x7fELF", b"!<arch>\n", b"!<thin>\n")
_PRODUCT_SUFFIXES = (".ptx", ".cubin", ".fatbin")
_LONG_AGO = (86_400, 86_400)


@dataclass(frozen=True)
class Scratch:
    """Each file's copy lies at its absolute path below `tree`, so relative paths work alike."""

    folder: Path

    @property
    def tree(self) -> Path:
        return self.folder / "tree"

    @property
    def build(self) -> Path:
        return self.folder / "build"

    @property
    def temporaries(self) -> Path:
        return self.folder / "tmp"

    def copy_of(self, path: StrPath) -> Path:
        return self.tree / os.fspath(path).lstrip("/")

    def neutral(self, text: str) -> str:
        """With the user's paths for those of the copy, and `BUILD_FOLDER` for the build's."""
        return text.replace(str(self.tree), "").replace(str(self.build), BUILD_FOLDER)

    def actual(self, path: str) -> Path:
        """Where a neutral path lies in here."""
        if is_within(path, BUILD_FOLDER):
            return self.build / os.path.relpath(path, BUILD_FOLDER)
        return self.copy_of(path)

    def copy(self, parts: Iterable[Part]) -> None:
        for part in parts:
            holder = part.path if os.path.isdir(part.path) else os.path.dirname(part.path)
            self.copy_of(holder).mkdir(parents=True, exist_ok=True)
            for entry in part.entries:
                copy = self.copy_of(entry.path)
                copy.parent.mkdir(parents=True, exist_ok=True)
                if entry.link:
                    copy.symlink_to(entry.link)
                elif entry.is_empty_folder or entry.error:
                    copy.mkdir(exist_ok=True)
                elif os.access(entry.path, os.R_OK):  # Converting the file will say so.
                    _copy_file(entry.path, copy)

    def complete(self, parts: list[Part], may_link: bool) -> None:
        """Adds the repositories, and links to all else if the build cannot write through them."""
        folders = {os.path.dirname(entry.path) for part in parts for entry in part.entries}
        above = {folder for part in parts for folder in upwards(os.path.dirname(part.path))}
        for folder in above.union(*map(upwards, folders)):
            with suppress(OSError):  # Most have none, and a build can do without.
                _copy_repository(f"{folder}/.git", self.copy_of(f"{folder}/.git"))
        for entry in (entry for part in parts for entry in part.entries):
            _age_if_built(self.copy_of(entry.path))
        for folder in above if may_link else ():
            with suppress(OSError):
                for name in os.listdir(folder):
                    original = os.path.join(folder, name)
                    if not os.path.lexists(copy := self.copy_of(original)):
                        copy.symlink_to(original)

    def unlink_surroundings(self) -> None:
        """What is kept may be uploaded, so it must lead to nothing of the user's."""
        for folder, subfolders, names in os.walk(self.tree):
            for path in (os.path.join(folder, name) for name in (*subfolders, *names)):
                if os.path.islink(path) and os.readlink(path) == self.neutral(path):
                    os.unlink(path)


@contextmanager
def new_scratch(parent: Path, name: str, keep: bool = False) -> Iterator[Scratch]:
    """Always empty, and at the same path as last time unless another run has that."""
    try:
        parent.mkdir(parents=True, exist_ok=True)
        for number in count(1):
            with suppress(FileExistsError):
                (folder := parent.resolve() / f"{name}-{number}").mkdir()
                break
    except OSError as error:
        raise HipifyError(f"{parent}: {error.strerror}") from error
    scratch = Scratch(folder)
    try:
        for part in (scratch.tree, scratch.build, scratch.temporaries):
            part.mkdir()
        yield scratch
    finally:
        if keep:
            scratch.unlink_surroundings()
        else:
            shutil.rmtree(folder, ignore_errors=True)


def _copy_file(original: StrPath, copy: StrPath) -> None:
    shutil.copy2(original, copy)
    os.chmod(copy, os.stat(copy).st_mode & 0o777 | 0o600)


def _copy_repository(original: str, copy: Path) -> None:
    """A build may write to the copy, which borrows the original's objects."""
    if os.path.isfile(original):
        _copy_file(original, copy)
    for folder, subfolders, names in os.walk(original):
        place = copy / os.path.relpath(folder, original)
        place.mkdir(exist_ok=True)
        if "HEAD" in names and "objects" in subfolders:
            subfolders[:] = set(subfolders) - {"objects", "lfs", "annex", "worktrees"}
            (place / "objects/info").mkdir(parents=True)
            (place / "objects/info/alternates").write_bytes(os.fsencode(f"{folder}/objects\n"))
        for name in names:
            if os.path.isfile(file := os.path.join(folder, name)) and not name.endswith(".lock"):
                _copy_file(file, place / name)


def _age_if_built(path: Path) -> None:
    """Make then makes it again if it has a rule, and a ready-made library still serves."""
    if path.is_symlink() or not path.is_file():
        return
    with open(path, "rb") as file:
        start = file.read(max(map(len, _PRODUCT_STARTS)))
    if start.startswith(_PRODUCT_STARTS) or path.name.endswith(_PRODUCT_SUFFIXES):
        os.utime(path, _LONG_AGO)

"""Bringing an output folder up to date without losing anything that a person wrote."""

import os
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, partial
from typing import NamedTuple

from hipify.base.errors import HipifyError
from hipify.base.files import TEMPORARY_SUFFIX, locked, read_bytes, replacing, write_atomically
from hipify.base.store import digest, file_digest
from hipify.diagnostics import Code, Diagnostic
from hipify.project.discovery import is_within
from hipify.project.record import Record, Written
from hipify.project.tree import ConvertedFile, Tree
from hipify.rewrite.conversion import UNREADABLE, Conversion, unreadable
from hipify.support import SUPPORT_FOLDER, header_paths

EDITED_BY_HAND = Code(
    "HIP010",
    "edited-by-hand",
    "error",
    "low",
    "A file in the output differs from what hipify last wrote there, or hipify never wrote it. It "
    "is left as it is. Move the change into the CUDA source, or overwrite the file with `--force`.",
)
NOT_WRITTEN = Code(
    "HIP011",
    "not-written",
    "error",
    "low",
    "The file could not be written: the disk is full, the folder is read-only, or a symbolic link "
    "leads out of the output folder. What was there before is intact.",
)
STALE = Code(
    "HIP012",
    "stale",
    "error",
    "none",
    "The output is not what converting the sources would give now. Run `hipify convert` again.",
)


class Outcome(NamedTuple):
    # The files that were created, replaced or removed.
    changed: list[str]
    diagnostics: list[Diagnostic]


def support_files(tree: Tree, folder: str = SUPPORT_FOLDER) -> list[ConvertedFile]:
    return [
        ConvertedFile(header_paths()[name], os.path.join(folder, name), Conversion())
        for name in tree.support
    ]


def destination(tree: Tree, output: str) -> tuple[Tree, str]:
    """For one input file, `-o` may name the output file instead of a folder."""
    path = os.path.abspath(output)
    names_file = os.path.isfile(path) if os.path.exists(path) else os.path.splitext(path)[1]
    if tree.is_whole or len(tree.files) != 1 or not names_file or output.endswith("/"):
        return tree, path
    folder, name = os.path.split(path)
    return tree._replace(files=[tree.files[0]._replace(output=name)]), folder


def write_tree(tree: Tree, folder: str, force: bool = False) -> Outcome:
    return write_files(_planned(tree, folder), folder, force, tree.root if tree.is_whole else None)


def write_files(files: list[ConvertedFile], folder: str, force: bool, root: str | None) -> Outcome:
    """`root` is the folder that `folder` mirrors, or None if it only receives some files."""
    try:
        os.makedirs(folder, exist_ok=True)
    except OSError as error:
        raise HipifyError(f"{folder}: cannot create the output folder: {error.strerror}") from error
    with locked(folder):
        output = _Output(folder, Record(folder, is_ours=root is not None), force)
        try:
            for file in files:
                output.update(file)
            for name in output.leftovers(files, root) if root else ():
                output.remove(name)
        finally:
            output.save_record()
    return output.outcome


def stale_files(tree: Tree, folder: str) -> Iterator[Diagnostic]:
    files = _planned(tree, folder)
    output = _Output(folder, Record(folder, tree.is_whole), force=False)
    for file in files:
        target = os.path.join(folder, file.output)
        with suppress(OSError):
            if not _is_current(file, target):
                message = "it is out of date" if os.path.lexists(target) else "it is missing"
                yield STALE.at(target, 1, 1, f"the output is stale: {message}", "Convert again")
    for name in output.leftovers(files, tree.root) if tree.is_whole else ():
        yield STALE.at(
            os.path.join(folder, name),
            1,
            1,
            "the output is stale: it is no longer needed",
            "Convert again",
        )


def _planned(tree: Tree, folder: str) -> list[ConvertedFile]:
    real_root, real_folder = os.path.realpath(tree.root), os.path.realpath(folder)
    if tree.is_whole and real_folder == real_root:
        raise HipifyError(f"{folder}: this is the input folder; use --in-place to convert it there")
    readable = [
        file for file in tree.files if all(each.code != UNREADABLE.id for each in file.diagnostics)
    ]
    # Support comes first, so that an interrupted run leaves no file that lacks its header.
    planned = {file.output: file for file in support_files(tree)}
    planned |= {file.output: file for file in readable if file.output not in planned}
    if is_within(real_root, real_folder) or is_within(real_folder, real_root):
        sources = {
            os.path.join(real_root, os.path.relpath(file.source, tree.root)) for file in tree.files
        }
        for output in planned:
            if os.path.join(real_folder, output) in sources:
                target = os.path.join(folder, output)
                raise HipifyError(f"{target}: the output would replace an input; use --in-place")
    return list(planned.values())


def _is_current(file: ConvertedFile, target: str) -> bool:
    """Raises OSError if the source cannot be read."""
    if file.link or os.path.islink(target):
        return os.path.islink(target) and os.readlink(target) == file.link
    try:
        existing = os.stat(target)
        if (data := file.data) is not None:
            return existing.st_size == len(data) and read_bytes(target) == data
    except OSError:
        return False
    if file.conversion and file.conversion.digest:
        return _digest_at(target) == file.conversion.digest
    source = os.stat(file.source)
    if source.st_size != existing.st_size:
        return False
    # A copy of a file that is not source code carries its time stamp, which spares reading both.
    has_same_time = file.conversion is None and source.st_mtime_ns == existing.st_mtime_ns
    return has_same_time or _digest_at(target) == file_digest(file.source)


def _known_digest(file: ConvertedFile) -> str:
    """The digest of the file's output, or "" if that would take reading it."""
    if (data := file.data) is not None:
        return digest(data)
    return file.conversion.digest if file.conversion else ""


def _is_gone(path: str) -> bool:
    try:
        os.lstat(path)
    except OSError as error:
        return not isinstance(error, PermissionError)
    return False


def _digest_at(path: str) -> str:
    try:
        return digest(os.fsencode(os.readlink(path))) if os.path.islink(path) else file_digest(path)
    except OSError:
        return ""


class _Output:
    def __init__(self, folder: str, record: Record, force: bool) -> None:
        self._folder = folder
        self._real_folder = os.path.realpath(folder)
        self._record = record
        self._force = force
        self._way_to = cache(partial(os.path.relpath, start=folder))
        self._checked_folders: set[str] = set()
        self.outcome = Outcome([], [])

    def update(self, file: ConvertedFile) -> None:
        name, target = file.output, os.path.join(self._folder, file.output)
        try:
            if _is_current(file, target):
                if name not in self._record.files or file.conversion is not None:
                    self._note(file, _known_digest(file) or _digest_at(target))
            elif self._may_replace(name):
                self._prepare_folder(os.path.dirname(target))
                self._note(file, _write(file, target))
                self.outcome.changed.append(target)
        except OSError as error:
            if error.filename == file.source:
                self.outcome.diagnostics.extend(unreadable(file.source, error.strerror).diagnostics)
            else:
                self.outcome.diagnostics.append(not_written(target, error))

    def _note(self, file: ConvertedFile, content: str) -> None:
        known = self._record.files.get(file.output)
        if known is None or known.digest != content:
            folder, name = os.path.split(file.source)
            is_support = header_paths().get(name) == file.source
            source = "" if is_support else os.path.join(self._way_to(folder), name)
            self._record.files[file.output] = Written(content, source)

    def _may_replace(self, name: str) -> bool:
        target, known = os.path.join(self._folder, name), self._record.files.get(name)
        if self._force or not os.path.lexists(target):
            return True
        if _digest_at(target) == (known.digest if known else digest(b"")):
            return True
        message = "it was edited by hand" if known else "hipify has no record of writing it"
        diagnostic = EDITED_BY_HAND.at(
            target, 1, 1, f"left as it is, because {message}", "Use --force to overwrite it"
        )
        self.outcome.diagnostics.append(diagnostic)
        return False

    def _prepare_folder(self, folder: str) -> None:
        if folder not in self._checked_folders:
            if not is_within(os.path.realpath(folder), self._real_folder):
                raise OSError(0, "a symbolic link leads out of the output folder")
            remove_temporaries(folder)
            self._checked_folders.add(folder)

    def leftovers(self, files: list[ConvertedFile], root: str) -> list[str]:
        """Earlier output whose source has gone from `root`. What came from elsewhere stays."""
        planned = {file.output for file in files}
        gone, support, kept = [], [], []
        for name in sorted(self._record.files.keys() - planned):
            recorded = self._record.files[name].source
            source = os.path.normpath(os.path.join(self._folder, recorded))
            if not os.path.lexists(os.path.join(self._folder, name)):
                continue
            if not recorded:
                support.append(name)
            elif is_within(source, root) and _is_gone(source):
                gone.append(name)
            else:
                kept.append(name)
        return gone if kept else gone + support

    def remove(self, name: str) -> None:
        target = os.path.join(self._folder, name)
        try:
            if self._may_replace(name):
                self._prepare_folder(os.path.dirname(target))
                os.unlink(target)
                del self._record.files[name]
                self.outcome.changed.append(target)
        except OSError as error:
            self.outcome.diagnostics.append(not_written(target, error))

    def save_record(self) -> None:
        try:
            self._record.save()
        except OSError as error:
            self.outcome.diagnostics.append(not_written(self._folder, error))


def _write(file: ConvertedFile, target: str) -> str:
    """Returns the digest of what it wrote."""
    if file.link:
        os.makedirs(os.path.dirname(target), exist_ok=True)
        with suppress(FileNotFoundError):
            os.unlink(target)
        os.symlink(file.link, target)
        return _digest_at(target)
    source = os.stat(file.source)
    mode = source.st_mode | 0o200
    if file.conversion is not None:
        data = file.contents()
        write_atomically(target, data, mode)
        return digest(data)
    import shutil

    with open(file.source, "rb") as original, replacing(target, mode) as copy:
        shutil.copyfileobj(original, copy)
    os.utime(target, ns=(source.st_atime_ns, source.st_mtime_ns))
    return file_digest(target)


def not_written(path: str, error: OSError) -> Diagnostic:
    return NOT_WRITTEN.at(
        path, 1, 1, f"cannot write it: {error.strerror}", "What was there is intact"
    )


def remove_temporaries(folder: str) -> None:
    """Clear away what a killed run left. The caller holds the lock, so no other run owns them."""
    with suppress(OSError):
        for name in os.listdir(folder):
            if name.endswith(TEMPORARY_SUFFIX):
                os.unlink(os.path.join(folder, name))

"""Bringing an output folder up to date without losing anything that a person wrote."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache, partial
from typing import NamedTuple

from hipify.base.errors import HipifyError
from hipify.base.files import (
    TEMPORARY_SUFFIX,
    locked,
    read_bytes,
    replacing,
    upwards,
    write_atomically,
)
from hipify.base.store import digest
from hipify.diagnostics import Code, Diagnostic
from hipify.project.added import added_files
from hipify.project.discovery import is_within
from hipify.project.freshness import (
    digest_at,
    has_digest,
    is_current,
    is_merged,
    is_untouched,
    planned_digest,
)
from hipify.project.merging import base_of, conflicts, merged, packed, unpacked
from hipify.project.record import RECORD_NAME, UNSETTLED, Record, Written
from hipify.project.tree import ConvertedFile, Tree
from hipify.rewrite.conversion import unreadable

EDITED_BY_HAND = Code(
    "HIP010",
    "edited-by-hand",
    "error",
    "low",
    "A file in the output differs from what hipify last wrote there, or hipify never wrote it. It "
    "is left as it is. Carry the change over with `--merge`, move it into the CUDA source, or "
    "overwrite the file with `--force`.",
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
    # The inputs whose output is among them.
    sources: set[str]
    # The lines of a tree for both vendors that were out of date.
    stale: tuple[Diagnostic, ...] = ()

    def add(self, other: "Outcome") -> None:
        self.changed.extend(other.changed)
        self.diagnostics.extend(other.diagnostics)
        self.sources.update(other.sources)


def destination(tree: Tree, output: str) -> tuple[Tree, str]:
    """For one input file, `-o` may name the output file instead of a folder."""
    path = os.path.abspath(output)
    names_file = os.path.isfile(path) if os.path.exists(path) else os.path.splitext(path)[1]
    if tree.is_whole or len(tree.files) != 1 or not names_file or output.endswith("/"):
        return tree, path
    folder, name = os.path.split(path)
    return tree._replace(files=[tree.files[0]._replace(output=name)]), folder


def write_tree(tree: Tree, folder: str, force: bool = False, merge: bool = False) -> Outcome:
    return write_files(_planned(tree, folder), folder, force, tree, merge)


def write_files(
    files: list[ConvertedFile],
    folder: str,
    force: bool,
    tree: Tree | None = None,
    merge: bool = False,
    record_of: Callable[[str], Record] | None = None,
) -> Outcome:
    """If `tree` is whole, `folder` mirrors it. Otherwise `folder` only receives some files."""
    try:
        os.makedirs(folder, exist_ok=True)
    except OSError as error:
        raise HipifyError(f"{folder}: cannot create the output folder: {error.strerror}") from error
    mirrored = tree if tree and tree.is_whole else None
    with locked(folder):
        record = record_of(folder) if record_of else Record(folder, is_ours=mirrored is not None)
        output = _Output(folder, record, force, merge)
        try:
            # These go first, because a file's name may now be a folder's.
            for name in _leftovers(record, folder, files, mirrored) if mirrored else ():
                output.remove(name)
            outdated = [file for file in files if output.announce(file)]
            output.save_record()
            for file in outdated:
                output.write(file)
            for name in tree.empty_folders if tree else ():
                output.make_folder(name)
        finally:
            output.save_record()
    return output.outcome


def stale_files(tree: Tree, folder: str) -> Iterator[Diagnostic]:
    files, record = _planned(tree, folder), Record(folder, is_ours=tree.is_whole)
    for file in files:
        # A source that cannot be read is reported when it is converted.
        with suppress(OSError):
            yield from _staleness(file, os.path.join(folder, file.output), record)
    for name in _leftovers(record, folder, files, tree) if tree.is_whole else ():
        yield _stale(os.path.join(folder, name), "it is no longer needed")


def _staleness(file: ConvertedFile, target: str, record: Record) -> Iterator[Diagnostic]:
    known = record.files.get(file.output)
    if is_current(file, target) or has_digest(target, {planned_digest(file)}):
        return
    if is_merged(file, target, known):
        yield from conflicts(target)
    elif not os.path.lexists(target):
        yield _stale(target, "it is missing")
    elif not known or is_untouched(target, known):
        yield _stale(target, "it is out of date")
    else:
        is_behind = known.digest != planned_digest(file)
        reason = "it is out of date" if is_behind else "it was edited by hand"
        yield _stale(target, reason, "Convert again, with --merge to keep the hand edits")


def _stale(target: str, reason: str, way_out: str = "Convert again") -> Diagnostic:
    return STALE.at(target, 1, 1, f"the output is stale: {reason}", way_out)


def all_added_files(tree: Tree, top: str) -> Iterator[ConvertedFile]:
    """Those of every part, by their paths from `top`."""
    for part in tree.parts or (tree,):
        for file in added_files(part):
            yield file._replace(output=os.path.relpath(os.path.join(part.root, file.output), top))


def _planned(tree: Tree, folder: str) -> list[ConvertedFile]:
    real_root, real_folder = os.path.realpath(tree.root), os.path.realpath(folder)
    if tree.is_whole and real_folder == real_root:
        raise HipifyError(f"{folder}: this is the input folder; use --in-place to convert it there")
    # Support comes first, so that an interrupted run leaves no file that lacks its header.
    planned = {file.output: file for file in all_added_files(tree, tree.root)}
    planned |= {f.output: f for f in tree.files if f.is_readable and f.output not in planned}
    inputs: set[str] = set()
    if not tree.is_whole:
        inputs = {path for file in tree.files for path in (file.source, *file.headers)}
        inputs = set(map(os.path.realpath, inputs))
    elif is_within(real_root, real_folder) or is_within(real_folder, real_root):
        inputs = {real_root + file.source.removeprefix(tree.root) for file in tree.files}
    for output in planned:
        if os.path.join(real_folder, output) in inputs:
            target = os.path.join(folder, output)
            raise HipifyError(f"{target}: the output would replace an input; use --in-place")
    return list(planned.values())


def _leftovers(record: Record, folder: str, files: list[ConvertedFile], tree: Tree) -> list[str]:
    """Earlier output of this tree that it no longer gives. What another tree gave stays."""
    sources = {
        name: os.path.normpath(os.path.join(folder, written.source)) if written.source else ""
        for name, written in record.files.items()
        if os.path.lexists(os.path.join(folder, name))
    }
    planned = {file.output for file in files}
    # A file that came from elsewhere shows where the tree lay before it was moved.
    roots = {tree.root}
    for name in planned & sources.keys():
        if sources[name] and not os.path.lexists(sources[name]):
            roots.add(sources[name].rsplit("/", name.count("/") + 1)[0])
    unreadable = [file.source for file in tree.files if not file.is_readable]
    gone, support, kept = [], [], []
    for name in sorted(sources.keys() - planned):
        is_ours = not roots.isdisjoint(upwards(sources[name]))
        if not sources[name]:
            support.append(name)
        elif is_ours and not any(is_within(sources[name], path) for path in unreadable):
            gone.append(name)
        else:
            kept.append(name)
    return gone if kept else gone + support


class _Output:
    def __init__(self, folder: str, record: Record, force: bool, merge: bool) -> None:
        self._folder = folder
        self._real_folder = os.path.realpath(folder)
        self._record = record
        self._force = force
        self._merges = merge
        self._way_to = cache(partial(os.path.relpath, start=folder))
        self._checked_folders: set[str] = set()
        self.outcome = Outcome([], [], set())

    def announce(self, file: ConvertedFile) -> bool:
        """Whether to write the file. The record learns of it first, in case the run is killed."""
        name, target = file.output, os.path.join(self._folder, file.output)
        known, source = self._record.files.get(name), self._source_of(file)
        with self._reporting(target, file.source):
            # A support header keeps the line ends that a checkout gave it.
            if is_current(file, target) or (
                not source and has_digest(target, {planned_digest(file)})
            ):
                is_known = known and not known.pending and file.conversion is None
                content = known.digest if known and is_known else planned_digest(file)
                is_same = known and known.base and known.digest == content
                base = known.base if known and is_same else base_of(file)
                self._record.files[name] = Written(content, source, base=base)
            elif self._merges and known and self._is_mergeable(file, target):
                self._merge(file, target, known)
            elif known and not self._force and is_merged(file, target, known):
                self._keep_edits(file, target, known.base)
            elif self._may_replace(name):
                self._record.files[name] = _last_written(target, known)._replace(
                    source=source, pending=planned_digest(file)
                )
                return True
        return False

    def _is_mergeable(self, file: ConvertedFile, target: str) -> bool:
        is_plain = os.path.isfile(target) and not os.path.islink(target) and not file.link
        return is_plain and not is_untouched(target, self._record.files[file.output])

    def _merge(self, file: ConvertedFile, target: str, known: Written) -> None:
        """The record keeps what hipify alone would have written, as the next merge's base."""
        if known.digest == planned_digest(file):
            self._keep_edits(file, target, known.base)
            return
        self._prepare_folder(os.path.dirname(target))
        if (base := unpacked(known.base)) is None:
            message = f"left as it is, because the base for its merge in {RECORD_NAME} is damaged"
            way_out = "Restore that file, or use --force to overwrite this one"
            self.outcome.diagnostics.append(EDITED_BY_HAND.at(target, 1, 1, message, way_out))
        elif (text := merged(target, base, file.contents())) is None:
            self._may_replace(file.output)
        else:
            write_atomically(target, text)
            self._note_change(file, target)
            self._keep_edits(file, target, base_of(file))

    def _keep_edits(self, file: ConvertedFile, target: str, base: str) -> None:
        unsettled = list(conflicts(target))
        self.outcome.diagnostics.extend(unsettled)
        self._record.files[file.output] = Written(
            planned_digest(file),
            self._source_of(file),
            base=base,
            merged=UNSETTLED if unsettled else digest_at(target),
        )

    def write(self, file: ConvertedFile) -> None:
        target = os.path.join(self._folder, file.output)
        with self._reporting(target, file.source):
            self._prepare_folder(os.path.dirname(target))
            if os.path.isdir(target) and not os.path.islink(target):
                os.rmdir(target)
            _write(file, target)
            known = self._record.files[file.output]
            self._record.files[file.output] = Written(
                known.pending, known.source, base=base_of(file)
            )
            self._note_change(file, target)

    def _note_change(self, file: ConvertedFile, target: str) -> None:
        self.outcome.changed.append(target)
        self.outcome.sources.add(file.source)

    def remove(self, name: str) -> None:
        target = os.path.join(self._folder, name)
        with self._reporting(target):
            if self._may_replace(name):
                self._prepare_folder(os.path.dirname(target))
                os.unlink(target)
                del self._record.files[name]
                self.outcome.changed.append(target)
                with suppress(OSError):
                    while name := os.path.dirname(name):
                        os.rmdir(os.path.join(self._folder, name))

    def make_folder(self, name: str) -> None:
        target = os.path.join(self._folder, name)
        with self._reporting(target):
            if not os.path.isdir(target):
                self._prepare_folder(target)
                os.makedirs(target)

    def save_record(self) -> None:
        with self._reporting(self._folder):
            self._prepare_folder(self._folder)
            self._record.save()

    @contextmanager
    def _reporting(self, target: str, source: str | None = None) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            if source and error.filename == source:
                self.outcome.diagnostics.extend(unreadable(source, error.strerror).diagnostics)
            elif (diagnostic := not_written(target, error)) not in self.outcome.diagnostics[:1]:
                self.outcome.diagnostics.append(diagnostic)

    def _source_of(self, file: ConvertedFile) -> str:
        folder, name = os.path.split(file.source)
        return file.source and os.path.join(self._way_to(folder), name)

    def _may_replace(self, name: str) -> bool:
        target, known = os.path.join(self._folder, name), self._record.files.get(name)
        if self._force or not os.path.lexists(target) or is_untouched(target, known):
            return True
        if os.path.isdir(target) and not os.listdir(target):
            return True
        message = "it was edited by hand" if known else "hipify has no record of writing it"
        way_out = "Use --force to overwrite it"
        if known and not self._merges:
            way_out = "Use --merge to keep the edits, or --force to overwrite it"
        diagnostic = EDITED_BY_HAND.at(target, 1, 1, f"left as it is, because {message}", way_out)
        self.outcome.diagnostics.append(diagnostic)
        return False

    def _prepare_folder(self, folder: str) -> None:
        if folder not in self._checked_folders:
            if not is_within(os.path.realpath(folder), self._real_folder):
                raise OSError(0, "a symbolic link leads out of the output folder")
            remove_temporaries(folder)
            self._checked_folders.add(folder)


def _last_written(target: str, known: Written | None) -> Written:
    """What the record must go on saying until a write has succeeded."""
    if known is None:
        return Written(digest(b""))
    if known.pending and has_digest(target, {known.pending}):
        # A run was killed after it had written the file.
        return Written(known.pending, base=packed(read_bytes(target)) if known.base else "")
    return known


def _write(file: ConvertedFile, target: str) -> None:
    if file.link:
        os.makedirs(os.path.dirname(target), exist_ok=True)
        with suppress(FileNotFoundError):
            os.unlink(target)
        os.symlink(file.link, target)
        return
    if not file.source:
        write_atomically(target, file.contents(), 0o755 if file.contents()[:2] == b"#!" else None)
        return
    source = os.stat(file.source)
    mode = source.st_mode | 0o200
    if file.conversion is not None:
        write_atomically(target, file.contents(), mode)
        return
    import shutil  # It loads three compressors, and a hook copies nothing.

    with open(file.source, "rb") as original, replacing(target, mode) as copy:
        shutil.copyfileobj(original, copy)
    os.utime(target, ns=(source.st_atime_ns, source.st_mtime_ns))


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

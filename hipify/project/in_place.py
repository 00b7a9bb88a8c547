"""Converting files where they are.

A header and the files that include it are converted with knowledge of each other, which a later run
could not recover from one converted half. So they change together or not at all.
"""

import os
from collections.abc import Iterator

from hipify.base.errors import HipifyError
from hipify.base.files import locked, write_atomically
from hipify.diagnostics import Diagnostic
from hipify.project.added import (
    helpers_in,
    new_build_files,
    support_files,
)
from hipify.project.adoption import arms_on_disk
from hipify.project.batch import Progress
from hipify.project.compat_folder import write_compat
from hipify.project.discovery import is_within
from hipify.project.dual_trees import dual_root, format_of
from hipify.project.output import NOT_WRITTEN, Outcome, not_written, write_files
from hipify.project.staleness import stale_lines
from hipify.project.transaction import Transaction, finish_interrupted
from hipify.project.tree import ConvertedFile, Input, Tree, convert_tree
from hipify.settings import Settings
from hipify.support import SUPPORT_FOLDER, header_paths, published_text, with_dependencies


def convert_in_place(
    found: Input, settings: Settings, force: bool = False, progress: Progress | None = None
) -> tuple[Tree, Outcome]:
    with locked(dual_root(found.root) or found.root):
        finish_interrupted(entry.path for entry in found.entries)
        tree = convert_tree(found, settings, stays=True, renames_sources=False, progress=progress)
        parts, stale = tree.parts or (tree,), list[Diagnostic]()
        for part in parts:
            _require_no_arms_lost(part)
            if part.compat is not None and format_of(part.root):
                stale += stale_lines(part)
        outcome = Outcome([], [], set(), tuple(stale))
        for part in parts:
            outcome.add(_write_part(part, found.named, force))
    return tree, outcome


def _require_no_arms_lost(tree: Tree) -> None:
    """Without the generated folder, and with a build that we do not know, only the marks tell."""
    changed = (file.source for file in tree.files if file.data is not None)
    for path in changed if tree.compat is None else ():
        if arms_on_disk(path).ours or (not tree.is_whole and dual_root(path)):
            raise HipifyError(
                f"{path}: this file is part of a tree for both vendors, and would become plain "
                "HIP. Convert its project with --dual, or make a copy with -o"
            )


def _write_part(tree: Tree, named: set[str], force: bool) -> Outcome:
    if tree.compat is not None and format_of(tree.root) == 1:
        # The old header tells a later run that arms may lack their marks, so it goes last.
        outcome = _write_sources(tree, named, lacks_support=False)
        if not outcome.diagnostics:
            outcome.add(_write_generated(tree, force))
        return outcome
    outcome = _write_generated(tree, force)
    lacks_support = any(found.code == NOT_WRITTEN.id for found in outcome.diagnostics)
    outcome.add(_write_sources(tree, named, lacks_support))
    return outcome


def _write_sources(tree: Tree, named: set[str], lacks_support: bool) -> Outcome:
    transaction, failures = Transaction(tree.root), []
    for group in _groups([file for file in tree.files if file.data is not None]):
        file = group[0]
        try:
            for file in group:
                _stage(transaction, file, tree.root, named, lacks_support)
        except OSError as error:
            transaction.drop(member.source for member in group)
            if len(group) > 1:
                error.strerror = f"{error.strerror}; the files that go with it were left too"
            failures.append(not_written(file.source, error))
    try:
        replaced = transaction.commit()
    except OSError as error:
        return Outcome([], [*failures, not_written(tree.root, error)], set())
    return Outcome(replaced, failures, set(replaced))


def _write_generated(tree: Tree, force: bool) -> Outcome:
    if tree.compat is None:
        return _write_support(tree, force)
    return _with_missing(new_build_files(tree), tree, write_compat(tree, force))


def _write_support(tree: Tree, force: bool) -> Outcome:
    """Also a header that converted files include already, if it has gone missing."""
    folder = os.path.join(tree.root, SUPPORT_FOLDER)
    lookups = (
        lookup for file in tree.files if file.conversion for lookup in file.conversion.lookups
    )
    paths = {os.path.normpath(os.path.join(lookup.folder, lookup.name)) for lookup in lookups}
    tails = {"/".join(path.split("/")[-2:]) for path in paths}
    included = {name for name in header_paths() if f"{SUPPORT_FOLDER}/{name}" in tails}
    missing = (
        name for name in with_dependencies(included) if not os.path.exists(f"{folder}/{name}")
    )
    files = support_files({name: published_text(name) for name in missing} | tree.support, "")
    files += helpers_in(tree, SUPPORT_FOLDER, folder="")
    return write_files(files, folder, force) if files else Outcome([], [], set())


def _with_missing(files: list[ConvertedFile], tree: Tree, outcome: Outcome) -> Outcome:
    for file in files:
        if not os.path.lexists(path := os.path.join(tree.root, file.output)):
            try:
                write_atomically(path, file.contents())
                outcome.changed.append(path)
            except OSError as error:
                outcome.diagnostics.append(not_written(path, error))
    return outcome


def _groups(changed: list[ConvertedFile]) -> Iterator[list[ConvertedFile]]:
    """The files that are joined by includes."""
    left = {file.source: file for file in changed}
    neighbours: dict[str, list[str]] = {path: [] for path in left}
    for file in changed:
        for header in left.keys() & file.headers:
            neighbours[file.source].append(header)
            neighbours[header].append(file.source)
    for path in neighbours:
        group = [left.pop(path)] if path in left else []
        for file in group:
            group += [
                left.pop(neighbour) for neighbour in sorted(left.keys() & neighbours[file.source])
            ]
        if group:
            yield group


def _stage(
    transaction: Transaction, file: ConvertedFile, root: str, named: set[str], lacks_support: bool
) -> None:
    assert file.conversion and file.data is not None
    is_inside = is_within(os.path.realpath(file.source), os.path.realpath(root))
    if file.source not in named and not is_inside:
        raise OSError(0, "it is a symbolic link to a file outside the folder")
    if lacks_support and file.conversion.support:
        raise OSError(0, "it needs support headers, which could not be written")
    transaction.stage(file.source, file.data, file.conversion.digest)

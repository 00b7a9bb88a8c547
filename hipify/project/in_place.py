"""Converting files where they are."""

import os

from hipify.base.files import locked, write_atomically
from hipify.base.store import file_digest
from hipify.project.batch import Progress
from hipify.project.discovery import is_within
from hipify.project.output import (
    Outcome,
    not_written,
    remove_temporaries,
    support_files,
    write_files,
)
from hipify.project.tree import ConvertedFile, Input, Tree, convert_tree
from hipify.settings import Settings
from hipify.support import SUPPORT_FOLDER
from hipify.syntax.languages import UNIT_SUFFIXES, suffix_of


def convert_in_place(
    found: Input, settings: Settings, force: bool = False, progress: Progress | None = None
) -> tuple[Tree, Outcome]:
    with locked(found.root):
        tree = convert_tree(found, settings, renames_sources=False, progress=progress)
        outcome = Outcome([], [])
        if support := support_files(tree, folder=""):
            outcome = write_files(
                support, os.path.join(tree.root, SUPPORT_FOLDER), force, root=None
            )
        changed = [file for file in tree.files if file.data is not None]
        for folder in {os.path.dirname(file.source) for file in changed}:
            remove_temporaries(folder)
        # Headers come last: should the run be cut short, the next one still reads them as CUDA.
        for file in sorted(changed, key=lambda file: suffix_of(file.source) not in UNIT_SUFFIXES):
            try:
                _replace(file, found)
                outcome.changed.append(file.source)
            except OSError as error:
                outcome.diagnostics.append(not_written(file.source, error))
    return tree, outcome


def _replace(file: ConvertedFile, found: Input) -> None:
    assert file.conversion and file.data is not None
    target = os.path.realpath(file.source)
    if file.source not in found.named and not is_within(target, os.path.realpath(found.root)):
        raise OSError(0, "it is a symbolic link to a file outside the folder")
    if file_digest(file.source) != file.conversion.digest:
        raise OSError(0, "it changed while it was being converted")
    write_atomically(target, file.data, durable=True)

"""A conversion as a patch."""

import os
from collections.abc import Iterator
from difflib import diff_bytes, unified_diff
from io import BytesIO

from hipify.base.files import read_bytes
from hipify.project.added import added_files, compat_files
from hipify.project.compat_folder import leftovers
from hipify.project.freshness import planned_digest
from hipify.project.record import RECORD_NAME, Record, Written, record_text
from hipify.project.tree import Tree
from hipify.support import COMPAT_FOLDER


def patch(tree: Tree) -> Iterator[bytes]:
    """What `--in-place` would do, for `patch -p1` or `git apply` in the converted folder.

    For a part of a tree for both vendors, that folder is the tree's top.
    """
    parts = tree.parts or (tree,)
    top = os.path.commonpath([tree.root, *(part.root for part in parts)])
    for part in parts:
        for path, after in _new_contents(part):
            before = read_bytes(path) if os.path.exists(path) else None
            yield from _file_patch(os.fsencode(os.path.relpath(path, top)), before, after)


def _new_contents(tree: Tree) -> Iterator[tuple[str, bytes | None]]:
    """None for a file that is to go."""
    yield from ((file.source, file.data) for file in tree.files if file.data is not None)
    for file in added_files(tree):
        yield os.path.join(tree.root, file.output), file.contents()
    if tree.compat is None:
        return
    yield from ((path, None) for path in leftovers(tree))
    # A record that the patch left behind would take the patched files for hand edits.
    if os.path.exists(record := os.path.join(tree.root, COMPAT_FOLDER, RECORD_NAME)):
        written = {file.output: Written(planned_digest(file)) for file in compat_files(tree, "")}
        if written != Record(os.path.dirname(record), is_ours=True).files:
            yield record, record_text(written)
    yield from ((os.path.join(root, COMPAT_FOLDER, RECORD_NAME), None) for root in tree.absorbed)


def _file_patch(name: bytes, before: bytes | None, after: bytes | None) -> Iterator[bytes]:
    # The tab ends a name that holds spaces.
    if b" " in name:
        name += b"\t"
    old_name = b"/dev/null" if before is None else b"a/" + name
    new_name = b"/dev/null" if after is None else b"b/" + name
    old, new = BytesIO(before or b"").readlines(), BytesIO(after or b"").readlines()
    for line in diff_bytes(unified_diff, old, new, old_name, new_name):
        yield line if line.endswith(b"\n") else line + b"\n\\ No newline at end of file\n"

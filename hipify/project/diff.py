"""A conversion as a patch."""

import os
from collections.abc import Iterator
from difflib import diff_bytes, unified_diff
from io import BytesIO

from hipify.base.files import read_bytes
from hipify.project.added import added_files
from hipify.project.tree import Tree


def patch(tree: Tree) -> Iterator[bytes]:
    """What `--in-place` would do, for `patch -p1` or `git apply` in the converted folder."""
    for file in tree.files:
        if file.data is not None:
            yield from _file_patch(os.fsencode(file.output), read_bytes(file.source), file.data)
    for file in added_files(tree):
        existing = os.path.join(tree.root, file.output)
        before = read_bytes(existing) if os.path.exists(existing) else None
        yield from _file_patch(os.fsencode(file.output), before, file.contents())


def _file_patch(name: bytes, before: bytes | None, after: bytes) -> Iterator[bytes]:
    # The tab ends a name that holds spaces.
    name += b"\t" * (b" " in name)
    old_name = b"/dev/null" if before is None else b"a/" + name
    old, new = BytesIO(before or b"").readlines(), BytesIO(after).readlines()
    for line in diff_bytes(unified_diff, old, new, old_name, b"b/" + name):
        yield line if line.endswith(b"\n") else line + b"\n\\ No newline at end of file\n"

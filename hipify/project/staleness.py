"""Whether a tree for both vendors is as converting it in place would leave it."""

import os
from collections.abc import Iterator
from difflib import SequenceMatcher

from hipify.diagnostics import Diagnostic
from hipify.project.added import added_files
from hipify.project.adoption import arms_on_disk
from hipify.project.compat_folder import leftovers
from hipify.project.dual_trees import common_header
from hipify.project.freshness import has_digest, planned_digest
from hipify.project.output import STALE
from hipify.project.tree import Tree

_NEEDS_CHANGE = "this needs a change for AMD"
_WAY_OUT = "Convert again with --dual --in-place"


def stale_in_place(tree: Tree) -> Iterator[Diagnostic]:
    """Nothing for the parts of `tree` that are not for both vendors."""
    for part in tree.parts or (tree,):
        if part.compat is None:
            continue
        if not os.path.exists(header := common_header(part.root)):
            yield STALE.at(header, 1, 1, "this is missing, so the AMD build cannot start", _WAY_OUT)
            continue
        yield from stale_lines(part)
        for file in added_files(part):
            target = os.path.join(part.root, file.output)
            if not has_digest(target, {planned_digest(file)}):
                yield STALE.at(target, 1, 1, "the support for AMD is out of date", _WAY_OUT)
        for path in leftovers(part):
            yield STALE.at(path, 1, 1, "this is no longer needed", _WAY_OUT)


def stale_lines(tree: Tree) -> Iterator[Diagnostic]:
    """Those of the project's own files."""
    for file in tree.files:
        if file.data is not None:
            yield from _changes(file.source, file.data)


def _changes(path: str, converted: bytes) -> Iterator[Diagnostic]:
    arms = arms_on_disk(path)
    extents = [(arms.line_at(arm.span[0]), arms.line_at(arm.span[1] - 1)) for arm in arms.marked]
    old, new = arms.text.encode("latin-1").splitlines(), converted.splitlines()
    messages: dict[int, str] = {}
    for kind, start, stop, _, _ in SequenceMatcher(None, old, new).get_opcodes():
        if kind == "equal":
            continue
        # Lines that are put just before an arm's first do not lie in it.
        met = [first for first, last in extents if start < last and first <= stop]
        messages |= dict.fromkeys(met, "this AMD arm is out of date")
        if not met:
            messages[min(start + 1, len(old))] = _NEEDS_CHANGE
    for line, message in sorted(messages.items()) or [(1, _NEEDS_CHANGE)]:
        # A new arm adds lines before and after the one that needs it, which is one finding.
        if message != _NEEDS_CHANGE or line - 1 not in messages:
            yield STALE.at(path, line, 1, message, _WAY_OUT)

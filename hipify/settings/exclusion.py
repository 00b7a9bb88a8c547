"""Patterns for files that are not to be converted."""

import os
from collections.abc import Iterable, Iterator, Sequence
from fnmatch import fnmatchcase

from hipify.base.files import StrPath


def anchored(patterns: Iterable[str], folder: StrPath) -> Iterator[str]:
    """Tie patterns to the folder where they were written.

    As in `.gitignore`, one with a slash starts there, and one without matches at any depth.
    """
    start = "".join(
        f"[{character}]" if character in "*?[" else character for character in os.fspath(folder)
    )
    for pattern in (pattern.rstrip("/").removeprefix("**/") for pattern in patterns):
        if os.path.isabs(pattern) and os.path.isdir("/" + pattern.split("/")[1]):
            yield pattern
        yield os.path.normpath(os.path.join(start, pattern.lstrip("/")))
        if "/" not in pattern:
            yield os.path.join(start, "*", pattern)


def is_excluded(path: str, root: str, patterns: Sequence[str]) -> bool:
    """Whether a pattern matches the file, or one of its folders below `root`."""
    if not patterns:
        return False
    relative = os.path.relpath(path, root)
    for pattern in (pattern.rstrip("/") for pattern in patterns):
        if "/" not in pattern:
            if any(fnmatchcase(part, pattern) for part in relative.split("/")):
                return True
            continue
        subject = path if pattern.startswith(("/", "*")) else relative
        if fnmatchcase(subject, pattern) or fnmatchcase(subject, pattern + "/*"):
            return True
    return False

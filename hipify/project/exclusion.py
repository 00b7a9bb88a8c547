"""Patterns for files that are not to be converted."""

import glob
import os
from collections.abc import Sequence
from fnmatch import fnmatchcase
from pathlib import Path


def anchored(pattern: str, folder: Path) -> str:
    """As in `.gitignore`, a pattern with a slash starts at the folder where it was written."""
    pattern = pattern.rstrip("/")
    if "/" not in pattern or pattern.startswith(("*", str(folder) + "/")):
        return pattern
    return os.path.normpath(os.path.join(glob.escape(str(folder)), pattern.lstrip("/")))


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

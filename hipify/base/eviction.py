"""Keeps the folders of the cache from growing for ever."""

import shutil
import time
from contextlib import suppress
from pathlib import Path

UNUSED_DAYS = 14


def forget_unused(directory: Path) -> None:
    """Removes the entries of a cache folder that no recent run has needed."""
    oldest = time.time() - UNUSED_DAYS * 24 * 3600
    for entry in directory.glob("*"):
        with suppress(OSError):
            if entry.stat().st_mtime >= oldest:
                continue
            if entry.is_dir():
                shutil.rmtree(entry)
            else:
                entry.unlink()

"""Knowing a tree for both vendors, without being told."""

import os
import re
from contextlib import suppress

from hipify.base.errors import HipifyError
from hipify.base.files import StrPath, read_bytes, upwards
from hipify.support import COMMON_HEADER, COMPAT_FOLDER

# In format 1, which names no number, AMD arms have no marks.
FORMAT_VERSION = 2
_FORMAT = re.compile(rb"[^\n]*\bformat (\d+)")
_BUILD_FILES = ("CMakeLists.txt", "Makefile", "makefile", "GNUmakefile", "meson.build", "setup.py")
_USES_FOLDER = re.compile(
    rf"""(?m)^[^#\n]*(?:[)'"]|}}/){COMPAT_FOLDER}(?:/cuda_to_hip\.|['"])""".encode()
)


def dual_root(path: StrPath) -> str | None:
    """The top of the nearest tree for both vendors that holds a file or a folder."""
    return next(filter(_is_root, upwards(os.path.abspath(path))), None)


def _is_root(folder: str) -> bool:
    """Also if the generated folder is missing, as when nobody has committed it."""
    if os.path.isfile(common_header(folder)):
        return True
    texts = (_contents(os.path.join(folder, name)) for name in _BUILD_FILES)
    return any(COMPAT_FOLDER.encode() in text and _USES_FOLDER.search(text) for text in texts)


def common_header(root: str) -> str:
    return os.path.join(root, COMPAT_FOLDER, COMMON_HEADER)


def format_of(root: str) -> int | None:
    """None if the generated header is missing."""
    if not (text := _contents(common_header(root))):
        return None
    found = _FORMAT.match(text)
    version = int(found[1]) if found else 1
    if version > FORMAT_VERSION:
        raise HipifyError(
            f"{common_header(root)}: a newer hipify wrote this tree, in format {version}. Upgrade"
        )
    return version


def _contents(path: str) -> bytes:
    with suppress(OSError):
        if os.path.isfile(path):
            return read_bytes(path)
    return b""

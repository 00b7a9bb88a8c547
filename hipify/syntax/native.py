"""Finding and loading the libclang that its wheel carries."""

import ctypes
import os
import sys

import clang


def library_path() -> str:
    name = "libclang.dylib" if sys.platform == "darwin" else "libclang.so"
    return os.path.join(clang.__path__[0], "native", name)


def load_without_blocking() -> None:
    """Relocate its 60 MB while other threads run, which `CDLL(path)` would not let them do."""
    ctypes.CDLL(None).dlopen(os.fsencode(library_path()), os.RTLD_NOW)

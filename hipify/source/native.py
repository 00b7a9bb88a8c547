"""Finding and loading the libclang that its wheel carries."""

import _thread
import ctypes
import os
import sys

import clang


def library_path() -> str:
    name = "libclang.dylib" if sys.platform == "darwin" else "libclang.so"
    return os.path.join(clang.__path__[0], "native", name)


def preload() -> None:
    """Relocate its 60 MB on another core, while this one imports the rest of hipify."""
    # Unlike `CDLL(path)`, a call of `dlopen` releases the interpreter's lock.
    arguments = (os.fsencode(library_path()), os.RTLD_NOW)
    _thread.start_new_thread(ctypes.CDLL(None).dlopen, arguments)

"""Reading files, and writing them so that an interrupt never leaves half of one.

Paths are plain strings all along a conversion: importing pathlib adds 10 ms to a hook's start.
"""

import fcntl
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import BufferedWriter
from stat import S_ISDIR, S_ISREG

StrPath = str | os.PathLike[str]

PACKAGE = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
TEMPORARY_SUFFIX = ".hipify-tmp"


@contextmanager
def replacing(
    path: StrPath, mode: int | None = None, durable: bool = False
) -> Iterator[BufferedWriter]:
    """Open a file that takes the place of `path` once it is complete.

    Without `mode`, an existing file keeps its permissions. `durable` also survives a power cut.
    """
    folder = os.path.dirname(path) or "."
    try:
        existing = os.stat(path).st_mode
    except OSError:
        if not os.path.isdir(folder):
            os.makedirs(folder, exist_ok=True)
    else:
        if not S_ISREG(existing) and not S_ISDIR(existing):
            with open(path, "wb") as stream:  # A device or a pipe, which must not be replaced.
                yield stream
            return
        mode = existing if mode is None else mode
    temporary = f"{folder}/.{os.urandom(8).hex()}{TEMPORARY_SUFFIX}"
    try:
        with open(temporary, "xb") as stream:
            yield stream
            if mode is not None:
                os.chmod(stream.fileno(), mode & 0o777)
            if durable:
                stream.flush()
                os.fsync(stream.fileno())
        os.replace(temporary, path)
    except BaseException:
        with suppress(OSError):
            os.unlink(temporary)
        raise


def write_atomically(
    path: StrPath, data: bytes, mode: int | None = None, durable: bool = False
) -> None:
    with replacing(path, mode, durable) as stream:
        stream.write(data)


@contextmanager
def locked(folder: StrPath) -> Iterator[None]:
    """Wait for other runs that work in the folder. Some file systems have no locks."""
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        with suppress(OSError):
            fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield
    finally:
        os.close(descriptor)


def cache_directory() -> str:
    """Where results that can be made again are kept. It may not exist, or be writable."""
    if chosen := os.environ.get("HIPIFY_CACHE_DIR"):
        return os.path.abspath(chosen)
    caches = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")
    return os.path.join(caches, "hipify")


def upwards(folder: str) -> Iterator[str]:
    """The folder, and each one above it."""
    yield folder
    while folder != (folder := os.path.dirname(folder)):
        yield folder


def read_bytes(path: StrPath) -> bytes:
    with open(path, "rb", buffering=0) as stream:
        return stream.readall()

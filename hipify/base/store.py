"""Plain values in the cache directory. A missing, damaged or unwritable entry is only a miss."""

import hashlib
import json
import os
import time
from binascii import crc32
from contextlib import suppress
from functools import partial
from typing import Any

from hipify.base.files import StrPath, cache_directory, read_bytes, write_atomically

SECONDS_KEPT = 30 * 24 * 3600
_hasher = partial(hashlib.blake2b, digest_size=16)


def digest(data: bytes) -> str:
    return _hasher(data).hexdigest()


def file_digest(path: StrPath) -> str:
    with open(path, "rb") as stream:
        return hashlib.file_digest(stream, _hasher).hexdigest()


def digest_of(*values: object) -> str:
    """Digest values whose `repr` is the same in every process."""
    return digest(ascii(values).encode())


def stamp(path: str) -> str:
    """Changes with any write to the file, or to the folder's list of names. "" if it is missing."""
    try:
        status = os.stat(path)
    except (OSError, ValueError):
        return ""
    return f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns} {status.st_ino}"


def stamps(folder: str, suffixes: tuple[str, ...]) -> list[tuple[str, int, int]]:
    """Tell one installed copy of our own files from another without reading them."""
    found = []
    for entry in os.scandir(folder):
        if entry.name.endswith(suffixes):
            status = entry.stat()
            found.append((entry.path, status.st_size, status.st_mtime_ns))
        elif entry.is_dir() and entry.name != "__pycache__":
            found += stamps(entry.path, suffixes)
    return sorted(found)


class Store:
    """Holds one value per slot, valid for one key, so that a new result replaces the old."""

    def __init__(self, name: str) -> None:
        self._directory = os.path.join(cache_directory(), name)

    def get(self, slot: str, key: str) -> Any:
        try:
            seal, _, body = read_bytes(f"{self._directory}/{slot}").partition(b"\n")
        except OSError:
            return None
        return json.loads(body) if seal == _seal(key, body) else None

    def put(self, slot: str, key: str, value: Any) -> None:
        """The value is kept as JSON, so its tuples and sets come back as lists."""
        body = json.dumps(value, default=sorted).encode()
        with suppress(OSError):
            write_atomically(f"{self._directory}/{slot}", _seal(key, body) + b"\n" + body)
            # Slots are digests, so this tidies up on one write in 256.
            if slot.endswith("00"):
                self._remove_old_entries()

    def _remove_old_entries(self) -> None:
        for entry in os.scandir(self._directory):
            if entry.stat().st_mtime < time.time() - SECONDS_KEPT:
                os.unlink(entry.path)


def _seal(key: str, body: bytes) -> bytes:
    return f"json {key} {len(body)} {crc32(body)}".encode()

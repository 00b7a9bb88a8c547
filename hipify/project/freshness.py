"""Whether a file in the output is what hipify would write there, or what it wrote last time."""

import os
from collections.abc import Iterator

from hipify.base.files import read_bytes
from hipify.base.store import digest, file_digest
from hipify.project.record import UNSETTLED, Written
from hipify.project.tree import ConvertedFile
from hipify.semantics.reading import MAX_BYTES


def is_current(file: ConvertedFile, target: str) -> bool:
    """Raises OSError if the source cannot be read."""
    if file.link or os.path.islink(target):
        return os.path.islink(target) and os.readlink(target) == file.link
    if not os.path.isfile(target):
        return False
    existing = os.stat(target)
    if file.conversion is not None:
        return digest_at(target) == planned_digest(file)
    source = os.stat(file.source)
    # A copy of a file that is not source code carries its time stamp, which spares reading both.
    return source.st_size == existing.st_size and (
        source.st_mtime_ns == existing.st_mtime_ns or digest_at(target) == planned_digest(file)
    )


def planned_digest(file: ConvertedFile) -> str:
    if file.link:
        return digest(os.fsencode(file.link))
    if (data := file.data) is not None:
        return digest(data)
    return (file.conversion and file.conversion.digest) or file_digest(file.source)


def digest_at(path: str) -> str:
    """Gives "" if the file cannot be read."""
    try:
        return digest(os.fsencode(os.readlink(path))) if os.path.islink(path) else file_digest(path)
    except OSError:
        return ""


def is_untouched(target: str, known: Written | None) -> bool:
    """An empty file has nothing to lose."""
    wanted = {known.digest, known.pending} if known else {digest(b"")}
    return has_digest(target, wanted - {""})


def is_merged(file: ConvertedFile, target: str, known: Written | None) -> bool:
    """Whether the target is today's output, with the hand edits that `--merge` kept."""
    if not known or not known.merged or known.digest != planned_digest(file):
        return False
    if known.merged == UNSETTLED:
        return os.path.isfile(target)
    return has_digest(target, {known.merged})


def has_digest(path: str, wanted: set[str]) -> bool:
    """With either kind of line end, since a checkout may have changed them."""
    return digest_at(path) in wanted or not wanted.isdisjoint(map(digest, _other_line_ends(path)))


def _other_line_ends(path: str) -> Iterator[bytes]:
    if os.path.isfile(path) and os.path.getsize(path) <= 2 * MAX_BYTES and os.access(path, os.R_OK):
        unix = read_bytes(path).replace(b"\r\n", b"\n")
        yield from (unix, unix.replace(b"\n", b"\r\n"))

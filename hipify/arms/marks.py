"""The comment that marks an AMD arm, and the digests in it.

hipify:3fa2c-91b0e    hipify wrote the arm. These are the digests of NVIDIA's arm and of AMD's
hipify:3fa2c-kept     a person has reconciled AMD's arm with that NVIDIA arm
hipify:3fa2c-old      the arm is older than marks, and is not what hipify would write
hipify:keep, :redo    a person's answer, which the next run acts on
"""

from collections.abc import Iterable
from typing import NamedTuple

from hipify.base.store import digest_of

PREFIX = "hipify:"
# A converter writes this, and `Arms.updated` fills the digests in.
NEW_MARK = f"{PREFIX}new"
# `hipify: ignore` is another comment of ours.
MARK = rf"{PREFIX} ?(?!ignore)(?P<mark>[\w-]+)"
STAMPED = rf"{PREFIX}[0-9a-f]{{5}}-(?:[0-9a-f]{{5}}|kept|old)\b"


class Mark(NamedTuple):
    nvidia: str
    amd: str = ""

    def __str__(self) -> str:
        return "-".join(filter(None, self))


NEW, KEEP, REDO, REVIEW = map(Mark, ("new", "keep", "redo", "review"))
KEPT, OLD = "kept", "old"


def parse_mark(word: str) -> Mark:
    return Mark(*word.split("-", 1))


def short_digest(tokens: Iterable[str]) -> str:
    return digest_of(*tokens)[:5]

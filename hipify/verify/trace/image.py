"""The bytes of an allocation at one moment, in blocks that all moments and both runs share.

A comparison holds several versions of device memory. Only blocks that differ take room, and what
exceeds the allowance goes to a scratch file, so our memory stays near that of the program.
"""

import os
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Protocol

from hipify.base.errors import HipifyError

BLOCK_SIZE = 256 << 10
_SMALLEST_ALLOWANCE = 32 << 20
# The software device's pattern: a NaN in every float format, and useless as an index or address.
POISON = b"\xfa\xff" * (BLOCK_SIZE // 2)


class Block(Protocol):
    def read(self) -> bytes: ...


@dataclass(frozen=True, eq=False)
class Image:
    size: int
    blocks: tuple[Block, ...]

    @classmethod
    def poisoned(cls, size: int) -> "Image":
        whole_blocks, rest = divmod(size, BLOCK_SIZE)
        blocks: tuple[Block, ...] = (_PoisonBlock(BLOCK_SIZE),) * whole_blocks
        return cls(size, (*blocks, _PoisonBlock(rest)) if rest else blocks)

    def with_blocks(self, replacements: Mapping[int, Block]) -> "Image":
        """Without replacements it is the same object, so `is` tells that nothing changed."""
        if not replacements:
            return self
        blocks = list(self.blocks)
        for index, block in replacements.items():
            blocks[index] = block
        return Image(self.size, tuple(blocks))

    def unshared_blocks(self, other: "Image") -> Iterator[int]:
        """The indexes of the blocks that may differ."""
        if other is not self:
            for index, block in enumerate(self.blocks):
                if block is not other.blocks[index]:
                    yield index


class BlockStore:
    """Keeps up to `allowance` bytes in memory, and the rest in a nameless file in `folder`.

    Each block has a slot, which is also its place in the file, until nothing refers to the block.
    """

    def __init__(self, folder: Path) -> None:
        self.allowance = _SMALLEST_ALLOWANCE
        self._folder = folder
        self._file = tempfile.TemporaryFile(dir=folder)  # noqa: SIM115
        self._resident: dict[int, bytes] = {}
        self._resident_bytes = 0
        self._free_slots: list[int] = []
        self._new_slots = count()

    def put(self, data: bytes) -> Block:
        slot = self._free_slots.pop() if self._free_slots else next(self._new_slots)
        if self._resident_bytes + len(data) <= self.allowance:
            self._resident[slot] = data
            self._resident_bytes += len(data)
        else:
            self._spill(slot, data)
        return _StoredBlock(self, slot, len(data))

    def _spill(self, slot: int, data: bytes) -> None:
        try:
            self._file.seek(slot * BLOCK_SIZE)
            self._file.write(data)
            self._file.flush()
        except OSError as error:
            raise HipifyError(
                f"cannot keep a copy of device memory in {self._folder}: {error.strerror}"
            ) from error

    def read(self, slot: int, size: int) -> bytes:
        if slot in self._resident:
            return self._resident[slot]
        return os.pread(self._file.fileno(), size, slot * BLOCK_SIZE)

    def release(self, slot: int) -> None:
        self._resident_bytes -= len(self._resident.pop(slot, b""))
        self._free_slots.append(slot)

    def close(self) -> None:
        """Frees all at once, since the next run may start before the garbage is collected."""
        self._resident.clear()
        with suppress(OSError):  # A failed write has been reported.
            self._file.close()


@dataclass(frozen=True, eq=False)
class _StoredBlock:
    store: BlockStore
    slot: int
    size: int

    def read(self) -> bytes:
        return self.store.read(self.slot, self.size)

    def __del__(self) -> None:
        self.store.release(self.slot)


@dataclass(frozen=True, eq=False)
class _PoisonBlock:
    size: int

    def read(self) -> bytes:
        return POISON[: self.size]

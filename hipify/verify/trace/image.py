"""The bytes of an allocation at one moment, in blocks that all moments and both runs share.

A comparison holds several versions of device memory. Only blocks that differ take room, and what
exceeds the allowance goes to a scratch file, so our memory stays near that of the program.
"""

import os
import tempfile
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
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
    """Keeps up to `allowance` bytes in memory, and the rest in a nameless file in `folder`."""

    def __init__(self, folder: Path) -> None:
        self.allowance = _SMALLEST_ALLOWANCE
        self.resident_bytes = 0
        self.free_slots: list[int] = []
        self.file = tempfile.TemporaryFile(dir=folder)  # noqa: SIM115
        self._folder = folder
        self._slot_count = 0

    def put(self, data: bytes) -> Block:
        if self.resident_bytes + len(data) <= self.allowance:
            return _ResidentBlock(self, data)
        if not self.free_slots:
            self.free_slots.append(self._slot_count)
            self._slot_count += 1
        slot = self.free_slots.pop()
        try:
            self.file.seek(slot * BLOCK_SIZE)
            self.file.write(data)
            self.file.flush()
        except OSError as error:
            raise HipifyError(
                f"cannot keep a copy of device memory in {self._folder}: {error.strerror}"
            ) from error
        return _SpilledBlock(self, slot, len(data))

    def close(self) -> None:
        self.file.close()


@dataclass(frozen=True, eq=False)
class _PoisonBlock:
    size: int

    def read(self) -> bytes:
        return POISON[: self.size]


class _ResidentBlock:
    def __init__(self, store: BlockStore, data: bytes) -> None:
        self._store, self._data = store, data
        store.resident_bytes += len(data)

    def read(self) -> bytes:
        return self._data

    def __del__(self) -> None:
        self._store.resident_bytes -= len(self._data)


class _SpilledBlock:
    def __init__(self, store: BlockStore, slot: int, size: int) -> None:
        self._store, self._slot, self._size = store, slot, size

    def read(self) -> bytes:
        return os.pread(self._store.file.fileno(), self._size, self._slot * BLOCK_SIZE)

    def __del__(self) -> None:
        self._store.free_slots.append(self._slot)

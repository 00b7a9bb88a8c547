"""The trace file: a gzip stream of JSON lines, each followed by the bytes that its step changed."""

import gzip
import json
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any, NamedTuple

import numpy as np

from hipify.base.errors import HipifyError
from hipify.verify.trace.image import BLOCK_SIZE, Image
from hipify.verify.trace.memory import Allocation, Memory, Snapshot
from hipify.verify.trace.remote import Call
from hipify.verify.trace.steps import Kernel, Kind, Step, StopError

FORMAT_NAME = "hipify-trace"
FORMAT_VERSION = 1
_LONGEST_LINE = 1 << 28
_MOST_DEVICE_MEMORY = 1 << 40
_LARGEST_NUMBER = 1 << 63
# Changes are saved in whole units of this many bytes.
_GRAIN = 1024
_DAMAGE = (gzip.BadGzipFile, zlib.error, EOFError, ValueError, KeyError, TypeError, RecursionError)


class TraceWriter:
    """`limit` is the most bytes that the file may take, to within its last step."""

    def __init__(
        self, file: IO[bytes], memory: Memory, origin: str, limit: int, compresses: bool
    ) -> None:
        self._file, self._memory, self._limit = file, memory, limit
        # The name is how other commands know that they may replace this file.
        self._stream = gzip.GzipFile(FORMAT_NAME, "wb", int(compresses), file, mtime=0)
        self._saved: Snapshot = {}
        self._is_complete = False
        self.launches = 0
        self.library_calls = 0
        self._write({"format": FORMAT_NAME, "version": FORMAT_VERSION, "origin": origin})

    def allocated(self, allocation: Allocation, call: Call) -> None:
        pass

    def before_launch(self, kernel: Kernel, arguments: int) -> None:
        pass

    def at_exit(self) -> None:
        self._is_complete = True

    def at_cut(self) -> None:
        pass

    def took(self, step: Step) -> None:
        # The first launch's inputs may fill the limit, and without that launch a trace is useless.
        room_for_inputs = 0 if self.launches else 2 * self._memory.size
        if self._file.tell() > self._limit + room_for_inputs:
            raise StopError(
                f"cut short at the trace's limit of {self._limit >> 20} MB; see --trace-limit"
            )
        old, self._saved = self._saved, self._memory.snapshot()
        changes = [
            (allocation, start, end)
            for allocation, image in self._saved.items()
            for start, end in _changes(old.get(allocation) or Image.poisoned(image.size), image)
        ]
        self._write(
            {
                "kind": step.kind,
                "label": step.label,
                "shape": step.shape,
                "allocated": [
                    [new.number, new.address, new.size, new.label]
                    for new in self._saved
                    if new not in old
                ],
                "freed": [gone.number for gone in old if gone not in self._saved],
                "changes": [[allocation.number, start, end] for allocation, start, end in changes],
            }
        )
        for allocation, start, end in changes:
            index, offset = divmod(start, BLOCK_SIZE)
            self._stream.write(allocation.image.blocks[index].read()[offset : offset + end - start])
        if step.kind is Kind.LAUNCH or step.is_opaque_launch:
            self.launches += 1
        elif step.kind is Kind.LIBRARY:
            self.library_calls += 1

    def close(self, threads: int) -> None:
        self._write({"complete": self._is_complete, "threads": threads})
        self._stream.close()

    def _write(self, record: dict[str, Any]) -> None:
        self._stream.write(json.dumps(record).encode() + b"\n")


def _changes(old: Image, new: Image) -> Iterator[tuple[int, int]]:
    """The start and end of each stretch that differs. None reaches from one block into the next."""
    for index in new.unshared_blocks(old):
        before = np.frombuffer(old.blocks[index].read(), np.uint8)
        after = np.frombuffer(new.blocks[index].read(), np.uint8)
        differs = np.logical_or.reduceat(before != after, np.arange(0, len(after), _GRAIN))
        edges = np.flatnonzero(np.diff(differs, prepend=False, append=False)) * _GRAIN
        for start, end in edges.reshape(-1, 2).tolist():
            yield index * BLOCK_SIZE + start, index * BLOCK_SIZE + min(end, len(after))


class SavedAllocation(NamedTuple):
    number: int
    address: int
    size: int
    label: str


class Change(NamedTuple):
    """New bytes for a part of one block of the allocation with this number."""

    number: int
    start: int
    data: bytes


class SavedStep(NamedTuple):
    """`changes` reads from the file, and so lasts only until the next step is asked for."""

    step: Step
    allocated: list[SavedAllocation]
    freed: list[int]
    changes: Iterator[Change]


class TraceReader:
    """Once the steps have run out, `is_complete` holds unless the saved run was cut short, and
    `threads` counts the host threads that launched kernels or called libraries.
    """

    def __init__(self, path: Path) -> None:
        self._path = path
        self.is_complete = False
        self.threads = 0
        with self._explaining_damage(), gzip.open(path) as stream:
            header = json.loads(stream.readline(_LONGEST_LINE))
            if header["format"] != FORMAT_NAME:
                raise ValueError("it has another format")
            if _number(header["version"]) != FORMAT_VERSION:
                raise HipifyError(
                    f"{path}: a trace of version {header['version']} needs a newer hipify"
                )
            self.origin = str(header["origin"])

    def check(self) -> None:
        """Reads it all, so that damage shows before anything is built."""
        for _ in self.steps():
            pass

    def steps(self) -> Iterator[SavedStep]:
        with self._explaining_damage(), gzip.open(self._path) as stream:
            stream.readline(_LONGEST_LINE)
            sizes: dict[int, int] = {}
            while "complete" not in (record := json.loads(stream.readline(_LONGEST_LINE))):
                shape = tuple(map(_number, record["shape"]))
                step = Step(Kind(record["kind"]), str(record["label"]), shape=shape)
                allocated = [
                    SavedAllocation(_number(number), _number(address), _number(size), str(label))
                    for number, address, size, label in record["allocated"]
                ]
                freed = list(map(_number, record["freed"]))
                _update_sizes(sizes, allocated, freed)
                changes = self._read_changes(stream, record["changes"], sizes)
                yield SavedStep(step, allocated, freed, changes)
                for _ in changes:
                    pass
            stream.read(1)  # The checksum comes last.
            self.is_complete = record["complete"] is True
            self.threads = _number(record.get("threads", 1))

    def _read_changes(
        self, stream: gzip.GzipFile, stretches: list[list[object]], sizes: dict[int, int]
    ) -> Iterator[Change]:
        with self._explaining_damage():
            for stretch in stretches:
                number, start, end = map(_number, stretch)
                if not start < end <= sizes[number]:
                    raise ValueError("a change lies outside its allocation")
                while start < end:
                    size = min(end - start, BLOCK_SIZE - start % BLOCK_SIZE)
                    data = stream.read(size)
                    if len(data) < size:
                        raise EOFError("it ends within a change")
                    yield Change(number, start, data)
                    start += size

    @contextmanager
    def _explaining_damage(self) -> Iterator[None]:
        try:
            yield
        except _DAMAGE as error:
            raise HipifyError(
                f"{self._path} is damaged, or is not a trace of hipify's ({error})"
            ) from error
        except OSError as error:
            raise HipifyError(f"cannot read {self._path}: {error.strerror}") from error


def _update_sizes(
    sizes: dict[int, int], allocated: list[SavedAllocation], freed: list[int]
) -> None:
    for number in freed:
        del sizes[number]
    for allocation in allocated:
        if allocation.number in sizes:
            raise ValueError("two allocations have one number")
        sizes[allocation.number] = allocation.size
    if allocated and sum(sizes.values()) > _MOST_DEVICE_MEMORY:
        raise ValueError(f"it claims more than {_MOST_DEVICE_MEMORY >> 30} GB of device memory")


def _number(value: object) -> int:
    if type(value) is not int or not 0 <= value < _LARGEST_NUMBER:
        raise ValueError("a count or an address is not a whole number")
    return value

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
from hipify.verify.trace.memory import Allocation, Memory, Snapshot, changed_ranges, poison
from hipify.verify.trace.remote import Bytes, Call
from hipify.verify.trace.steps import Kernel, Kind, Step, StopError

FORMAT_NAME = "hipify-trace"
FORMAT_VERSION = 1
_LONGEST_LINE = 1 << 28


class TraceWriter:
    """`limit` is the most bytes that the file may take, to within its last step."""

    def __init__(
        self, file: IO[bytes], memory: Memory, origin: str, limit: int, compresses: bool
    ) -> None:
        self._file, self._memory, self._limit = file, memory, limit
        # The name is how other commands know that they may replace this file.
        self._stream = gzip.GzipFile(FORMAT_NAME, "wb", int(compresses), file, mtime=0)
        self._saved: Snapshot = {}
        self.saw_exit = False
        self._write({"format": FORMAT_NAME, "version": FORMAT_VERSION, "origin": origin})

    def allocated(self, allocation: Allocation, call: Call) -> None:
        pass

    def before_launch(self, kernel: Kernel, arguments: int) -> None:
        pass

    def at_exit(self) -> None:
        self.saw_exit = True

    def took(self, step: Step) -> None:
        if self._file.tell() > self._limit:
            raise StopError(
                f"cut short at the trace's limit of {self._limit >> 20} MB; see --trace-limit"
            )
        old, self._saved = self._saved, self._memory.snapshot()
        changes = [
            (allocation, start, end)
            for allocation, data in self._saved.items()
            for start, end in changed_ranges(
                old[allocation] if allocation in old else poison(len(data)), data
            )
        ]
        self._write(
            {
                "kind": step.kind,
                "label": step.label,
                "shape": step.shape,
                "allocated": [
                    [new.number, new.address, len(new.data), new.label]
                    for new in self._saved
                    if new not in old
                ],
                "freed": [each.number for each in old if each not in self._saved],
                "changes": [[allocation.number, start, end] for allocation, start, end in changes],
            }
        )
        for allocation, start, end in changes:
            self._stream.write(allocation.data[start:end].data)

    def close(self, is_complete: bool, threads: int) -> None:
        self._write({"complete": is_complete, "threads": threads})
        self._stream.close()

    def _write(self, record: dict[str, Any]) -> None:
        self._stream.write(json.dumps(record).encode() + b"\n")


class SavedStep(NamedTuple):
    step: Step
    allocated: list[tuple[int, int, int, str]]  # Each one's number, address, size and label.
    freed: list[int]
    changes: list[tuple[int, int, Bytes]]  # An allocation's number, a start, and the new bytes.


class TraceReader:
    """Once the steps have run out, `is_complete` holds unless the saved run was cut short, and
    `threads` counts the host threads that launched kernels or called libraries.
    """

    def __init__(self, path: Path) -> None:
        self._path = path
        self.is_complete = False
        self.threads = 0

    def check(self) -> None:
        """Reads it all, so that damage shows before anything is built."""
        for _ in self.steps():
            pass

    def steps(self) -> Iterator[SavedStep]:
        with self._explaining_damage(), gzip.open(self._path) as stream:
            header = json.loads(stream.readline(_LONGEST_LINE))
            if header["format"] != FORMAT_NAME:
                raise ValueError("it has another format")
            if header["version"] != FORMAT_VERSION:
                raise HipifyError(
                    f"{self._path}: a trace of version {header['version']} needs a newer hipify"
                )
            sizes: dict[int, int] = {}
            while "complete" not in (record := json.loads(stream.readline(_LONGEST_LINE))):
                step = Step(
                    Kind(record["kind"]), str(record["label"]), shape=tuple(record["shape"])
                )
                allocated = [
                    (int(n), int(at), int(size), str(label))
                    for n, at, size, label in record["allocated"]
                ]
                sizes |= {number: size for number, _, size, _ in allocated}
                changes = []
                for number, start, end in record["changes"]:
                    if not 0 <= start < end <= sizes[number]:
                        raise ValueError("a change lies outside its allocation")
                    changes.append(
                        (
                            number,
                            start,
                            np.frombuffer(stream.read(end - start), np.uint8, end - start),
                        )
                    )
                for number in record["freed"]:
                    del sizes[number]
                yield SavedStep(step, allocated, record["freed"], changes)
            stream.read()  # The checksum comes last.
            self.is_complete = record["complete"] is True
            self.threads = int(record.get("threads", 1))

    @contextmanager
    def _explaining_damage(self) -> Iterator[None]:
        try:
            yield
        except (gzip.BadGzipFile, zlib.error, EOFError, ValueError, KeyError, TypeError) as error:
            raise HipifyError(
                f"{self._path} is damaged, or is not a trace of hipify's ({error})"
            ) from error
        except OSError as error:
            raise HipifyError(f"cannot read {self._path}: {error.strerror}") from error

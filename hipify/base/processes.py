"""Runs compilers and programs, a few at a time, and leaves none of their children behind."""

import os
import signal
import subprocess
import tempfile
import threading
import time
import uuid
from collections.abc import Sequence
from concurrent.futures import CancelledError
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path
from typing import IO

from hipify.base.errors import HipifyError

MOST_OUTPUT_BYTES = 256 << 20
POLL_SECONDS = 0.1
# Descendants inherit this variable, so it finds even those that left the process group.
FAMILY_VARIABLE = "HIPIFY_PROCESS_FAMILY"


class Ending(Enum):
    EXITED = auto()
    TIMED_OUT = auto()
    FLOODED = auto()


@dataclass(frozen=True)
class Finished:
    ending: Ending
    status: int
    stdout: str
    stderr: str
    seconds: float

    @property
    def succeeded(self) -> bool:
        return self.ending is Ending.EXITED and self.status == 0


class Processes:
    """Shared by all threads. A time limit starts only once the command has its turn."""

    def __init__(self, jobs: int) -> None:
        self.jobs = jobs
        self._turns = threading.Semaphore(jobs)
        self._cancelled = threading.Event()

    def cancel(self) -> None:
        """Makes running and later calls of `run` end their process and raise CancelledError."""
        self._cancelled.set()

    def run(self, command: Sequence[str], cwd: Path, timeout: float) -> Finished:
        family = uuid.uuid4().hex
        # Files, unlike pipes, do not keep us waiting for a child that outlives its parent.
        with self._turns, tempfile.TemporaryFile() as stdout, tempfile.TemporaryFile() as stderr:
            if self._cancelled.is_set():
                raise CancelledError
            start = time.monotonic()
            try:
                process = subprocess.Popen(
                    command,
                    cwd=cwd,
                    env={**os.environ, FAMILY_VARIABLE: family, "PWD": str(cwd)},
                    stdin=subprocess.DEVNULL,
                    stdout=stdout,
                    stderr=stderr,
                    start_new_session=True,
                )
            except OSError as error:
                raise HipifyError(f"cannot run {command[0]}: {error.strerror}") from error
            try:
                ending = self._watch(process, start + timeout, (stdout, stderr))
            finally:
                _end_family(process, family)
            seconds = time.monotonic() - start
            return Finished(ending, process.returncode, _read(stdout), _read(stderr), seconds)

    def _watch(
        self, process: subprocess.Popen[bytes], deadline: float, outputs: Sequence[IO[bytes]]
    ) -> Ending:
        while True:
            with suppress(subprocess.TimeoutExpired):
                process.wait(POLL_SECONDS)
            if self._cancelled.is_set():
                raise CancelledError
            if any(os.fstat(file.fileno()).st_size > MOST_OUTPUT_BYTES for file in outputs):
                return Ending.FLOODED
            if process.returncode is not None:
                return Ending.EXITED
            if time.monotonic() > deadline:
                return Ending.TIMED_OUT


def _end_family(process: subprocess.Popen[bytes], family: str) -> None:
    if process.poll() is None:
        # A launcher such as srun or docker needs this chance to end its remote part.
        os.killpg(process.pid, signal.SIGTERM)
        with suppress(subprocess.TimeoutExpired):
            process.wait(2)
    with suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGKILL)
    process.wait()
    marker = f"{FAMILY_VARIABLE}={family}".encode()
    for entry in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            if marker in (entry / "environ").read_bytes():
                os.kill(int(entry.name), signal.SIGKILL)


def _read(file: IO[bytes]) -> str:
    file.seek(0)
    return file.read(MOST_OUTPUT_BYTES).decode(errors="replace")


def signal_of(status: int) -> signal.Signals | None:
    """Launchers report signal N as status 128 + N."""
    try:
        return signal.Signals(-status if status < 0 else status - 128)
    except ValueError:
        return None


def describe_status(status: int) -> str:
    if killer := signal_of(status):
        return f"killed by {killer.name} ({signal.strsignal(killer)})"
    return f"exit status {status}"

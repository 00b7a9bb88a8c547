"""The other end of recorder.c: a program that waits in one of its calls."""

import mmap
import os
import re
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Bytes = NDArray[np.uint8]

WINDOW_SIZE = 16 << 20
_WORDS_SENT = 12
_GONE = "gone\n"


class ProgramGoneError(Exception):
    """The program ended, or its device failed, while we were waiting for it."""


class Frame(NamedTuple):
    return_address: int  # As in the executable's file.
    stack_pointer: int


class Call(NamedTuple):
    """`words` are its arguments, as registers hold them: a dim3 takes two."""

    function: str
    thread: int
    words: list[int]
    frames: list[Frame]


class Remote:
    def __init__(self, folder: Path) -> None:
        folder.mkdir()
        self.variables = {"HIPIFY_TRACE": str(folder)}
        self.load_address = 0
        self._process = 0
        self._has_called = False
        with ExitStack() as files:
            pipes = []
            for name, mode in (("events", "r"), ("commands", "w")):
                os.mkfifo(folder / name)
                # Open at both ends, neither side waits for the other to arrive.
                pipes.append(files.enter_context(open(os.open(folder / name, os.O_RDWR), mode)))
            self._events, self._commands = pipes
            with open(folder / "window", "w+b") as window:
                window.truncate(WINDOW_SIZE)
                self._window = np.frombuffer(mmap.mmap(window.fileno(), 0), np.uint8)
            self.close = files.pop_all().close

    def note_end(self) -> None:
        """For the thread that saw the program end."""
        os.write(self._events.fileno(), f"\n{_GONE}".encode())

    def calls(self) -> Iterator[Call]:
        """Each is made, if it has not been, once the consumer asks for the next."""
        self.load_address, self._process = (int(text, 16) for text in self._receive().split())
        while True:
            function, *texts = self._receive().split()
            thread, *numbers = (int(text, 16) for text in texts)
            stack = numbers[_WORDS_SENT:]
            addresses = (address - self.load_address for address in stack[::2])
            self._has_called = False
            yield Call(
                function, thread, numbers[:_WORDS_SENT], list(map(Frame, addresses, stack[1::2]))
            )
            self._send("g", not self._has_called)

    def end_program(self) -> None:
        self._send("q")

    def watch_for_exit(self) -> None:
        self._send("e")

    def set_argument(self, index: int, value: int) -> None:
        self._send("a", index, value)

    def make_call(self) -> bool:
        """Says whether it succeeded."""
        self._has_called = True
        return self._ask("c") % 2**32 == 0

    def synchronize(self) -> None:
        self._require("s")

    def replay_as(self, is_reversed: bool = False, watched: int = 0) -> bool:
        """Sets how the software device runs launches, and says whether this is that device."""
        return bool(self._ask("d", is_reversed, watched))

    def last_writer(self) -> tuple[str, str]:
        """The source line and the thread that wrote the watched address, in the last replay."""
        text = self._window[:4096].tobytes().partition(b"\0")[0].decode(errors="replace")
        line, _, thread = text.partition("\n")
        return line, thread

    def symbol_address(self, symbol: int) -> int:
        return self._ask("v", symbol)

    def host_word(self, address: int) -> int:
        self._ask("p", address, 8)
        return int(self._window[:8].view(np.uint64)[0])

    def host_text(self, address: int) -> str:
        return bytes(self._window[: self._ask("t", address)].data).decode(errors="replace")

    def mappings(self) -> list[tuple[int, int]]:
        """The start and end of each part of the program's address space that is in use."""
        try:
            listing = Path(f"/proc/{self._process}/maps").read_bytes()
        except OSError as error:
            raise ProgramGoneError from error
        bounds = re.findall(rb"(?m)^(\w+)-(\w+) ", listing)
        return [(int(start, 16), int(end, 16)) for start, end in bounds]

    def read(self, address: int, size: int) -> Bytes:
        """At most WINDOW_SIZE bytes of device memory. They last until the next request."""
        self._require("r", address, size)
        return self._window[:size]

    def write(self, address: int, data: bytes) -> None:
        """At most WINDOW_SIZE bytes."""
        self._window[: len(data)] = np.frombuffer(data, np.uint8)
        self._require("w", address, len(data))

    def _require(self, command: str, first: int = 0, second: int = 0) -> None:
        if status := self._ask(command, first, second):
            raise ProgramGoneError(f"the runtime gave error {status}")

    def _ask(self, command: str, first: int = 0, second: int = 0) -> int:
        self._send(command, first, second)
        return int(self._receive(), 16)

    def _send(self, command: str, first: int = 0, second: int = 0) -> None:
        print(f"{command} {first:x} {second:x}", file=self._commands, flush=True)

    def _receive(self) -> str:
        line = self._events.readline()
        if not line.strip() or line == _GONE:
            raise ProgramGoneError
        return str(line)

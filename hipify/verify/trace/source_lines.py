"""From return addresses to the statements of the program's own sources, through binutils."""

import os
import re
import subprocess
from collections.abc import Callable, Collection, Sequence
from contextlib import ExitStack
from functools import cache
from pathlib import Path
from typing import NamedTuple

from hipify.base.text import read_text
from hipify.verify.trace.remote import Frame

# Turns a command into the one that runs it where the program was built.
Command = Callable[[list[str]], list[str]]

_NO_ADDRESS = "0x0000000000000000\n"
_ENDS_A_STATEMENT = re.compile(r"^\s*(#|//|/?\*|$)|[;{}):]\s*(//.*|/\*.*)?$")


class Statement(NamedTuple):
    """Two runs recognise a statement by its `text`, so lines may be added in between them."""

    location: str = ""
    text: str = ""


class SourceLines:
    def __init__(self, executable: Path, sources: Collection[Path], command: Command) -> None:
        self._sources = set(map(str, sources))
        self._size = executable.stat().st_size
        self._statements: dict[int, Statement | None] = {}
        self._lines_of = cache(lambda path: read_text(path).split("\n"))
        with ExitStack() as tools:
            self._addr2line, self._demangler = (
                tools.enter_context(
                    subprocess.Popen(
                        command(words),
                        stdin=subprocess.PIPE,
                        stdout=subprocess.PIPE,
                        stderr=subprocess.DEVNULL,
                        errors="replace",
                        bufsize=1,
                    )
                )
                for words in (
                    ["addr2line", "-a", "-i", "-e", str(executable)],
                    ["c++filt", "--no-recurse-limit"],
                )
            )
            self.close = tools.pop_all().close

    def demangle(self, name: str) -> str:
        return _exchange(self._demangler, f"{name}\n")().strip() or name

    def statement(self, frames: Sequence[Frame]) -> Statement:
        """The innermost that the user wrote."""
        found = (self._statement_at(frame.return_address) for frame in frames)
        return next(filter(None, found), Statement())

    def _statement_at(self, return_address: int) -> Statement | None:
        if not 0 < return_address < self._size:
            return None
        if return_address not in self._statements:
            self._statements[return_address] = self._look_up(return_address - 1)
        return self._statements[return_address]

    def _look_up(self, address: int) -> Statement | None:
        read_line = _exchange(self._addr2line, f"{address:x}\n0\n")
        places = []
        while (line := read_line()) not in (_NO_ADDRESS, ""):
            places += re.findall(r"^(.+):([1-9]\d*)", line)
        read_line()
        for path, number in places:
            if (path := os.path.realpath(path)) in self._sources:
                return self._start_of_statement(path, int(number))
        return None

    def _start_of_statement(self, path: str, number: int) -> Statement:
        """Compilers disagree on which line of a long statement a call is in."""
        lines = self._lines_of(path)
        number = min(number, len(lines))
        while number > 1 and not _ENDS_A_STATEMENT.search(lines[number - 2]):
            number -= 1
        return Statement(f"{path}:{number}", " ".join(lines[number - 1].split()))


def _exchange(tool: "subprocess.Popen[str]", request: str) -> Callable[[], str]:
    assert tool.stdin and tool.stdout
    tool.stdin.write(request)
    return tool.stdout.readline

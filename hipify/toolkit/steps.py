"""Runs the commands that one call of a compiler comes to."""

import os
import re
import shlex
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from hipify.diagnostics import Diagnostic
from hipify.toolchain import Toolchain, find_toolchain

# Set for all that a wrapper or the driver starts, so that no command is taken over twice.
IN_COMPILER_VARIABLE = "HIPIFY_IN_COMPILER"
_COLOUR = re.compile(r"\x1b\[[\d;]*[mK]")


class StepFailed(Exception):
    """A step has failed, and has already said why."""

    def __init__(self, status: int) -> None:
        super().__init__(status)
        self.status = status


class Retry(NamedTuple):
    """After this error, a command runs again with more options. A second failure is not shown."""

    error: str
    options: tuple[str, ...]


class Console(Protocol):
    def show(self, message: Diagnostic | str) -> None:
        """Print a line on the error stream."""

    def warn(self, message: str) -> None: ...

    def write(self, text: str) -> None: ...


@dataclass(frozen=True)
class Steps:
    console: Console
    # None to run commands where this process runs.
    toolchain: Toolchain | None = None
    is_verbose: bool = False
    is_dry_run: bool = False

    def trace(self, line: str) -> None:
        """In the form of nvcc's -v, from which builds learn about the toolkit."""
        if self.is_verbose or self.is_dry_run:
            self.console.show(f"#$ {line}")

    def run(self, words: Sequence[str], retry: Retry | None = None) -> None:
        """Run a command that speaks for itself. If something is missing, say how to get it."""
        self.trace(shlex.join(words))
        if self.is_dry_run:
            return
        finished = self._run(words)
        if finished.returncode and retry and retry.error.encode() in finished.stderr:
            second = self._run([*words, *retry.options])
            finished = finished if second.returncode else second
        errors = finished.stderr.decode(errors="replace")
        if errors:
            self.console.show(errors.removesuffix("\n"))
        if finished.returncode:
            self.show_remedies(errors)
            raise StepFailed(finished.returncode)

    def show_remedies(self, errors: str) -> None:
        from hipify.toolchain.remedies import remedies_in

        if toolchain := self.toolchain or find_toolchain():
            for remedy in remedies_in(toolchain, _COLOUR.sub("", errors)):
                self.console.show(f"hipify: {remedy}")

    @property
    def colour_flags(self) -> list[str]:
        """A compiler cannot see the terminal through the pipe."""
        is_terminal = os.isatty(2) and os.environ.get("TERM") != "dumb"
        return ["-fdiagnostics-color=always"] if is_terminal else []

    def ask(self, words: Sequence[str]) -> subprocess.CompletedProcess[bytes]:
        """Run a command for what it prints. The caller checks the status."""
        return subprocess.run(self._command(words), stdin=subprocess.DEVNULL, capture_output=True)

    def _run(self, words: Sequence[str]) -> subprocess.CompletedProcess[bytes]:
        return subprocess.run(self._command(words), stderr=subprocess.PIPE, close_fds=False)

    def _command(self, words: Sequence[str]) -> list[str]:
        if self.toolchain is None:
            return ["/usr/bin/env", f"{IN_COMPILER_VARIABLE}=1", *words]
        return self.toolchain.command(words, {IN_COMPILER_VARIABLE: "1"})

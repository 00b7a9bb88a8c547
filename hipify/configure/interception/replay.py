"""A dry run builds a program only when the build runs it, as it does one that writes a header."""

import os
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import NoReturn

from hipify.base.files import locked
from hipify.configure.commands import Commands, Compile, Link
from hipify.configure.interception.calls import Call, read_calls
from hipify.configure.interception.placeholders import is_placeholder
from hipify.configure.interception.session import Session


def run_for_real(session: Session, program: str, *arguments: str) -> NoReturn:
    """A program with CUDA sources is taken for a test or a demonstration, and is not run."""
    calls = read_calls(session.log)
    steps = Commands.of(calls).steps_for(program)
    if any(isinstance(step, Compile) and step.language == "cuda" for step in steps):
        sys.exit(0)
    with locked(session.temporaries):
        if is_placeholder(program):
            _replay(calls, steps)
    if not os.path.exists(program):
        sys.exit(f"error: cannot build {os.path.basename(program)}, which the build runs")
    os.execv(program, [program, *arguments])


def _replay(calls: Sequence[Call], steps: Sequence[Compile | Link]) -> None:
    for step in steps:
        with suppress(FileNotFoundError):
            os.unlink(step.output)
    for index in sorted({step.call for step in steps}):
        call = calls[index]
        # The standard streams are the program's, and its output may be the header.
        subprocess.run(
            [call.program, *call.arguments],
            cwd=call.folder,
            stdin=subprocess.DEVNULL,
            stdout=sys.stderr,
        )

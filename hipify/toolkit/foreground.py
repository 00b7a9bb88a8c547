"""Runs the user's command with this process's streams, and passes signals on to it.

bubblewrap lies in between, and would die of a signal and take the command with it, before Make had
removed a half-written file. So signals stay blocked until the command itself starts.
"""

import os
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import IO

from hipify.toolkit.folder import FILES

_PASSED_ON = {
    signal.SIGHUP,
    signal.SIGINT,
    signal.SIGQUIT,
    signal.SIGTERM,
    signal.SIGUSR1,
    signal.SIGUSR2,
}
# si_code of a signal from the terminal, which the command has received too.
_FROM_KERNEL = 0x80


def run_in_foreground(
    words: Sequence[str], wrap: Callable[[list[str]], list[str]], errors: bytearray | None = None
) -> int:
    """`wrap` gives the whole command line for some words. Signal N gives status 128 + N.

    `errors` gets a copy of the error stream, which the command then cannot take for a terminal.
    """
    reader, writer = os.pipe()
    os.set_inheritable(writer, True)
    mask = signal.pthread_sigmask(signal.SIG_BLOCK, ())
    start = [sys.executable, "-I", "-S", str(FILES / "start.py"), str(writer)]
    command = wrap([*start, " ".join(str(int(number)) for number in mask), *words])
    awaited = {*_PASSED_ON, signal.SIGCHLD}
    signal.pthread_sigmask(signal.SIG_BLOCK, awaited)
    try:
        # Open files are kept, since an outer Make's job server is two of them.
        stderr = None if errors is None else subprocess.PIPE
        launcher = subprocess.Popen(command, stderr=stderr, close_fds=False)
        os.close(writer)
        copier = threading.Thread(target=_copy, args=(launcher.stderr, errors), daemon=True)
        if errors is not None:
            copier.start()
        process = int(os.read(reader, 32) or launcher.pid)
        while (status := launcher.poll()) is None:
            # Another thread may take SIGCHLD, so this does not wait for ever.
            received = signal.sigtimedwait(awaited, 1)
            if received and received.si_signo in _PASSED_ON and received.si_code != _FROM_KERNEL:
                with suppress(ProcessLookupError):
                    os.kill(process, received.si_signo)
        if errors is not None:
            copier.join(1)  # A server that the command started may hold the pipe open.
    finally:
        os.close(reader)
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)
    return status if status >= 0 else 128 - status


def _copy(stream: IO[bytes], copy: bytearray) -> None:
    with stream:
        while data := os.read(stream.fileno(), 1 << 16):
            copy += data
            sys.stderr.buffer.write(data)
            sys.stderr.buffer.flush()

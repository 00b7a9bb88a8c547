"""An object that lives in a child process, where a crash or a hang cannot harm its owner.

The child is a fresh interpreter. Forking is unsafe in a threaded host, and multiprocessing's
other ways of starting would run the host's `setup.py` a second time.
"""

import os
import pickle
import select
import subprocess
import sys
from contextlib import suppress
from importlib import import_module
from typing import Any

# The child imports from the same places as its parent, whatever the working directory holds.
_BOOTSTRAP = "import sys; sys.path[:] = sys.argv[1:]; from hipify.worker import serve; serve()"
_PACKAGE_PARENT = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))


class WorkerLost(Exception):
    """The child crashed or ran out of time. The next call starts another."""


class Worker:
    """Calls the methods of `module.factory(*arguments)` in a child. Use from one thread."""

    def __init__(self, module: str, factory: str, *arguments: object) -> None:
        self._recipe = (module, factory, arguments)
        self._process: subprocess.Popen[bytes] | None = None

    def call(self, method: str, *arguments: object, seconds: float | None = None) -> Any:
        try:
            if self._process is None:
                self._process = _start()
                _send(self._process, self._recipe)
            _send(self._process, (method, arguments))
            assert self._process.stdout is not None
            if not select.select([self._process.stdout], [], [], seconds)[0]:
                self.close()
                raise WorkerLost(f"it took more than {seconds:g} s")
            succeeded, value = pickle.load(self._process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError) as error:
            self.close()
            raise WorkerLost("its process crashed") from error
        if not succeeded:
            raise value
        return value

    def kill(self) -> None:
        """Make a call in progress fail. Unlike the others, any thread may call this."""
        if process := self._process:
            process.kill()

    def close(self) -> None:
        process, self._process = self._process, None
        if process is not None:
            process.kill()
            with suppress(OSError), process:
                pass


def _start() -> "subprocess.Popen[bytes]":
    search_path = [*filter(None, sys.path), _PACKAGE_PARENT]
    return subprocess.Popen(
        [sys.executable, "-S", "-P", "-c", _BOOTSTRAP, *search_path],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
    )


def _send(process: "subprocess.Popen[bytes]", message: object) -> None:
    assert process.stdin is not None
    pickle.dump(message, process.stdin, pickle.HIGHEST_PROTOCOL)
    process.stdin.flush()


def serve() -> None:
    """The child's loop. It ends when the parent closes the pipe, or dies."""
    requests, replies = sys.stdin.buffer, sys.stdout.buffer
    module, factory, arguments = pickle.load(requests)
    target = getattr(import_module(module), factory)(*arguments)
    while True:
        try:
            method, arguments = pickle.load(requests)
        except EOFError:
            return
        try:
            reply = (True, getattr(target, method)(*arguments))
        except Exception as error:
            reply = (False, error)
        pickle.dump(reply, replies, pickle.HIGHEST_PROTOCOL)
        replies.flush()

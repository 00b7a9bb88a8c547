"""An object that lives in a child process, where a crash or a hang cannot harm its owner.

The child is forked if this process has one thread. Otherwise that is unsafe, and it is a fresh
interpreter. multiprocessing's other ways of starting would run the host's `setup.py` again.
"""

import gc
import os
import pickle
import signal
import sys
from contextlib import suppress
from importlib import import_module
from typing import Any, BinaryIO, NamedTuple, NoReturn

from hipify.base.files import PACKAGE

# The child imports from the same places as its parent, whatever the working directory holds.
_BOOTSTRAP = "import sys; sys.path[:] = sys.argv[1:]; from hipify.base.worker import serve; serve()"


class WorkerLost(Exception):
    """The child died. The next call starts another."""


class _Child(NamedTuple):
    id: int
    requests: BinaryIO
    replies: BinaryIO


class Worker:
    """Calls the methods of `module.factory(*arguments)` in a child. Use from one thread."""

    def __init__(self, module: str, factory: str, *arguments: object) -> None:
        self._recipe = (module, factory, arguments)
        self._child: _Child | None = None

    def start(self) -> _Child:
        if self._child is None:
            self._child = _start()
            _send(self._child.requests, self._recipe)
        return self._child

    def call(self, method: str, *arguments: object) -> Any:
        try:
            child = self.start()
            _send(child.requests, (method, arguments))
            succeeded, value = pickle.load(child.replies)
        except (OSError, EOFError, pickle.UnpicklingError) as error:
            self.close()
            raise WorkerLost("its process crashed") from error
        if not succeeded:
            raise value
        return value

    def kill(self) -> None:
        """Make a call in progress fail. Unlike the others, any thread may call this."""
        if child := self._child:
            with suppress(OSError):
                os.kill(child.id, signal.SIGKILL)

    def close(self) -> None:
        self.kill()
        child, self._child = self._child, None
        if child is not None:
            with suppress(OSError), child.requests, child.replies:
                os.waitpid(child.id, 0)


def _start() -> _Child:
    (stdin, requests), (replies, stdout) = os.pipe(), os.pipe()
    try:
        child = _fork(stdin, stdout) if _is_only_thread() else _spawn(stdin, stdout)
    except OSError:
        os.close(requests)
        os.close(replies)
        raise
    finally:
        os.close(stdin)
        os.close(stdout)
    return _Child(child, os.fdopen(requests, "wb"), os.fdopen(replies, "rb"))


def _is_only_thread() -> bool:
    try:
        return len(os.listdir("/proc/self/task")) == 1
    except OSError:
        return False


def _fork(stdin: int, stdout: int) -> int:
    if child := os.fork():
        return child
    try:
        # Nothing of the parent's may run here or stay open: a finaliser, a handler, a lock.
        gc.freeze()
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, signal.SIG_DFL)
        for target, descriptor in enumerate((stdin, stdout, os.open(os.devnull, os.O_WRONLY))):
            os.dup2(descriptor, target)
        os.closerange(3, max(map(int, os.listdir("/proc/self/fd"))) + 1)
        serve()
    finally:
        os._exit(1)


def _spawn(stdin: int, stdout: int) -> int:
    search_path = [*filter(None, sys.path), os.path.dirname(PACKAGE)]
    command = [sys.executable, "-S", "-P", "-c", _BOOTSTRAP, *search_path]
    streams = [
        (os.POSIX_SPAWN_DUP2, stdin, 0),
        (os.POSIX_SPAWN_DUP2, stdout, 1),
        (os.POSIX_SPAWN_OPEN, 2, os.devnull, os.O_WRONLY, 0),
    ]
    return os.posix_spawn(sys.executable, command, os.environ, file_actions=streams)


def _send(stream: BinaryIO, message: object) -> None:
    pickle.dump(message, stream, pickle.HIGHEST_PROTOCOL)
    stream.flush()


def serve() -> NoReturn:
    """The child's loop. It ends when the parent closes the pipe, or dies."""
    requests, replies = os.fdopen(0, "rb"), os.fdopen(1, "wb")
    module, factory, arguments = pickle.load(requests)
    target = getattr(import_module(module), factory)(*arguments)
    while requests.peek(1):
        method, arguments = pickle.load(requests)
        try:
            reply = (True, getattr(target, method)(*arguments))
        except MemoryError:
            os._exit(1)  # As for a crash, the parent starts a worker that holds nothing.
        except Exception as error:
            reply = (False, error)
        _send(replies, reply)
    os._exit(0)

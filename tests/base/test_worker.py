import fcntl
import os
import subprocess
import sys
import textwrap

import pytest

from hipify.base.worker import Worker, WorkerLost


def run_alone(program, *arguments):
    """In a new process, which has one thread until `program` starts another."""
    command = [sys.executable, "-c", textwrap.dedent(program), *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


@pytest.mark.skipif(sys.platform != "linux", reason="threads are counted in /proc")
@pytest.mark.parametrize(("threads", "is_forked"), [("0", "True"), ("1", "False")])
def test_only_a_lone_thread_forks(threads, is_forked):
    program = """
        import atexit, sys, threading
        from hipify.base.worker import Worker

        for _ in range(int(sys.argv[1])):
            threading.Thread(target=threading.Event().wait, daemon=True).start()
        sys.mark = 1
        print("buffered", end=" ")
        atexit.register(print, "exit")
        worker = Worker("importlib", "import_module", "builtins")
        print(worker.call("eval", "hasattr(__import__('sys'), 'mark')"), end=" ")
        worker.close()
    """
    assert run_alone(program, threads) == f"buffered {is_forked} exit\n"


def test_a_child_does_not_hold_its_parents_lock(tmp_path):
    held = os.open(tmp_path, os.O_RDONLY)
    fcntl.flock(held, fcntl.LOCK_EX)
    worker = Worker("builtins", "str", "text")
    assert worker.call("upper") == "TEXT"
    os.close(held)
    again = os.open(tmp_path, os.O_RDONLY)
    fcntl.flock(again, fcntl.LOCK_EX | fcntl.LOCK_NB)
    os.close(again)
    worker.close()


def test_a_lost_child_is_replaced():
    worker = Worker("importlib", "import_module", "os")
    first = worker.call("getpid")
    with pytest.raises(WorkerLost, match="crashed"):
        worker.call("_exit", 1)
    assert worker.call("getpid") not in (first, os.getpid())
    with pytest.raises(FileNotFoundError):
        worker.call("stat", "/nonexistent")
    worker.close()

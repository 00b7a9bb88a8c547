"""Becomes the user's command, once it has said which process that is. See foreground.py."""

import errno
import os
import signal
import sys

pipe, mask, *command = sys.argv[1:]
with open(int(pipe), "w") as stream:
    stream.write(str(os.getpid()))
for number in (signal.SIGPIPE, signal.SIGXFSZ):  # Python ignores these.
    signal.signal(number, signal.SIG_DFL)
signal.pthread_sigmask(signal.SIG_SETMASK, map(int, mask.split()))
try:
    os.execvp(command[0], command)
except FileNotFoundError:
    print(f"hipify: error: {command[0]}: command not found", file=sys.stderr)
    sys.exit(127)
except OSError as error:
    if error.errno == errno.ENOEXEC:  # A script without #!, which a shell would run.
        os.execv("/bin/sh", ["sh", "-c", 'exec "$@"', "sh", *command])
    print(f"hipify: error: {command[0]}: {error.strerror}", file=sys.stderr)
    sys.exit(126)

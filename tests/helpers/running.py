"""`hipify run`, as a user calls it."""

import os
import subprocess
import sys

from helpers.projects import REPOSITORY

HIPIFY_RUN = [sys.executable, "-m", "hipify", "run"]

# Prints PASS if a kernel gives ANSWER, or 42.
KERNEL = """
    #include <cstdio>
    #ifndef ANSWER
    #define ANSWER 42
    #endif
    __global__ void answer(int *out) { *out = ANSWER; }
    int main() {
      int *out;
      cudaMallocManaged(&out, sizeof *out);
      answer<<<1, 1>>>(out);
      cudaDeviceSynchronize();
      puts(*out == 42 ? "PASS" : "FAIL");
      return *out != 42;
    }
"""


def environment(**variables):
    return {**os.environ, "PYTHONPATH": str(REPOSITORY), **variables}


def hipify_run(script, cwd, *options, status=0, **variables):
    """Run shell commands, check how they end, and return all that they printed."""
    finished = subprocess.run(
        [*HIPIFY_RUN, *options, "sh", "-ec", script],
        cwd=cwd,
        env=environment(**variables),
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
    assert finished.returncode == status, finished.stdout
    return finished.stdout.removeprefix("hipify: compiling the software device, once\n")

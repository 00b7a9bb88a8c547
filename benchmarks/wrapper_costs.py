"""Counts what our cuDNN and cuSPARSE wrappers add to the library's own call, from ROCm's log.

python benchmarks/wrapper_costs.py
"""

import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from hipify.verify.formats import aligned

RUN = [sys.executable, "-m", "hipify", "run", "--arch", "gfx942"]
CALL = re.compile(r"^begin (.*?)\n(.*?)^end$", re.MULTILINE | re.DOTALL)
# ROCm's own kernels for fills and copies start with two underscores.
LIBRARY_KERNEL = re.compile(r"ShaderName : (?!__|hipify_support)")
OWN_KERNEL = re.compile(r"ShaderName : hipify_support")
ALLOCATION = re.compile(r"hipMalloc(?:Async)? \( \w+, (\d+)")
COPY = re.compile(r"hipMemcpy\w* \(")
WAIT = re.compile(r"hip\w+Synchronize \(")


def logged_run() -> str:
    with TemporaryDirectory() as folder:
        source, program = str(Path(__file__).with_suffix(".cu")), f"{folder}/calls"
        subprocess.run([*RUN, "nvcc", source, "-o", program, "-lcudnn", "-lcusparse"], check=True)
        command = [*RUN, "env", "AMD_LOG_LEVEL=3", program]
        return subprocess.run(command, check=True, capture_output=True, text=True).stderr


def main() -> None:
    rows = [["Call", "Library's kernels", "Our kernels", "Copies", "Waits", "Scratch bytes"]]
    for name, log in CALL.findall(logged_run()):
        counts = [len(kind.findall(log)) for kind in (LIBRARY_KERNEL, OWN_KERNEL, COPY, WAIT)]
        scratch = sum(map(int, ALLOCATION.findall(log)))
        rows.append([name, *map(str, counts), str(scratch)])
    print(aligned(rows))


if __name__ == "__main__":
    main()

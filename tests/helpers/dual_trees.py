"""A small tree for both vendors, and the commands that its maintainer runs."""

import io
import re
from contextlib import chdir, redirect_stderr, redirect_stdout
from pathlib import Path
from typing import NamedTuple

from hipify.cli import hooks
from hipify.cli.main import main

MAKEFILE = "app: src/main.cu\n\tnvcc -arch=sm_80 -DN=10 src/main.cu -o app\n"
MAIN = """\
#include <cuda_runtime.h>

__global__ void k(int *v) {
#if __CUDA_ARCH__ >= 600
  v[threadIdx.x] = __shfl_sync(0xffffffff, v[0], 1) % 32;
#endif
}

int threads(const cudaDeviceProp &p) {
  int count = p.warpSize * 2;
  return count;
}
"""


class Run(NamedTuple):
    status: int
    # The file, line and code of each diagnostic.
    findings: list[tuple[str, int, str]]
    output: str


class Project:
    def __init__(self, root: Path):
        self.root = root

    def run(self, *arguments, folder=".", entry=main):
        printed = io.TextIOWrapper(io.BytesIO(), write_through=True)
        with chdir(self.root / folder), redirect_stdout(printed), redirect_stderr(printed):
            status = entry([*map(str, arguments)])
        output = printed.buffer.getvalue().decode()
        found = re.findall(r"(?m)^(.*?):(\d+):\d+: (?:error|warning).*\[(HIP\d+)\]$", output)
        return Run(status, [(name, int(line), code) for name, line, code in found], output)

    def hook(self, *arguments):
        return self.run(*arguments, entry=hooks.main)

    def convert(self, *options):
        return self.run("convert", ".", "--in-place", *options)

    def check(self):
        return self.run("check", ".")

    def __getitem__(self, name):
        return (self.root / name).read_bytes().decode()

    def __setitem__(self, name, text):
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_bytes(text.encode())

    def edit(self, name, old, new):
        assert old in self[name], self[name]
        self[name] = self[name].replace(old, new)

    def line_of(self, name, text):
        return self[name][: self[name].index(text)].count("\n") + 1

    def files(self):
        """Without the records, which say where each file came from."""
        paths = (path for path in self.root.rglob("*") if path.is_file() and path.suffix != ".json")
        return {str(path.relative_to(self.root)): path.read_bytes().decode() for path in paths}


def converted_project(root, files=None):
    project = Project(root)
    for name, text in (files or {"Makefile": MAKEFILE, "src/main.cu": MAIN}).items():
        project[name] = text
    converted = project.convert("--dual")
    assert converted.status == 0, converted.output
    return project

"""Turns unpacked Debian packages into a root in which everything that hipify uses works."""

import mmap
import re
import shlex
from pathlib import Path

from hipify.base.files import write_atomically
from hipify.toolchain.clang import find_clang, find_device_libraries
from hipify.toolchain.sandbox import BUILD_FOLDER

# No package's install script is run, so the links that they would make are made here.
ALTERNATIVES = {"cc": "gcc", "c++": "g++", "awk": "mawk", "which": "which.debianutils"}

CLANG_WRAPPER = """\
#!/bin/bash
# MIOpen passes -isystem /usr/include, which hides libc's headers from <cmath>.
arguments=()
while (($#)); do
  if [[ $1 == -isystem && $2 == /usr/include ]]; then shift; else arguments+=("$1"); fi
  shift
done
exec {compiler} "${{arguments[@]}}"
"""


def repair(root: Path) -> None:
    """Safe to run again."""
    for name, target in ALTERNATIVES.items():
        _link(root / "usr/bin" / name, target)
    for library in root.glob("usr/lib/*/libMIOpen.so"):
        _link_clang_for(library, root)
    for command in root.glob("usr/bin/clang++-[0-9]*"):
        release = command.name.removeprefix("clang++-")
        compiler = shlex.quote(f"/usr/lib/llvm-{release}/bin/clang++")
        write_atomically(command, CLANG_WRAPPER.format(compiler=compiler).encode(), 0o755)
    _lay_out_as_amd_does(root / "usr")


def _lay_out_as_amd_does(prefix: Path) -> None:
    """Builds call amdclang++, and with ROCM_PATH set it finds device libraries only in amdgcn."""
    if clang := find_clang(prefix):
        for name in ("clang", "clang++"):
            _link(prefix / f"bin/amd{name}", str(".." / clang.with_name(name).relative_to(prefix)))
        if bitcode := find_device_libraries(prefix, clang):
            _link(prefix / "amdgcn", str(bitcode.parent.relative_to(prefix)))


def _link_clang_for(library: Path, root: Path) -> None:
    """Debian's MIOpen calls clang by a path that existed only on the machine that built it."""
    pattern = re.compile(rb"/(%b/[\w.+~/-]+/(clang[\w+-]*))\0" % BUILD_FOLDER.encode())
    with library.open("rb") as file, mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ) as contents:
        calls = set(pattern.findall(contents))
    for path, command in calls:
        _link(root / path.decode(), f"/usr/bin/{command.decode()}")


def _link(path: Path, target: str) -> None:
    if not path.is_symlink() and not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.symlink_to(target)

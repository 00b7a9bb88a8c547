"""Turns unpacked Debian packages into a root in which everything that hipify uses works."""

import mmap
import re
import shlex
from pathlib import Path

from hipify.base.files import write_atomically
from hipify.toolchain.clang import find_clang, find_device_libraries
from hipify.toolchain.sandbox import BUILD_FOLDER

GCC_COMMANDS = ("gcc", "g++", "cpp", "gcov", "gcc-ar", "gcc-nm", "gcc-ranlib")
GCC_TRIPLE, CLANG_TRIPLE = "x86_64-linux-gnu", "x86_64-pc-linux-gnu"
# With this line, CMake's file of imported targets insists that a library is there.
IMPORT_CHECK = re.compile(
    rb'(?mi)^list\(APPEND \w+_check_files_for_\S+ "\$\{_IMPORT_PREFIX\}/([^"]+)" \)\n'
)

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


def repair(root: Path, gcc: str | None) -> None:
    """Safe to run again. It replaces files and never writes into one, since copies share them."""
    for library in root.glob("usr/lib/*/libMIOpen.so"):
        _link_clang_for(library, root)
    for command in root.glob("usr/bin/clang++-[0-9]*"):
        release = command.name.removeprefix("clang++-")
        compiler = shlex.quote(f"/usr/lib/llvm-{release}/bin/clang++")
        write_atomically(command, CLANG_WRAPPER.format(compiler=compiler).encode(), 0o755)
    _lay_out_as_amd_does(root / "usr")
    _excuse_absent_libraries(root / "usr")
    if gcc:
        _choose_gcc(root / "usr", gcc)


def _choose_gcc(prefix: Path, release: str) -> None:
    """Left to itself, clang would take the C++ library of the newest GCC."""
    for name in (*GCC_COMMANDS, *(f"{GCC_TRIPLE}-{command}" for command in GCC_COMMANDS)):
        _relink(prefix / "bin" / name, f"{name}-{release}")
    # An older GCC links to a copy of its own, which lacks what ROCm's libraries call.
    for library in prefix.glob(f"lib/gcc/{GCC_TRIPLE}/*/libstdc++.so"):
        _relink(library, f"../../../{GCC_TRIPLE}/libstdc++.so.6")
    if clang := find_clang(prefix):
        option = f"--gcc-install-dir=/usr/lib/gcc/{GCC_TRIPLE}/{release}\n"
        write_atomically(clang.with_name(f"{CLANG_TRIPLE}.cfg"), option.encode())


def _excuse_absent_libraries(prefix: Path) -> None:
    """hipSOLVER's CMake package lists its Fortran library, which Debian ships apart."""
    for targets in prefix.glob("lib/*/cmake/hip*/*-targets-*.cmake"):
        text = targets.read_bytes()
        for check in IMPORT_CHECK.finditer(text):
            if not (prefix / check[1].decode()).exists():
                text = text.replace(check[0], b"")
                write_atomically(targets, text)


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


def _relink(path: Path, target: str) -> None:
    path.unlink(missing_ok=True)
    _link(path, target)


def _link(path: Path, target: str) -> None:
    if not path.is_symlink() and not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.symlink_to(target)

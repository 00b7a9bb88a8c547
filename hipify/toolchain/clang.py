"""Where each maker of ROCm puts its clang, and the device libraries that go with it."""

import os
import re
from pathlib import Path

# Folders under ROCm's prefix: AMD's packages and wheels, AMD's earlier layout, and Fedora's.
_OWN_LLVM = ("lib/llvm", "llvm", "lib64/rocm/llvm")
# Debian and Gentoo can have several releases of LLVM, and give one of them the device libraries.
_SHARED_LLVM = ("lib/llvm-[0-9]*", "lib/llvm/[0-9]*")
_BITCODE = "amdgcn/bitcode"


def find_clang(prefix: Path) -> Path | None:
    """The clang++ that can compile for AMD's GPUs."""
    shared = [llvm for pattern in _SHARED_LLVM for llvm in prefix.glob(pattern)]
    shared.sort(key=lambda llvm: (bool(_in_resources(llvm)), _major(llvm)), reverse=True)
    compilers = [
        *(prefix / llvm / "bin/clang++" for llvm in _OWN_LLVM),
        *(llvm / "bin/clang++" for llvm in shared),
        prefix / "bin/amdclang++",
        prefix / "bin/clang++",  # conda-forge
    ]
    if folder := os.environ.get("HIP_CLANG_PATH"):  # Spack and Nix give LLVM a prefix of its own.
        compilers.append(Path(folder, "clang++").absolute())
    return next(filter(Path.is_file, compilers), None)


def find_device_libraries(prefix: Path, clang: Path) -> Path | None:
    """The folder of ocml.bc. Told of a prefix, clang looks only in the first of these places."""
    llvm = clang.parent.parent
    folders = (prefix / _BITCODE, llvm / _BITCODE, *_in_resources(llvm), prefix / "lib" / _BITCODE)
    return next(filter(Path.is_dir, folders), None)


def _in_resources(llvm: Path) -> list[Path]:
    return [*llvm.glob(f"lib/clang/*/{_BITCODE}"), *llvm.glob(f"lib/clang/*/lib/{_BITCODE}")]


def _major(llvm: Path) -> int:
    return int(re.findall(r"\d+", llvm.name)[0])

"""Builds what PyTorch for ROCm has and its CPU build lacks: HIP headers and `libtorch_hip`."""

import os
import shutil
import tempfile
from pathlib import Path
from typing import NamedTuple

from hipify.base.errors import HipifyError
from hipify.base.files import cache_directory, locked
from hipify.base.store import digest_of, file_digest, stamp
from hipify.toolchain import Toolchain

TESTED_RELEASES = ("2.13", "2.14")

_SOURCES = Path(__file__).with_name("device")
_GPU_HEADERS = ("c10/cuda", "ATen/cuda", "ATen/native/cuda", "THC")
_ABSENT_LIBRARIES = ("CUDNN", "MAGMA", "CUSPARSELT", "HIPSPARSELT")
_CONFIGURATION = "".join(f"#define AT_{name}_ENABLED() 0\n" for name in _ABSENT_LIBRARIES)
# PyTorch's own build writes these, for a GPU.
_GENERATED_HEADERS = {
    "c10/cuda/impl/cuda_cmake_macros.h": "#define C10_CUDA_BUILD_SHARED_LIBS\n",
    "c10/hip/impl/hip_cmake_macros.h": "#define C10_HIP_BUILD_SHARED_LIBS\n",
    "ATen/cuda/CUDAConfig.h": f"#define AT_ROCM_ENABLED() 1\n{_CONFIGURATION}",
    "ATen/hip/HIPConfig.h": f"#define AT_ROCM_ENABLED() 1\n{_CONFIGURATION}",
}
# Imported from its own folder, PyTorch's converter does not load the rest of PyTorch.
_CONVERT = """
import os, sys
sys.path.insert(0, sys.argv[1])
from hipify.hipify_python import hipify
hipify(os.getcwd(), output_directory=os.getcwd(), includes=["*"], show_progress=False)
"""
_FLAGS = ("-std=c++20", "-shared", "-fPIC", "-w", "-D__HIP_PLATFORM_AMD__=1", "-DUSE_ROCM=1")


class Installation(NamedTuple):
    """A CPU build of PyTorch, by the paths that a command in the toolchain sees."""

    python: str
    package: Path
    version: str

    @property
    def is_tested(self) -> bool:
        return ".".join(self.version.split(".")[:2]) in TESTED_RELEASES


def folder_for(torch: Installation, toolchain: Toolchain) -> Path:
    """It has `include` and `lib` once `build` has run. Its path makes them PyTorch's own."""
    sources = map(file_digest, sorted([Path(__file__), *_SOURCES.iterdir()]))
    library = stamp(os.path.realpath(torch.package / "lib/libtorch_cpu.so"))
    name = digest_of(toolchain.identity, torch.package, torch.version, library, list(sources))
    return Path(cache_directory(), "pytorch", "site-packages", "torch", name[:16])


def build(torch: Installation, toolchain: Toolchain) -> None:
    folder = folder_for(torch, toolchain)
    folder.parent.mkdir(parents=True, exist_ok=True)
    with locked(folder.parent), tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        if not folder.is_dir():
            made = Path(scratch, "device")
            _write_headers(torch, toolchain, made / "include")
            _compile(torch, toolchain, made)
            made.rename(folder)


def _write_headers(torch: Installation, toolchain: Toolchain, include: Path) -> None:
    """Converted by PyTorch's own converter, as they are in PyTorch for ROCm."""
    for name in _GPU_HEADERS:
        if (original := torch.package / "include" / name).is_dir():
            shutil.copytree(original, include / name)
    converter = torch.package / "utils"
    _run(torch, toolchain, [torch.python, "-I", "-c", _CONVERT, str(converter)], include)
    for name in _GPU_HEADERS:
        shutil.rmtree(include / name, ignore_errors=True)
    for name, text in _GENERATED_HEADERS.items():
        (include / name).parent.mkdir(parents=True, exist_ok=True)
        (include / name).write_text(f"#pragma once\n{text}")


def _compile(torch: Installation, toolchain: Toolchain, folder: Path) -> None:
    """As one unit, since reading PyTorch's headers takes most of the time."""
    headers, libraries = torch.package / "include", torch.package / "lib"
    sources = [headers / "torch/csrc/api/include/torch/version.h", *sorted(_SOURCES.glob("*.cpp"))]
    (folder / "lib").mkdir()
    command = [toolchain.compiler, *_FLAGS, "-Iinclude", f"-I{headers}"]
    command += ["-idirafter", toolchain.inside(toolchain.include_directory)]
    command += (word for source in sources for word in ("-include", str(source)))
    command += ["-x", "c++", os.devnull, "-o", "lib/libtorch_hip.so"]
    command += ["-Wl,-soname=libtorch_hip.so", "-Wl,--no-undefined", *toolchain.link_flags]
    command += [f"-L{libraries}", "-Xlinker", f"-rpath={libraries}"]
    _run(torch, toolchain, [*command, "-lc10", "-ltorch_cpu", "-lamdhip64", "-ldl"], folder)
    (folder / "lib/libc10_hip.so").symlink_to("libtorch_hip.so")


def _run(torch: Installation, toolchain: Toolchain, command: list[str], folder: Path) -> None:
    finished = toolchain.run(command, cwd=folder)
    if finished.returncode == 0:
        return
    cause = f"cannot give PyTorch {torch.version} a cuda device"
    if not torch.is_tested:
        cause += f", which is made for {' and '.join(TESTED_RELEASES)}; install one of those"
    errors = [line for line in finished.stderr.splitlines() if "error" in line.lower()]
    raise HipifyError("\n".join([cause, *errors[:10]]))

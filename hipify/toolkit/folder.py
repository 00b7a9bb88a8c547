"""Makes the folder that builds take for a CUDA toolkit.

Build folders remember its path, so that depends only on which hipify and which ROCm it serves.
It is brought up to date in place, a file at a time.
"""

import json
import os
import re
import shlex
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from hipify.base.errors import HipifyError
from hipify.base.files import PACKAGE, cache_directory, locked, write_atomically
from hipify.base.store import digest_of, stamp, stamps
from hipify.tables import MAPPINGS
from hipify.toolchain import Toolchain
from hipify.toolkit.facts import cuda_release, nvcc_version
from hipify.toolkit.headers import header_files
from hipify.toolkit.libraries import library_files

TOOLKIT_VARIABLE = "HIPIFY_TOOLKIT"
FILES = Path(__file__).with_name("files")

# Each program, and the function of hipify.cli that it runs.
_PROGRAMS = {
    "bin/nvcc": "nvcc.main",
    "bin/nvidia-smi": "stand_ins.nvidia_smi",
    "bin/__nvcc_device_query": "stand_ins.device_query",
    "bin/bin2c": "stand_ins.embedder",
    **dict.fromkeys(("bin/nvlink", "bin/ptxas", "bin/fatbinary"), "stand_ins.part_of_nvcc"),
    "libexec/remedies": "stand_ins.remedies",
    "libexec/host-compiler": "stand_ins.host_compiler",
}
_TARGET = f"targets/{os.uname().machine}-linux"
_LINKS = {
    "lib64": "lib",
    "lib/stubs": ".",
    f"{_TARGET}/include": "../../include",
    f"{_TARGET}/lib": "../../lib",
}
_RECORD = "libexec/contents.json"


def toolkit_folder(toolchain: Toolchain) -> Path:
    """The toolkit for this ROCm, complete and current."""
    if inherited := os.environ.get(TOOLKIT_VARIABLE):
        return Path(inherited)
    name = digest_of(sys.prefix, PACKAGE, toolchain, toolchain.release)[:12]
    folder = Path(cache_directory(), "toolkits", name)
    try:
        write_toolkit(folder, toolchain)
    except OSError as error:
        raise HipifyError(
            f"cannot write the stand-in toolkit to {folder}: {error.strerror};"
            " set HIPIFY_CACHE_DIR to a folder that you may write to"
        ) from error
    return folder


def write_toolkit(folder: Path, toolchain: Toolchain) -> None:
    recipe = digest_of(
        toolchain.identity,
        stamp(str(toolchain.include_directory)),
        stamps(MAPPINGS, (".yaml",)),
        stamps(os.path.dirname(__file__), (".py", ".cmake", ".in")),
    )
    if _read_record(folder)[0] == recipe:
        return
    folder.mkdir(parents=True, exist_ok=True)
    with locked(folder):
        old_recipe, old_names = _read_record(folder)
        if old_recipe == recipe:
            return
        files = dict(_files(folder, toolchain))
        for name, text in files.items():
            update_file(folder / name, text)
        for name in set(old_names).difference(files):
            (folder / name).unlink(missing_ok=True)
        for name, target in _LINKS.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            with suppress(FileExistsError):
                (folder / name).symlink_to(target)
        (folder / "nvvm/libdevice").mkdir(parents=True, exist_ok=True)  # CMake insists on it.
        write_atomically(folder / _RECORD, json.dumps([recipe, sorted(files)]).encode())


def update_file(path: Path, text: str) -> None:
    """A file that is right keeps its time, so that nothing is linked again for it."""
    data = os.fsencode(text)
    with suppress(FileNotFoundError):
        if path.read_bytes() == data:
            return
    write_atomically(path, data, 0o755 if text.startswith("#!") else 0o644)


def _read_record(folder: Path) -> tuple[str, list[str]]:
    try:
        recipe, names = json.loads((folder / _RECORD).read_bytes())
    except (OSError, ValueError):
        return "", []
    return recipe, names


def _files(folder: Path, toolchain: Toolchain) -> Iterator[tuple[str, str]]:
    headers = dict(header_files(toolchain))
    yield from headers.items()
    yield from library_files(toolchain)
    yield from _cmake_packages(headers["include/cub/version.cuh"])
    for name, function in _PROGRAMS.items():
        yield name, _program(folder, function)
    yield "version.txt", f"CUDA Version {nvcc_version()}\n"
    yield "version.json", json.dumps({"cuda": {"name": "CUDA SDK", "version": nvcc_version()}})
    for library in ("cuda", "cudart", "cublas", "cufft", "curand", "cusolver", "cusparse", "nvrtc"):
        for name in (library, f"{library}-{cuda_release()}"):
            yield f"lib/pkgconfig/{name}.pc", _pkg_config(library)


def _program(folder: Path, function: str) -> str:
    """With -I, since a build's own Python settings and modules are not meant for hipify."""
    module, _, name = function.partition(".")
    code = (
        f"import sys; sys.path.insert(0, {os.path.dirname(PACKAGE)!r}); del sys.argv[0];"
        f" from hipify.cli.{module} import {name}; sys.exit({name}())"
    )
    return (
        f"#!/bin/sh\nexport {TOOLKIT_VARIABLE}={shlex.quote(str(folder))}\n"
        f'exec {shlex.quote(sys.executable)} -I -c {shlex.quote(code)} "$0" "$@"\n'
    )


def _cmake_packages(cub_version_header: str) -> Iterator[tuple[str, str]]:
    """The parts of CCCL share a version."""
    number = int(re.findall(r"CUB_VERSION (\d+)", cub_version_header)[0])
    version = f"{number // 100_000}.{number // 100 % 1000}.{number % 100}"
    template = (FILES / "config-version.cmake.in").read_text()
    for path in FILES.glob("cmake/*-config.cmake"):
        place = f"lib/cmake/{path.stem.removesuffix('-config')}/{path.stem}"
        yield f"{place}.cmake", path.read_text()
        yield f"{place}-version.cmake", template.replace("@VERSION@", version)


def _pkg_config(library: str) -> str:
    return (
        "cudaroot=${pcfiledir}/../..\nlibdir=${cudaroot}/lib\nincludedir=${cudaroot}/include\n\n"
        f"Name: {library}\nDescription: hipify's stand-in\nVersion: {cuda_release()}\n"
        f"Libs: -L${{libdir}} -l{library}\nCflags: -I${{includedir}}\n"
    )

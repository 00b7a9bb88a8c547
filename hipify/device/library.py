"""Compiles the device with the toolchain's own compiler, once for each toolchain and CPU."""

import fcntl
import hashlib
import os
import platform
import re
import shlex
import tempfile
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from hipify.base.errors import HipifyError
from hipify.base.files import cache_directory
from hipify.toolchain import Toolchain

SOURCES = Path(__file__).parent

# Each folder is compiled as one unit, and optimised only as far as its speed matters.
OPTIMISATION = {
    "isa": "-O2",
    "decode": "-O1",
    "runtime": "-O0",
    "races": "-O2",
    "scheduler": "-O2",
    "loader": "-O1",
    "core": "-O2",
}

FLAGS = [
    "-std=c++20",
    "-fPIC",
    "-fno-semantic-interposition",
    "-mcpu=native" if platform.machine() in ("aarch64", "ppc64le") else "-march=native",
    "-ffp-contract=off",  # An instruction rounds exactly where it is written to.
    "-fno-math-errno",
    "-fno-strict-aliasing",
    "-fno-c++-static-destructors",  # Programs free device memory from their own destructors.
    "-w",
    "-D__HIP_PLATFORM_AMD__",
]


def build(toolchain: Toolchain) -> Path:
    """Return the folder that holds the stand-in library, compiling it if need be."""
    folder = Path(cache_directory(), "device", _fingerprint(toolchain.identity))
    if folder.is_dir():
        return folder
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with open(folder.with_suffix(".lock"), "w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not folder.is_dir():
                with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
                    _Build(toolchain, Path(scratch)).run().rename(folder)
    except OSError as error:
        raise HipifyError(f"cannot build the software device in {folder}: {error}") from error
    return folder


def _fingerprint(identity: str) -> str:
    digest = hashlib.sha256(f"{identity}\0{_cpu_features()}".encode())
    for path in [Path(__file__), *sorted(SOURCES.glob("*/*.h")), *sorted(SOURCES.glob("*/*.cpp"))]:
        digest.update(path.read_bytes())
    return digest.hexdigest()[:16]


def _cpu_features() -> str:
    """The library uses all of them, and machines may share a cache."""
    with open("/proc/cpuinfo") as lines:
        return next((line for line in lines if line.startswith(("flags", "Features", "cpu\t"))), "")


class _Build:
    def __init__(self, toolchain: Toolchain, scratch: Path) -> None:
        self.toolchain = toolchain
        self.scratch = scratch
        self.rocm = toolchain.inside(toolchain.prefix)
        self.compiler = toolchain.compiler

    def tool(self, *arguments: str | Path) -> str:
        words = [str(argument) for argument in arguments]
        result = self.toolchain.run(words)
        if result.returncode != 0:
            raise HipifyError(
                f"cannot build the software device: {shlex.join(words)}\n{result.stderr.strip()}"
            )
        return result.stdout.strip()

    def write(self, name: str, lines: list[str]) -> Path:
        path = self.scratch / name
        path.write_text("".join(f"{line}\n" for line in lines))
        return path

    def compile(self, source: Path, *flags: str) -> Path:
        output = source.with_suffix(".o")
        includes = ["-iquote", str(SOURCES), "-idirafter", f"{self.rocm}/include"]
        self.tool(self.compiler, *FLAGS, *flags, *includes, "-c", source, "-o", output)
        return output

    def compile_folder(self, name: str) -> Path:
        files = sorted((SOURCES / name).glob("*.cpp"))
        unit = self.write(f"{name}.cpp", [f'#include "{name}/{file.name}"' for file in files])
        return self.compile(unit, OPTIMISATION[name])

    def rocm_library(self, name: str) -> str:
        found = self.tool(self.compiler, f"-B{self.rocm}/lib", f"-print-file-name=lib{name}.so")
        if not os.path.isabs(found):
            raise HipifyError(f"cannot build the software device: the toolchain has no {found}")
        return found

    def run(self) -> Path:
        """Link a library with the real one's name, functions and symbol versions."""
        real = self.rocm_library("amdhip64")
        soname = re.findall(r"SONAME.*\[(.+)\]", self.tool("readelf", "--dynamic", real))[0]
        symbols = self.tool("readelf", "--dyn-syms", "--wide", real)
        # hiprtc needs no GPU, so its functions are left to the real libhiprtc.
        versions = dict(re.findall(r"FUNC .* \d+ (?!hiprtc)(\w+)@@(\S+)", symbols))
        stubs = self.compile(self.write("stubs.cpp", _stubs(list(versions))))
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            objects = list(pool.map(self.compile_folder, OPTIMISATION))

        output = self.scratch / "library"
        output.mkdir()
        linker_options = [
            f"-soname={soname}",
            f"--version-script={self.write('versions.map', _version_script(versions))}",
            f"-rpath={os.path.dirname(real)}",
            "-Bsymbolic",
            "--no-undefined",
            "--no-as-needed",
            *(f"--defsym={alias}={name}" for alias, name in _aliases(list(versions)).items()),
        ]
        self.tool(
            self.compiler,
            "-shared",
            *(word for option in linker_options for word in ("-Xlinker", option)),
            *objects,
            stubs,
            self.rocm_library("hiprtc"),
            "-ldl",
            "-pthread",
            "-o",
            output / soname,
        )
        (output / "libamdhip64.so").symlink_to(soname)
        return output


def _stubs(functions: list[str]) -> list[str]:
    """Weak definitions, so that whatever the device lacks still links and is named when called."""
    aliases = _aliases(functions)
    return [
        'extern "C" void unsupported_function(const char*);',
        *(
            f'extern "C" [[gnu::weak]] void {name}() {{ unsupported_function("{name}"); }}'
            for name in functions
            if name not in aliases
        ),
    ]


def _aliases(functions: list[str]) -> dict[str, str]:
    """The per-thread-stream twins, and functions that are also exported with C++ linkage."""
    plain = {name: re.sub(r"_spt$|^_Z\d+|P18ihipModuleSymbol_t.*", "", name) for name in functions}
    return {alias: name for alias, name in plain.items() if name != alias and name in plain}


def _version_script(versions: dict[str, str]) -> list[str]:
    members = defaultdict(list)
    for name, version in versions.items():
        members[version].append(f"{name};")
    members[min(members)].append("hipify_device_replay; local: *;")
    return [f"{version} {{ global: {' '.join(names)} }};" for version, names in members.items()]

"""Compiles the device with the toolchain's own compiler, once for each toolchain and CPU."""

import fcntl
import os
import platform
import re
import shlex
import tempfile
from collections import defaultdict
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from hipify.base.errors import HipifyError
from hipify.base.eviction import forget_unused
from hipify.base.files import cache_directory, write_atomically
from hipify.base.store import digest_of, file_digest
from hipify.toolchain import Toolchain

SOURCES = Path(__file__).parent

# Each folder is compiled as one unit, and optimised only as far as its speed matters.
OPTIMISATION = {
    "isa": "-O2",
    "decode": "-O1",
    "hsa": "-O0",
    "work": "-O1",
    "races": "-O2",
    "unwritten": "-O2",
    "profile": "-O1",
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
    """Return the folder that holds the two stand-in libraries, compiling them if need be."""
    folder = Path(cache_directory(), "device", _fingerprint(toolchain, SOURCES.glob("*/*.cpp")))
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


def _fingerprint(toolchain: Toolchain, sources: Iterable[Path]) -> str:
    """Of all that decides what the sources are compiled to."""
    files, unread = {Path(__file__)}, set(sources)
    while unread:
        files.add(file := unread.pop())
        headers = re.findall(r'^#include "(.+)"', file.read_text(), re.MULTILINE)
        unread |= {SOURCES / header for header in headers} - files
    contents = [file_digest(file) for file in sorted(files)]
    return digest_of(toolchain.identity, _cpu_features(), contents)[:16]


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
        # A change to one folder leaves the objects of most others as they were.
        self.objects = Path(cache_directory(), "device-objects")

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
        kept = self.objects / f"{_fingerprint(self.toolchain, files)}.o"
        if not kept.exists():
            unit = self.write(f"{name}.cpp", [f'#include "{name}/{file.name}"' for file in files])
            write_atomically(kept, self.compile(unit, OPTIMISATION[name]).read_bytes())
        kept.touch()
        return kept

    def rocm_library(self, name: str) -> str:
        found = self.tool(self.compiler, f"-B{self.rocm}/lib", f"-print-file-name=lib{name}.so")
        if not os.path.isabs(found):
            raise HipifyError(f"cannot build the software device: the toolchain has no {found}")
        return found

    def exports(self, library: str) -> tuple[str, dict[str, str]]:
        """Its soname, and the version of each of its functions."""
        soname = re.findall(r"SONAME.*\[(.+)\]", self.tool("readelf", "--dynamic", library))[0]
        symbols = self.tool("readelf", "--dyn-syms", "--wide", library)
        return soname, dict(re.findall(r"FUNC .* \d+ (\w+)@@(\S+)", symbols))

    def link(self, output: Path, versions: dict[str, str], *inputs: str | Path) -> None:
        options = [
            f"-soname={output.name}",
            f"--version-script={self.write('versions.map', _version_script(versions))}",
            "--undefined-version",
            "-Bsymbolic",
            "--no-undefined",
            "--no-as-needed",
        ]
        words = (word for option in options for word in ("-Xlinker", option))
        self.tool(self.compiler, "-shared", *words, *inputs, "-ldl", "-pthread", "-o", output)
        output.with_name(output.name.partition(".so")[0] + ".so").symlink_to(output.name)

    def link_device(self, folder: Path) -> Path:
        """With the name, the functions and the symbol versions of the real HSA runtime."""
        real = self.rocm_library("hsa-runtime64")
        soname, versions = self.exports(real)
        stubs = self.compile(self.write("stubs.cpp", _stubs(versions)))
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            objects = list(pool.map(self.compile_folder, OPTIMISATION))
        versions["hipify_device_*"] = versions["hsa_init"]
        # The device opens comgr, which lies beside the real library.
        search_path = ("-Xlinker", f"-rpath={os.path.dirname(real)}")
        self.link(folder / soname, versions, *objects, stubs, *search_path)
        return folder / soname

    def link_wrappers(self, folder: Path, device: Path) -> None:
        """They have the real HIP runtime's name, and so must depend on it by its path."""
        real = self.rocm_library("amdhip64")
        soname, versions = self.exports(real)
        # A linker records a dependency's soname, so it gets an empty one whose soname is that path.
        placeholder = self.scratch / "placeholder.so"
        path = ("-Xlinker", f"-soname={os.path.join(os.path.dirname(real), soname)}")
        self.tool(self.compiler, "-shared", *path, self.write("empty.s", []), "-o", placeholder)
        wrappers = self.compile(self.write("hip.cpp", ['#include "hip/wrappers.cpp"']), "-O1")
        self.link(folder / soname, versions, wrappers, device, placeholder)

    def run(self) -> Path:
        folder = self.scratch / "libraries"
        folder.mkdir()
        self.link_wrappers(folder, self.link_device(folder))
        forget_unused(self.objects)
        return folder


def _stubs(functions: Iterable[str]) -> list[str]:
    """Weak definitions, so that whatever the device lacks still links and is named when called."""
    return [
        'extern "C" void unsupported_function(const char*);',
        *(
            f'extern "C" [[gnu::weak]] void {name}() {{ unsupported_function("{name}"); }}'
            for name in functions
        ),
    ]


def _version_script(versions: dict[str, str]) -> list[str]:
    members = defaultdict(list)
    for name, version in versions.items():
        members[version].append(f"{name};")
    members[min(members)].append("local: *;")
    return [f"{version} {{ global: {' '.join(names)} }};" for version, names in members.items()]

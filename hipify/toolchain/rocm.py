"""A ROCm installation, and how to run a command with it."""

import os
import re
import subprocess
import sysconfig
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from hipify.base.errors import HipifyError
from hipify.base.store import digest_of, file_digest
from hipify.toolchain import sandbox
from hipify.toolchain.clang import find_clang, find_device_libraries
from hipify.toolchain.inventory import INVENTORY
from hipify.toolchain.releases import UNKNOWN, Release

ROOT_VARIABLE = "HIPIFY_TOOLCHAIN"
RELEASE_VARIABLE = "HIPIFY_ROCM"
PREFIX_VARIABLES = ("ROCM_PATH", "HIP_PATH", "ROCM_HOME")
# These would lead the compiler, or a nested hipify, to another ROCm than the chosen one.
FOREIGN_VARIABLES = (
    ROOT_VARIABLE,
    *PREFIX_VARIABLES,
    "HIP_CLANG_PATH",
    "HIP_DEVICE_LIB_PATH",
    "DEVICE_LIB_PATH",
)
# Without this, CMake 4 refuses a project, or a library inside it, that was written for CMake 3.4.
OLDEST_POLICIES = "CMAKE_POLICY_VERSION_MINIMUM"

Argument = str | os.PathLike[str]


@dataclass(frozen=True)
class Toolchain:
    """`prefix` holds include/hip, on this machine. A private toolchain also has a `root`."""

    prefix: Path
    root: Path | None = None

    @cached_property
    def version(self) -> tuple[int, ...]:
        """HIP's major, minor and patch numbers; empty if `prefix` holds no ROCm."""
        try:
            text = (self.include_directory / "hip/hip_version.h").read_text("latin-1")
        except OSError:
            return ()
        return tuple(map(int, re.findall(r"define HIP_VERSION_(?:MAJOR|MINOR|PATCH) +(\d+)", text)))

    @cached_property
    def rocm(self) -> Release:
        """AMD's builds state their release, which need not be HIP's: ROCm 10.0 has HIP 7.15."""
        stated = self.prefix / ".info/version"
        texts = [stated.read_text("latin-1")] if self.version and stated.is_file() else []
        texts.append(".".join(map(str, self.version)))
        return next(filter(None, map(Release.starting, texts)), UNKNOWN)

    @property
    def release(self) -> str:
        return str(self.rocm)

    @property
    def is_private(self) -> bool:
        """Also true for a command inside a private toolchain, which sees no `root`."""
        return self.root is not None or (self.prefix / INVENTORY).is_file()

    @property
    def has_compiler(self) -> bool:
        return self._clang is not None

    @property
    def compiler(self) -> str:
        """ROCm's clang++, as a command names it."""
        return self.inside(self._require_clang())

    @property
    def c_compiler(self) -> str:
        return self.compiler.removesuffix("++")

    @cached_property
    def hip_flags(self) -> tuple[str, ...]:
        """What leads `compiler` to this ROCm, when it compiles with -x hip or has --hip-link."""
        flags = [f"--rocm-path={self.inside(self.prefix)}"]
        if folder := find_device_libraries(self.prefix, self._require_clang()):
            flags.append(f"--rocm-device-lib-path={self.inside(folder)}")
        return tuple(flags)

    @property
    def link_flags(self) -> tuple[str, ...]:
        """What lets a program find ROCm's libraries when it starts, outside the system's folders.

        LD_LIBRARY_PATH must still come first, since that is how the software device stands in.
        """
        runtime = self.find_library("amdhip64")
        if runtime is None or self.inside(self.prefix) == "/usr":
            return ()
        return "-Wl,--enable-new-dtags", "-Xlinker", f"-rpath={runtime.parent}"

    @cached_property
    def identity(self) -> str:
        """Changes when the toolchain does, for cache keys. A copy of a private one shares it."""
        status = self._require_clang().stat()
        gcc = self.prefix / "bin/g++"  # whose C++ library clang uses
        gcc_name = gcc.readlink().name if gcc.is_symlink() else ""
        facts = digest_of(self.compiler, status.st_size, status.st_mtime_ns, gcc_name)
        return f"{'.'.join(map(str, self.version))}-{facts[:16]}"

    @cached_property
    def contents(self) -> str:
        """Unlike `identity`, this also changes when a package is added."""
        inventory = self.prefix / INVENTORY
        return digest_of(self.identity, inventory.is_file() and file_digest(inventory))

    @cached_property
    def _clang(self) -> Path | None:
        return find_clang(self.prefix)

    def _require_clang(self) -> Path:
        if self._clang is None:
            raise HipifyError(f"{self} has no clang++")
        return self._clang

    def inside(self, path: Path) -> str:
        """What a command calls this machine's `path`, since a private root is mounted as /."""
        if self.root and path.is_relative_to(self.root):
            return str("/" / path.relative_to(self.root))
        return str(path)

    @property
    def include_directory(self) -> Path:
        """Where this process can read ROCm's headers."""
        return self.prefix / "include"

    def has_header(self, name: str) -> bool:
        return (self.include_directory / name).is_file()

    def has_library(self, name: str) -> bool:
        """Whether `-l<name>` finds one of ROCm's libraries."""
        return self.find_library(name) is not None

    def find_library(self, name: str) -> Path | None:
        patterns = (f"lib*/lib{name}.so", f"lib/*-linux-gnu/lib{name}.so")
        return next((path for pattern in patterns for path in self.prefix.glob(pattern)), None)

    def has_kernels(self, library: str, architecture: str) -> bool:
        """For rocblas and hipblaslt, which keep a file of kernels for each GPU."""
        folders = (f"lib*/{library}", f"lib/*-linux-gnu/{library}")
        return any(any(self.prefix.glob(f"{folder}/**/*_{architecture}*")) for folder in folders)

    def command(
        self,
        arguments: Sequence[Argument],
        variables: Mapping[str, str] | None = None,
        confinement: sandbox.Confinement | None = None,
        mounts: Sequence[str] = (),
    ) -> list[str]:
        """The command line that runs `arguments` with this ROCm, and with `variables` set."""
        path = [
            sysconfig.get_path("scripts"),
            "/usr/bin" if self.root else str(self.prefix / "bin"),
            os.environ.get("PATH", os.defpath),
        ]
        settings = {
            "HIP_PLATFORM": "amd",  # or ROCm's tools pick NVIDIA's wherever nvcc is installed
            "PATH": os.pathsep.join(path),
            RELEASE_VARIABLE: self.release,
            OLDEST_POLICIES: os.environ.get(OLDEST_POLICIES, "3.5"),
        }
        if self.has_compiler and (self.root or not os.environ.get("HIPCXX")):
            settings["HIPCXX"] = self.compiler  # or CMake asks hipconfig where that is
        settings |= variables or {}
        launcher = ["/usr/bin/env"]
        if self.root or self._is_shadowed():
            launcher += [f"--unset={name}" for name in FOREIGN_VARIABLES]
        launcher += [f"{name}={value}" for name, value in settings.items()]
        words = [os.fspath(argument) for argument in arguments]
        if "=" in words[0]:  # env would take the program for one more variable
            launcher += ["/bin/sh", "-c", 'exec "$@"', "sh"]
        command = [*launcher, *words]
        return [*sandbox.launcher(self.root, confinement, command, mounts), *command]

    def _is_shadowed(self) -> bool:
        """Whether the environment names another ROCm, such as one that was too old."""
        named = filter(None, map(os.environ.get, PREFIX_VARIABLES))
        return any(Toolchain(Path(prefix)).version not in ((), self.version) for prefix in named)

    def run(
        self,
        arguments: Sequence[Argument],
        *,
        cwd: Path | None = None,
        variables: Mapping[str, str] | None = None,
        input: str = "",
    ) -> subprocess.CompletedProcess[str]:
        """Runs a command to its end and captures its output. The caller checks the status."""
        return subprocess.run(
            self.command(arguments, variables),
            cwd=cwd,
            input=input,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )

    def __str__(self) -> str:
        where = f"private, in {self.root}" if self.root else f"in {self.prefix}"
        return f"ROCm {self.release} ({where})"

"""A ROCm installation, and how to run a command with it."""

import os
import re
import shutil
import subprocess
import sysconfig
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from hipify.errors import HipifyError
from hipify.verify.toolchain import sandbox

OLDEST_RELEASE = (6, 4)
ROOT_VARIABLE = "HIPIFY_TOOLCHAIN"
STANDARD_PREFIX = Path("/opt/rocm")
# Inside the private root these would lead hipcc, or a nested hipify, back out of it.
FOREIGN_VARIABLES = (
    ROOT_VARIABLE,
    "ROCM_PATH",
    "HIP_PATH",
    "HIP_CLANG_PATH",
    "HIP_DEVICE_LIB_PATH",
    "DEVICE_LIB_PATH",
)

Argument = str | os.PathLike[str]


@dataclass(frozen=True)
class Toolchain:
    """`prefix` holds bin/hipcc and include/hip. A private toolchain also has a `root`."""

    prefix: Path
    root: Path | None = None

    @cached_property
    def version(self) -> tuple[int, ...]:
        """HIP's major, minor and patch numbers; empty if `prefix` holds no ROCm."""
        try:
            text = (self.include_directory / "hip/hip_version.h").read_text()
        except OSError:
            return ()
        return tuple(map(int, re.findall(r"define HIP_VERSION_(?:MAJOR|MINOR|PATCH) +(\d+)", text)))

    @property
    def release(self) -> str:
        return ".".join(map(str, self.version[:2]))

    @cached_property
    def identity(self) -> str:
        """Changes when the toolchain does, for cache keys."""
        compiler = (self.prefix / "bin/hipcc").stat()
        return f"{'.'.join(map(str, self.version))}-{compiler.st_size}-{compiler.st_ctime_ns}"

    @property
    def include_directory(self) -> Path:
        """Where this process can read ROCm's headers."""
        return self.prefix / "include"

    def has_header(self, name: str) -> bool:
        return (self.include_directory / name).is_file()

    def has_library(self, name: str) -> bool:
        """Whether `-l<name>` finds one of ROCm's libraries."""
        patterns = (f"lib*/lib{name}.so", f"lib/*-linux-gnu/lib{name}.so")
        return any(any(self.prefix.glob(pattern)) for pattern in patterns)

    def command(
        self, arguments: Sequence[Argument], variables: Mapping[str, str] | None = None
    ) -> list[str]:
        """The command line that runs `arguments` with this ROCm, and with `variables` set."""
        path = [
            sysconfig.get_path("scripts"),
            "/usr/bin" if self.root else str(self.prefix / "bin"),
            os.environ.get("PATH", os.defpath),
        ]
        # Without HIP_PLATFORM, hipcc picks NVIDIA's platform wherever nvcc is installed.
        settings = {"HIP_PLATFORM": "amd", "PATH": os.pathsep.join(path), **(variables or {})}
        launcher = ["/usr/bin/env"]
        if self.root:
            launcher = sandbox.launcher(self.root) + launcher
            launcher += [f"--unset={name}" for name in FOREIGN_VARIABLES]
        launcher += [f"{name}={value}" for name, value in settings.items()]
        words = [os.fspath(argument) for argument in arguments]
        if "=" in words[0]:  # env would take the program for one more variable
            launcher += ["/bin/sh", "-c", 'exec "$@"', "sh"]
        return launcher + words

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


def private_root() -> Path:
    """Where the private toolchain is, or would be installed."""
    if chosen := os.environ.get(ROOT_VARIABLE):
        return Path(chosen).absolute()
    data = os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share"
    return Path(data, "hipify/rocm")


def private_toolchain() -> Toolchain | None:
    root = private_root()
    toolchain = Toolchain(root / "usr", root)
    return toolchain if _is_usable(toolchain) else None


def find_toolchain() -> Toolchain | None:
    """The user's ROCm if it is new enough and no private root is asked for, else the private."""
    if not os.environ.get(ROOT_VARIABLE):
        for toolchain in _system_toolchains():
            if _is_usable(toolchain):
                return toolchain
    return private_toolchain()


def require_toolchain() -> Toolchain:
    """The toolchain in use, checked to be able to run commands."""
    toolchain = find_toolchain()
    if toolchain is None:
        raise HipifyError(f"{_why_none()}; run `hipify toolchain install` to get a private one")
    if toolchain.root:
        sandbox.check()
    return toolchain


def _why_none() -> str:
    if os.environ.get(ROOT_VARIABLE):
        return f"there is no ROCm in {private_root()}, which {ROOT_VARIABLE} names"
    oldest = ".".join(map(str, OLDEST_RELEASE))
    for toolchain in _system_toolchains():
        if () < toolchain.version < OLDEST_RELEASE:
            return f"{toolchain} is too old: hipify needs {oldest} or newer"
    return f"found no ROCm {oldest} or newer"


def _system_toolchains() -> Iterator[Toolchain]:
    for variable in ("ROCM_PATH", "HIP_PATH"):
        if prefix := os.environ.get(variable):
            yield Toolchain(Path(prefix).absolute())
    if compiler := shutil.which("hipcc"):
        yield Toolchain(Path(compiler).resolve().parent.parent)
    yield Toolchain(STANDARD_PREFIX)


def _is_usable(toolchain: Toolchain) -> bool:
    return toolchain.version >= OLDEST_RELEASE and (toolchain.prefix / "bin/hipcc").is_file()

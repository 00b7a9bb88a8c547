"""How each build system is told to build a project: the original, or its converted copy."""

import os
import shutil
import sys
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar

from hipify.base.errors import HipifyError
from hipify.pytorch.interpreter import Interpreter, needs_pytorch

Command = tuple[str, ...]

_MESON_TESTS = "meson-test-prereq"


@dataclass(frozen=True)
class BuildSystem(ABC):
    """`arguments` are the user's, for the step that configures, or else for the one that builds."""

    name: ClassVar[str]
    file_names: ClassVar[tuple[str, ...]]
    builds_in_source: ClassVar[bool] = False

    source: Path
    output: Path
    arguments: Command
    architectures: Sequence[str]
    # Whether to switch a tree for both vendors to AMD.
    uses_hip: bool
    jobs: int
    # Variables of the user's environment, which now lead into the copy.
    paths: Mapping[str, str]
    # The Python for a project that needs PyTorch.
    pytorch: Interpreter | None = None

    @classmethod
    def file_in(cls, folder: Path) -> Path | None:
        return next((folder / name for name in cls.file_names if (folder / name).is_file()), None)

    @property
    def folder(self) -> Path:
        """Where its commands run."""
        return self.source if self.builds_in_source else self.output

    @property
    def variables(self) -> dict[str, str]:
        return {**self.paths, "HCC_AMDGPU_TARGET": ",".join(self.architectures)}

    def configure_command(self) -> Command | None:
        return None

    @abstractmethod
    def build_command(self) -> Command:
        """One that goes on past a failure. Ask for it once the project is configured."""


class CMake(BuildSystem):
    name = "cmake"
    file_names = ("CMakeLists.txt",)

    def configure_command(self) -> Command:
        options = [f"-DCMAKE_HIP_ARCHITECTURES={';'.join(self.architectures)}"]
        if self.uses_hip:
            options.append("-DUSE_HIP=ON")
        return ("cmake", "-S", str(self.source), "-B", ".", *options, *self.arguments)

    def build_command(self) -> Command:
        is_ninja = (self.output / "build.ninja").exists()
        native = ("-k", "0") if is_ninja else ("--keep-going", "--output-sync=target")
        return ("cmake", "--build", ".", "--parallel", str(self.jobs), "--", *native)


class Meson(BuildSystem):
    name = "meson"
    file_names = ("meson.build",)

    def configure_command(self) -> Command:
        options = ("-DUSE_HIP=true",) if self.uses_hip else ()
        return ("meson", "setup", ".", str(self.source), *options, *self.arguments)

    def build_command(self) -> Command:
        command = ("ninja", "-k", "0", "-j", str(self.jobs), "all")
        # Newer releases leave some of the tests' programs out of `all`.
        has_more = f"build {_MESON_TESTS}:".encode() in (self.output / "build.ninja").read_bytes()
        return (*command, _MESON_TESTS) if has_more else command


class Make(BuildSystem):
    name = "make"
    file_names = ("GNUmakefile", "makefile", "Makefile")
    builds_in_source = True

    @property
    def program(self) -> Command:
        return ("make", "USE_HIP=1") if self.uses_hip else ("make",)

    def build_command(self) -> Command:
        """With one job, since many a Makefile counts on the order of its prerequisites."""
        return (*self.program, "--keep-going", *self.arguments)


class Python(BuildSystem):
    """The package is built into `output`, from where its tests import it."""

    name = "python"
    file_names = ("setup.py", "pyproject.toml")
    builds_in_source = True

    @property
    def interpreter(self) -> str:
        """The user's, which has the project's requirements, and need not be hipify's."""
        return self.pytorch.path if self.pytorch else shutil.which("python3") or sys.executable

    @property
    def variables(self) -> dict[str, str]:
        path = filter(None, (str(self.output), os.environ.get("PYTHONPATH")))
        switch = {"USE_HIP": "1"} if self.uses_hip else {}
        return {**super().variables, **switch, "PYTHONPATH": os.pathsep.join(path)}

    def build_command(self) -> Command:
        if (self.source / "setup.py").is_file():
            # In place too, as a test that starts in the source folder imports the package there.
            build = ("build", "--force", f"--build-lib={self.output}")
            return (self.interpreter, "setup.py", *self.arguments, *build, "build_ext", "--inplace")
        offline = ("--no-deps", "--no-build-isolation", "--no-index")
        install = ("install", "--verbose", *offline, f"--target={self.output}")
        return (self.interpreter, "-m", "pip", *install, *self.arguments, ".")


# In order of preference.
SYSTEMS: dict[str, type[BuildSystem]] = {
    system.name: system for system in (CMake, Meson, Make, Python)
}


def system_in(folder: Path) -> type[BuildSystem] | None:
    """The other build files of a PyTorch extension are mostly for its use from C++."""
    if needs_pytorch([folder / "setup.py"]):
        return Python
    return next((system for system in SYSTEMS.values() if system.file_in(folder)), None)


def choose_system(folder: Path, name: str | None) -> type[BuildSystem]:
    if name is not None and name not in SYSTEMS:
        raise HipifyError(f"expected one of {', '.join(SYSTEMS)} as the build system, not '{name}'")
    system = SYSTEMS[name] if name else system_in(folder)
    if system is None:
        raise HipifyError(
            f"{folder}: found no CMakeLists.txt, meson.build, Makefile, setup.py or pyproject.toml"
        )
    if system.file_in(folder) is None:
        raise HipifyError(f"{folder}: {name} needs a {' or '.join(system.file_names)} here")
    return system

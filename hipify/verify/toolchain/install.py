"""Installs the private toolchain from Debian unstable, the release that has ROCm with MIOpen."""

import fcntl
import os
import re
import shutil
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from hipify.errors import HipifyError
from hipify.verify.toolchain import debian, sandbox
from hipify.verify.toolchain.debian import Archive, Package
from hipify.verify.toolchain.repairs import repair
from hipify.verify.toolchain.rocm import OLDEST_RELEASE, Toolchain, private_root, private_toolchain

TOOLS = ("?essential", "mawk", "hipcc", "g++", "cmake", "make", "ninja-build", "hipify-perl")
LIBRARIES = (
    "hipblas",
    "hipcub",
    "hipfft",
    "hiprand",
    "hipsolver",
    "hipsparse",
    "miopen",
    "rocblas",
    "rocsparse",
    "rocthrust",
    "roctx",
)
# Debian builds these libraries against other ROCm releases, so only their headers are of use.
HEADERS_ONLY = ("librccl-dev", "libhipblaslt-dev")
PREREQUISITES = {"apt-get": "apt", "dpkg-deb": "dpkg", "tar": "tar", "bwrap": "bubblewrap"}


@dataclass(frozen=True)
class Plan:
    root: Path
    packages: list[Package]

    @property
    def download_bytes(self) -> int:
        return sum(package.download_bytes for package in self.packages)

    @property
    def installed_bytes(self) -> int:
        return sum(package.installed_bytes for package in self.packages)


class Progress:
    """Hears how an installation goes. This one says nothing."""

    def waiting(self) -> None:
        """Another process is installing to the same place."""

    def planned(self, plan: Plan) -> None:
        """Called before any package is fetched."""

    def advanced(self, step: str, done_bytes: int, total_bytes: int) -> None:
        """`step` is "Downloading" or "Unpacking"."""


def install(
    mirror: str | None = None, progress: Progress | None = None, keyring: Path = debian.KEYRING
) -> Toolchain:
    """Makes the private toolchain unless it is there.

    It is assembled beside its final place and renamed, so it is either whole or absent. After an
    interruption, the next call keeps what was downloaded.
    """
    if toolchain := private_toolchain():
        return toolchain
    progress = progress or Progress()
    root = private_root().resolve()
    _check_prerequisites(keyring)
    mirror = mirror or debian.default_mirror()
    if mirror is None:
        raise HipifyError(
            "found no Debian mirror: give --mirror URL, or install the package mmdebstrap"
        )
    try:
        with _lock(root, progress):
            if private_toolchain() is None:
                _assemble(root, mirror, keyring, progress)
    except OSError as error:
        raise HipifyError(f"cannot install into {root}: {error}") from error
    return Toolchain(root / "usr", root)


def _check_prerequisites(keyring: Path) -> None:
    if sys.platform != "linux" or os.uname().machine != "x86_64":
        raise HipifyError("the private toolchain needs Linux on x86-64")
    missing = [package for tool, package in PREREQUISITES.items() if not shutil.which(tool)]
    if not keyring.exists():
        missing.append("debian-archive-keyring")
    if missing:
        raise HipifyError(f"first install these packages: {' '.join(missing)}")
    sandbox.check()


@contextmanager
def _lock(root: Path, progress: Progress) -> Iterator[None]:
    root.parent.mkdir(parents=True, exist_ok=True)
    with root.with_name(f"{root.name}.lock").open("w") as file:
        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            progress.waiting()
            fcntl.flock(file, fcntl.LOCK_EX)
        yield


def _assemble(root: Path, mirror: str, keyring: Path, progress: Progress) -> None:
    if root.exists() and any(root.iterdir()):
        raise HipifyError(f"{root} holds files but no toolchain; empty it or choose another place")
    workshop = root.with_name(f"{root.name}.partial")
    staged = workshop / "root"
    shutil.rmtree(staged, ignore_errors=True)
    archive = Archive(workshop, mirror, keyring)
    archive.update()
    plan = Plan(root, _choose_packages(archive))
    progress.planned(plan)
    _check_space(plan, archive)
    archive.download(
        plan.packages, lambda done: progress.advanced("Downloading", done, plan.download_bytes)
    )
    staged.mkdir()
    _unpack(plan, archive, staged, progress)
    repair(staged)
    _try_out(Toolchain(staged / "usr", staged))
    staged.rename(root)
    shutil.rmtree(workshop)


def _choose_packages(archive: Archive) -> list[Package]:
    wanted = [*TOOLS, *(f"lib{library}-dev" for library in LIBRARIES)]
    # OpenMP has to match the clang that hipcc depends on, whichever that is today.
    compilers = (re.fullmatch(r"clang-(\d+)", name) for name in archive.with_dependencies(wanted))
    wanted += [f"libomp-{compiler[1]}-dev" for compiler in compilers if compiler]
    return archive.describe([*archive.with_dependencies(wanted), *HEADERS_ONLY])


def _check_space(plan: Plan, archive: Archive) -> None:
    present = sum(archive.bytes_present(package) for package in plan.packages)
    needed = plan.installed_bytes + plan.download_bytes - present
    free = shutil.disk_usage(plan.root.parent).free
    if free < needed:
        raise HipifyError(
            f"{plan.root.parent} has {free / 1e9:.1f} GB free and the toolchain needs"
            f" {needed / 1e9:.1f} GB; set HIPIFY_TOOLCHAIN to a folder on another disk"
        )


def _unpack(plan: Plan, archive: Archive, root: Path, progress: Progress) -> None:
    def unpack(package: Package) -> int:
        archive.unpack(package, root, ["./usr/include"] if package.name in HEADERS_ONLY else [])
        return package.installed_bytes

    largest_first = sorted(plan.packages, key=lambda package: -package.installed_bytes)
    pool = ThreadPoolExecutor(len(os.sched_getaffinity(0)))
    done = 0
    try:
        for job in as_completed(pool.submit(unpack, package) for package in largest_first):
            done += job.result()
            progress.advanced("Unpacking", done, plan.installed_bytes)
    finally:
        pool.shutdown(cancel_futures=True)


def _try_out(toolchain: Toolchain) -> None:
    if toolchain.version < OLDEST_RELEASE:
        raise HipifyError(f"the mirror's ROCm ({toolchain.release or 'none'}) is too old")
    trial = toolchain.run(["hipcc", "--version"], cwd=Path("/"))
    if trial.returncode:
        raise HipifyError(f"the installed hipcc does not start:\n{trial.stderr.strip()}")

"""Installs a private toolchain from Debian's packages."""

import fcntl
import os
import shutil
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from hipify.base.errors import HipifyError
from hipify.toolchain import debian, sandbox
from hipify.toolchain.debian import Archive, Package
from hipify.toolchain.finding import named_root, private_root, private_toolchains
from hipify.toolchain.packages import Selection, select
from hipify.toolchain.releases import DEFAULT, Release
from hipify.toolchain.repairs import repair
from hipify.toolchain.rocm import ROOT_VARIABLE, Toolchain

PREREQUISITES = {"apt-get": "apt", "dpkg-deb": "dpkg", "tar": "tar", "bwrap": "bubblewrap"}


@dataclass(frozen=True)
class Plan:
    root: Path
    packages: list[Package]
    release: Release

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
    mirror: str | None = None,
    progress: Progress | None = None,
    keyring: Path = debian.KEYRING,
    release: Release | None = None,
) -> Toolchain:
    """Makes a private toolchain unless it is there: `release`, or the best that the mirror has.

    It is assembled beside its final place and renamed, so it is either whole or absent. After an
    interruption, the next call keeps what was downloaded.
    """
    if toolchain := installed(release):
        return toolchain
    progress = progress or Progress()
    place = private_root(release or DEFAULT).resolve()
    _check_prerequisites(keyring)
    mirror = mirror or debian.default_mirror()
    if mirror is None:
        raise HipifyError(
            "found no Debian mirror: give --mirror URL, or install the package mmdebstrap"
        )
    workshop = place.with_name(f"{place.name}.partial")
    try:
        with _lock(place, progress):
            if toolchain := installed(release):
                return toolchain
            _check_is_free(place)
            archive = Archive(workshop, mirror, keyring)
            selection = select(archive, release)
            toolchain = installed(selection.release) or _assemble(
                selection, archive, workshop / "root", progress
            )
            shutil.rmtree(workshop)
    except OSError as error:
        raise HipifyError(f"cannot install into {place}: {error}") from error
    return toolchain


def installed(release: Release | None) -> Toolchain | None:
    """The private toolchain that leaves `install` nothing to do."""
    for toolchain in private_toolchains():
        if toolchain.rocm == release or (
            not release and (toolchain.rocm >= DEFAULT or named_root())
        ):
            return toolchain
    return None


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


def _check_is_free(root: Path) -> None:
    if named_root() and (other := installed(None)):
        raise HipifyError(
            f"{ROOT_VARIABLE} names {other}; name another folder for a second release"
        )
    if root.exists() and any(root.iterdir()):
        raise HipifyError(f"{root} holds files but no toolchain; empty it or choose another place")


def _assemble(
    selection: Selection, archive: Archive, staged: Path, progress: Progress
) -> Toolchain:
    root = private_root(selection.release).resolve()
    _check_is_free(root)
    shutil.rmtree(staged, ignore_errors=True)
    plan = Plan(root, selection.packages, selection.release)
    progress.planned(plan)
    _check_space(plan, archive)
    archive.download(
        plan.packages, lambda done: progress.advanced("Downloading", done, plan.download_bytes)
    )
    staged.mkdir()
    _unpack(plan, selection.headers_only, archive, staged, progress)
    repair(staged)
    _try_out(Toolchain(staged / "usr", staged), plan.release)
    staged.rename(root)
    return Toolchain(root / "usr", root)


def _check_space(plan: Plan, archive: Archive) -> None:
    present = sum(archive.bytes_present(package) for package in plan.packages)
    needed = plan.installed_bytes + plan.download_bytes - present
    free = shutil.disk_usage(plan.root.parent).free
    if free < needed:
        raise HipifyError(
            f"{plan.root.parent} has {free / 1e9:.1f} GB free and the toolchain needs"
            f" {needed / 1e9:.1f} GB; set HIPIFY_TOOLCHAIN to a folder on another disk"
        )


def _unpack(
    plan: Plan, headers_only: frozenset[str], archive: Archive, root: Path, progress: Progress
) -> None:
    def unpack(package: Package) -> int:
        archive.unpack(package, root, ["./usr/include"] if package.name in headers_only else [])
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


def _try_out(toolchain: Toolchain, release: Release) -> None:
    if toolchain.rocm != release:
        raise HipifyError(f"the mirror's packages for ROCm {release} hold HIP {toolchain.release}")
    trial = toolchain.run([toolchain.compiler, "--version"], cwd=Path("/"))
    if trial.returncode:
        raise HipifyError(f"the installed clang does not start:\n{trial.stderr.strip()}")

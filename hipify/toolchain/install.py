"""Installs a private toolchain from Debian's packages, and adds to it."""

import fcntl
import os
import shutil
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from hipify.base.errors import HipifyError
from hipify.toolchain import additions, debian, sandbox, staging
from hipify.toolchain.debian import Archive, Package
from hipify.toolchain.finding import named_root, private_root, private_toolchains
from hipify.toolchain.inventory import Inventory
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
    is_addition: bool = False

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
    """Makes a private toolchain of `release`, or of the best that the mirror has.

    It is assembled beside its final place and renamed, so it is either whole or absent. After an
    interruption, the next call keeps what was downloaded. One that is there gains today's tools.
    """
    progress = progress or Progress()
    toolchain = installed(release) or _install_anew(mirror, progress, keyring, release)
    add(toolchain, [], mirror, progress, keyring)
    return Toolchain(toolchain.prefix, toolchain.root)


def add(
    toolchain: Toolchain,
    names: Sequence[str],
    mirror: str | None = None,
    progress: Progress | None = None,
    keyring: Path = debian.KEYRING,
) -> None:
    """Adds Debian packages. The toolchain changes only once a copy of it works with them."""
    additions.check_names(names)
    if toolchain.root is None:
        raise HipifyError(_instead_of_adding(toolchain, names))
    if additions.is_complete(Inventory.read(toolchain.prefix), names):
        return
    progress = progress or Progress()
    root = toolchain.root.resolve()
    with _workshop(root, progress, keyring) as workshop:
        before = Inventory.read(toolchain.prefix)
        if additions.is_complete(before, names):
            return
        mirror = mirror or (before.mirror if before else None)
        archive = Archive(workshop, mirror or _default_mirror(), keyring)
        selection = additions.select(archive, toolchain, names)
        plan = Plan(root, selection.packages, selection.release, is_addition=True)
        unpacked = _fetch(plan, selection, archive, workshop, progress)
        additions.check_runtime(unpacked, selection.packages, toolchain)
        staged = workshop / "root"
        staging.copy_root(root, staged)
        staging.move_into(unpacked, staged)
        _set_up(staged, selection, archive, mirror)
        staging.move_into(staged, root)


def installed(release: Release | None) -> Toolchain | None:
    """The private toolchain that `install` would keep."""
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
def _workshop(root: Path, progress: Progress, keyring: Path) -> Iterator[Path]:
    """A folder beside `root`, for one process at a time. After a failure it keeps the downloads."""
    _check_prerequisites(keyring)
    workshop = root.with_name(f"{root.name}.partial")
    try:
        root.parent.mkdir(parents=True, exist_ok=True)
        with root.with_name(f"{root.name}.lock").open("w") as lock:
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                progress.waiting()
                fcntl.flock(lock, fcntl.LOCK_EX)
            for leftover in ("unpacked", "root"):
                shutil.rmtree(workshop / leftover, ignore_errors=True)
            yield workshop
            shutil.rmtree(workshop, ignore_errors=True)
    except OSError as error:
        raise HipifyError(f"cannot install into {root}: {error}") from error


def _check_is_free(root: Path) -> None:
    if named_root() and (other := installed(None)):
        raise HipifyError(
            f"{ROOT_VARIABLE} names {other}; name another folder for a second release"
        )
    if root.exists() and any(root.iterdir()):
        raise HipifyError(f"{root} holds files but no toolchain; empty it or choose another place")


def _install_anew(
    mirror: str | None, progress: Progress, keyring: Path, release: Release | None
) -> Toolchain:
    place = private_root(release or DEFAULT).resolve()
    with _workshop(place, progress, keyring) as workshop:
        if toolchain := installed(release):
            return toolchain
        _check_is_free(place)
        archive = Archive(workshop, mirror or _default_mirror(), keyring)
        selection = select(archive, release)
        if toolchain := installed(selection.release):
            return toolchain
        root = private_root(selection.release).resolve()
        _check_is_free(root)
        plan = Plan(root, selection.packages, selection.release)
        staged = _fetch(plan, selection, archive, workshop, progress)
        _set_up(staged, selection, archive, mirror)
        staged.rename(root)
        return Toolchain(root / "usr", root)


def _instead_of_adding(toolchain: Toolchain, names: Sequence[str]) -> str:
    if toolchain.is_private:
        return "the toolchain cannot change itself: run this outside of `exec` and `hipify run`"
    return (
        f"{toolchain} is this machine's own, so builds see this machine's packages. Install"
        f" them with its package manager, as in `sudo apt install {' '.join(names)}`"
    )


def _default_mirror() -> str:
    if mirror := debian.default_mirror():
        return mirror
    raise HipifyError(
        "found no Debian mirror: give --mirror URL, or install the package mmdebstrap"
    )


def _fetch(
    plan: Plan, selection: Selection, archive: Archive, workshop: Path, progress: Progress
) -> Path:
    """Returns a folder with the files of the packages."""
    unpacked = workshop / "unpacked"
    unpacked.mkdir()
    if plan.packages:
        progress.planned(plan)
        _check_space(plan, archive)
        archive.download(
            plan.packages, lambda done: progress.advanced("Downloading", done, plan.download_bytes)
        )
        _unpack(plan, selection.headers_only, archive, unpacked, progress)
    return unpacked


def _set_up(staged: Path, selection: Selection, archive: Archive, mirror: str | None) -> None:
    for package in selection.packages:
        staging.make_alternatives(staged, package.name, archive.install_script(package))
    repair(staged, selection.inventory.gcc)
    # Anyone may read the inventory, so it keeps no address that holds a password.
    remembered = None if mirror and "@" in mirror else mirror
    replace(selection.inventory, mirror=remembered).write(staged / "usr")
    _try_out(Toolchain(staged / "usr", staged), selection.release)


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
    for compiler in (toolchain.compiler, "g++"):
        command = [compiler, "-fsyntax-only", "-x", "c++", "-"]
        trial = toolchain.run(command, cwd=Path("/"), input="#include <cstddef>")
        if trial.returncode:
            raise HipifyError(
                f"{compiler} does not work with these packages:\n{trial.stderr.strip()}"
            )

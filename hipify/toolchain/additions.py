"""Chooses the packages that an installed toolchain needs, to gain some that it lacks.

apt is told what the toolchain holds, so it upgrades whatever a newer package needs upgraded.
ROCm's own packages stay as they are, even when the mirror has gone on to another release.
"""

import gzip
import mmap
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from hipify.base.errors import HipifyError
from hipify.toolchain import packages
from hipify.toolchain.debian import Archive, Package
from hipify.toolchain.inventory import Inventory, Record
from hipify.toolchain.packages import Selection
from hipify.toolchain.releases import OLDEST
from hipify.toolchain.remedies import package_called
from hipify.toolchain.rocm import Toolchain

_OF_ROCM = re.compile(r"(lib)?(amdhip|amd-comgr|hip|hsa|miopen|rccl|roc(?!k))")
# apt would take a name that ends in a hyphen as an order to remove.
_PACKAGE_NAME = re.compile(r"[a-z0-9][a-z0-9+.-]*[a-z0-9+]")
_MAJOR_RELEASES_TO_COME = 10


def check_names(names: Sequence[str]) -> None:
    for name in names:
        if not _PACKAGE_NAME.fullmatch(name):
            raise HipifyError(f"'{name}' is not the name of a Debian package{_guess(name)}")


def is_complete(inventory: Inventory | None, names: Sequence[str] = ()) -> bool:
    """Whether a toolchain has today's tools, and these packages were added to it."""
    return (
        inventory is not None
        and all(tool in inventory.packages for tool in packages.TOOLS)
        and all(name in inventory.added for name in names)
        and _gcc_among(names) in (None, inventory.gcc)
    )


def select(archive: Archive, toolchain: Toolchain, names: Sequence[str]) -> Selection:
    """`names`, any of today's tools that the toolchain lacks, and what they depend on."""
    wanted: list[str] = []
    if inventory := Inventory.read(toolchain.prefix):
        archive.use(inventory.suites)
    else:
        inventory, wanted = _take_stock(archive, toolchain)
    archive.pin(packages.ROCM_PATTERNS, f"{toolchain.rocm}.*")
    archive.assume_installed([*map(_as_held, inventory.packages.values()), _stand_in(toolchain)])
    for name in names:
        if not archive.knows(name):
            raise HipifyError(f"Debian {inventory.suites[0]} has no package {name}{_guess(name)}")
    try:
        solution = archive.solve([*wanted, *packages.TOOLS, *names])
    except HipifyError as error:
        raise HipifyError(f"{_cannot_add(names, toolchain)}: {error}") from None
    kept = {*filter(_OF_ROCM.match, inventory.packages), *packages.TOOLS, *inventory.added}
    replaced = filter(_OF_ROCM.match, solution.installs)
    if lost := sorted(kept.intersection([*solution.removals, *replaced])):
        raise HipifyError(f"{_cannot_add(names, toolchain)}: that would replace {', '.join(lost)}")
    chosen = archive.describe(solution.installs)
    for package in chosen:
        if _OF_ROCM.match(package.name) and _other_runtime(package, toolchain):
            reason = f"Debian's {package.name} is of another release"
            raise HipifyError(f"{_cannot_add(names, toolchain)}: {reason}")
    records = inventory.packages | {package.name: package.record for package in chosen}
    inventory = replace(
        inventory,
        gcc=_gcc_among(names) or inventory.gcc,
        added=sorted({*inventory.added, *names}),
        packages={name: records[name] for name in sorted(records.keys() - solution.removals)},
    )
    return Selection(toolchain.rocm, chosen, inventory)


def check_runtime(unpacked: Path, chosen: Sequence[Package], toolchain: Toolchain) -> None:
    """Refuses a library or program that cannot start without another release's HIP runtime.

    Plug-ins, which lie in subfolders, may stay: they fail to load, and their host does without.
    """
    for major in set(filter(None, (_other_runtime(package, toolchain) for package in chosen))):
        for path in (*unpacked.glob("usr/lib/*-linux-gnu/*.so*"), *unpacked.glob("usr/bin/*")):
            if _holds(path, f"libamdhip64.so.{major}\0".encode()):
                raise HipifyError(
                    f"nothing was added: Debian built {path.name} for HIP {major},"
                    f" and a program cannot use that beside ROCm {toolchain.release}"
                )


def _other_runtime(package: Package, toolchain: Toolchain) -> int | None:
    """The major release of the HIP runtime that a package needs, unless that is the toolchain's."""
    runtimes = (re.fullmatch(r"libamdhip64-(\d+)", name) for name in package.dependencies)
    majors = (int(runtime[1]) for runtime in runtimes if runtime)
    return next((major for major in majors if major != toolchain.version[0]), None)


def _holds(path: Path, text: bytes) -> bool:
    if path.is_symlink() or not path.is_file() or not path.stat().st_size:
        return False
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ) as contents:
        return contents.find(text) >= 0


def _stand_in(toolchain: Toolchain) -> Record:
    """Keeps out a second HIP runtime, which MPI, and so OpenCV, would bring for a plug-in."""
    own = toolchain.version[0]
    majors = range(OLDEST.major, own + _MAJOR_RELEASES_TO_COME)
    runtimes = (f"libamdhip64-{major} (= {major}.999)" for major in majors if major != own)
    return _held("hipify-other-runtimes", "1") | {"Provides": ", ".join(runtimes)}


def _as_held(record: Record) -> Record:
    if _OF_ROCM.match(record["Package"]):
        return _held(record["Package"], record["Version"])
    return record


def _held(name: str, version: str) -> Record:
    status = "hold ok installed"
    return {"Package": name, "Version": version, "Architecture": "all", "Status": status}


def _take_stock(archive: Archive, toolchain: Toolchain) -> tuple[Inventory, list[str]]:
    """For a toolchain with no list: its ROCm, and its other packages, which are fetched again."""
    documented = sorted((toolchain.prefix / "share/doc").glob("*"))
    rocm = {
        folder.name: _held(folder.name, version)
        for folder in documented
        if _OF_ROCM.match(folder.name) and (version := next(_logged_versions(folder), None))
    }
    suites = _use_suites_of(archive, toolchain)
    others = list(
        archive.versions([folder.name for folder in documented if folder.name not in rocm])
    )
    if gcc := packages.preferred_gcc(archive):
        others.append(f"g++-{gcc}")
    return Inventory(list(suites), gcc=gcc, packages=rocm), others


def _logged_versions(documents: Path) -> Iterator[str]:
    """A package that was built again without a change has its version in a log of its own."""
    for name in ("changelog.Debian.amd64.gz", "changelog.Debian.gz"):
        if (documents / name).is_file():
            with gzip.open(documents / name, "rt", errors="replace") as log:
                yield from re.findall(r"^\S+ \((\S+)\)", log.readline())


def _use_suites_of(archive: Archive, toolchain: Toolchain) -> tuple[str, ...]:
    """Those that have the toolchain's release, or else the newest that have any."""
    failures: list[str] = []
    newest = None
    for release, suites in packages.offers(archive, failures):
        if release == toolchain.rocm:
            return suites
        newest = newest or suites
    if newest is None:
        raise HipifyError("\n".join(["found no suite with ROCm on the mirror", *failures]))
    archive.use(newest)
    return newest


def _gcc_among(names: Sequence[str]) -> str | None:
    releases = [found[1] for name in names if (found := re.fullmatch(r"g\+\+-(\d+)", name))]
    return releases[-1] if releases else None


def _cannot_add(names: Sequence[str], toolchain: Toolchain) -> str:
    return f"cannot add {' '.join(names) or 'the new tools'} beside ROCm {toolchain.release}"


def _guess(name: str) -> str:
    package = package_called(name)
    return f"; did you mean {package}?" if package and package != name else ""

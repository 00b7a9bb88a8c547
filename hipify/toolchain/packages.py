"""Chooses the Debian packages of a ROCm release, in whichever suite has that release."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from hipify.base.errors import HipifyError
from hipify.toolchain.debian import Archive, Package
from hipify.toolchain.inventory import Inventory
from hipify.toolchain.releases import DEFAULT, OLDEST, Release, preference

# A release enters experimental, which is incomplete without unstable, and moves to the right.
SUITE_SETS = (("unstable", "experimental"), ("unstable",), ("testing",), ("stable",))
# Its version is the release's. hipcc's is not: Debian pairs ROCm 6.4 with hipcc 7.0.
RUNTIME = "libamdhip64-dev"
ROCM_PATTERNS = ("*roc*", "*hip*", "*hsa*", "*comgr*", "*miopen*", "*rccl*")

BASE = ("?essential", RUNTIME, "rocminfo")
# Users call these, but nothing of ours does, so a release may lack them.
OPTIONAL_TOOLS = ("hipcc", "hipify-perl")
# Of the LLVM that ROCm's own packages depend on, whichever that is today.
LLVM = (
    *("clang-{}", "clang-tools-{}", "lld-{}", "llvm-{}"),
    *("libclang-rt-{}-dev", "libomp-{}-dev", "rocm-device-libs-{}"),
)
# `install` adds any of these that a toolchain lacks.
TOOLS = (
    *("g++", "binutils", "cmake", "make", "meson", "ninja-build", "pkgconf", "python3"),
    *("git", "patch", "file", "mawk", "bzip2", "unzip", "xz-utils"),
)
# CUDA projects are written for the compilers that nvcc accepts. From 13 on, the standard headers
# no longer bring in <cstdint>; 14 refuses old C; 15 reads C as C23; and 16 reads C++ as C++20.
GCC_PREFERENCE = ("12", "13", "14", "15")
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
# Where Debian has built these against another release, only their headers are of use.
OPTIONAL_LIBRARIES = ("librccl-dev", "libhipblaslt-dev")


@dataclass(frozen=True)
class Selection:
    """The packages to unpack, and what the toolchain then holds."""

    release: Release
    packages: list[Package]
    inventory: Inventory
    headers_only: frozenset[str] = frozenset()


def select(archive: Archive, wanted: Release | None) -> Selection:
    """The packages of `wanted`, or else of the best release on offer. `archive` can fetch them."""
    failures: list[str] = []
    offered: dict[Release, tuple[str, ...]] = {}
    for release, suites in offers(archive, failures):
        if release == (wanted or DEFAULT):
            return _packages_of(archive, release, suites)
        offered.setdefault(release, suites)
    if wanted is None and offered:
        best = max(offered, key=preference)
        archive.use(offered[best])
        return _packages_of(archive, best, offered[best])
    if offered:
        others = " and ".join(map(str, sorted(offered)))
        raise HipifyError(f"the mirror has no ROCm {wanted}, only {others}")
    raise HipifyError("\n".join([f"found no ROCm {OLDEST} or newer on the mirror", *failures]))


def offers(archive: Archive, failures: list[str]) -> Iterator[tuple[Release, tuple[str, ...]]]:
    """Each release with the suites that have it, while `archive` is using those suites."""
    for suites in SUITE_SETS:
        try:
            archive.use(suites)
        except HipifyError as error:  # many mirrors carry only some suites
            failures.append(str(error))
            continue
        for release in _releases_of(archive, RUNTIME):
            if release >= OLDEST:
                yield release, suites


def preferred_gcc(archive: Archive) -> str | None:
    offered = archive.versions([f"g++-{release}" for release in GCC_PREFERENCE])
    return next((release for release in GCC_PREFERENCE if f"g++-{release}" in offered), None)


def _releases_of(archive: Archive, name: str) -> list[Release]:
    versions = archive.versions([name]).get(name, [])
    return [release for release in map(Release.starting, versions) if release]


def _packages_of(archive: Archive, release: Release, suites: tuple[str, ...]) -> Selection:
    archive.pin(ROCM_PATTERNS, f"{release}.*")
    optional = {name: _releases_of(archive, name) for name in OPTIONAL_LIBRARIES}
    linkable = [name for name, releases in optional.items() if release in releases]
    headers_only = frozenset(name for name in optional if optional[name] and name not in linkable)
    wanted = [*BASE, *archive.versions(OPTIONAL_TOOLS), *TOOLS, *linkable]
    wanted += [f"lib{library}-dev" for library in LIBRARIES]
    if gcc := preferred_gcc(archive):
        wanted.append(f"g++-{gcc}")
    needed = "\n".join(archive.solve(wanted).installs)
    if llvm := re.search(r"(?m)^clang-(\d+)$", needed) or re.search(r"(?m)^libllvm(\d+)$", needed):
        wanted += [name.format(llvm[1]) for name in LLVM]
    packages = archive.describe([*archive.solve(wanted).installs, *sorted(headers_only)])
    whole = {
        package.name: package.record for package in packages if package.name not in headers_only
    }
    return Selection(
        release, packages, Inventory(list(suites), gcc=gcc, packages=whole), headers_only
    )

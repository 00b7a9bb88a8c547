"""Chooses the Debian packages of a ROCm release, in whichever suite has that release."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from hipify.base.errors import HipifyError
from hipify.toolchain.debian import Archive, Package
from hipify.toolchain.releases import DEFAULT, OLDEST, Release, preference

# A release enters experimental, which is incomplete without unstable, and moves to the right.
SUITE_SETS = (("unstable", "experimental"), ("unstable",), ("testing",), ("stable",))
# Its version is the release's. hipcc's is not: Debian pairs ROCm 6.4 with hipcc 7.0.
RUNTIME = "libamdhip64-dev"
ROCM_PATTERNS = ("*roc*", "*hip*", "*hsa*", "*comgr*", "*miopen*", "*rccl*")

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
# Where Debian has built these against another release, only their headers are of use.
OPTIONAL_LIBRARIES = ("librccl-dev", "libhipblaslt-dev")


@dataclass(frozen=True)
class Selection:
    release: Release
    packages: list[Package]
    headers_only: frozenset[str]


def select(archive: Archive, wanted: Release | None) -> Selection:
    """The packages of `wanted`, or else of the best release on offer. `archive` can fetch them."""
    failures: list[str] = []
    offers: dict[Release, tuple[str, ...]] = {}
    for release, suites in _offers(archive, failures):
        if release == (wanted or DEFAULT):
            return _packages_of(archive, release)
        offers.setdefault(release, suites)
    if wanted is None and offers:
        best = max(offers, key=preference)
        archive.use(offers[best])
        return _packages_of(archive, best)
    if offers:
        others = " and ".join(map(str, sorted(offers)))
        raise HipifyError(f"the mirror has no ROCm {wanted}, only {others}")
    raise HipifyError("\n".join([f"found no ROCm {OLDEST} or newer on the mirror", *failures]))


def _offers(archive: Archive, failures: list[str]) -> Iterator[tuple[Release, tuple[str, ...]]]:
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


def _releases_of(archive: Archive, name: str) -> list[Release]:
    return [release for release in map(Release.starting, archive.versions(name)) if release]


def _packages_of(archive: Archive, release: Release) -> Selection:
    archive.pin(ROCM_PATTERNS, f"{release}.*")
    optional = {name: _releases_of(archive, name) for name in OPTIONAL_LIBRARIES}
    linkable = [name for name, releases in optional.items() if release in releases]
    headers_only = frozenset(name for name in optional if optional[name] and name not in linkable)
    wanted = [*TOOLS, *(f"lib{library}-dev" for library in LIBRARIES), *linkable]
    # OpenMP has to match the clang that hipcc depends on, whichever that is today.
    compilers = (re.fullmatch(r"clang-(\d+)", name) for name in archive.with_dependencies(wanted))
    wanted += [f"libomp-{compiler[1]}-dev" for compiler in compilers if compiler]
    packages = archive.describe([*archive.with_dependencies(wanted), *sorted(headers_only)])
    return Selection(release, packages, headers_only)

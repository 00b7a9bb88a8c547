"""Says how to get a header, library, program or package that a build has not found."""

import re
import shutil
import subprocess
from collections.abc import Iterator
from enum import StrEnum
from fnmatch import fnmatchcase

from hipify.tables.shipped import shipped_table
from hipify.toolchain.inventory import Inventory
from hipify.toolchain.releases import DEFAULT
from hipify.toolchain.rocm import Toolchain


class Missing(StrEnum):
    """The values are the keys in mappings/build/debian.yaml."""

    HEADER = "header"
    LIBRARY = "library"
    PROGRAM = "program"
    CMAKE_PACKAGE = "cmake"
    PKG_CONFIG = "pkg-config"


# How clang, GCC, the linkers, the shells, Make, CMake, Meson and pkg-config say so.
_ERROR_PATTERNS = (
    (Missing.HEADER, r"'([^']+)' file not found"),
    (Missing.HEADER, r"(?:^|fatal error: )((?:\S+/)?\w+|\S+\.h\w*): No such file or directory"),
    (Missing.HEADER, r"header '([^']+)' not found"),
    (Missing.LIBRARY, r"(?:cannot find|unable to find library) -l([\w+.-]*[\w+])"),
    (
        Missing.LIBRARY,
        r"library '([^']+)' not found",
    ),
    (Missing.LIBRARY, r"error while loading shared libraries: lib([\w+.-]+?)\.so"),
    (Missing.LIBRARY, r"references the file\s+\"\S*/lib([\w+.-]+?)\.(?:so|a)\b"),
    (Missing.PROGRAM, r"(?m)(?:^|: )([\w+.-]+): (?:command )?not found$"),
    (
        Missing.PROGRAM,
        r"(?m)^(?:g?make\S*|\S*env): \W?([\w+.-]+)\W?: No such file or directory$",
    ),
    (Missing.PROGRAM, r"Program '([\w+.-]+)[^']*' not found"),
    (Missing.CMAKE_PACKAGE, r"Could NOT find ([\w+.-]+)"),
    (Missing.CMAKE_PACKAGE, r"package\s+configuration\s+file\s+provided\s+by\s+\"([^\"]+)\""),
    (Missing.PKG_CONFIG, r"[Pp]ackage '([^']+)'(?:,[^,]+,)? (?:not )?found"),
    (Missing.PKG_CONFIG, r"required packages were not found:\s+- ([\w+.-]+)"),
    (Missing.PKG_CONFIG, r"Dependency \"([^\"]+)\" not found"),
)
# Where a package of this machine would have it.
_PLACES = {
    Missing.HEADER: ("/usr/include/{}", "/usr/include/*-linux-gnu/{}"),
    Missing.LIBRARY: ("/usr/lib/*-linux-gnu/lib{}.so",),
    Missing.PROGRAM: ("/usr/bin/{}",),
    Missing.CMAKE_PACKAGE: ("/usr/*/{}Config.cmake", "/usr/*/{}-config.cmake"),
    Missing.PKG_CONFIG: ("/usr/*/pkgconfig/{}.pc",),
}
_OF_NVIDIA = re.compile(r"nvidia|nvcc|nccl|(^|lib)(cu|nv)(?!rl|ps)")


def remedy_for(toolchain: Toolchain, kind: Missing, name: str) -> str | None:
    """A sentence with no full stop, or None where we know no more than the user does."""
    package = _listed_package(kind, name)
    if not toolchain.is_private:
        return f"Install the package that has it, which on Debian is {package}" if package else None
    if package := package or _package_on_this_machine(kind, name):
        inventory = Inventory.read(toolchain.prefix)
        if inventory and package in inventory.packages:
            return f"The toolchain has {package}, so check where the build looks, and for what"
        return f"Run `{_command(toolchain, package)}`"
    if _OF_NVIDIA.match(name.lower()):
        return None
    return f"If a Debian package has {name}, run `{_command(toolchain, 'PACKAGE')}`"


def _command(toolchain: Toolchain, package: str) -> str:
    release = "" if toolchain.rocm == DEFAULT else f" --rocm {toolchain.release}"
    return f"hipify toolchain add {package}{release}"


def remedies_in(toolchain: Toolchain, log: str) -> list[str]:
    """For all that the output of a failed command says is missing."""
    remedies = (remedy_for(toolchain, kind, name) for kind, name in dict.fromkeys(missing_in(log)))
    return list(dict.fromkeys(filter(None, remedies)))


def missing_in(log: str) -> Iterator[tuple[Missing, str]]:
    for kind, pattern in _ERROR_PATTERNS:
        for found in re.finditer(pattern, log):
            yield kind, found[1]


def package_called(name: str) -> str | None:
    """The package that someone means who asks for `zlib`, `Boost` or `mpicc`."""
    kinds = (Missing.CMAKE_PACKAGE, Missing.PKG_CONFIG, Missing.LIBRARY, Missing.PROGRAM)
    bare = name.removeprefix("lib").removesuffix("-dev")
    return next(filter(None, (_listed_package(kind, bare) for kind in kinds)), None)


def _listed_package(kind: Missing, name: str) -> str | None:
    if kind is Missing.CMAKE_PACKAGE:
        name = name.lower()
    packages: dict[str, dict[str, list[str]]] = shipped_table("build/debian.yaml")
    for package, contents in packages.items():
        if any(fnmatchcase(name, pattern) for pattern in contents.get(kind, ())):
            return package
    # Meson's dependency() also takes the names of CMake's packages.
    return _listed_package(Missing.CMAKE_PACKAGE, name) if kind is Missing.PKG_CONFIG else None


def _package_on_this_machine(kind: Missing, name: str) -> str | None:
    """What builds here but not in the toolchain comes from a package that dpkg can name."""
    if shutil.which("dpkg-query") is None:
        return None
    command = ["dpkg-query", "--search", *(place.format(name) for place in _PLACES[kind])]
    listing = subprocess.run(command, capture_output=True, text=True, errors="replace").stdout
    owners: list[str] = re.findall(r"(?m)^([a-z0-9+.-]+)[:,]", listing)
    return next((owner for owner in owners if not _OF_NVIDIA.search(owner)), None)

"""Finds the ROCm installations of this machine, and chooses one."""

import os
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path

from hipify.base.errors import HipifyError
from hipify.toolchain import sandbox
from hipify.toolchain.releases import (
    DEFAULT,
    OLDEST,
    UNKNOWN,
    Release,
    parse_release,
    preference,
)
from hipify.toolchain.rocm import (
    PREFIX_VARIABLES,
    RELEASE_VARIABLE,
    ROOT_VARIABLE,
    Toolchain,
)

STANDARD_PREFIX = Path("/opt/rocm")
# A distribution's ROCm, which is also how a private one looks to the commands that it runs.
SYSTEM_PREFIX = Path("/usr")
# Commands in ROCm's bin. AMD is removing hipcc, and Debian has no amdclang++.
TELLTALE_COMMANDS = ("amdclang++", "hipcc")


def find_toolchain(release: Release | None = None) -> Toolchain | None:
    """The user's own ROCm unless a private root is named, else a private one."""
    release = release or release_from_environment()
    return next((found for found in usable_toolchains() if release in (None, found.rocm)), None)


def require_toolchain(release: Release | None = None) -> Toolchain:
    """The toolchain in use, checked to be able to run commands."""
    release = release or release_from_environment()
    toolchain = find_toolchain(release)
    if toolchain is None:
        command = "hipify toolchain install" + (f" --rocm {release}" if release else "")
        for root in [private_root(release)] if release else _private_roots():
            if (root / "usr/include/hip").is_dir() and Toolchain(root / "usr").rocm == UNKNOWN:
                raise HipifyError(
                    f"the toolchain in {root} is damaged: its hip_version.h names no release;"
                    f" delete that folder and run `{command}`"
                )
        raise HipifyError(f"{_why_none(release)}; run `{command}` to get a private one")
    if toolchain.root:
        sandbox.check()
    return toolchain


def release_from_environment() -> Release | None:
    text = os.environ.get(RELEASE_VARIABLE)
    try:
        return parse_release(text) if text else None
    except HipifyError as error:
        raise HipifyError(f"{RELEASE_VARIABLE}: {error}") from None


def usable_toolchains() -> Iterator[Toolchain]:
    """In order of preference."""
    if named_root() is None:
        yield from filter(_is_usable, _system_toolchains())
    yield from private_toolchains()


def private_toolchains() -> list[Toolchain]:
    return _best_first([Toolchain(root / "usr", root) for root in _private_roots()])


def _private_roots() -> list[Path]:
    named = named_root()
    return [named] if named else list(private_root().parent.glob("rocm-*[0-9]"))


def private_root(release: Release = DEFAULT) -> Path:
    """Where a private toolchain of this release would be installed."""
    data = os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share"
    return named_root() or Path(data, "hipify", f"rocm-{release}")


def named_root() -> Path | None:
    chosen = os.environ.get(ROOT_VARIABLE)
    return Path(chosen).absolute() if chosen else None


def _why_none(release: Release | None) -> str:
    if root := named_root():
        wanted = f"ROCm {release}" if release else "ROCm"
        return f"there is no {wanted} in {root}, which {ROOT_VARIABLE} names"
    if release:
        return f"found no ROCm {release}"
    for toolchain in _system_toolchains():
        if toolchain.version and toolchain.rocm < OLDEST:
            return f"{toolchain} is too old: hipify needs {OLDEST} or newer"
    return f"found no ROCm {OLDEST} or newer"


def _system_toolchains() -> Iterator[Toolchain]:
    for variable in PREFIX_VARIABLES:
        if prefix := os.environ.get(variable):
            yield Toolchain(Path(prefix).absolute())
    yield from _on_the_path()
    yield Toolchain(STANDARD_PREFIX)
    versioned = STANDARD_PREFIX.parent.glob(f"{STANDARD_PREFIX.name}-[0-9]*")
    yield from _best_first([Toolchain(prefix) for prefix in versioned])
    yield Toolchain(SYSTEM_PREFIX)


def _on_the_path() -> Iterator[Toolchain]:
    for folder in os.get_exec_path():
        for name in TELLTALE_COMMANDS:
            if command := shutil.which(name, path=folder):
                yield from _around(Path(command).resolve())
        # In AMD's Python wheels the commands are launchers, and this one knows the prefix.
        if sdk := shutil.which("rocm-sdk", path=folder):
            said = subprocess.run([sdk, "path", "--root"], capture_output=True).stdout
            yield from (Toolchain(Path(os.fsdecode(line))) for line in said.splitlines()[-1:])


def _around(command: Path) -> list[Toolchain]:
    """The ROCm whose bin, or lib/llvm/bin, holds `command`."""
    return [toolchain for toolchain in map(Toolchain, command.parents[1:4]) if toolchain.version]


def _best_first(toolchains: list[Toolchain]) -> list[Toolchain]:
    usable = filter(_is_usable, toolchains)
    return sorted(usable, key=lambda found: (preference(found.rocm), found.version), reverse=True)


def _is_usable(toolchain: Toolchain) -> bool:
    return toolchain.rocm >= OLDEST and toolchain.has_compiler

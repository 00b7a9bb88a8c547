"""The options of a conversion."""

import re
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from hipify.base.errors import HipifyError
from hipify.base.files import StrPath

OLDEST_ROCM, NEWEST_ROCM = "6.4", "7.2"

_GPU = re.compile(r"gfx[0-9a-f]+(-\d)?(-generic)?(:(xnack|sramecc)[+-])*|native|amdgcnspirv")


class Settings(NamedTuple):
    """How to convert. Pass fields by name; each matches a key of `hipify.toml`."""

    include_dirs: Sequence[StrPath] = ()
    defines: Sequence[str] = ()
    compile_commands: StrPath | None = None
    tables: Sequence[StrPath] = ()
    profiles: Sequence[str] = ()
    skip_libraries: Sequence[str] = ()
    exclude: Sequence[str] = ()
    ignore: Sequence[str] = ()
    warp: Literal["cuda", "native"] = "cuda"
    # Left empty, it means the names of the newest tested release and the faults of the oldest.
    rocm: str = ""
    arch: Sequence[str] = ()
    convert_kernel_strings: bool = False
    launch_syntax: Literal["chevrons", "macro"] = "chevrons"
    cache: bool = True
    jobs: int | None = None
    dual: bool = False


def for_release(settings: Settings, release: str) -> Settings:
    """The settings for a build with that ROCm, so that what it lacks is reported."""
    is_older = release_number(release) < release_number(settings.rocm or NEWEST_ROCM)
    return settings._replace(rocm=release) if is_older else settings


def architectures(given: str | Iterable[str]) -> tuple[str, ...]:
    """Splits lists as people type them. The names go into recipes, so nothing else may pass."""
    names = re.findall(r"[^\s,;]+", given if isinstance(given, str) else " ".join(given))
    for name in names:
        if not _GPU.fullmatch(name):
            raise HipifyError(f"expected an AMD GPU such as gfx90a, not '{name}'")
    return tuple(names)


def builds_on_rocm_6(settings: Settings) -> bool:
    return release_number(settings.rocm or OLDEST_ROCM) < release_number("7.0")


def release_number(version: str) -> tuple[int, ...]:
    """Turn "7" or "6.4.3" into numbers that compare as releases do."""
    parts = version.split(".")
    if not all(map(str.isdecimal, parts)):
        raise HipifyError(f"'{version}' is not a ROCm release, such as 7.0")
    return (*map(int, parts), 0, 0)[:3]

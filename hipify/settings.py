"""The options of a conversion."""

import os
from collections.abc import Sequence
from typing import Literal, NamedTuple

from hipify.files import StrPath, upwards

TESTED_ROCM = "7.2"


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
    rocm: str = TESTED_ROCM
    arch: Sequence[str] = ()
    convert_kernel_strings: bool = False
    launch_syntax: Literal["chevrons", "macro"] = "chevrons"
    cache: bool = True
    jobs: int | None = None


def load_settings(start: StrPath = ".") -> Settings:
    """Read the nearest `hipify.toml` or `[tool.hipify]` at or above `start`."""
    return nearest_settings(start)[0]


def nearest_settings(start: StrPath) -> tuple[Settings, str | None]:
    """The settings, and the file that they come from."""
    for folder in upwards(os.path.realpath(start)):
        for name in ("hipify.toml", "pyproject.toml"):
            if os.path.isfile(path := os.path.join(folder, name)):
                from hipify.settings_file import read_settings

                if (settings := read_settings(path)) is not None:
                    return settings, path
        if os.path.exists(os.path.join(folder, ".git")):
            break
    return Settings(), None


def for_release(settings: Settings, release: str) -> Settings:
    """The settings for a build with that ROCm, so that what it lacks is reported."""
    try:
        return settings._replace(rocm=min(settings.rocm, release, key=release_number))
    except ValueError:  # Loading the tables reports it.
        return settings


def release_number(version: str) -> tuple[int, ...]:
    """Turn "7" or "6.4.3" into numbers that compare as releases do. Raises ValueError."""
    return (*map(int, version.split(".")), 0, 0)[:3]

"""The options of a conversion."""

from collections.abc import Sequence
from os import PathLike
from pathlib import Path
from typing import Literal, NamedTuple

StrPath = str | PathLike[str]

TESTED_ROCM = "6.4"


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
    start = Path(start).resolve()
    for folder in (start, *start.parents):
        for path in (folder / "hipify.toml", folder / "pyproject.toml"):
            if path.is_file():
                from hipify.settings_file import read_settings

                if (settings := read_settings(path)) is not None:
                    return settings
        if (folder / ".git").exists():
            break
    return Settings()


def release_number(version: str) -> tuple[int, ...]:
    """Turn "7" or "6.4.3" into numbers that compare as releases do. Raises ValueError."""
    return (*map(int, version.split(".")), 0, 0)[:3]

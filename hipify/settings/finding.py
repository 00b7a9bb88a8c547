"""Finding the settings that apply to a path."""

import os

from hipify.base.files import StrPath, upwards
from hipify.settings.options import Settings


def load_settings(start: StrPath = ".") -> Settings:
    """Read the nearest `hipify.toml` or `[tool.hipify]` at or above `start`."""
    return nearest_settings(start)[0]


def nearest_settings(start: StrPath) -> tuple[Settings, str | None]:
    """The settings, and the file that they come from."""
    for folder in upwards(os.path.realpath(start)):
        for name in ("hipify.toml", "pyproject.toml"):
            if os.path.isfile(path := os.path.join(folder, name)):
                from hipify.settings.file import read_settings

                if (settings := read_settings(path)) is not None:
                    return settings, path
        if os.path.exists(os.path.join(folder, ".git")):
            break
    return Settings(), None

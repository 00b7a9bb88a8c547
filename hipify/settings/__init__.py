"""The options of a conversion, and the files that hold them."""

from hipify.settings.finding import load_settings, nearest_settings
from hipify.settings.options import (
    NEWEST_ROCM,
    OLDEST_ROCM,
    Settings,
    architectures,
    builds_on_rocm_6,
    for_release,
    release_number,
)

__all__ = [
    "NEWEST_ROCM",
    "OLDEST_ROCM",
    "Settings",
    "architectures",
    "builds_on_rocm_6",
    "for_release",
    "load_settings",
    "nearest_settings",
    "release_number",
]

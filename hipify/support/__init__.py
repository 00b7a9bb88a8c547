"""The headers that converted code includes.

They lie in a folder for each family here, and side by side in the output.
"""

import os
import re
from collections.abc import Iterable
from functools import cache

from hipify.base.files import read_bytes

# Where they go in the output.
SUPPORT_FOLDER = "hipify_support"
# In a tree for both vendors, the folder that only the AMD build searches for headers.
COMPAT_FOLDER = "hipify_compat"
COMMON_HEADER = "cuda_to_hip.h"
# What a host compiler must read before any of ROCm's headers.
HOST_HEADER = "host_compiler.h"
# Starts the name of each header that is generated from the tables, and so is not in the package.
UNPORTED_PREFIX = "unported_"
GUARD_PREFIX = "HIPIFY_SUPPORT_"
SIBLING_INCLUDE = r'(?m)^#\s*include "([\w.]+)".*\n'


@cache
def header_paths() -> dict[str, str]:
    """Each header's name, and where it is in the package."""
    return {
        name: os.path.join(folder, name)
        for folder, _, names in os.walk(os.path.dirname(__file__))
        for name in sorted(names)
        if name.endswith(".h")
    }


def support_text(header: str) -> str:
    return read_bytes(header_paths()[header]).decode("latin-1")


def published_text(header: str) -> str:
    return as_system_header(header, support_text(header))


def as_system_header(header: str, text: str) -> str:
    """So that a project's choice of warnings cannot stop its build there."""
    guard = f"#define {guard_of(header)}\n"
    return text.replace(guard, f"{guard}#pragma GCC system_header\n", 1)


def with_dependencies(headers: Iterable[str]) -> list[str]:
    found = list(dict.fromkeys(headers))
    for header in found:
        siblings = re.findall(SIBLING_INCLUDE, support_text(header))
        found += (name for name in siblings if name not in found)
    return sorted(set(found))


def guard_of(header: str) -> str:
    return GUARD_PREFIX + header.replace(".", "_").upper()

"""What the stand-in toolkit says about itself."""

from typing import Any

from hipify.settings import Settings
from hipify.tables import load_tables
from hipify.tables.shipped import shipped_table

_VERSION_MACROS = ("__CUDACC_VER_MAJOR__", "__CUDACC_VER_MINOR__", "__CUDACC_VER_BUILD__")


def fact(name: str) -> Any:
    return shipped_table("build/toolkit.yaml")[name]


def nvcc_version() -> str:
    """As converted sources see it, because CMake takes it from there too, and compares."""
    rows = map(load_tables(Settings()).row, _VERSION_MACROS)
    return ".".join(str(row.to) for row in rows if row)


def cuda_release() -> str:
    """The version without its last number, such as 13.0."""
    return nvcc_version().rpartition(".")[0]

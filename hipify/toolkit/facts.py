"""What the stand-in toolkit says about itself, from mappings/build."""

from typing import Any

from hipify.buildfiles.names import cuda_version
from hipify.tables.shipped import shipped_table


def fact(name: str) -> Any:
    return shipped_table("build/toolkit.yaml")[name]


def cuda_release() -> str:
    """The version without its patch number, such as 13.0."""
    return cuda_version().rpartition(".")[0]

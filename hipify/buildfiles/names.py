"""The libraries in mappings/build/libraries.yaml."""

from dataclasses import dataclass
from functools import cache
from typing import Any

from hipify.tables.shipped import shipped_table


@dataclass(frozen=True)
class Library:
    link: tuple[str, ...]


def _table(name: str) -> Any:
    return shipped_table(f"build/{name}.yaml")


@cache
def _libraries() -> dict[str, Library]:
    return {
        name: Library(tuple(row["link"]))
        for row in _table("libraries")["libraries"]
        for name in row["cuda"]
    }


def find_library(name: str) -> Library | None:
    return _libraries().get(name.removesuffix("_static"))


def is_unsupported_library(name: str) -> bool:
    return name.removesuffix("_static") in _table("libraries")["unsupported"]


def unmentioned_libraries(tables: frozenset[str] | None = None) -> list[str]:
    """What ROCm has to link for these mapping tables, or all, though a CUDA build links nothing."""
    header_only = _table("libraries")["header_only"]
    return [
        name
        for table in header_only
        if tables is None or table in tables
        for name in _libraries()[header_only[table]].link
    ]


def cuda_version() -> str:
    return str(_table("libraries")["cuda_version"])

"""mappings/build/nvcc.yaml, whose first lines say what each field means."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from functools import cache

from hipify.tables.shipped import shipped_table


@dataclass(frozen=True)
class Option:
    generic: bool
    value: bool = False
    to: str = ""
    values: dict[str, str] = field(default_factory=dict)
    script: str = ""
    each: str = ""
    passes: str = ""
    sets: str = ""
    implies: dict[str, str] = field(default_factory=dict)
    architecture: bool = False
    warning: str = ""
    error: str = ""


@dataclass(frozen=True)
class Outcome:
    when: dict[str, str]
    to: str


@dataclass(frozen=True)
class NvccTable:
    options: dict[str, Option]
    """By spelling."""
    settings: dict[str, list[str]]
    outcomes: list[Outcome]
    kernel_optimization: str
    lenient: list[str]
    host_only: list[str]
    dropped: list[str]
    silent_ptxas_options: list[str]


@cache
def nvcc_table() -> NvccTable:
    table = shipped_table("build/nvcc.yaml")
    options: dict[str, Option] = {}
    for row in table["options"]:
        meaning = {key: value for key, value in row.items() if key not in ("names", "generic")}
        options |= dict.fromkeys(row.get("names", ()), Option(generic=False, **meaning))
        options |= dict.fromkeys(row.get("generic", ()), Option(generic=True, **meaning))
    return NvccTable(
        options=options,
        settings=table["settings"],
        outcomes=[Outcome(**row) for row in table["outcomes"]],
        kernel_optimization=table["kernel_optimization"],
        lenient=table["lenient"],
        silent_ptxas_options=table["silent_ptxas_options"],
        **table["host_options"],
    )


def matches(option: str, patterns: Iterable[str]) -> bool:
    return any(fnmatchcase(option, pattern) for pattern in patterns)

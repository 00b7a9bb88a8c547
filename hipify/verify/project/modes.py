"""Asks clang's driver what options mean for arithmetic, whatever their spelling and order."""

import os
import re
import shlex
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from hipify.base.errors import HipifyError
from hipify.buildfiles.nvcc_table import matches
from hipify.tables.shipped import shipped_table
from hipify.toolchain import Toolchain
from hipify.toolchain.gpus import DEFAULT_ARCHITECTURE

KERNELS, HOST_CODE = "kernels", "host code"

_FOR_ONE_PASS = ("-Xarch_host", "-Xarch_device", "-Xclang")
_REFUSED = re.compile(r"(?m)^.*error: .*$")


class Change(NamedTuple):
    modes: Sequence[str]
    side: str
    is_gained: bool
    # How the original's build file may spell what asks for them.
    spellings: Sequence[str]


def comparing_table() -> Any:
    return shipped_table("build/comparing.yaml")


class Modes:
    def __init__(self, toolchain: Toolchain) -> None:
        self._toolchain = toolchain
        self._passes: dict[tuple[str, ...], dict[str, list[str]]] = {}

    def changes(
        self, original: Sequence[str], converted: Sequence[str], sides: Sequence[str]
    ) -> Iterator[Change]:
        before, after = _telling(original), _telling(converted)
        for side in sides if before != after else ():
            changed: dict[bool, list[Any]] = {}
            for mode in comparing_table()["modes"]:
                had, has = (self._ways(options, side, mode["cc1"]) for options in (before, after))
                if had != has and mode.get("only", side) == side:
                    changed.setdefault(bool(has - had), []).append(mode)
            for is_gained, modes in changed.items():
                spellings = [spelling for mode in modes for spelling in mode["written"]]
                yield Change([mode["name"] for mode in modes], side, is_gained, spellings)

    def _ways(self, options: tuple[str, ...], side: str, patterns: list[str]) -> set[str]:
        if options not in self._passes:
            self._passes[options] = self._ask(options)
        return {word for word in self._passes[options][side] if matches(word, patterns)}

    def _ask(self, options: tuple[str, ...]) -> dict[str, list[str]]:
        """Every list is read as HIP's, so that no default of a language shows as a change."""
        gpu = (f"--offload-arch={DEFAULT_ARCHITECTURE}", "-nogpulib", "-nogpuinc")
        command = [self._toolchain.compiler, "-###", *gpu, *options, "-c", "-xhip", os.devnull]
        said = self._toolchain.run(command).stderr
        jobs = [shlex.split(line) for line in said.splitlines() if '"-cc1"' in line]
        if jobs:
            return {KERNELS if "-fcuda-is-device" in job else HOST_CODE: job for job in jobs}
        # An option that only GCC knows means the same in both builds, or stops the converted one.
        errors = " ".join(_REFUSED.findall(said))
        known = tuple(
            word for group in _groups(options) if f"'{group[-1]}'" not in errors for word in group
        )
        if known == options:
            raise HipifyError(f"cannot ask clang about {shlex.join(options)}: {errors or said}")
        return self._ask(known)


def _telling(options: Sequence[str]) -> tuple[str, ...]:
    patterns = comparing_table()["options"]
    groups = (group for group in _groups(options) if matches(group[-1], patterns))
    return tuple(word for group in groups for word in group)


def _groups(options: Sequence[str]) -> Iterator[tuple[str, ...]]:
    remaining = iter(options)
    for option in remaining:
        yield (option, next(remaining, "")) if option in _FOR_ONE_PASS else (option,)

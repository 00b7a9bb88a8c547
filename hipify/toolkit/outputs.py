"""Remembers how each output was made, where no build system can see it.

A build does not know that an object depends on the AMD GPU, on hipify.toml or on hipify itself.
Every build system does rebuild a file that is older than its source, so for the length of a
command, `hipify run` dates back those that are out of date.
"""

import json
import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from hipify.base.errors import HipifyError
from hipify.base.files import PACKAGE, cache_directory, write_atomically
from hipify.base.store import digest_of, file_digest, stamps
from hipify.settings import nearest_settings
from hipify.tables import MAPPINGS
from hipify.toolchain import Toolchain

_SUFFIX = ".made"
# Ninja takes a time of 0 for a missing file.
_LONG_AGO_NS = 86_400 * 10**9


class Output(NamedTuple):
    path: str
    modified_ns: int
    # Empty for a host file.
    architectures: list[str]
    # Of its sources. The settings are those nearest to them.
    folders: list[str]
    settings: str
    # Of hipify and ROCm.
    tools: str


def record_output(
    path: str, sources: Iterable[Path], architectures: Sequence[str], toolchain: Toolchain
) -> None:
    path = os.path.realpath(path)
    folders = sorted({os.path.abspath(source.parent) for source in sources})
    with suppress(OSError):
        if os.path.isfile(path):
            digests = _settings_digest(tuple(folders)), _tools_digest(toolchain)
            output = Output(path, os.stat(path).st_mtime_ns, list(architectures), folders, *digests)
            # A build in src/ may write to ../build, and is found from either.
            for folder in {os.path.dirname(path), os.getcwd()}:
                entry = _place(folder) / f"{digest_of(path)}{_SUFFIX}"
                write_atomically(entry, json.dumps(output).encode())


def outputs_near(command: Sequence[str]) -> list[Output]:
    """Those below the working directory and the folders that a command names, newest first."""
    named = (word.rpartition("=")[2].removeprefix("-C") for word in command)
    folders = {os.path.realpath(name) for name in (".", *named) if os.path.isdir(name)}
    entries = {entry for folder in folders for entry in _place(folder).rglob(f"*{_SUFFIX}")}
    outputs = {output.path: output for output in filter(None, map(_read, entries))}
    return sorted(outputs.values(), key=lambda output: -output.modified_ns)


def is_stale(output: Output, architectures: Sequence[str], toolchain: Toolchain) -> bool:
    return output.tools != _tools_digest(toolchain) or differs_by_choice(output, architectures)


def differs_by_choice(output: Output, architectures: Sequence[str]) -> bool:
    """Whether the user has since asked for another GPU, or changed a setting or a table."""
    if output.architectures and not set(architectures).issubset(output.architectures):
        return True
    try:
        return output.settings != _settings_digest(tuple(output.folders))
    except (HipifyError, OSError):  # The compile will say what is wrong with the settings.
        return True


@contextmanager
def dated_back(outputs: Sequence[Output]) -> Iterator[list[Output]]:
    """Afterwards the list holds those that were not made again, which have their time back."""
    left: list[Output] = []
    for output in outputs:
        with suppress(OSError):
            os.utime(output.path, ns=(_LONG_AGO_NS, _LONG_AGO_NS))
    try:
        yield left
    finally:
        for output in outputs:
            with suppress(OSError):
                if os.stat(output.path).st_mtime_ns == _LONG_AGO_NS:
                    os.utime(output.path, ns=(output.modified_ns, output.modified_ns))
                    left.append(output)


def _place(path: str) -> Path:
    return Path(cache_directory(), "outputs-1", path.lstrip("/"))


def _read(entry: Path) -> Output | None:
    """The entry of a file that has gone, or that something else has written, is removed."""
    with suppress(OSError, ValueError, TypeError):
        output = Output(*json.loads(entry.read_bytes()))
        if os.stat(output.path).st_mtime_ns in (output.modified_ns, _LONG_AGO_NS):
            return output
    with suppress(OSError):
        entry.unlink()
        os.removedirs(entry.parent)
    return None


@cache
def _settings_digest(folders: tuple[str, ...]) -> str:
    settings = [nearest_settings(folder)[0]._replace(arch=(), jobs=None) for folder in folders]
    tables = [file_digest(table) for own in settings for table in own.tables]
    return digest_of(settings, tables)


@cache
def _tools_digest(toolchain: Toolchain) -> str:
    code, tables = stamps(PACKAGE, (".py", ".h")), stamps(MAPPINGS, (".yaml",))
    return digest_of(toolchain.identity, code, tables)

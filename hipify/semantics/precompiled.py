"""Precompiled headers in the cache. One is used only while it is whole and its inputs unchanged.

Clang trusts such a file blindly, so a damaged one would crash a parse or change its result.
"""

import os
import signal
import time
from collections.abc import Mapping, Sequence
from contextlib import closing, suppress
from typing import NamedTuple

from hipify.base.files import TEMPORARY_SUFFIX, cache_directory, locked
from hipify.base.store import SECONDS_KEPT, Store, digest_of, file_digest, stamp
from hipify.base.worker import Worker, WorkerLost
from hipify.semantics.system import missing_headers, paths_consulted, system_folders
from hipify.syntax.libclang import KEEP_GOING, TranslationUnit, clang

_AS_HEADER = 0x02 | 0x10 | KEEP_GOING
_SKIP_BODIES = 0x40
_MOST_SECONDS = 120


class Recipe(NamedTuple):
    path: str
    flags: Sequence[str]
    # The files that are not on disk.
    contents: Mapping[str, bytes]
    # Clang still keeps the bodies that decide a type or a constant.
    skips_bodies: bool
    # The folders that the flags add to the system's.
    search: Sequence[str] = ()


class Precompiled(NamedTuple):
    path: str
    stamp: str
    digest: str
    # What `paths_consulted` gave, and the digest of their stamps.
    inputs: Sequence[str]
    input_stamps: str
    # Clang does not repeat these in a parse that uses the file.
    errors: Sequence[str]


def find(name: str) -> Precompiled | None:
    store = Store("prelude")
    if (record := store.get(name, name)) is None:
        return None
    found = Precompiled(_path_of(name), *record)
    if found.input_stamps != _stamps_of(found.inputs):
        return None
    # Any write changes the stamp, so the file is read only after a write or a copy.
    if found.stamp != (now := stamp(found.path)):
        try:
            if file_digest(found.path) != found.digest:
                return None
        except OSError:
            return None
        found = found._replace(stamp=now)
        store.put(name, name, found[1:])
    return found


def precompile(name: str, recipe: Recipe) -> Precompiled | None:
    """`name` stands for all of the recipe. None if the cache cannot hold the result."""
    target = _path_of(name)
    folder = os.path.dirname(target)
    try:
        os.makedirs(folder, exist_ok=True)
        with locked(folder):
            if made_meanwhile := find(name):
                return made_meanwhile
            try:
                # A write that fails is fatal to clang.
                with closing(Worker(__name__, "_Compiler")) as compiler:
                    made: Precompiled = compiler.call("compile", recipe, target)
            finally:
                _tidy(folder)
            Store("prelude").put(name, name, made[1:])
            return made
    except (OSError, WorkerLost):
        return None


def _path_of(name: str) -> str:
    return os.path.join(cache_directory(), "prelude", f"{name}.pch")


def _stamps_of(paths: Sequence[str]) -> str:
    return digest_of(*map(stamp, paths))


class _Compiler:
    def compile(self, recipe: Recipe, target: str) -> Precompiled:
        signal.setitimer(signal.ITIMER_PROF, _MOST_SECONDS)
        unfinished = target + TEMPORARY_SUFFIX
        options = _AS_HEADER | _SKIP_BODIES if recipe.skips_bodies else _AS_HEADER
        with closing(TranslationUnit(recipe.path, recipe.flags, recipe.contents, options)) as unit:
            if not unit.handle or clang.saveTranslationUnit(
                unit.handle, os.fsencode(unfinished), 0
            ):
                raise OSError("the header could not be saved")
            read = set(unit.files_read()).difference(recipe.contents)
            errors = list(map(clang.getDiagnosticSpelling, unit.errors()))
        with open(unfinished, "rb") as stream:
            os.fsync(stream.fileno())
        os.replace(unfinished, target)
        search = [*recipe.search, *system_folders()]
        inputs = sorted(paths_consulted(read, missing_headers(errors), search))
        seal = stamp(target), file_digest(target)
        return Precompiled(target, *seal, inputs, _stamps_of(inputs), errors)


def _tidy(folder: str) -> None:
    """Remove what failed writes have left, and what no recent run has used."""
    for entry in os.scandir(folder):
        with suppress(OSError):
            is_old = entry.stat().st_atime < time.time() - SECONDS_KEPT
            if is_old or f".pch{TEMPORARY_SUFFIX}" in entry.name:
                os.unlink(entry.path)

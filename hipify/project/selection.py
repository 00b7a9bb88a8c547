"""Which of a project's files to convert."""

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from hipify.arms.marks import STAMPED
from hipify.buildfiles import is_build_file
from hipify.diagnostics import Code, Diagnostic
from hipify.embedded import is_program
from hipify.project.discovery import Entry
from hipify.project.other_languages import (
    has_directive,
    has_misleading_suffix,
    left_as_it_is,
    other_language,
)
from hipify.settings.exclusion import is_excluded
from hipify.support import COMPAT_FOLDER, SUPPORT_FOLDER
from hipify.syntax.languages import inner_suffix, is_source

VENDORED_WITH_HIP = Code(
    "HIP014",
    "vendored-with-hip",
    "note",
    "none",
    "A submodule, or a library in a folder such as `third_party`, tests for HIP's compiler. So it "
    "supports AMD GPUs already, and is copied unchanged. "
    "To convert it all the same, give its own folder to hipify.",
)

_VENDORED = (
    r"(?:^|/)(?:(?:third|3rd)[_-]?party|externals?|extern|vendor(?:ed)?|deps|submodules)/[^/]+"
)
_SUBMODULE = re.compile(rb"(?m)^\s*path\s*=\s*(\S+)")
_TESTS_FOR_HIP = re.compile(
    rb"(?m)^[ \t]*#[ \t]*(?:if|elif)[^\n]*\b(?:__HIPCC__|__HIP__|__HIP_PLATFORM_(?:AMD|HCC)__)\b"
)
_OUR_ARM = re.compile(rf'{STAMPED}|include "{SUPPORT_FOLDER}/'.encode())
# A library without these can at most work around nvcc's bugs, which hipcc does not share.
_USES_GPU = re.compile(
    rb"__(?:device|global|host)__|\bcu(?:da|blas|dnn|fft|rand|sparse|solver)?[A-Z]|\bCU[a-z]"
    rb'|#\s*include\s*["<](?:cu|nv|nccl|npp|thrust/|vector_types)|CUDA_ARCH'
)
_OF_SOURCE_FOLDERS = ("/CMakeLists.txt", "/meson.build")
_BYTES_READ = 4 << 20


class Selection(NamedTuple):
    # All that is not to be copied as it is, links included, and the rest.
    included: set[str]
    excluded: tuple[str, ...]
    sources: list[str]
    # Plain files that are converted only as build files or programs, or if a source includes them.
    others: set[str]
    build_files: list[str]
    notes: list[Diagnostic]


def select(root: str, entries: list[Entry], named: set[str], exclude: Sequence[str]) -> Selection:
    """The `named` files count as sources wherever they lie, unless they are in another language."""
    paths = [
        entry.path
        for entry in entries
        if not is_excluded(entry.path, root, exclude)
        and f"/{COMPAT_FOLDER}/" not in entry.path[len(root) :]
    ]
    unnamed = [path for path in paths if path not in named]
    vendored, notes = _vendored_to_leave(root, unnamed) if unnamed else (set(), [])
    included = set(paths).difference(vendored, in_build_folders(root, unnamed))
    plain = [
        entry.path for entry in entries if entry.path in included and entry == Entry(entry.path)
    ]
    sources, others, build_files = [], set(), []
    for path in plain:
        if is_source(path) and not has_misleading_suffix(path):
            sources.append(path)
            continue
        if is_program(path) and not is_build_file(path):
            others.add(path)
            continue
        is_wanted = is_source(path) or path in named or _is_disguised_source(path)
        start = _start_of(path) if is_wanted else b""
        language = other_language(path, start) if is_wanted else None
        if is_build_file(path) and (language or not is_source(path)):
            build_files.append(path)
            others.add(path)
        elif language:
            notes += left_as_it_is(path, start, language)
        elif is_wanted:
            sources.append(path)
        else:
            others.add(path)
    excluded = tuple(entry.path for entry in entries if entry.path not in included)
    return Selection(included, excluded, sources, others, build_files, notes)


def _is_disguised_source(path: str) -> bool:
    """Such as `backend.h.cuda`, which a build copies to `backend.h`."""
    if inner_suffix(path) is None:
        return False
    start = _start_of(path)
    return b"\0" not in start and has_directive(start)


def in_build_folders(root: str, paths: Sequence[str]) -> Iterator[str]:
    """What CMake or Meson has made, such as the sources with which they try out a compiler."""
    marks = (path for path in paths if os.path.basename(path) in ("CMakeCache.txt", "build.ninja"))
    folders = {os.path.dirname(path) for path in marks}
    folders -= {os.path.dirname(path) for path in paths if path.endswith(_OF_SOURCE_FOLDERS)}
    starts = tuple(f"{folder}/" for folder in folders - {root})
    for path in paths:
        is_built = path.startswith(starts) or "/CMakeFiles/" in path[len(root) :]
        if is_built and not path.endswith("/compile_commands.json"):
            yield path


def _vendored_to_leave(root: str, paths: Iterable[str]) -> tuple[set[str], list[Diagnostic]]:
    """The files of libraries that support HIP or have no use for a GPU, with notes on the first."""
    libraries: dict[str, list[str]] = {}
    submodules = _SUBMODULE.findall(_start_of(f"{root}/.gitmodules"))
    folders = (f"^/{re.escape(os.fsdecode(submodule))}(?=/)" for submodule in submodules)
    vendored = re.compile("|".join([_VENDORED, *folders]), re.IGNORECASE)
    for path in paths:
        if library := vendored.search(path[len(root) :]):
            libraries.setdefault(path[: len(root) + library.end()], []).append(path)
    left, notes = set[str](), []
    for folder, files in libraries.items():
        uses_gpu = False
        for path in filter(is_source, files):
            text = _start_of(path)
            if test := _TESTS_FOR_HIP.search(text):
                if uses_gpu := _has_our_arms(files):
                    break
                message = f"`{os.path.relpath(folder, root)}` supports HIP, so it is left as it is"
                line = text.count(b"\n", 0, test.start()) + 1
                notes.append(VENDORED_WITH_HIP.at(path, line, 1, message))
                uses_gpu = False
                break
            uses_gpu = uses_gpu or path.endswith(".cu") or _USES_GPU.search(text) is not None
        left.update(() if uses_gpu or not any(map(is_source, files)) else files)
    return left, notes


def supports_hip(sources: Iterable[str]) -> bool:
    return any(_TESTS_FOR_HIP.search(_start_of(path)) for path in sources)


def _has_our_arms(paths: list[str]) -> bool:
    """Then the tests for HIP are those that `--dual` has added."""
    return any(_OUR_ARM.search(_start_of(path)) for path in paths if is_source(path))


def _start_of(path: str) -> bytes:
    """Nothing if the file cannot be read, which copying it will report."""
    with suppress(OSError), open(path, "rb") as stream:
        return stream.read(_BYTES_READ)
    return b""

"""Converting a tree's Python programs and notebooks."""

import os
from collections.abc import Iterable
from contextlib import closing, suppress

from hipify.base.files import read_bytes
from hipify.buildfiles import BuildContext, is_build_file
from hipify.embedded import is_program, may_use_cuda
from hipify.project.cache import Job, ResultCache
from hipify.project.compile_flags import CompileFlags
from hipify.project.isolation import Isolated
from hipify.rewrite.conversion import Conversion
from hipify.semantics.setup import Flags, Setup
from hipify.syntax.languages import is_source


def convert_programs(
    setup: Setup, cache: ResultCache, paths: Iterable[str], sources: Iterable[str]
) -> dict[str, Conversion]:
    """Those of `paths` that have to do with CUDA."""
    files = {}
    for path in sorted(filter(is_program, paths)):
        with suppress(OSError):  # Copying the file reports it.
            if not is_build_file(path) and may_use_cuda(data := read_bytes(path)):
                files[path] = data
    if not files:
        return {}
    from hipify.embedded.module import Surroundings
    from hipify.embedded.program import compilers_named_in, convert_program

    compilers = frozenset(name for data in files.values() for name in compilers_named_in(data))
    suffixes = frozenset(os.path.splitext(path)[1] for path in sources if is_source(path))
    context = BuildContext(False, frozenset(), setup.settings, root=setup.layout.root)
    done = {}
    with closing(Strings(setup)) as strings:
        for path, data in files.items():
            job, key = Job(path, Flags()), (sorted(compilers), sorted(suffixes))
            if (conversion := cache.get(job, key)) is None:
                own = context._replace(path=path, folder=os.path.dirname(path), suffixes=suffixes)
                strings.start(path)
                around = Surroundings(own, strings.convert, compilers)
                conversion = convert_program(path, data, around, setup.layout.claimed_arms)
                conversion = strings.summed_up(conversion)._replace(digest=setup.digest(path))
                cache.put(job, conversion, key)
            done[path] = conversion
    return {path: conversion for path, conversion in done.items() if _concerns_port(conversion)}


def _concerns_port(conversion: Conversion) -> bool:
    has_findings = conversion.diagnostics or conversion.silenced
    return bool(conversion.has_cuda or conversion.text is not None or has_findings)


class Strings:
    """Converts the sources that one program after another holds, each as a file beside it."""

    def __init__(self, setup: Setup) -> None:
        settings = setup.settings._replace(dual=False, ignore=())
        layout = setup.layout._replace(renames_sources=False, marks_lines=False)
        self._setup = Setup(settings, layout._replace(inlines_support=False), setup.guess)
        self._flags = CompileFlags(settings, layout.root).common
        self._worker: Isolated | None = None
        self._program = ""
        self._done: dict[tuple[str, bytes], Conversion] = {}

    def start(self, program: str) -> None:
        self._program, self._done = program, {}

    def convert(self, suffix: str, data: bytes) -> Conversion:
        if (suffix, data) not in self._done:
            self._worker = self._worker or Isolated(self._setup)
            job = Job(f"{self._program}.string{suffix}", self._flags, data=data)
            [conversion] = self._worker.convert([job])
            self._done[suffix, data] = conversion.without(conversion.requests)
        return self._done[suffix, data]

    def summed_up(self, program: Conversion) -> Conversion:
        """With what its strings use, and the files that shaped their conversion."""
        parts, uses = self._done.values(), dict[str, int]()
        for library, count in (entry for part in parts for entry in part.uses.items()):
            uses[library] = uses.get(library, 0) + count
        shaping = {path for part in parts for path in (*part.headers, *part.other_files)}
        return program._replace(
            uses=uses,
            other_files=tuple(sorted(shaping)),
            is_repeatable=all(part.is_repeatable for part in parts),
        )

    def close(self) -> None:
        if self._worker:
            self._worker.close()

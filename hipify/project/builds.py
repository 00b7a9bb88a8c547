"""Converting a tree's build files, with what its sources have shown."""

import os
from contextlib import suppress

from hipify.base.store import digest_of
from hipify.buildfiles import BuildContext, converter_of
from hipify.buildfiles.survey import meson_compiles_cuda
from hipify.project.build_arms import convert_with_arms, without_arms
from hipify.project.cache import Job, ResultCache
from hipify.project.selection import Selection
from hipify.rewrite.conversion import Conversion, unreadable
from hipify.semantics.reading import Refused, read_source
from hipify.semantics.setup import Flags, Setup
from hipify.syntax.languages import UNIT_SUFFIXES, hip_name, is_source, suffix_of

_FOR_HOST_COMPILER = UNIT_SUFFIXES - {".cu", ".hip", ".c"}


def convert_build_files(
    setup: Setup, cache: ResultCache, selection: Selection, sources: dict[str, Conversion]
) -> tuple[dict[str, Conversion], dict[str, str]]:
    """Each file's conversion, and the files to generate for the build."""
    if not selection.build_files:
        return {}, {}
    # Slow to import, and a hook is mostly given sources alone.
    from hipify.buildfiles.generated import build_helpers

    texts = _texts(setup, selection.build_files)

    def texts_for(*converters: str) -> frozenset[tuple[str, str]]:
        return frozenset(
            (path, without_arms(path, text, setup.layout.claimed_arms))
            for path, text in texts.items()
            if converter_of(path) in converters
        )

    context = _context(setup, selection, sources)._replace(
        build_texts=texts_for("makefile", "meson"), cmake_texts=texts_for("cmake")
    )
    sets = (sorted(part) for part in context if isinstance(part, frozenset))
    key = digest_of([part for part in context if isinstance(part, bool)], *sets)
    done = {}
    for path in selection.build_files:
        job = Job(path, Flags())
        if (conversion := cache.get(job, key)) is None:
            conversion = _convert_build_file(setup, path, context)
            cache.put(job, conversion, key)
        done[path] = conversion
    converted = {path: done[path].text or text for path, text in texts.items()}
    return done, build_helpers(converted, context)


def _texts(setup: Setup, paths: list[str]) -> dict[str, str]:
    texts = {}
    for path in paths:
        with suppress(OSError, Refused):  # Converting the file reports it.
            texts[path] = read_source(setup.read(path)).text
    return texts


def _context(setup: Setup, selection: Selection, sources: dict[str, Conversion]) -> BuildContext:
    libraries = {
        name
        for conversion in sources.values()
        for name in (*conversion.uses, *conversion.libraries)
    }
    renamed = (path for path in selection.included if hip_name(path) != path)
    lists = (path for path in selection.build_files if path.endswith("/CMakeLists.txt"))
    for_host = [source for path, source in sources.items() if suffix_of(path) in _FOR_HOST_COMPILER]
    in_c = [source for path, source in sources.items() if suffix_of(path) == ".c"]
    headers = {path for source in (*for_host, *in_c) for path in source.headers}
    read_by_host = [*for_host, *in_c, *(sources[path] for path in headers if path in sources)]
    return BuildContext(
        setup.layout.renames_sources,
        frozenset(libraries),
        setup.settings,
        frozenset(os.path.basename(path).removesuffix(".in") for path in renamed),
        frozenset(path for path in selection.excluded if hip_name(path) != path),
        root=setup.layout.root,
        cmake_folders=frozenset(map(os.path.dirname, lists)),
        has_host_code=any(conversion.facts.libraries for conversion in for_host),
        has_arm_before_shims=any(source.compat.has_arm_before_shims for source in read_by_host),
        suffixes=frozenset(os.path.splitext(path)[1] for path in sources if is_source(path)),
        meson_compiles_cuda=meson_compiles_cuda(selection.build_files),
        hip_only_sources=frozenset(
            path
            for path, source in sources.items()
            if source.needs_hip_compiler and suffix_of(path) in _FOR_HOST_COMPILER
        ),
    )


def _convert_build_file(setup: Setup, path: str, context: BuildContext) -> Conversion:
    try:
        text = read_source(setup.read(path)).text
    except OSError as error:
        return unreadable(path, error.strerror)
    except Refused:
        return Conversion()
    converted, diagnostics = convert_with_arms(path, text, context, setup.layout.claimed_arms)
    return Conversion(
        None if converted == text else converted,
        tuple(
            diagnostic for diagnostic in diagnostics if diagnostic.code not in setup.settings.ignore
        ),
        tuple(diagnostic for diagnostic in diagnostics if diagnostic.code in setup.settings.ignore),
        digest=setup.digest(path),
    )

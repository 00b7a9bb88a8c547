"""Compares what goes into each program and library of the two builds."""

import os
from collections.abc import Iterator
from typing import NamedTuple

from hipify.buildfiles import names
from hipify.configure.commands import Commands, Compile, Link, library_name
from hipify.tables import Tables
from hipify.verify.project.converting import ConvertedProject
from hipify.verify.project.differences import LOST_IN_LINK, Difference, as_converted, source_key
from hipify.verify.project.modes import comparing_table


class _Contents(NamedTuple):
    """With objects and the project's own archives taken apart, since builds may group them anew."""

    sources: set[str]
    libraries: set[str]
    # Objects that no logged command made: they came with the project, or were renamed.
    others: set[str]


class LinkComparer:
    def __init__(self, project: ConvertedProject, tables: Tables) -> None:
        self._project = project
        self._tables = tables
        self._of_rocm = {name for library in tables.libraries.values() for name in library.link}

    def differences(self, original: Commands, converted: Commands) -> Iterator[Difference]:
        """For a converted build that has come to its end."""
        compiled = {source_key(step.source) for step in converted.compiles}
        outputs = {as_converted(link.output): link.output for link in converted.links}
        by_name = {os.path.basename(key): output for key, output in outputs.items()}
        for link in {link.output: link for link in original.links}.values():
            if not link.is_final and library_name(link.output) is None:
                continue
            old, key = _contents(original, link.output), as_converted(link.output)
            # A source that is not compiled at all has been named already.
            sources = {source for source in old.sources if source_key(source) in compiled}
            if output := outputs.get(key) or by_name.get(os.path.basename(key)):
                new = _contents(converted, output)
                yield from self._between(link, old._replace(sources=sources), new)
            elif sources:
                yield Difference(LOST_IN_LINK, link, link.output, "the converted build lacks {}")

    def _between(self, link: Link, old: _Contents, new: _Contents) -> Iterator[Difference]:
        def lost(what: str, *words: str) -> Difference:
            message = f"the converted build links {{}} without {what}"
            return Difference(LOST_IN_LINK, link, link.output, message, words)

        linked = set(map(source_key, new.sources))
        # An object of unknown making may hold any source.
        for source in sorted(old.sources) if new.others <= old.others else ():
            if source_key(source) not in linked:
                yield lost(f"the object of `{self._project.shown(source)}`")
        for path in sorted(filter(os.path.isfile, old.others - new.others)):
            yield lost(f"`{self._project.shown(path)}`", os.path.basename(path))
        used = self._libraries_used(old.sources)
        # A converted CMake build may reach ROCm's library through a link with CUDA's name.
        present = {counterpart for name in new.libraries for counterpart in _counterparts(name)}
        for name in sorted(old.libraries):
            for wanted in _counterparts(name):
                # One of CUDA's libraries brings others along, which ROCm's need not.
                is_needed = wanted in used or wanted not in self._of_rocm
                if is_needed and wanted not in present:
                    yield lost(f"`-l{wanted}`", name, f"-l{name}")

    def _libraries_used(self, sources: set[str]) -> set[str]:
        known = self._tables.libraries
        used = {name for source in sources for name in self._project.libraries_of(source)}
        return {link for name in used & known.keys() for link in known[name].link}


def _contents(commands: Commands, output: str) -> _Contents:
    steps = commands.steps_for(output, through_shared=False)
    links = [step for step in steps if isinstance(step, Link)]
    made = {step.output for step in steps}
    return _Contents(
        {step.source for step in steps if isinstance(step, Compile)},
        {
            name
            for link in links
            for name in link.libraries
            if not any(own.output in made for own in commands.making(name))
        },
        {path for link in links for path in link.objects if path.endswith(".o")} - made,
    )


def _counterparts(name: str) -> list[str]:
    """What the converted build must link for it. Conversion names a library that ROCm lacks."""
    library = names.find_library(name)
    wanted = library.link if library else () if names.is_unsupported_library(name) else (name,)
    return [name for name in wanted if name not in comparing_table()["implied_libraries"]]

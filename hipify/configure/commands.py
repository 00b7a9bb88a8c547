"""The compiles and links of a build, in the same terms whichever compiler was called."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from hipify.configure.interception.calls import Call, command_line, link_inputs, outputs_of
from hipify.toolkit.command_line import CommandLine

_LANGUAGES = {"hip": "cuda", "cuda": "cuda", "c++": "c++", "c": "c"}
_LIBRARY_FILE = re.compile(r"lib(.+)\.(?:a|so[.\d]*)")


class Compile(NamedTuple):
    """Paths are absolute. `call` is its place in the log."""

    call: int
    source: str
    # The object, or what the same command links.
    output: str
    # "c", "c++", or "cuda" for HIP too.
    language: str
    standard: str
    defines: dict[str, str]
    include_dirs: list[str]
    forced_includes: list[str]
    # The remaining options, as clang takes them.
    options: list[str]


class Link(NamedTuple):
    call: int
    output: str
    # Whether it makes a program or a shared library, and not an archive or an object.
    is_final: bool
    objects: list[str]
    # As `-l` takes them, also where the command gives a path.
    libraries: list[str]


@dataclass
class Commands:
    compiles: list[Compile]
    links: list[Link]

    @classmethod
    def of(cls, calls: Sequence[Call], respell: Callable[[str], str] = str) -> "Commands":
        """`respell` is given each path, and each macro's value."""
        compiles, links = list[Compile](), []
        for index, call in enumerate(calls):
            line = command_line(call)
            compiles += _compiles(index, call, line, respell)
            if not line.phase:
                links.append(_link(index, call, line, respell))
        return cls(compiles, links)

    @property
    def steps(self) -> list[Compile | Link]:
        return [*self.compiles, *self.links]

    def steps_for(self, output: str, through_shared: bool = True) -> list[Compile | Link]:
        """Those that make the file, or something that goes into it."""
        steps, seen, pending = list[Compile | Link](), set[str](), [output]
        while pending:
            if (path := pending.pop()) in seen:
                continue
            seen.add(path)
            for step in self._by_output.get(path, ()):
                steps.append(step)
                if isinstance(step, Link):
                    own = (link for name in step.libraries for link in self.making(name))
                    pending += step.objects
                    pending += (link.output for link in own if through_shared or not link.is_final)
        return steps

    def making(self, library: str) -> list[Link]:
        """Nothing for a library that is not the project's own."""
        return self._by_library.get(library, [])

    @cached_property
    def _by_output(self) -> dict[str, list[Compile | Link]]:
        steps: dict[str, list[Compile | Link]] = {}
        for step in self.steps:
            steps.setdefault(step.output, []).append(step)
        return steps

    @cached_property
    def _by_library(self) -> dict[str | None, list[Link]]:
        links: dict[str | None, list[Link]] = {}
        for link in self.links:
            links.setdefault(library_name(link.output), []).append(link)
        return links


def library_name(path: str) -> str | None:
    found = _LIBRARY_FILE.fullmatch(os.path.basename(path))
    return found[1] if found else None


def _compiles(
    index: int, call: Call, line: CommandLine, respell: Callable[[str], str]
) -> Iterator[Compile]:
    def path_of(name: str | os.PathLike[str]) -> str:
        return respell(call.path_of(name))

    defines, options, standards = {}, [], []
    words = iter(line.flags)
    for word in words:
        if word == "-D":
            name, equals, value = next(words).partition("=")
            defines[name] = respell(value) if equals else "1"
        elif word == "-U":
            defines.pop(next(words), None)
        elif word.startswith(("-std=", "--std=")):
            standards.append(word.partition("=")[2])
        else:
            options.append(word)
    include_dirs = list(dict.fromkeys(path_of(folder) for _, folder in line.search))
    forced = [
        path_of(name) if os.path.isfile(call.path_of(name)) else respell(name)
        for name in line.forced_includes
    ]
    outputs = outputs_of(line)
    for number, source in enumerate(line.sources):
        if language := _LANGUAGES.get(source.language):
            fitting = [name for name in standards if ("++" in name) == (language != "c")]
            yield Compile(
                call=index,
                source=path_of(source.path),
                output=path_of(outputs[number % len(outputs)]),
                language=language,
                standard=fitting[-1] if fitting else "",
                defines=defines,
                include_dirs=include_dirs,
                forced_includes=forced,
                options=options,
            )


def _link(index: int, call: Call, line: CommandLine, respell: Callable[[str], str]) -> Link:
    objects, libraries = [], []
    for option, name in link_inputs(line):
        if option == "-l":
            libraries.append(library_name(name.removeprefix(":")) or name)
        elif not option and (library := library_name(name)):
            libraries.append(library)
        elif not option:
            objects.append(respell(call.path_of(name)))
    is_final = {"--emit-static-lib", "-r"}.isdisjoint(line.link)
    return Link(index, respell(call.path_of(outputs_of(line)[0])), is_final, objects, libraries)

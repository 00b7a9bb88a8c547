"""The headers of installed packages, such as PyTorch's: never converted, and precompiled.

Only the `#include` lines with which a translation unit opens are precompiled, because nothing of
the project's can have changed their meaning.
"""

import os
from collections.abc import Iterator, Mapping, Sequence

from hipify.semantics.file import File
from hipify.semantics.packages import machine_package
from hipify.semantics.system import is_in_package
from hipify.syntax.tokens import Directive


def package_folders(search: Sequence[str]) -> list[str]:
    return [folder for folder in search if is_in_package(folder) or machine_package(folder)]


def opening_includes(main: File, files: Mapping[str, File], search: Sequence[str]) -> list[str]:
    """The names that `main` includes first, up to the last one that an installed package holds."""
    names: list[str] = []
    _add_opening_includes(main, files, names, {main})
    packages = package_folders(search)
    while names and not any(os.path.isfile(f"{folder}/{names[-1]}") for folder in packages):
        names.pop()
    return names


def _add_opening_includes(
    file: File, files: Mapping[str, File], names: list[str], seen: set[File]
) -> bool:
    """Whether the file holds nothing else, so that the list goes on in its includer."""
    lines = {line.include.directive: line for line in file.built_includes}
    for directive in _statements(file):
        if directive is None or directive.name != "include" or directive not in lines:
            return False
        include, path, _ = lines[directive]
        if path is None:
            names.append(include.name)
        elif (header := files.get(path)) and header not in seen:
            seen.add(header)
            if not _add_opening_includes(header, files, names, seen):
                return False
    return True


def _statements(file: File) -> Iterator[Directive | None]:
    """Its directives, without those that guard it, and then None if code follows them."""
    source, index = file.source, 0
    guard = source.conditionals.include_guard
    while directive := source.directive_at(index):
        index = directive.stop
        is_guard = guard is not None and (
            source[directive.first + 2] == source[guard.stop + 2]
            or directive is guard
            or index == len(source.tokens)
        )
        if not is_guard and source.tokens[directive.first + 1 : index] != ["pragma", "once"]:
            yield directive
    if index < len(source.tokens):
        yield None

"""Points the paths that the user gives a build, as in `-DROOT=$PWD`, at the project's copy.

Otherwise the converted build would compile the original's files.
"""

import os
import re
from dataclasses import dataclass

from hipify.configure.neighbours import Part, repository_of, text_of
from hipify.configure.scratch import Scratch
from hipify.project.discovery import is_within

# Alone, as a value, in a list, or after an option such as -I. A blank may or may not end it.
_START_OF_PATH = re.compile(r"""(?:^|(?<=[\s=:;,"'])|(?<=-[IL]))/""")
_END_OF_PATH = re.compile(r"""[:;,"']|\s+(?=[-/])|$""")


@dataclass(frozen=True)
class Relocation:
    parts: list[Part]
    scratch: Scratch

    def argument(self, text: str) -> str:
        def relocated(start: re.Match[str]) -> str:
            path = _END_OF_PATH.split(text[start.start() :], maxsplit=1)[0]
            return f"{self.scratch.tree}/" if self._has_copy(path) else start[0]

        return _START_OF_PATH.sub(relocated, text)

    def variables(self, build_files: list[str]) -> dict[str, str]:
        """Those of the environment that hold such a path, and that a build file names."""
        paths = {name: value for name, value in os.environ.items() if self._has_copy(value)}
        words = {word for path in build_files for word in re.findall(r"\w+", text_of(path))}
        return {name: f"{self.scratch.tree}{paths[name]}" for name in words & paths.keys()}

    def _has_copy(self, path: str) -> bool:
        """A folder above the project counts as far up as its repository's top."""
        path, project = os.path.normpath(path), self.parts[0].path
        is_above = is_within(project, path) and is_within(path, repository_of(project) or project)
        is_inside = any(is_within(path, part.path) for part in self.parts)
        return (is_above or is_inside) and os.path.exists(self.scratch.copy_of(path))

"""A project, and how the user wants it built."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from hipify.base.errors import HipifyError
from hipify.base.files import StrPath, cache_directory
from hipify.buildfiles import converter_of
from hipify.configure.neighbours import Part, parts_of
from hipify.configure.relocation import Relocation
from hipify.configure.scratch import Scratch
from hipify.configure.systems import BuildSystem, Command, Python, choose_system
from hipify.pytorch.interpreter import interpreter_with_pytorch, needs_pytorch
from hipify.toolchain import Toolchain


@dataclass(frozen=True)
class Project:
    folder: Path
    system: type[BuildSystem]
    arguments: Command
    # The folder itself, and then its neighbours.
    parts: list[Part]

    @classmethod
    def at(
        cls,
        folder: StrPath,
        system: str | None = None,
        arguments: Sequence[str] = (),
        output: StrPath | None = None,
    ) -> "Project":
        """`output` is a folder to leave out, should it lie inside the project."""
        if not os.path.isdir(folder):
            raise HipifyError(f"{folder}: expected the folder of the build file; see --build-from")
        path = Path(os.path.abspath(folder))
        chosen = choose_system(path, system)
        skipped = tuple(map(os.path.realpath, filter(None, (output, cache_directory()))))
        return cls(path, chosen, tuple(arguments), parts_of(str(path), skipped))

    @property
    def top_file(self) -> str:
        return str(self.system.file_in(self.folder))

    @property
    def parts_with_code(self) -> list[Part]:
        return [self.parts[0], *(part for part in self.parts[1:] if part.has_code)]

    @property
    def files(self) -> list[str]:
        return [entry.path for part in self.parts for entry in part.entries]

    @property
    def files_of_its_system(self) -> list[str]:
        kind = converter_of(self.top_file)
        return [path for path in self.files if kind and converter_of(path) == kind]

    @property
    def needs_pytorch(self) -> bool:
        return self.system is Python and needs_pytorch([self.folder])

    def system_for(
        self,
        scratch: Scratch,
        toolchain: Toolchain,
        architectures: Sequence[str],
        jobs: int,
        uses_hip: bool = False,
    ) -> BuildSystem:
        """The copy must have been made."""
        relocation = Relocation(self.parts, scratch)
        return self.system(
            source=scratch.copy_of(self.folder),
            output=scratch.build,
            arguments=tuple(map(relocation.argument, self.arguments)),
            architectures=architectures,
            uses_hip=uses_hip,
            jobs=jobs,
            paths=relocation.variables(self.files_of_its_system),
            pytorch=interpreter_with_pytorch(toolchain) if self.needs_pytorch else None,
        )

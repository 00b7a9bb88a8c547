"""A program to verify: its files, and what is known about building and running it."""

from dataclasses import dataclass
from pathlib import Path

from hipify.settings import Settings
from hipify.verify.manifest import Manifest


@dataclass(frozen=True)
class Module:
    """Kernels that the program loads from the file `name`, which a build makes from `source`."""

    name: str
    source: Path


@dataclass(frozen=True)
class Program:
    """Paths are absolute, and `settings` holds every include folder and define that it needs.

    A spare source is linked only if it defines something that `sources` leave undefined.
    Run-time sources are those that the program opens and compiles itself.
    """

    name: str
    folder: Path
    main: Path
    sources: tuple[Path, ...]
    headers: tuple[Path, ...]
    spare_sources: tuple[Path, ...]
    run_time_sources: tuple[Path, ...]
    modules: tuple[Module, ...]
    settings: Settings
    manifest: Manifest
    standard: str | None
    uses_openmp: bool

    @property
    def files(self) -> set[Path]:
        modules = (module.source for module in self.modules)
        return {*self.sources, *self.spare_sources, *self.headers, *self.run_time_sources, *modules}

    @property
    def expected_output(self) -> Path:
        return self.manifest.expect.file or self.main.with_suffix(".expected")

    @property
    def has_expected_output(self) -> bool:
        """A whole project, whose `main` is its folder, has none."""
        is_project = self.main == self.folder
        return not is_project and bool(self.manifest.expect.file or self.expected_output.exists())

"""Converts a program into a folder that clang can build from."""

from collections.abc import Sequence
from pathlib import Path

from hipify.base.files import write_atomically
from hipify.base.store import digest, digest_of
from hipify.diagnostics import Diagnostic
from hipify.project.mirror import mirror, mirrored
from hipify.project.text import convert_text
from hipify.project.tree import ConvertedFile
from hipify.rewrite.conversion import CONVERSION_FAILED, UNREADABLE, support_texts
from hipify.support import SUPPORT_FOLDER
from hipify.syntax.languages import hip_name
from hipify.tables import load_tables
from hipify.verify.program import Program
from hipify.verify.results import Stage, StageError


class ConvertedProgram:
    """Grows as the build asks for more sources."""

    def __init__(self, program: Program, storage: Path) -> None:
        self._program = program
        self._settings = program.settings._replace(jobs=1)
        # The list of headers is in the name so that a deleted one is not found in an old copy.
        self.directory = storage / digest_of(program.main, self._settings, program.headers)
        self._files: dict[Path, ConvertedFile] = {}

    def convert(self, sources: Sequence[Path]) -> None:
        modules = [module.source for module in self._program.modules]
        # Run-time sources are here for their diagnostics.
        paths = [*sources, *modules, *self._program.run_time_sources]
        files = mirror(paths, self.directory, self._settings)
        self._files = {Path(file.source): file for file in files}
        for directory in self.include_dirs:
            directory.mkdir(parents=True, exist_ok=True)
        self.directory.mkdir(parents=True, exist_ok=True)
        self.directory.touch()
        for diagnostic in self.diagnostics:
            if diagnostic.code in (UNREADABLE.id, CONVERSION_FAILED.id):
                raise StageError(Stage.CONVERT, f"{diagnostic.file}: {diagnostic.message}")

    def convert_run_time_sources(self) -> dict[str, Path]:
        """Texts that stand alone, by their paths from the program's folder."""
        files = {}
        for source in self._program.run_time_sources:
            name = str(source.relative_to(self._program.folder))
            original = source.read_bytes()
            text = convert_text(str(source), original, self._settings).text
            files[name] = files[hip_name(name)] = self.directory / "hipify_run_time" / name
            write_atomically(files[name], original if text is None else text.encode("latin-1"))
        return files

    @property
    def diagnostics(self) -> tuple[Diagnostic, ...]:
        return tuple(found for file in self._files.values() for found in file.diagnostics)

    @property
    def include_dirs(self) -> list[Path]:
        return [mirrored(path, self.directory) for path in self._settings.include_dirs]

    @property
    def libraries(self) -> list[str]:
        """Names for the linker."""
        known = load_tables(self._settings).libraries
        used = sorted({name for file in self._files.values() for name in file.libraries})
        return [flag for name in used if name in known for flag in known[name].link]

    def output_of(self, source: Path) -> Path:
        return Path(self._files[source].output)

    def locate(self, path: Path, line: int) -> tuple[str, int] | None:
        """A compiler names the originals, by their `#line`. A linker may know only the copies."""
        for file in self._files.values():
            if str(path) in (file.source, file.output):
                return file.source, line
        return None

    def fingerprint(self, source: Path) -> str:
        """A digest of everything of ours or the project's that compiling `source` reads."""
        files = [self._files[path] for path in (source, *map(Path, self._files[source].headers))]
        support = support_texts(file.conversion for file in files if file.conversion)
        paths = [Path(file.output) for file in files]
        paths += [self.directory / SUPPORT_FOLDER / name for name in sorted(support)]
        return digest_of([digest(path.read_bytes()) for path in paths])

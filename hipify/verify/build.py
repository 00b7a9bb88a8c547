"""Compiles and links a converted program with ROCm's clang, reusing what has not changed."""

import re
import tempfile
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from hipify.base.processes import Ending, Processes, describe_status
from hipify.base.store import digest, digest_of
from hipify.buildfiles.flags import PER_THREAD_LAUNCHES, translate_command
from hipify.syntax.languages import hip_name
from hipify.toolchain import Toolchain
from hipify.verify import devices
from hipify.verify.build_errors import diagnose
from hipify.verify.conversion import ConvertedProgram
from hipify.verify.program import Program
from hipify.verify.results import Outcome, Stage, StageError
from hipify.verify.symbols import (
    ROCM_LIBRARIES,
    is_defined_in_any,
    libraries_defining,
    sources_defining,
    undefined_symbols,
)
from hipify.verify.trace.calls import RECORDER, linked_symbols, recorder_flags
from hipify.verify.trace.plan import Plan

DEFAULT_STANDARD = "gnu++17"
LONGEST_STEP_SECONDS = 1800
# Line tables let the software device name the source line of a fault.
COMMON_FLAGS = ("-gline-tables-only", "-w", "-fno-color-diagnostics")
# nvcc optimises only device code. Optimising host code changes what undefined behaviour does.
AS_OPTIMISED_AS_NVCC = ("-O0", "-Xarch_device", "-O3")
# A comparison takes the types of parameters from these.
WITH_TYPES = ("-g", "-gdwarf-4", "-fstandalone-debug")
CXX_ONLY_FLAGS = ("-std=c++", "-std=gnu++", "-fgpu-")
FIRST_ERROR = re.compile(r"^.*\berror\b.*$", re.MULTILINE)


@dataclass(frozen=True)
class Built:
    """`companions` are the modules and kernel sources, by the names that the program opens.

    `with_recorder` is `executable` unless the plan traces it.
    """

    executable: Path
    with_recorder: Path
    companions: dict[str, Path]
    libraries: tuple[str, ...]


class Compiler:
    """Runs clang, and keeps each product in `directory` under a digest of all that went into it."""

    def __init__(self, toolchain: Toolchain, processes: Processes, directory: Path) -> None:
        self.toolchain = toolchain
        self.jobs = processes.jobs
        self._processes = processes
        self._directory = directory
        directory.mkdir(parents=True, exist_ok=True)

    def make(self, stage: Stage, arguments: Sequence[str], inputs: str, suffix: str) -> Path:
        """`inputs` stands for the contents of the files that clang will read."""
        product = self._directory / (digest_of(self.toolchain.contents, arguments, inputs) + suffix)
        seal = product.with_name(f"{product.name}.digest")
        with suppress(OSError):
            if seal.read_bytes() == digest(product.read_bytes()).encode():
                product.touch()
                seal.touch()
                return product
        with tempfile.TemporaryDirectory(dir=self._directory) as scratch:
            self._run(stage, [*arguments, "-o", "product"], Path(scratch))
            seal.write_text(digest(Path(scratch, "product").read_bytes()))
            Path(scratch, "product").replace(product)
        return product

    def _run(self, stage: Stage, arguments: Sequence[str], scratch: Path) -> None:
        clang = [self.toolchain.compiler, *self.toolchain.hip_flags, "-Qunused-arguments"]
        command = self.toolchain.command([*clang, *arguments], {"LC_ALL": "C"})
        finished = self._processes.run(command, scratch, LONGEST_STEP_SECONDS)
        log = finished.stderr + finished.stdout
        if finished.ending is Ending.TIMED_OUT:
            detail = f"clang had not finished after {LONGEST_STEP_SECONDS} s"
            raise StageError(stage, detail, log, Outcome.TIMED_OUT)
        if not finished.succeeded:
            if symbols := undefined_symbols(log):
                raise StageError(stage, f"undefined symbol: {symbols[0]}", log)
            error = FIRST_ERROR.search(log)
            raise StageError(stage, error[0] if error else describe_status(finished.status), log)


class Build:
    """One program, for one set of architectures."""

    def __init__(
        self,
        program: Program,
        conversion: ConvertedProgram,
        compiler: Compiler,
        standard: str | None,
        device: devices.Device | None,
        plan: Plan,
    ) -> None:
        self._program = program
        self._conversion = conversion
        self._compiler = compiler
        self._standard = program.manifest.standard or standard or program.standard
        self._with_probe = device is not None and device.needs_probe
        self._plan = plan
        self._gpu_flags = [f"--offload-arch={name}" for name in program.settings.arch]
        self._gpu_flags += device.build_flags if device else ()
        self._shared_flags = [*["-fopenmp"] * program.uses_openmp, *program.manifest.flags]
        # The source of each object, whose own name is only a digest.
        self._origins: dict[Path, Path] = {}
        # These three grow as the linkers show what is needed.
        self._sources = list(program.sources)
        self._libraries = list(program.manifest.libraries)
        self._relocatable = [flag for flag in self._shared_flags if flag == "-fgpu-rdc"]

    def run(self) -> Built:
        try:
            return self._build()
        except StageError as error:
            self._name_errors(error)
            raise

    def assembly(self, flags: Sequence[str] = ()) -> list[Path]:
        """The device code of each source and module."""
        modules = (module.source for module in self._program.modules)
        sources = [path for path in (*self._sources, *modules) if path.suffix != ".c"]
        mode = ["--offload-device-only", "-S", *flags]
        try:
            self._conversion.convert(self._sources)
            return [self._compile(source, mode, ".s") for source in sources]
        except StageError as error:
            self._name_errors(error)
            raise

    def _build(self) -> Built:
        while True:
            self._conversion.convert(self._sources)
            try:
                executable, with_recorder = self._link(self._compile_all())
            except StageError as error:
                if not self._find_what_is_missing(error):
                    raise
            else:
                companions = self._conversion.convert_run_time_sources() | self._build_modules()
                return Built(executable, with_recorder, companions, self._all_libraries())

    def _name_errors(self, error: StageError) -> None:
        for product, source in self._origins.items():
            error.log = error.log.replace(str(product), f"{hip_name(str(source))}.o")
        conversion, main = self._conversion, (str(self._program.main), 1)
        toolchain = self._compiler.toolchain
        found = diagnose(error.log, toolchain, conversion.locate, conversion.directory, main)
        error.diagnostics = tuple(found)

    def _find_what_is_missing(self, error: StageError) -> bool:
        """Answers undefined symbols with more sources, libraries or relocatable device code."""
        missing = undefined_symbols(error.log)
        spares = [path for path in self._program.spare_sources if path not in self._sources]
        if error.stage is Stage.COMPILE:
            # Without -fgpu-rdc, each file's device code is linked alone while it is compiled.
            if self._relocatable or not is_defined_in_any(missing, [*self._sources, *spares]):
                return False
            self._relocatable = ["-fgpu-rdc"]
            return True
        if sources := sources_defining(missing, spares):
            self._sources += sources
            return True
        libraries = libraries_defining(missing, ROCM_LIBRARIES)
        for name in libraries:
            if not self._compiler.toolchain.has_library(name):
                error.detail += f" (this ROCm has no lib{name}.so)"
                return False
        libraries = [name for name in libraries if name not in self._libraries]
        self._libraries += libraries
        return bool(libraries)

    def _compile_all(self) -> list[Path]:
        """A failure has the log of every source that failed."""
        mode = ["-c", *self._relocatable]
        with ThreadPoolExecutor(self._compiler.jobs) as pool:
            jobs = {path: pool.submit(self._compile, path, mode, ".o") for path in self._sources}
        errors = [job.exception() for job in jobs.values()]
        if failures := [error for error in errors if isinstance(error, StageError)]:
            failures[0].log = "".join(failure.log for failure in failures)
            raise failures[0]
        self._origins |= {job.result(): source for source, job in jobs.items()}
        return [job.result() for job in jobs.values()]

    def _build_modules(self) -> dict[str, Path]:
        return {
            module.name: self._compile(module.source, ["--offload-device-only"], ".hsaco")
            for module in self._program.modules
        }

    def _compile(self, source: Path, mode: Sequence[str], suffix: str) -> Path:
        if source.suffix == ".c":
            toolchain = self._compiler.toolchain
            language = ["-c", "-idirafter", toolchain.inside(toolchain.include_directory)]
            flags = [flag for flag in self._shared_flags if not flag.startswith(CXX_ONLY_FLAGS)]
        else:
            language = [*mode, *self._gpu_flags, f"-std={self._standard or DEFAULT_STANDARD}"]
            flags = self._shared_flags
        arguments = [
            *language,
            *COMMON_FLAGS,
            *AS_OPTIMISED_AS_NVCC,
            *(WITH_TYPES if self._plan.needs_types else ()),
            *(f"-I{directory}" for directory in self._conversion.include_dirs),
            *self._defines(is_hip=source.suffix != ".c"),
            *flags,
            *("-x", "c" if source.suffix == ".c" else "hip"),
            str(self._conversion.output_of(source)),
        ]
        return self._compiler.make(
            Stage.COMPILE, arguments, self._conversion.fingerprint(source), suffix
        )

    def _defines(self, is_hip: bool) -> list[str]:
        words = [f"-D{define}" for define in self._program.settings.defines]
        translated, _ = translate_command(words, for_nvcc=False)
        return [*translated, PER_THREAD_LAUNCHES] if is_hip and translated != words else translated

    def _link(self, objects: Sequence[Path]) -> tuple[Path, Path]:
        """The executable, and the same with the recorder."""
        libraries = [f"-l{name}" for name in self._all_libraries()]
        arguments = ["--hip-link", "-O3", *self._gpu_flags, *self._relocatable]
        arguments += [*map(str, objects), *self._shared_flags, *libraries, "-pthread", "-ldl"]
        arguments += self._compiler.toolchain.link_flags
        # The objects' names already stand for their contents.
        executable = self._compiler.make(Stage.LINK, [*arguments, *self._probe()], "", ".out")
        return executable, self._link_recorder(arguments, executable) if self._plan else executable

    def _probe(self) -> list[str]:
        if not self._with_probe:
            return []
        source_digest = digest(devices.PROBE.read_bytes())
        compiling = ["-c", "-O3", "-x", "c", str(devices.PROBE)]
        probe = self._compiler.make(Stage.LINK, compiling, source_digest, ".o")
        return [str(probe), *devices.probe_link_flags()]

    def _link_recorder(self, arguments: Sequence[str], untraced: Path) -> Path:
        symbols = linked_symbols(self._compiler.toolchain.run(["nm", untraced]).stdout)
        compiling, wraps = recorder_flags("hip", symbols)
        source_digest = digest(RECORDER.read_bytes())
        recorder = self._compiler.make(Stage.LINK, ["-O3", *compiling], source_digest, ".o")
        return self._compiler.make(
            Stage.LINK, [*arguments, str(recorder), *(f"-Wl,{wrap}" for wrap in wraps)], "", ".out"
        )

    def _all_libraries(self) -> tuple[str, ...]:
        # A header may mention a library that the program never calls and this ROCm lacks.
        inferred = filter(self._compiler.toolchain.has_library, self._conversion.libraries)
        return tuple(dict.fromkeys((*self._libraries, *inferred)))

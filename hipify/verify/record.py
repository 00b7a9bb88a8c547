"""Runs the original CUDA program on an NVIDIA GPU, and keeps its output as the expected one."""

import shutil
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path

from hipify.base.errors import HipifyError
from hipify.base.files import write_atomically
from hipify.verify.build import DEFAULT_STANDARD, LONGEST_STEP_SECONDS
from hipify.verify.processes import Ending, Processes, describe_status
from hipify.verify.program import Program
from hipify.verify.results import Stage, StageError
from hipify.verify.symbols import (
    CUDA_LIBRARIES,
    libraries_defining,
    sources_defining,
    undefined_symbols,
)
from hipify.verify.toolchain import sandbox
from hipify.verify.workspace import Workspace


def require_nvidia() -> None:
    if shutil.which("nvcc") is None:
        raise HipifyError("--record builds the original program, and needs nvcc on the PATH")
    listing = shutil.which("nvidia-smi") and subprocess.run(
        ["nvidia-smi", "--list-gpus"], capture_output=True, text=True
    )
    if not listing or not listing.stdout.startswith("GPU"):
        raise HipifyError("--record runs the original program, and nvidia-smi lists no GPU")


def record(program: Program, standard: str | None, timeout: float) -> None:
    """Writes `program.expected_output`. If the original fails, raises and writes nothing."""
    processes, manifest = Processes(1), program.manifest
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        workspace = Workspace(program.folder, scratch / "files", may_link=sandbox.is_available())
        dialect = manifest.standard or standard or program.standard or DEFAULT_STANDARD
        nvcc = [
            "nvcc",
            "-arch=native",
            "--extended-lambda",
            f"-std={dialect.replace('gnu', 'c')}",
            *(f"-I{directory}" for directory in program.settings.include_dirs),
            *(f"-D{define}" for define in program.settings.defines),
            *["-Xcompiler=-fopenmp"] * program.uses_openmp,
        ]
        executable = scratch / program.main.stem
        _link(program, [*nvcc, "-rdc=true", "-o", str(executable)], processes, scratch)
        for module in program.modules:
            kind = Path(module.name).suffix.removeprefix(".")
            command = [*nvcc, f"--{kind}", str(module.source), "-o", "module"]
            _compile(command, processes, scratch)
            workspace.put(scratch / "module", module.name)
        variables = [f"{name}={value}" for name, value in manifest.environment.items()]
        command = ["env", *variables, str(executable), *manifest.arguments]
        if sandbox.is_available():
            confinement = sandbox.Confinement(program.folder, [scratch])
            command[:0] = sandbox.launcher(None, confinement, command)
        finished = processes.run(command, workspace.cwd, manifest.timeout or timeout)
    if finished.ending is not Ending.EXITED:
        raise StageError(Stage.RUN, "the original did not finish", finished.stderr)
    if finished.status != manifest.exit_status:
        detail = f"the original failed: {describe_status(finished.status)}"
        raise StageError(Stage.RUN, detail, finished.stdout + finished.stderr)
    write_atomically(program.expected_output, finished.stdout.encode())


def _link(program: Program, nvcc: Sequence[str], processes: Processes, scratch: Path) -> None:
    inputs = list(map(str, program.sources))
    while True:
        try:
            return _compile([*nvcc, *inputs], processes, scratch)
        except StageError as error:
            missing = undefined_symbols(error.log)
            more = [*map(str, sources_defining(missing, program.spare_sources))]
            more += [f"-l{name}" for name in libraries_defining(missing, CUDA_LIBRARIES)]
            if set(more) <= set(inputs):
                raise
            inputs = list(dict.fromkeys(inputs + more))


def _compile(command: Sequence[str], processes: Processes, scratch: Path) -> None:
    finished = processes.run(["env", "LC_ALL=C", *command], scratch, LONGEST_STEP_SECONDS)
    if not finished.succeeded:
        detail = "nvcc could not build the original"
        raise StageError(Stage.COMPILE, detail, finished.stderr + finished.stdout)

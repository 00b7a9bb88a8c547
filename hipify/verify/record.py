"""Runs the original CUDA program on an NVIDIA GPU, and keeps its output as the expected one."""

import shutil
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from hipify.base.errors import HipifyError
from hipify.base.files import write_atomically
from hipify.base.processes import Processes
from hipify.toolchain import sandbox
from hipify.verify.build import DEFAULT_STANDARD, LONGEST_STEP_SECONDS
from hipify.verify.execution import Execution
from hipify.verify.program import Program
from hipify.verify.results import Stage, StageError
from hipify.verify.symbols import (
    CUDA_LIBRARIES,
    libraries_defining,
    sources_defining,
    undefined_symbols,
)
from hipify.verify.trace.calls import linked_symbols, recorder_flags
from hipify.verify.trace.plan import Plan
from hipify.verify.trace.tracing import Tracer
from hipify.verify.trials import keep_trace
from hipify.verify.verdict import failure_of_original
from hipify.verify.workspace import Workspace


def require_nvidia() -> None:
    if shutil.which("nvcc") is None:
        raise HipifyError("--record builds the original program, and needs nvcc on the PATH")
    listing = shutil.which("nvidia-smi") and subprocess.run(
        ["nvidia-smi", "--list-gpus"], capture_output=True, text=True
    )
    if not listing or not listing.stdout.startswith("GPU"):
        raise HipifyError("--record runs the original program, and nvidia-smi lists no GPU")


def record(program: Program, standard: str | None, timeout: float, plan: Plan) -> str:
    """Writes `program.expected_output`, and the plan's trace. If the original fails, raises.

    A run that was cut short has no output worth keeping. The result then says why it was.
    """
    processes, manifest = Processes(1), program.manifest
    timeout = manifest.timeout or timeout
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
        link = [*nvcc, "-rdc=true", "-o", str(executable), *(["-g"] if plan else [])]
        inputs = _link(program, link, processes, scratch)
        if plan:
            _compile([*link, *inputs, *recorder_for(executable, processes)], processes, scratch)
        for module in program.modules:
            kind = Path(module.name).suffix.removeprefix(".")
            command = [*nvcc, f"--{kind}", str(module.source), "-o", "module"]
            _compile(command, processes, scratch)
            workspace.put(scratch / "module", module.name)

        def execute(variables: dict[str, str]) -> Execution:
            environment = {**manifest.environment, **variables}
            settings = [f"{name}={value}" for name, value in environment.items()]
            command = ["env", f"TMPDIR={scratch}", *settings, str(executable), *manifest.arguments]
            if sandbox.is_available():
                confinement = sandbox.Confinement(program.folder, [scratch])
                command[:0] = sandbox.launcher(None, confinement, command)
            return Execution(processes.run(command, workspace.cwd, timeout))

        trace = scratch / "hipify.trace"
        tracer = Tracer(program, [executable], "NVIDIA GPU", "", list)
        run = tracer.run(replace(plan, save=trace) if plan.save else plan, scratch, execute)
        finished = run.execution.finished
        if reason := failure_of_original(manifest, run, plan, timeout):
            log = finished.stdout + finished.stderr
            raise StageError(Stage.RUN, f"the original failed: {reason}", log)
        if plan.save:
            keep_trace(trace, plan.save)
    if not run.traced.was_ended:
        write_atomically(program.expected_output, finished.stdout.encode())
    return run.traced.cut_short


def recorder_for(executable: Path, processes: Processes) -> list[str]:
    """Compiles the recorder for a program of nvcc's, and returns what to link that again with."""
    listing = processes.run(["nm", str(executable)], executable.parent, LONGEST_STEP_SECONDS).stdout
    compiling, wraps = recorder_flags("cuda", linked_symbols(listing))
    recorder = executable.with_name("hipify-recorder.o")
    _compile(["cc", *compiling, "-o", str(recorder)], processes, executable.parent)
    return [str(recorder), *(f"-Xlinker={wrap}" for wrap in wraps)]


def _link(program: Program, nvcc: Sequence[str], processes: Processes, scratch: Path) -> list[str]:
    """Returns the sources and libraries that it took."""
    inputs = list(map(str, program.sources))
    while True:
        try:
            _compile([*nvcc, *inputs], processes, scratch)
            return inputs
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

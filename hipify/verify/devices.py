"""The places where a program can run: an AMD GPU, a launcher, or the software device."""

import os
import re
import shlex
import shutil
import signal
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from hipify import device as software
from hipify.base.errors import HipifyError
from hipify.base.files import cache_directory
from hipify.base.processes import Ending, Processes, signal_of
from hipify.device import AT_ONCE, Check, Mode
from hipify.toolchain import Toolchain, sandbox
from hipify.toolchain.gpus import DRIVER, WSL_DRIVER, gpu_architectures
from hipify.toolchain.sandbox import Confinement
from hipify.verify.execution import Execution

USUAL_PAIR = ("gfx942", "gfx1100")
OLDER_WIDE_GPU = "gfx90a"
PROBE = Path(__file__).with_name("launch_probe.c")
PROBE_HAS_KERNEL = "[hipify: has a kernel]\n"
PROBE_LAUNCHED = "[hipify: launched a kernel]\n"
# Since gfx10, clang bundles neighbouring loads or stores, and gives them all the first one's line.
WITHOUT_CLAUSES = "-mllvm=-amdgpu-hard-clause-length-limit=1"
KERNEL_COUNTERS = Path("/proc/vmstat")
OUT_OF_MEMORY = (
    "killed because this machine ran out of memory, in which the software device keeps the GPU's"
    " too; try --jobs 1, or a smaller input"
)


@dataclass(frozen=True)
class Invocation:
    arguments: Sequence[str]
    variables: Mapping[str, str]
    cwd: Path
    scratch: Path
    timeout: float
    # The folder of the program's sources. None where nothing can be made read-only.
    protected: Path | None
    # For a project's test, where it was built. It may write there, and need not use the GPU.
    project_copy: Path | None = None
    # Only the software device has more than one.
    mode: Mode = AT_ONCE

    def confinement(self, *writable: Path) -> Confinement | None:
        folders = (self.project_copy or self.scratch, *writable)
        return Confinement(self.protected, folders) if self.protected else None


@dataclass(frozen=True)
class Hardware:
    """A GPU: this machine's, or whatever `runner` starts the program on."""

    toolchain: Toolchain
    architectures: tuple[str, ...]
    runner: tuple[str, ...] = ()
    needs_probe = True
    build_flags = ()

    def places_for(self, wanted: Sequence[str]) -> list["Device"]:
        return [self]

    def __str__(self) -> str:
        return f"runner `{shlex.join(self.runner)}`" if self.runner else "AMD GPU"

    @property
    def can_confine(self) -> bool:
        """A runner's machine may lack bubblewrap, unless the private toolchain needs it anyway."""
        return self.toolchain.root is not None or (not self.runner and sandbox.is_available())

    def execute(self, invocation: Invocation, processes: Processes) -> Execution:
        variables = {"TMPDIR": str(invocation.scratch), **invocation.variables}
        if not Path("~/.config/miopen").expanduser().is_dir():  # MIOpen could not create it.
            variables.setdefault("MIOPEN_USER_DB_PATH", str(invocation.scratch))
        command = self.toolchain.command(invocation.arguments, variables, invocation.confinement())
        finished = processes.run([*self.runner, *command], invocation.cwd, invocation.timeout)
        # A runner that gives the program a terminal merges its two streams.
        said = (finished.stdout + finished.stderr).replace("\r\n", "\n")
        finished = replace(
            finished, stdout=_without_probe(finished.stdout), stderr=_without_probe(finished.stderr)
        )
        if invocation.project_copy:  # The project's own build has linked no probe.
            return Execution(finished)
        return Execution(finished, PROBE_HAS_KERNEL in said, PROBE_LAUNCHED in said)


@dataclass(frozen=True)
class SoftwareDevice:
    """`folder` holds the stand-in for the HSA runtime. Each of `checks` takes a run of its own."""

    toolchain: Toolchain
    folder: Path
    architecture: str
    checks: tuple[Check, ...] = ()
    needs_probe = False

    @classmethod
    def build(cls, toolchain: Toolchain, architecture: str = USUAL_PAIR[0]) -> "SoftwareDevice":
        return cls(toolchain, software.build(toolchain), architecture)

    @property
    def architectures(self) -> tuple[str, ...]:
        return (self.architecture,)

    @property
    def build_flags(self) -> tuple[str, ...]:
        """What it takes to name the right line for each access to memory."""
        has_clauses = not self.architecture.startswith("gfx9")
        return (WITHOUT_CLAUSES,) if has_clauses and _takes(self.toolchain, WITHOUT_CLAUSES) else ()

    def places_for(self, wanted: Sequence[str]) -> list["Device"]:
        """One device for each of `wanted` that it can be, or else for the usual pair."""
        known = [name for name in wanted if name.partition(":")[0] in software.ARCHITECTURES]
        names = dict.fromkeys(known or usual_pair(self.toolchain))
        return [replace(self, architecture=name) for name in names]

    def __str__(self) -> str:
        return "software device"

    @property
    def can_confine(self) -> bool:
        return sandbox.is_available()

    def execute(self, invocation: Invocation, processes: Processes) -> Execution:
        report_path = invocation.scratch / "device-report"
        variables = self.variables(report_path, invocation.variables, invocation.mode)
        variables.setdefault("TMPDIR", str(invocation.scratch))
        confinement = invocation.confinement(self._library_kernels())
        command = self.toolchain.command(invocation.arguments, variables, confinement)
        earlier_kills = _kills_for_memory()
        finished = processes.run(command, invocation.cwd, invocation.timeout)
        report = software.read_report(report_path)
        execution = Execution(
            finished,
            has_kernels=report.kernels > 0,
            launched=report.launches > 0,
            stuck=str(report.stuck or ""),
            ran_unasked=report.ran_unasked,
            counted=report.counted,
        )
        if report.problem is not None:
            if report.problem.kind == "unsupported":
                return replace(execution, unsupported=str(report.problem))
            if report.problem.kind == "assert":
                return replace(execution, assertion=str(report.problem))
            if report.problem.kind == "race":
                execution = replace(execution, race=str(report.problem))
            return replace(execution, fault=str(report.problem))
        killer = signal_of(finished.status) if finished.ending is Ending.EXITED else None
        if killer is signal.SIGKILL and _kills_for_memory() > earlier_kills:
            return replace(execution, fault=OUT_OF_MEMORY)
        if not (report.loaded or invocation.project_copy) and finished.ending is Ending.EXITED:
            # The real runtime would find no GPU, and the program might well exit 0.
            return replace(execution, fault="the software device did not load")
        return execution

    def _library_kernels(self) -> Path:
        """Libraries remember which kernel was fastest. Keep that away from a real GPU's records."""
        folder = Path(cache_directory(), "library-kernels", self.toolchain.identity)
        folder.mkdir(parents=True, exist_ok=True)
        return folder

    def variables(
        self, report_path: Path, programs: Mapping[str, str], mode: Mode = AT_ONCE
    ) -> dict[str, str]:
        """What puts a program on this device, together with the program's own variables."""
        gpu, kernels = self.architecture.partition(":")[0], self._library_kernels()
        ours = software.environment(self.folder, report_path, gpu, mode)
        theirs = programs.get("LD_LIBRARY_PATH", os.environ.get("LD_LIBRARY_PATH"))
        return {
            "MIOPEN_USER_DB_PATH": str(kernels),
            "MIOPEN_CUSTOM_CACHE_DIR": str(kernels),
            "ROCFFT_RTC_CACHE_PATH": str(kernels / "rocfft.db"),
            **ours,
            **programs,
            "LD_LIBRARY_PATH": os.pathsep.join(filter(None, (ours["LD_LIBRARY_PATH"], theirs))),
        }


Device = Hardware | SoftwareDevice


@cache
def usual_pair(toolchain: Toolchain) -> tuple[str, str]:
    """A GPU with 64 lanes and one with 32, for which the toolchain's libraries have code."""
    wide, narrow = USUAL_PAIR
    is_older = not toolchain.has_kernels("rocblas", wide) and toolchain.has_kernels(
        "rocblas", OLDER_WIDE_GPU
    )
    return OLDER_WIDE_GPU if is_older else wide, narrow


def choose_device(
    toolchain: Toolchain, kind: str, runner: Sequence[str], architectures: Sequence[str]
) -> Device:
    """`kind` is "auto", "gpu" or "software". A runner takes the place of all three."""
    gpus = () if kind == "software" and not runner else gpu_architectures(toolchain)
    if runner:
        launcher = shutil.which(runner[0])
        if launcher is None:
            raise HipifyError(f"the runner {runner[0]!r} is not a command on this machine")
        if not architectures and not gpus:
            raise HipifyError("give --arch with --runner: there is no GPU here to take it from")
        # Programs run in a folder of their own, where a relative path would not be found.
        first = os.path.abspath(launcher) if os.sep in runner[0] else runner[0]
        return Hardware(toolchain, tuple(architectures) or gpus, (first, *runner[1:]))
    if gpus:
        return Hardware(toolchain, gpus)
    if kind == "gpu":
        raise HipifyError(
            f"found no AMD GPU that this user may open through {DRIVER} or {WSL_DRIVER},"
            " and that no *_VISIBLE_DEVICES variable hides"
        )
    return SoftwareDevice.build(toolchain)


def probe_link_flags() -> list[str]:
    """Flags that send a program's launches through the probe."""
    names = re.findall(r"^(?:LAUNCH\w*\(|WRAP\(\w+, )(\w+)", PROBE.read_text(), re.MULTILINE)
    return [f"-Wl,--wrap={name}" for name in names]


@cache
def _takes(toolchain: Toolchain, flag: str) -> bool:
    command = [toolchain.compiler, flag, "-fsyntax-only", "-x", "c", os.devnull]
    return toolchain.run(command).returncode == 0


def _kills_for_memory() -> int:
    """How many processes Linux has ended so, since it started."""
    try:
        counter = re.search(r"^oom_kill (\d+)", KERNEL_COUNTERS.read_text(), re.MULTILINE)
    except OSError:
        return 0
    return int(counter[1]) if counter else 0


def _without_probe(output: str) -> str:
    for line in (PROBE_HAS_KERNEL, PROBE_LAUNCHED):
        output = output.replace(line, "").replace(line.replace("\n", "\r\n"), "")
    return output

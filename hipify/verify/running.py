"""Runs a program that has been built, in a folder of its own."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from hipify.base.errors import HipifyError
from hipify.base.processes import Processes
from hipify.device import Mode
from hipify.verify.build import Built
from hipify.verify.devices import Device, Invocation
from hipify.verify.evidence import Evidence, Run
from hipify.verify.execution import Execution
from hipify.verify.program import Program
from hipify.verify.trace.plan import Plan
from hipify.verify.trace.tracing import Tracer
from hipify.verify.trials import Subject
from hipify.verify.verdict import has_failed_a_run
from hipify.verify.workspace import Workspace

FLAKY_ATTEMPTS = 3


@dataclass(frozen=True)
class Runner:
    """Each run gets a folder in `place`. If `keeps`, those of the runs alone stay there."""

    program: Program
    built: Built
    device: Device
    timeout: float
    processes: Processes
    place: Path
    keeps: bool

    def add_runs(self, evidence: Evidence, plan: Plan) -> Evidence:
        for attempt in range(1, FLAKY_ATTEMPTS + 1):
            runs = Subject(evidence, self.device, self.timeout, self.execute, plan).runs()
            evidence = replace(evidence, runs=replace(runs, attempts=attempt))
            if not evidence.flaky or not has_failed_a_run(evidence):
                break
        return evidence

    def execute(self, plan: Plan, mode: Mode) -> Run:
        keeps = self.keeps and not plan.reads_memory
        with self._scratch(keeps, mode) as scratch:
            can_confine = self.device.can_confine
            workspace = Workspace(self.program.folder, scratch / "files", may_link=can_confine)
            try:
                return self._execute_in(workspace, scratch, plan, mode)
            finally:
                if keeps:
                    shutil.rmtree(scratch / "trace", ignore_errors=True)
                    workspace.leave_only_results()

    def _execute_in(self, workspace: Workspace, scratch: Path, plan: Plan, mode: Mode) -> Run:
        program, device = self.program, self.device
        binary = self.built.with_recorder if plan else self.built.executable
        executable = workspace.cwd / program.main.stem
        while executable.is_dir():
            executable = executable.with_name(f"{executable.name}.out")
        for name, source in {**self.built.companions, executable.name: binary}.items():
            workspace.put(source, name)
        executable.chmod(0o755)

        def execute(variables: dict[str, str]) -> Execution:
            invocation = Invocation(
                (f"./{executable.name}", *program.manifest.arguments),
                {**program.manifest.environment, **variables},
                workspace.cwd,
                scratch,
                self.timeout,
                program.folder if device.can_confine else None,
                mode=mode,
            )
            return device.execute(invocation, self.processes)

        tracer = Tracer.on(device, program, [binary, *self.built.companions.values()])
        return tracer.run(plan, scratch, execute)

    @contextmanager
    def _scratch(self, keeps: bool, mode: Mode) -> Iterator[Path]:
        name = self.program.name
        kind = f"{mode.check}-" if mode.check else "late-" if mode.patience else ""
        try:
            self.place.mkdir(parents=True, exist_ok=True)
            scratch = Path(tempfile.mkdtemp(prefix=f"{Path(name).name}-{kind}", dir=self.place))
            try:
                yield scratch
            finally:
                if not keeps:
                    shutil.rmtree(scratch, ignore_errors=True)
        except OSError as error:
            raise HipifyError(f"cannot run {name}: {error}") from error

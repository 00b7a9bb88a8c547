"""Runs a program that has been built, in a folder of its own."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from hipify.base.errors import HipifyError
from hipify.verify.build import Built
from hipify.verify.devices import Device, Execution, Invocation
from hipify.verify.judging import run_and_judge
from hipify.verify.processes import Processes
from hipify.verify.program import Program
from hipify.verify.results import Outcome, Result, Stage
from hipify.verify.trace.plan import Plan, Traced
from hipify.verify.trace.tracing import tracing
from hipify.verify.workspace import Workspace

FLAKY_ATTEMPTS = 3


@dataclass(frozen=True)
class Run:
    """Its folder is made in `place`, and stays there if `keeps`."""

    program: Program
    built: Built
    device: Device
    plan: Plan
    timeout: float
    processes: Processes
    place: Path
    keeps: bool

    def add_to(self, result: Result, flaky: str) -> Result:
        """`flaky` is the manifest's reason to try again."""
        for attempt in range(1, FLAKY_ATTEMPTS + 1 if flaky else 2):
            execution, traced, outcome, detail = run_and_judge(
                self.program, self._execute, self.plan, self.timeout
            )
            result = replace(
                result,
                stage=Stage.RUN,
                outcome=outcome,
                detail=detail,
                device=str(self.device),
                stdout=execution.finished.stdout,
                log=execution.finished.stderr,
                attempts=attempt,
                flaky=flaky if attempt > 1 and outcome is Outcome.PASSED else "",
                cut_short=traced.cut_short,
                comparison=traced.comparison,
            )
            if outcome in (Outcome.PASSED, Outcome.UNSUPPORTED):
                break
        return result

    def _execute(self, plan: Plan) -> tuple[Execution, Traced]:
        with self._scratch() as scratch:
            return self._execute_in(scratch, plan)

    def _execute_in(self, scratch: Path, plan: Plan) -> tuple[Execution, Traced]:
        program, can_confine = self.program, self.device.can_confine
        workspace = Workspace(program.folder, scratch / "files", may_link=can_confine)
        executable = workspace.cwd / program.main.stem
        while executable.is_dir():
            executable = executable.with_name(f"{executable.name}.out")
        for name, source in {
            **self.built.companions,
            executable.name: self.built.executable,
        }.items():
            workspace.put(source, name)
        executable.chmod(0o755)
        origin = f"{self.device}, {','.join(self.device.architectures)}"
        try:
            with tracing(
                plan,
                program,
                [self.built.executable, *self.built.companions.values()],
                scratch,
                origin,
                self.device.toolchain.command,
            ) as (variables, traced):
                invocation = Invocation(
                    (f"./{executable.name}", *program.manifest.arguments),
                    {**program.manifest.environment, **variables},
                    workspace.cwd,
                    scratch,
                    self.timeout,
                    program.folder if can_confine else None,
                )
                return self.device.execute(invocation, self.processes), traced
        finally:
            if self.keeps:
                shutil.rmtree(scratch / "trace", ignore_errors=True)
                workspace.leave_only_results()

    @contextmanager
    def _scratch(self) -> Iterator[Path]:
        name = self.program.name
        try:
            self.place.mkdir(parents=True, exist_ok=True)
            scratch = Path(tempfile.mkdtemp(prefix=f"{Path(name).name}-", dir=self.place))
            try:
                yield scratch
            finally:
                if not self.keeps:
                    shutil.rmtree(scratch, ignore_errors=True)
        except OSError as error:
            raise HipifyError(f"cannot run {name}: {error}") from error

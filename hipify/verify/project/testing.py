"""Runs one of a project's tests on a device, with the checks that any program gets."""

import os
import re
import tempfile
import time
from dataclasses import dataclass, replace
from pathlib import Path

from hipify.base.errors import HipifyError
from hipify.verify.devices import Device, Execution, Invocation
from hipify.verify.judging import run_and_judge
from hipify.verify.program import Program
from hipify.verify.project.building import Builder
from hipify.verify.project.systems import Test
from hipify.verify.results import Outcome, Result, Stage
from hipify.verify.trace.calls import linked_symbols, recorder_flags
from hipify.verify.trace.plan import Plan, Traced
from hipify.verify.trace.tracing import tracing

_NO_PATTERN = re.compile("")


@dataclass(frozen=True)
class Tester:
    """`program` stands for the whole project, with its sources and its manifest."""

    builder: Builder
    program: Program
    timeout: float

    def run(self, test: Test, device: Device, plan: Plan) -> tuple[Result, Execution]:
        start, program = time.monotonic(), self.program

        def execute(plan: Plan) -> tuple[Execution, Traced]:
            with tempfile.TemporaryDirectory(dir=self.builder.scratch) as scratch:
                return self._execute(test, device, plan, Path(scratch))

        pattern = _NO_PATTERN if test.judges_itself else program.manifest.failure_pattern
        # Whether anything was launched is asked of all the tests together.
        manifest = replace(program.manifest, failure_pattern=pattern, must_launch=False)
        execution, traced, outcome, detail = run_and_judge(
            replace(program, manifest=manifest), execute, plan, self.timeout
        )
        finished = execution.finished
        is_skipped = test.skip_mark and re.search(test.skip_mark, finished.stdout + finished.stderr)
        if outcome is Outcome.PASSED and is_skipped:
            outcome, detail = Outcome.SKIPPED, "the project skips it"
        elif outcome is Outcome.PASSED and not (detail or execution.launched or device.needs_probe):
            detail = "it launched no kernel"
        result = Result(
            test.name,
            program.folder,
            device.architectures,
            Stage.RUN,
            outcome,
            detail,
            str(device),
            finished.stdout,
            finished.stderr,
            seconds=time.monotonic() - start,
            attempts=1,
            cut_short=traced.cut_short,
            comparison=traced.comparison,
        )
        return result, execution

    def _execute(
        self, test: Test, device: Device, plan: Plan, scratch: Path
    ) -> tuple[Execution, Traced]:
        builder, program = self.builder, self.program
        test = test.direct if plan and test.direct else test
        executable = test.cwd / test.command[0]
        preload = {"LD_PRELOAD": str(self._recorder(test, executable, scratch))} if plan else {}
        origin = f"{device}, {','.join(device.architectures)}"
        with tracing(plan, program, [executable], scratch, origin, builder.toolchain.command) as (
            variables,
            traced,
        ):
            invocation = Invocation(
                test.command,
                builder.variables
                | {**program.manifest.environment, **test.variables}
                | variables
                | preload,
                test.cwd,
                scratch,
                self.timeout,
                program.folder if device.can_confine else None,
                project_copy=builder.scratch,
            )
            return device.execute(invocation, builder.processes), traced

    def _recorder(self, test: Test, executable: Path, scratch: Path) -> Path:
        """A library that takes the calls of the program, and of the project's own libraries."""
        toolchain, library = self.builder.toolchain, scratch / "recorder.so"
        listing = toolchain.run(["nm", "--dynamic", executable])
        if listing.returncode or not os.access(executable, os.X_OK):
            raise HipifyError(
                f"a trace is of one program, and `{test.name}` is none: give it with --test"
            )
        own = (path for path in self.builder.scratch.rglob("*.so") if path.name != library.name)
        symbols = linked_symbols(toolchain.run(["nm", "--dynamic", executable, *own]).stdout)
        compiling, _ = recorder_flags("hip", symbols)
        flags = ["-shared" if flag == "-c" else flag for flag in compiling]
        built = toolchain.run(["gcc", "-DPRELOADED", *flags, "-o", library])
        if built.returncode:
            raise HipifyError(f"cannot build the recorder: {built.stderr.strip()}")
        return library

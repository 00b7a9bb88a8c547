"""Runs one of a project's tests on a device, with the checks that any program gets."""

import os
import re
import tempfile
import time
from dataclasses import dataclass, replace
from pathlib import Path

from hipify.base.errors import HipifyError
from hipify.configure.building import Build
from hipify.device import Mode
from hipify.verify.devices import Device, Invocation
from hipify.verify.evidence import Evidence, Run
from hipify.verify.execution import Execution
from hipify.verify.program import Program
from hipify.verify.project.cases import LOG_VARIABLE, read_cases
from hipify.verify.project.suites import Test
from hipify.verify.trace.calls import linked_symbols, preloading_variables, recorder_flags
from hipify.verify.trace.plan import Plan
from hipify.verify.trace.tracing import Tracer
from hipify.verify.trials import Subject

_NO_PATTERN = re.compile("")


@dataclass(frozen=True)
class Tester:
    """`program` stands for the whole project, with its sources and its manifest."""

    build: Build
    program: Program
    timeout: float

    def run(self, test: Test, device: Device, plan: Plan) -> Evidence:
        start, program = time.monotonic(), self.program
        if test.judges_itself:
            manifest = replace(program.manifest, failure_pattern=_NO_PATTERN)
            program = replace(program, manifest=manifest)
        evidence = Evidence(test.name, program, device.architectures, is_a_projects_test=True)

        def execute(plan: Plan, mode: Mode) -> Run:
            with tempfile.TemporaryDirectory(dir=self.build.scratch.folder) as scratch:
                run = self._execute(test, device, plan, mode, Path(scratch))
            return _with_runners_word(run, test)

        runs = Subject(evidence, device, self.timeout, execute, plan).runs()
        return replace(evidence, runs=runs, seconds=time.monotonic() - start)

    def _execute(self, test: Test, device: Device, plan: Plan, mode: Mode, scratch: Path) -> Run:
        build, program = self.build, self.program
        test = test.direct if plan and test.direct else test
        executable = test.cwd / test.command[0]
        preload = {}
        if plan:
            recorder = self._recorder(test, executable, scratch)
            preload = preloading_variables(recorder, build.scratch.folder)
        environment = {**build.variables, **program.manifest.environment, **test.variables}
        log = environment[LOG_VARIABLE] = str(scratch / "cases")

        def execute(variables: dict[str, str]) -> Execution:
            invocation = Invocation(
                test.command,
                environment | variables | preload,
                test.cwd,
                scratch,
                self.timeout,
                program.folder if device.can_confine else None,
                project_copy=build.scratch.folder,
                mode=mode,
            )
            return device.execute(invocation, build.processes)

        run = Tracer.on(device, program, [executable]).run(plan, scratch, execute)
        return run._replace(cases=read_cases(Path(log)))

    def _recorder(self, test: Test, executable: Path, scratch: Path) -> Path:
        """A library that takes the calls of the program, and of the project's own libraries."""
        toolchain, library = self.build.toolchain, scratch / "recorder.so"
        listing = toolchain.run(["nm", "--dynamic", executable])
        if listing.returncode or not os.access(executable, os.X_OK):
            raise HipifyError(
                f"a trace is of one program, and `{test.name}` is none: give it with --test"
            )
        own = (
            path for path in self.build.scratch.folder.rglob("*.so") if path.name != library.name
        )
        symbols = linked_symbols(toolchain.run(["nm", "--dynamic", executable, *own]).stdout)
        compiling, _ = recorder_flags("hip", symbols)
        flags = ["-shared" if flag == "-c" else flag for flag in compiling]
        built = toolchain.run(["gcc", "-DPRELOADED", *flags, "-o", library])
        if built.returncode:
            raise HipifyError(f"cannot build the recorder: {built.stderr.strip()}")
        return library


def _with_runners_word(run: Run, test: Test) -> Run:
    finished = run.execution.finished
    output = finished.stdout + finished.stderr
    if finished.succeeded and test.skip_mark and re.search(test.skip_mark, output):
        return run._replace(was_skipped=True)
    if test.failure_mark and (reason := re.search(test.failure_mark, output)):
        return run._replace(runners_reason=" ".join(reason[1].split()))
    return run

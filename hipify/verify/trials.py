"""Makes the runs that a plan asks for, of a single program or of a project's test."""

import math
import shutil
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from hipify.base.errors import HipifyError
from hipify.base.files import replacing
from hipify.base.processes import Ending
from hipify.device import AT_ONCE, Check, Mode
from hipify.verify.devices import Device, SoftwareDevice
from hipify.verify.evidence import Evidence, PassAtOnce, Run, Runs
from hipify.verify.results import Outcome, Result
from hipify.verify.trace.plan import Plan
from hipify.verify.verdict import outcome_alone

# Seconds without a call, after which the host is first suspected of watching memory.
FIRST_PATIENCE = 4
# How many times the length of a whole run a host may then be silent, and still count as busy.
PATIENCE_IN_RUNS = 3

# Runs a program once. With an empty plan, it runs as it would without any tracing.
Execute = Callable[[Plan, Mode], Run]
# Builds and runs a program on one GPU.
Trial = Callable[[Plan], Evidence]


@dataclass(frozen=True)
class Subject:
    """A program that is ready to run on a device. `evidence` is what is known of it so far."""

    evidence: Evidence
    device: Device
    timeout: float
    execute: Execute
    plan: Plan

    def runs(self) -> Runs:
        alone, pass_at_once = self._deciding_run()
        runs = Runs(str(self.device), self.timeout, alone, pass_at_once)
        return runs if alone.was_skipped else self._with_traces(replace(runs, plan=self.plan))

    def _deciding_run(self) -> tuple[Run, PassAtOnce | None]:
        if not isinstance(self.device, SoftwareDevice):
            return self._run(AT_ONCE), None
        for check in self.device.checks:
            checked = self._run(Mode(check))
            if self._outcome(checked) is not Outcome.PASSED:
                return checked, None
        late = self._run_late()
        if self._outcome(late) is not Outcome.FAILED:
            return late, None
        at_once = self._run(AT_ONCE)
        if self._outcome(at_once) is Outcome.FAILED:
            return at_once, None
        if self._outcome(at_once) is not Outcome.PASSED:
            return late, None
        race = self._run(Mode(Check.WAITS)).execution.race
        fails_again = bool(race) or self._outcome(self._run_late()) is not Outcome.PASSED
        return late, PassAtOnce(race, fails_again)

    def _run_late(self) -> Run:
        """A silent host may be busy, or may be watching memory, and then needs the work to run.

        A run that helps it shows how long it can be busy for. So a slow machine makes one run
        more, and comes to the same verdict.
        """
        helped = self._run(Mode(patience=FIRST_PATIENCE))
        if not helped.execution.ran_unasked or _has_timed_out(helped):
            return helped
        longest_silence = math.ceil(PATIENCE_IN_RUNS * helped.execution.finished.seconds)
        patient = self._run(Mode(patience=longest_silence))
        return helped if _has_timed_out(patient) else patient

    def _run(self, mode: Mode) -> Run:
        if self.plan.launches:
            counted = self.execute(Plan(launches=self.plan.launches), mode)
            if counted.traced.cut_short:
                return counted
        return self.execute(Plan(), mode)

    def _outcome(self, run: Run) -> Outcome:
        return outcome_alone(self.evidence, run, self.timeout)

    def _with_traces(self, runs: Runs) -> Runs:
        """A trace waits after each call, so its work cannot be late."""
        if not self.plan.save and not self.plan.against:
            return runs
        traced = self.execute(self.plan, AT_ONCE)
        if not traced.traced.other_inputs:
            return replace(runs, traced=traced)
        time.sleep(1)  # A seed from `time` must not be the same again.
        return replace(runs, traced=traced, again=self.execute(self.plan, AT_ONCE))


def _has_timed_out(run: Run) -> bool:
    return run.execution.finished.ending is Ending.TIMED_OUT


def carry_out(trials: Sequence[Trial], plan: Plan, trace: Path) -> list[Evidence]:
    """If the plan needs a trace, the first GPU saves that in the scratch file `trace`."""
    trace.unlink(missing_ok=True)
    first = trials[0](replace(plan, save=trace) if plan.save or plan.cross_check else plan)
    plan = replace(plan, save=None)
    if not plan.cross_check:
        return [first, *(trial(plan) for trial in trials[1:])]
    if trace.exists():
        plan = replace(plan, against=trace)
    others = [trial(plan) for trial in trials[1:]]
    return [
        replace(first, peers=tuple(others)),
        *(replace(other, peers=(first,)) for other in others),
    ]


def keep_trace_if_passed(plan: Plan, trace: Path, first: Result) -> None:
    """`first` is the result on the GPU that recorded the trace."""
    if plan.save and first.outcome is Outcome.PASSED and trace.exists():
        keep_trace(trace, plan.save)


def keep_trace(trace: Path, destination: Path) -> None:
    """For a run that passed, since no other may replace an older trace."""
    try:
        with open(trace, "rb") as source, replacing(destination) as file:
            shutil.copyfileobj(source, file)
    except OSError as error:
        raise HipifyError(f"cannot write {destination}: {error.strerror}") from error

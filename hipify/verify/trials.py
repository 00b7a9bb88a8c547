"""Makes the runs that a plan asks for, of a single program or of a project's test."""

import shutil
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from hipify.base.errors import HipifyError
from hipify.base.files import replacing
from hipify.verify.evidence import Evidence, Run, Runs
from hipify.verify.results import Outcome, Result
from hipify.verify.trace.plan import Plan

# Runs a program once. With an empty plan, it runs as it would without any tracing.
Execute = Callable[[Plan], Run]
# Builds and runs a program on one GPU.
Trial = Callable[[Plan], Evidence]


def run_alone(execute: Execute, plan: Plan) -> Run:
    if plan.launches:
        counted = execute(Plan(launches=plan.launches))
        if counted.traced.cut_short:
            return counted
    return execute(Plan())


def add_traced_runs(runs: Runs, execute: Execute, plan: Plan) -> Runs:
    runs = replace(runs, plan=plan)
    if not plan.save and not plan.against:
        return runs
    traced = execute(plan)
    if not traced.traced.other_inputs:
        return replace(runs, traced=traced)
    time.sleep(1)  # A seed from `time` must not be the same again.
    return replace(runs, traced=traced, again=execute(plan))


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

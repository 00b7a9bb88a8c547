"""The one place that decides whether a program passed, from the evidence about it.

A pass needs all that was asked for: the build, the run alone, and the trace or the comparison.
Each can only add a reason to fail, so no check can turn a failure into a pass.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from hipify.base.processes import MOST_OUTPUT_BYTES, Ending, describe_status
from hipify.base.text import read_text
from hipify.verify.evidence import Evidence, PassAtOnce, ProjectFacts, Run, Runs
from hipify.verify.execution import Execution
from hipify.verify.expected import first_difference
from hipify.verify.locations import locations_in
from hipify.verify.manifest import Manifest
from hipify.verify.program import Program
from hipify.verify.results import Outcome, Result, Stage
from hipify.verify.trace.findings import Comparison
from hipify.verify.trace.plan import Plan, Traced

_NO_WORK = "it has no launch or library call"
_SAME_INPUTS_AGAIN = "The host writes these values in every run, and they change a result."
_RAN_UNASKED = "its host waited by watching memory, so a missing wait after that would not show"


class Verdict(NamedTuple):
    outcome: Outcome
    detail: str = ""


def decide(evidence: Evidence) -> Result:
    program, runs = evidence.program, evidence.runs
    result = Result(
        evidence.name,
        program.main,
        evidence.architectures,
        Stage.LINK,
        Outcome.PASSED,
        diagnostics=evidence.diagnostics,
        seconds=evidence.seconds,
    )
    if evidence.skip:
        return replace(result, stage=Stage.NONE, outcome=Outcome.SKIPPED, detail=evidence.skip)
    if error := evidence.build_error:
        result = replace(
            result,
            stage=error.stage,
            outcome=error.outcome,
            detail=error.detail,
            log=error.log,
            diagnostics=(*error.diagnostics, *evidence.diagnostics),
            expected_failure=evidence.expected_failure,
        )
    elif runs:
        result = _with_runs(result, evidence, runs)
    elif evidence.shortfall:
        result = replace(result, stage=Stage.RUN, outcome=Outcome.FAILED, detail=evidence.shortfall)
    elif program.manifest.stage is not Stage.RUN:
        # Otherwise the failure is expected of a run, and the program may well build.
        result = replace(result, expected_failure=evidence.expected_failure)
    return replace(result, locations=locations_in(result, program.files))


def _with_runs(result: Result, evidence: Evidence, runs: Runs) -> Result:
    comparison = _comparison(evidence)
    cut_short = _cut_short(evidence, runs)
    expected_failure = evidence.expected_failure
    verdict = _failure(evidence, runs, comparison)
    missing = None if verdict else _missing_evidence(evidence, runs, comparison)
    # That is not the failure that a manifest expects, and as a skip it must not hide a pass.
    if missing and (missing.outcome is Outcome.FAILED or not expected_failure):
        verdict, expected_failure = missing, ""
    if verdict is None:
        verdict = Verdict(Outcome.PASSED, _remarks(evidence, runs, cut_short, comparison))
    elif runs.plan.save and not runs.plan.cross_check:
        verdict = verdict._replace(detail=f"{verdict.detail}; the trace was not saved")
    return replace(
        result,
        stage=Stage.RUN,
        outcome=verdict.outcome,
        detail=verdict.detail,
        device=runs.device,
        stdout=runs.alone.execution.finished.stdout,
        log=runs.alone.execution.finished.stderr,
        attempts=runs.attempts,
        flaky=evidence.flaky if runs.attempts > 1 and verdict.outcome is Outcome.PASSED else "",
        expected_failure=expected_failure,
        cut_short=cut_short,
        comparison=comparison,
    )


def has_failed_a_run(evidence: Evidence) -> bool:
    """Whether another attempt might do better."""
    if (runs := evidence.runs) is None:
        return False
    failure = _failure(evidence, runs, _own_comparison(runs))
    return failure is not None and failure.outcome is not Outcome.UNSUPPORTED


def outcome_alone(evidence: Evidence, run: Run, timeout: float) -> Outcome:
    """Of one run, whatever other runs may show."""
    if failure := failure_of_run(evidence, run, timeout):
        return failure.outcome
    return Outcome.SKIPPED if run.was_skipped else Outcome.PASSED


def shortfall_of_tests(tests: Sequence[Evidence], project: ProjectFacts) -> str:
    """What all of a project's tests on one GPU fail to show, though each may pass."""
    if not tests:
        return "it has no tests; name one with --test, or give --stage build"
    if all(test.runs and test.runs.alone.was_skipped for test in tests):
        return "the project skips all of its tests"
    if not tests[0].program.manifest.must_launch:
        return ""
    if (project.has_kernels or project.calls_cuda) and not project.was_built_for_gpu:
        return "the build compiled none of the project's GPU code; see its options, and --build-arg"
    executions = [test.runs.alone.execution for test in tests if test.runs]
    has_kernels = project.has_kernels or any(execution.has_kernels for execution in executions)
    if has_kernels and all(execution.launched is False for execution in executions):
        return "no test launched any of the kernels"
    if all(decide(test).outcome is Outcome.SKIPPED for test in tests):
        return "no test has a launch or a library call to compare"
    return ""


def _failure(evidence: Evidence, runs: Runs, comparison: Comparison | None) -> Verdict | None:
    alone = failure_of_run(evidence, runs.alone, runs.timeout)
    if alone and alone.outcome is Outcome.UNSUPPORTED:
        return alone
    if alone and runs.pass_at_once:
        return alone._replace(detail=_failure_when_late(alone.detail, runs.pass_at_once))
    # The first difference comes before whatever the program notices, and so says more.
    if comparison and comparison.difference:
        return Verdict(Outcome.FAILED, str(comparison))
    if (
        alone
        and alone.outcome is Outcome.TIMED_OUT
        and runs.traced
        and runs.traced.traced.cut_short
    ):
        return alone._replace(detail=f"{alone.detail}; --launches would end it with its trace")
    if alone or runs.traced is None:
        return alone
    traced = _failure_under_trace(evidence, runs, runs.traced)
    return traced and traced._replace(detail=f"under the trace: {traced.detail}")


def _failure_when_late(symptom: str, passed: PassAtOnce) -> str:
    if not passed.fails_again:
        return f"{symptom}; it passed when it ran again"
    cause = f" {passed.race}." if passed.race else ""
    return (
        f"missing synchronisation: it passes only if all work ends at once.{cause}"
        f" When work runs as late as it may: {symptom}"
    )


def failure_of_run(evidence: Evidence, run: Run, timeout: float) -> Verdict | None:
    if failure := _interruption(run, timeout):
        return failure
    program, execution = evidence.program, run.execution
    if run.runners_reason and not execution.assertion:
        reason: str | None = f"the project's test runner says: {run.runners_reason}"
    elif not run.traced.cut_short:
        reason = (
            _wrong_status(program.manifest, execution)
            or _wrong_idleness(evidence, execution)
            or _wrong_output(program, execution)
        )
    elif program.has_expected_output:
        reason = None
    else:
        reason = _admitted_failure(program.manifest, execution)
    return Verdict(Outcome.FAILED, reason) if reason else None


def failure_of_original(manifest: Manifest, run: Run, plan: Plan, timeout: float) -> str | None:
    """Why a run on NVIDIA's GPU is no reference."""
    if interruption := _interruption(run, timeout):
        return interruption.detail
    reason = None if run.traced.was_ended else _wrong_status(manifest, run.execution)
    if reason := reason or _admitted_failure(manifest, run.execution):
        return reason
    if plan.save and not _covers_work(run.traced, run.traced, bool(run.traced.cut_short)):
        return f"nothing was recorded: {run.traced.cut_short or _NO_WORK}"
    return None


def _interruption(run: Run, timeout: float) -> Verdict | None:
    execution = run.execution
    if execution.unsupported:
        return Verdict(Outcome.UNSUPPORTED, execution.unsupported)
    if reason := execution.fault or run.traced.failure:
        return Verdict(Outcome.FAILED, reason)
    if execution.finished.ending is Ending.TIMED_OUT:
        cause = f"; {execution.stuck}" if execution.stuck else ""
        return Verdict(Outcome.TIMED_OUT, f"still running after {timeout:g} s{cause}")
    if execution.finished.ending is Ending.FLOODED:
        return Verdict(Outcome.FAILED, f"printed more than {MOST_OUTPUT_BYTES >> 20} MB")
    return None


def _failure_under_trace(evidence: Evidence, runs: Runs, run: Run) -> Verdict | None:
    """Its status says nothing if it holds the other run's values, or lacks its test runner."""
    if failure := _interruption(run, runs.timeout):
        return failure
    execution, reason = run.execution, None
    if run.traced.was_ended:
        return None
    if not runs.plan.against and not evidence.is_a_projects_test:
        reason = _wrong_status(evidence.program.manifest, execution)
    elif not execution.ended_by_itself:
        reason = execution.assertion or describe_status(execution.finished.status)
    return Verdict(Outcome.FAILED, reason) if reason else None


def _wrong_idleness(evidence: Evidence, execution: Execution) -> str | None:
    """Of a project's tests, it is enough that one launches a kernel."""
    program = evidence.program
    must_launch = program.manifest.must_launch and not evidence.is_a_projects_test
    if must_launch and (execution.has_kernels or program.modules) and not execution.launched:
        return "ended without launching any of its kernels"
    return None


def _wrong_status(manifest: Manifest, execution: Execution) -> str | None:
    status = execution.finished.status
    if status == manifest.exit_status:
        return None
    wanted = f", not {manifest.exit_status}" if manifest.exit_status else ""
    return execution.assertion or describe_status(status) + wanted


def _wrong_output(program: Program, execution: Execution) -> str | None:
    if not program.has_expected_output:
        return _admitted_failure(program.manifest, execution)
    try:
        expected = read_text(program.expected_output)
    except OSError as error:
        return f"cannot read the expected output {program.expected_output}: {error.strerror}"
    return first_difference(expected, execution.finished.stdout, program.manifest.expect)


def _admitted_failure(manifest: Manifest, execution: Execution) -> str | None:
    pattern = manifest.failure_pattern
    lines = execution.finished.stdout.splitlines()
    if pattern.pattern and (line := next(filter(pattern.search, lines), None)):
        return f"printed {line.strip()[:200]!r}"
    return None


def _comparison(evidence: Evidence) -> Comparison | None:
    """A cross-check has no reference, so both GPUs share it. With three, the first has the worst.

    A difference from a GPU on which the manifest expects a failure is that GPU's alone.
    """
    comparisons = []
    for peer in evidence.peers or (evidence,):
        comparison = _own_comparison(evidence.runs) or _own_comparison(peer.runs)
        is_peers_fault = peer.expected_failure and not evidence.expected_failure
        if comparison and not (comparison.difference and is_peers_fault):
            comparisons.append(comparison)
    return max(comparisons, key=_gravity, default=None)


def _gravity(comparison: Comparison) -> tuple[bool, bool]:
    return bool(comparison.difference), bool(comparison.undecided)


def _own_comparison(runs: Runs | None) -> Comparison | None:
    if not runs or not runs.traced or not (comparison := runs.traced.traced.comparison):
        return None
    inputs = runs.traced.traced.other_inputs
    are_repeated = runs.again is not None and runs.again.traced.other_inputs == inputs
    if inputs and are_repeated and not comparison.difference:
        difference = replace(inputs.finding, doubt="", cause=_SAME_INPUTS_AGAIN)
        return replace(comparison, difference=difference)
    return comparison


def _cut_short(evidence: Evidence, runs: Runs) -> str:
    """Where the cut began comes before a comparison that only ended with its reference."""
    related = [runs, *(peer.runs for peer in evidence.peers if peer.runs)]
    traced = [on_gpu.traced for on_gpu in related if on_gpu.traced]
    traced.sort(key=lambda run: run.traced.comparison is not None)
    return next(filter(None, (run.traced.cut_short for run in (runs.alone, *traced))), "")


def _missing_evidence(
    evidence: Evidence, runs: Runs, comparison: Comparison | None
) -> Verdict | None:
    if runs.alone.was_skipped:
        return Verdict(Outcome.SKIPPED, "the project skips it")
    if evidence.shortfall:
        return Verdict(Outcome.FAILED, evidence.shortfall)
    if not runs.plan.reads_memory:
        return None
    is_saving = runs.plan.save and not runs.plan.cross_check
    nothing = "nothing was recorded" if is_saving else "nothing was compared"
    if runs.traced is None or (comparison is None and not is_saving):
        return _missing_peer(evidence.peers)
    traced, cut_short = runs.traced.traced, _cut_short(evidence, runs)
    is_at_a_limit = bool(cut_short) and not (comparison and comparison.has_parted)
    if _covers_work(comparison or traced, traced, is_at_a_limit):
        return None
    if cut_short:
        return Verdict(Outcome.FAILED, f"{nothing}: {cut_short}")
    if runs.alone.execution.launched and runs.alone.execution.has_kernels:
        return Verdict(Outcome.FAILED, f"{nothing}: the recorder saw none of its launches")
    if not evidence.program.manifest.must_launch:
        return None
    # A cross-check may take in a whole folder of programs, but a trace is of this one.
    outcome = Outcome.SKIPPED if runs.plan.cross_check else Outcome.FAILED
    return Verdict(outcome, f"{nothing}: {_NO_WORK}")


def _covers_work(counts: Comparison | Traced, traced: Traced, is_at_a_limit: bool) -> bool:
    """The calls before a program's first launch may only have prepared its inputs."""
    if counts.launches:
        return True
    return counts.library_calls > 0 and not (is_at_a_limit and traced.has_own_kernels)


def _missing_peer(peers: Sequence[Evidence]) -> Verdict:
    names = " or ".join(",".join(peer.architectures) for peer in peers)
    if all(peer.skip or peer.expected_failure for peer in peers):
        detail = f"nothing was compared: it passes, and is skipped or fails on {names}"
        return Verdict(Outcome.SKIPPED, detail)
    return Verdict(Outcome.FAILED, f"nothing was compared: there is no run on {names}")


def _remarks(evidence: Evidence, runs: Runs, cut_short: str, comparison: Comparison | None) -> str:
    unasked = _RAN_UNASKED if runs.alone.execution.ran_unasked else ""
    remarks = "; ".join(filter(None, (cut_short, str(comparison or ""), unasked)))
    if not remarks and evidence.is_a_projects_test and runs.alone.execution.launched is False:
        return "it launched no kernel"
    return remarks

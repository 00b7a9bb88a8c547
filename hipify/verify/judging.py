"""Decides whether a run passed."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from hipify.base.text import read_text
from hipify.verify.devices import Execution
from hipify.verify.expected import first_difference
from hipify.verify.processes import MOST_OUTPUT_BYTES, Ending, describe_status
from hipify.verify.program import Program
from hipify.verify.results import Outcome
from hipify.verify.trace.plan import Plan, Traced


class Judged(NamedTuple):
    """`detail` is the reason, if the outcome is not a plain pass."""

    execution: Execution
    traced: Traced
    outcome: Outcome
    detail: str


def run_and_judge(
    program: Program,
    execute: Callable[[Plan], tuple[Execution, Traced]],
    plan: Plan,
    timeout: float,
) -> Judged:
    execution, traced = execute(plan)
    outcome, detail = _judge(program, execution, traced, timeout)
    comparison = traced.comparison
    if (
        outcome is Outcome.FAILED
        and comparison
        and not comparison.difference
        and (comparison.undecided or program.manifest.compare.ignore)
    ):
        # The run took over values such as the other GPU's clock, which its own checks may refuse.
        execution, traced = execute(replace(plan, against=None))
        traced.comparison = comparison
        outcome, detail = _judge(program, execution, traced, timeout)
    return Judged(execution, traced, outcome, detail)


def _judge(
    program: Program, execution: Execution, traced: Traced, timeout: float
) -> tuple[Outcome, str]:
    if execution.unsupported:
        return Outcome.UNSUPPORTED, execution.unsupported
    if traced.comparison and traced.comparison.difference:
        return Outcome.FAILED, str(traced.comparison)
    if execution.finished.ending is Ending.TIMED_OUT and not execution.fault:
        return Outcome.TIMED_OUT, f"still running after {timeout:g} s"
    if reason := traced.failure if traced.was_ended else _reason_to_fail(program, execution):
        return Outcome.FAILED, reason
    return Outcome.PASSED, "; ".join(filter(None, (traced.cut_short, str(traced.comparison or ""))))


def _reason_to_fail(program: Program, execution: Execution) -> str | None:
    finished, manifest = execution.finished, program.manifest
    if execution.fault:
        return execution.fault
    if finished.ending is Ending.FLOODED:
        return f"printed more than {MOST_OUTPUT_BYTES >> 20} MB"
    if finished.status != manifest.exit_status:
        wanted = f", not {manifest.exit_status}" if manifest.exit_status else ""
        return execution.assertion or describe_status(finished.status) + wanted
    has_kernels = execution.has_kernels or program.modules
    if has_kernels and manifest.must_launch and not execution.launched:
        return "ended without launching any of its kernels"
    if not manifest.expect.file and not program.expected_output.exists():
        return _admitted_failure(finished.stdout, manifest.failure_pattern)
    try:
        expected = read_text(program.expected_output)
    except OSError as error:
        return f"cannot read the expected output {program.expected_output}: {error.strerror}"
    return first_difference(expected, finished.stdout, manifest.expect)


def _admitted_failure(output: str, pattern: re.Pattern[str]) -> str | None:
    if pattern.pattern and (line := next(filter(pattern.search, output.splitlines()), None)):
        return f"printed {line.strip()[:200]!r}"
    return None

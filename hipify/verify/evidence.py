"""What is known about one program on one GPU. It holds facts only: `verdict.py` judges them."""

from dataclasses import dataclass, field
from typing import NamedTuple

from hipify.diagnostics import Diagnostic
from hipify.verify.execution import Execution
from hipify.verify.program import Program
from hipify.verify.results import StageError
from hipify.verify.trace.plan import Plan, Traced


class Case(NamedTuple):
    """One test of many that a runner has run. Its outcome is "started" if it never ended."""

    name: str
    outcome: str
    detail: str
    seconds: float


class Run(NamedTuple):
    """`was_skipped`, `runners_reason` and `cases` are the word of a project's test runner."""

    execution: Execution
    traced: Traced
    was_skipped: bool = False
    runners_reason: str = ""
    cases: tuple[Case, ...] = ()


class PassAtOnce(NamedTuple):
    """A program that failed when its work ran late has passed when it ran at once.

    `race` is what the search for a missing wait found. Without one, the late run was repeated.
    """

    race: str
    fails_again: bool


@dataclass(frozen=True)
class Runs:
    """Tracing waits after each call and replaces values, which can hide a failure. So the program
    always runs `alone` as well, and that run is the one that its own checks and its runner judge.

    `again` repeats a traced run whose inputs differed, to show whether they are random.
    """

    device: str
    timeout: float
    alone: Run
    pass_at_once: PassAtOnce | None = None
    plan: Plan = field(default_factory=Plan)
    traced: Run | None = None
    again: Run | None = None
    attempts: int = 1


@dataclass(frozen=True)
class Evidence:
    """Without `runs`, the program was only to be built.

    `skip`, `flaky` and `expected_failure` are the reasons that hold for it on this GPU. `peers` are
    the other GPUs in a cross-check. `shortfall` is what a project's tests, taken together, lack.
    """

    name: str
    program: Program
    architectures: tuple[str, ...]
    skip: str = ""
    flaky: str = ""
    expected_failure: str = ""
    build_error: StageError | None = None
    runs: Runs | None = None
    peers: tuple["Evidence", ...] = ()
    is_a_projects_test: bool = False
    shortfall: str = ""
    diagnostics: tuple[Diagnostic, ...] = ()
    seconds: float = 0.0


class ProjectFacts(NamedTuple):
    """What its sources hold, and whether its build made any program or library for the GPU."""

    has_kernels: bool
    calls_cuda: bool
    was_built_for_gpu: bool

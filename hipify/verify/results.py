"""What verification found out about each program."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from hipify.diagnostics import Diagnostic
from hipify.verify.trace.findings import Comparison


class Stage(StrEnum):
    NONE = "none"
    CONVERT = "convert"
    COMPILE = "compile"
    LINK = "link"
    RUN = "run"


class Outcome(StrEnum):
    PASSED = "passed"
    FAILED = "failed"
    TIMED_OUT = "timed out"
    UNSUPPORTED = "unsupported"
    SKIPPED = "skipped"


class Location(NamedTuple):
    path: Path
    line: int


class StageError(Exception):
    """A program got no further than `stage`. `diagnostics` are the errors in `log`."""

    def __init__(
        self,
        stage: Stage,
        detail: str,
        log: str = "",
        outcome: Outcome = Outcome.FAILED,
        diagnostics: Sequence[Diagnostic] = (),
    ) -> None:
        super().__init__(detail)
        self.stage, self.detail, self.log, self.outcome = stage, detail, log, outcome
        self.diagnostics = tuple(diagnostics)


@dataclass(frozen=True)
class Result:
    """`stage` is the last one tried, and `detail` says in a line why it did not pass.

    `flaky` and `expected_failure` hold the manifest's reason: the first only if a retry passed.
    `diagnostics` has the build's errors, and then what the conversion reported.
    """

    name: str
    path: Path
    architectures: tuple[str, ...]
    stage: Stage
    outcome: Outcome
    detail: str = ""
    device: str = ""
    stdout: str = ""
    log: str = ""
    diagnostics: tuple[Diagnostic, ...] = ()
    seconds: float = 0.0
    attempts: int = 0
    flaky: str = ""
    expected_failure: str = ""
    cut_short: str = ""
    comparison: Comparison | None = None
    locations: tuple[Location, ...] = ()
    # What stood in for the real thing, beyond the device.
    caveat: str = ""

    @property
    def acceptable(self) -> bool:
        """False if this should fail a CI run, as an expected failure that passes does."""
        if self.outcome is Outcome.SKIPPED:
            return True
        return (self.outcome is Outcome.PASSED) != bool(self.expected_failure)

    @property
    def verdict(self) -> str:
        if self.expected_failure:
            return f"{self.outcome} as expected" if self.acceptable else "passed unexpectedly"
        is_undecided = self.comparison is not None and self.comparison.verdict == "undecided"
        remarks = {"flaky": self.flaky, "undecided": is_undecided, "cut short": self.cut_short}
        made = [
            remark for remark, holds in remarks.items() if holds and self.outcome is Outcome.PASSED
        ]
        return ", ".join([self.outcome, *made])

"""Gives each test of a pytest run a row of its own."""

import json
from dataclasses import replace
from pathlib import Path

from hipify.verify.evidence import Case
from hipify.verify.results import Outcome, Result

LOG_VARIABLE = "HIPIFY_PYTEST_LOG"
PLUGIN = "hipify_hooks.pytest_cases"


def read_cases(log: Path) -> tuple[Case, ...]:
    """A test's last line counts: one that has passed can still fail as it is torn down."""
    lines = log.read_text().splitlines() if log.exists() else []
    cases = (Case(*json.loads(line)) for line in lines)
    return tuple({case.name: case for case in cases}.values())


def with_cases(whole: Result, cases: tuple[Case, ...]) -> list[Result]:
    """`whole` follows the tests. It alone has the checks that take all of a run, such as races."""
    blank = replace(whole, stdout="", log="", comparison=None, locations=(), cut_short="")
    rows = []
    for name, outcome, detail, seconds in cases:
        row = replace(blank, name=name, detail=detail, seconds=seconds)
        if outcome != "started":
            rows.append(replace(row, outcome=Outcome(outcome)))
        elif whole.outcome is Outcome.PASSED:
            rows.append(replace(row, outcome=Outcome.FAILED, detail="it ended the run"))
        else:
            rows.append(replace(row, detail=whole.detail, locations=whole.locations))
    return [*rows, whole]

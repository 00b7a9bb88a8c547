"""Gives each test of a pytest run a row of its own."""

import json
from dataclasses import replace
from pathlib import Path

from hipify.verify.evidence import Case
from hipify.verify.results import Outcome, Result

LOG_VARIABLE = "HIPIFY_PYTEST_LOG"
PLUGIN = "hipify_hooks.pytest_cases"


def read_cases(log: Path) -> tuple[Case, ...]:
    """A test's first failure counts, even in a subtest or its teardown, or else its last line."""
    cases: dict[str, Case] = {}
    for line in log.read_text().splitlines() if log.exists() else []:
        case = Case(*json.loads(line))
        if case.name not in cases or cases[case.name].outcome != "failed":
            cases[case.name] = case
    return tuple(cases.values())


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

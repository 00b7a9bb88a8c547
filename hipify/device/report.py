"""Reads what the device wrote, as JSON lines, while a program ran."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from hipify.base.errors import HipifyError

FORMAT_VERSION = 1
# Of a program that the device has ended.
STOPPED_STATUS = 86


@dataclass(frozen=True)
class Problem:
    """Why the device ended the program."""

    kind: Literal["unsupported", "fault", "deadlock", "assert", "race", "unwritten"]
    message: str
    kernel: str = ""
    thread: str = ""
    location: str = ""

    def __str__(self) -> str:
        place = f"{self.location}: " if self.location else ""
        culprit = f", in kernel {self.kernel}, {self.thread}" if self.kernel else ""
        return f"{place}{self.message}{culprit}"


@dataclass(frozen=True)
class Report:
    """Totals over a program and its child processes."""

    loaded: bool = False
    kernels: int = 0  # In the program itself, not in ROCm's libraries.
    launches: int = 0  # Exact after an orderly exit; otherwise at least 1 if there were any.
    instructions: int = 0
    problem: Problem | None = None
    ran_unasked: bool = False  # Late work ran because the host had been silent for long.
    stuck: Problem | None = (
        None  # A kernel waited in vain, though a thread might yet have freed it.
    )


def read_problems(path: Path) -> list[Problem]:
    """One for each process that the device ended."""
    return [Problem(**record["problem"]) for record in _records(path) if "problem" in record]


def read_report(path: Path) -> Report:
    """A missing file means that the device was never loaded."""
    totals = (record for record in _records(path) if "problem" not in record)
    latest_totals = {record["process"]: record for record in totals}
    stuck = (totals["stuck"] for totals in latest_totals.values() if totals.get("stuck"))
    return Report(
        loaded=bool(latest_totals),
        kernels=sum(totals["kernels"] for totals in latest_totals.values()),
        launches=sum(totals["launches"] for totals in latest_totals.values()),
        instructions=sum(totals["instructions"] for totals in latest_totals.values()),
        problem=next(iter(read_problems(path)), None),
        ran_unasked=any(totals.get("ran_unasked") for totals in latest_totals.values()),
        stuck=next((Problem(**problem) for problem in stuck), None),
    )


def _records(path: Path) -> list[dict[str, Any]]:
    try:
        text = path.read_text("utf-8", "replace")
    except FileNotFoundError:
        return []
    # A killed program may leave its last line unfinished.
    records = [json.loads(line) for line in text.split("\n")[:-1]]
    for record in records:
        if record["version"] > FORMAT_VERSION:
            raise HipifyError(
                f"{path}: device report version {record['version']} needs a newer hipify"
            )
    return records

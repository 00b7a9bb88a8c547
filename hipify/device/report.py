"""Reads what the device wrote, as JSON lines, while a program ran."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, NamedTuple

from hipify.base.errors import HipifyError

FORMAT_VERSION = 1
# Of a program that the device has ended.
STOPPED_STATUS = 86


@dataclass(frozen=True)
class Failure:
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


class Counts(NamedTuple):
    """Of wavefronts, except for the lanes, which are those of vector instructions.

    A segment is 64 bytes of global memory. An access is uncoalesced if it touches more than twice
    the segments that could hold its bytes.
    """

    instructions: int = 0
    lanes: int = 0
    idle_lanes: int = 0
    global_accesses: int = 0
    uncoalesced_accesses: int = 0
    segments: int = 0
    needed_segments: int = 0
    shared_accesses: int = 0
    bank_conflicts: int = 0
    scratch_accesses: int = 0


class CountedPlace(NamedTuple):
    """A `file:line`, and the support header that has done this part of the line's work, if any."""

    location: str
    support: str
    counts: Counts


class CountedKernel(NamedTuple):
    symbol: str
    is_library: bool
    launches: int
    block_sizes: list[int]
    places: list[CountedPlace]


@dataclass(frozen=True)
class Report:
    """Totals over a program and its child processes."""

    loaded: bool = False
    kernels: int = 0  # In the program itself, not in ROCm's libraries.
    launches: int = 0  # Exact after an orderly exit; otherwise at least 1 if there were any.
    instructions: int = 0
    problem: Failure | None = None
    ran_unasked: bool = False  # Late work ran because the host had been silent for long.
    # A kernel waited in vain, though a thread might yet have freed it.
    stuck: Failure | None = None
    counted: tuple[CountedKernel, ...] = ()


def read_problems(path: Path) -> list[Failure]:
    """One for each process that the device ended."""
    return [Failure(**record["problem"]) for record in _records(path) if "problem" in record]


def read_report(path: Path) -> Report:
    """A missing file means that the device was never loaded."""
    records = _records(path)
    latest_totals = {record["process"]: record for record in records if "launches" in record}
    stuck = (totals["stuck"] for totals in latest_totals.values() if totals.get("stuck"))
    return Report(
        loaded=bool(latest_totals),
        kernels=sum(totals["kernels"] for totals in latest_totals.values()),
        launches=sum(totals["launches"] for totals in latest_totals.values()),
        instructions=sum(totals["instructions"] for totals in latest_totals.values()),
        problem=next(iter(read_problems(path)), None),
        ran_unasked=any(totals.get("ran_unasked") for totals in latest_totals.values()),
        stuck=next((Failure(**problem) for problem in stuck), None),
        counted=tuple(_counted(**record["kernel"]) for record in records if "kernel" in record),
    )


def _counted(places: list[dict[str, Any]], **fields: Any) -> CountedKernel:
    counted = [
        CountedPlace(one.pop("location"), one.pop("support"), Counts(**one)) for one in places
    ]
    return CountedKernel(**fields, places=counted)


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

"""What is asked of tracing, and what came of it."""

from dataclasses import dataclass
from pathlib import Path

from hipify.verify.trace.findings import Comparison

DEFAULT_LIMIT_MB = 1024


@dataclass(frozen=True)
class Plan:
    """`reference_name` is what messages call the run in `against`."""

    save: Path | None = None
    against: Path | None = None
    reference_name: str = ""
    launches: int | None = None
    limit_mb: int = DEFAULT_LIMIT_MB
    compresses: bool = True

    def __bool__(self) -> bool:
        return bool(self.save or self.against or self.launches)


@dataclass
class Traced:
    """If `was_ended`, we ended the program, and its status and output say nothing."""

    was_ended: bool = False
    cut_short: str = ""
    comparison: Comparison | None = None
    failure: str = ""

"""What is asked of tracing, and what came of it."""

from dataclasses import dataclass
from pathlib import Path

from hipify.verify.trace.findings import Comparison, Finding

DEFAULT_LIMIT_MB = 1024


@dataclass(frozen=True)
class Plan:
    """In a cross-check, one GPU saves a trace for the moment, and the others run against that."""

    save: Path | None = None
    against: Path | None = None
    cross_check: bool = False
    launches: int | None = None
    limit_mb: int = DEFAULT_LIMIT_MB

    @property
    def reads_memory(self) -> bool:
        return bool(self.save or self.against or self.cross_check)

    @property
    def needs_types(self) -> bool:
        """Whether a difference may have to be explained, which takes full debug information."""
        return bool(self.against or self.cross_check)

    def __bool__(self) -> bool:
        return self.reads_memory or bool(self.launches)


@dataclass(frozen=True)
class OtherInputs:
    """Values of the host's that differ from the reference's, and that changed a result."""

    finding: Finding
    checksum: int


@dataclass
class Traced:
    """If `was_ended`, we ended the program, and its status says nothing.

    `launches` and `library_calls` count what was saved or compared.
    """

    was_ended: bool = False
    cut_short: str = ""
    failure: str = ""
    launches: int = 0
    library_calls: int = 0
    has_own_kernels: bool = False
    comparison: Comparison | None = None
    other_inputs: OtherInputs | None = None

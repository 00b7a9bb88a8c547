"""What is known of the cost of one program's kernels on one GPU."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from hipify.device.report import Counts
from hipify.perf.resources import Resources


class Advice(NamedTuple):
    kind: str
    file: str
    line: int
    message: str


class Line(NamedTuple):
    """`support` has the instructions that each support header has executed for the line."""

    file: str
    line: int
    counts: Counts
    support: dict[str, int]


@dataclass
class Kernel:
    """One of a library has no resources or lines, and one that never ran has no launches."""

    name: str
    file: str = ""
    line: int = 0
    resources: Resources | None = None
    # What it would need if the compiler knew that blocks have at most `likely_block` threads.
    when_bounded: Resources | None = None
    is_library: bool = False
    launches: int = 0
    block_sizes: set[int] = field(default_factory=set)
    lines: list[Line] = field(default_factory=list)
    advice: list[Advice] = field(default_factory=list)

    @property
    def counts(self) -> Counts:
        return total_of(line.counts for line in self.lines)

    @property
    def likely_block(self) -> int:
        return max(self.block_sizes, default=256)

    @property
    def rank(self) -> tuple[int, ...]:
        """Higher for a kernel that costs more."""
        needs = self.resources
        static = (needs.vector_spills, needs.scratch_bytes, needs.vector_registers) if needs else ()
        return self.counts.instructions, *static


@dataclass
class Profile:
    """`error` says why it has no kernels, and `not_run` why they have no counts."""

    name: str
    path: str
    architecture: str
    kernels: list[Kernel] = field(default_factory=list)
    error: str = ""
    not_run: str = ""


def total_of(counts: Iterable[Counts]) -> Counts:
    return Counts(*map(sum, zip(Counts(), *counts, strict=True)))

"""What a comparison of two runs found, and the sentences that say it."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Finding:
    """A difference, or with `doubt` something that cannot be decided.

    `launch` counts the launches so far. `kernel` is empty if a statement of the host's is to blame.
    """

    launch: int
    kernel: str = ""
    statement: str = ""
    location: str = ""
    parameter: str = ""
    index: int | None = None
    member: str = ""
    type: str = ""
    actual: str = ""
    expected: str = ""
    count: int = 0
    writer_location: str = ""
    writer_thread: str = ""
    cause: str = ""
    doubt: str = ""

    def __str__(self) -> str:
        if self.kernel:
            parts = [f"launch {self.launch}, kernel {self.kernel}"]
        else:
            parts = [f"`{self.statement}`" if self.statement else "the host's own code"]
            parts[0] += f", after launch {self.launch}" if self.launch else ""
        parts[0] += f" ({self.location}):" if self.location else ":"
        if self.index is not None:
            kind = self.type or "a byte of unknown type"
            element = f"{self.parameter}[{self.index}]{self.member} ({kind})"
            verb = "element differs" if self.count == 1 else "elements differ"
            parts.append(f"{element} is {self.actual}, not {self.expected}; {self.count} {verb}.")
        if self.writer_thread:
            place = f" at {self.writer_location}" if self.writer_location else ""
            parts.append(f"Written{place} by {self.writer_thread}.")
        return " ".join(
            filter(None, [*parts, self.cause, self.doubt and f"Undecided: {self.doubt}."])
        )


@dataclass
class Comparison:
    """`reference` names the other run."""

    reference: str
    launches: int = 0
    library_calls: int = 0
    difference: Finding | None = None
    undecided: list[Finding] = field(default_factory=list)

    @property
    def verdict(self) -> str:
        return "different" if self.difference else "undecided" if self.undecided else "equal"

    def __str__(self) -> str:
        if self.difference:
            return str(self.difference)
        if self.undecided:
            others = len(self.undecided) - 1
            return f"{self.undecided[0]}{f' And {others} more.' if others else ''}"
        calls = f" and {counted(self.library_calls, 'library call')}" * bool(self.library_calls)
        return f"agrees with {self.reference} in {counted(self.launches, 'launch')}{calls}"


def counted(number: int, noun: str) -> str:
    ending = "" if number == 1 else "es" if noun.endswith("ch") else "s"
    return f"{number} {noun}{ending}"

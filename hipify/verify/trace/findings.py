"""What a comparison of two runs found, and the sentences that say it."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Finding:
    """A difference, or with `doubt` something that cannot be decided.

    `launch` counts the launches so far. `kernel` is empty if a statement of the host's is to blame.
    `is_unwritten` holds if no thread of the live run's launch wrote the element.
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
    is_unwritten: bool = False
    cause: str = ""
    doubt: str = ""


@dataclass
class Comparison:
    """`reference` names the saved run, which gave the `expected` values.

    In a cross-check neither run is the right one, and `gpu` names the one with the `actual` values.
    `has_parted` holds if the runs took different paths, for which there may be a good reason.
    """

    reference: str
    gpu: str = ""
    launches: int = 0
    ignored_launches: int = 0
    library_calls: int = 0
    difference: Finding | None = None
    undecided: list[Finding] = field(default_factory=list)
    has_parted: bool = False

    @property
    def verdict(self) -> str:
        return "different" if self.difference else "undecided" if self.undecided else "equal"

    @property
    def live_name(self) -> str:
        return self.gpu or "this run"

    @property
    def saved_name(self) -> str:
        return self.reference if self.gpu else "the reference"

    def sentence(self, text: str) -> str:
        """For a text that starts with the name of a run. A GPU's name takes no capital."""
        return f"{text}." if self.gpu else f"{text[0].upper()}{text[1:]}."

    def describe(self, finding: Finding) -> str:
        sentences = [f"{_place(finding)}:"]
        if finding.index is not None:
            sentences.append(self._values(finding))
        on_gpu = f" on {self.gpu}" if self.gpu else ""
        if finding.writer_thread:
            place = f" at {finding.writer_location}" if finding.writer_location else ""
            sentences.append(f"Written{on_gpu}{place} by {finding.writer_thread}.")
        if finding.is_unwritten:
            sentences.append(f"No thread of this launch wrote it{on_gpu}.")
        if finding.cause:
            sentences.append(finding.cause)
        if finding.doubt:
            sentences.append(f"Undecided: {finding.doubt}.")
        return " ".join(sentences)

    def _values(self, finding: Finding) -> str:
        kind = finding.type or "a byte of unknown type"
        element = f"{finding.parameter}[{finding.index}]{finding.member} ({kind})"
        if self.gpu:
            values = f"{finding.expected} on {self.reference} and {finding.actual} on {self.gpu}"
        else:
            values = f"{finding.actual}, not {finding.expected} as in {self.reference}"
        verb = "element differs" if finding.count == 1 else "elements differ"
        return f"{element} is {values}; {finding.count} {verb}."

    def __str__(self) -> str:
        if self.difference:
            return self.describe(self.difference)
        if self.undecided:
            others = len(self.undecided) - 1
            return self.describe(self.undecided[0]) + (f" And {others} more." if others else "")
        work = counted(self.launches, "launch")
        if self.library_calls:
            work += f" and {counted(self.library_calls, 'library call')}"
        if self.ignored_launches:
            work += (
                f", apart from {counted(self.ignored_launches, 'launch')} that the manifest ignores"
            )
        if self.gpu:
            return f"{self.reference} and {self.gpu} agree in {work}"
        return f"agrees with {self.reference} in {work}"


def _place(finding: Finding) -> str:
    if finding.kernel:
        place = f"launch {finding.launch}, kernel {finding.kernel}"
    else:
        place = f"`{finding.statement}`" if finding.statement else "the host's own code"
        if finding.launch:
            place += f", after launch {finding.launch}"
    return f"{place} ({finding.location})" if finding.location else place


def counted(number: int, noun: str) -> str:
    ending = "" if number == 1 else "es" if noun.endswith("ch") else "s"
    return f"{number} {noun}{ending}"

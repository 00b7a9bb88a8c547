"""What hipify has to say about a line, and the stable codes that it says it under."""

from typing import Literal, NamedTuple

Severity = Literal["error", "warning", "note"]
Effort = Literal["none", "low", "medium", "high"]


class Diagnostic(NamedTuple):
    """One finding. Lines and columns count from 1; columns count bytes, as compilers do."""

    file: str
    line: int
    column: int
    severity: Severity
    code: str
    message: str
    way_out: str = ""
    # The macro that a build must define to compile the line, if any.
    option: str = ""

    def __str__(self) -> str:
        advice = f". {self.way_out.rstrip('.')}" if self.way_out else ""
        place = f"{self.file}:{self.line}:{self.column}"
        return f"{place}: {self.severity}: {self.message.rstrip('.')}{advice} [{self.code}]"


class Code(NamedTuple):
    """A kind of diagnostic. Declare it at the top of the module that raises it."""

    id: str
    name: str
    severity: Severity
    effort: Effort
    explanation: str

    def at(
        self, file: object, line: int, column: int, message: str, way_out: str = ""
    ) -> Diagnostic:
        return Diagnostic(str(file), line, column, self.severity, self.id, message, way_out)

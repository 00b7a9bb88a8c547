"""The units of a trace. Both vendors take the same steps, whatever their libraries do inside."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Protocol

from hipify.verify.trace.memory import Allocation
from hipify.verify.trace.remote import Call


class Kind(StrEnum):
    LAUNCH = "launch"  # Of a kernel of the program's own.
    LIBRARY = (
        "library"  # One statement that calls libraries, launches a graph, or copies on the device.
    )
    HOST = "host"  # One that copies from or to the host; or whatever the host wrote directly.


@dataclass
class Step:
    """`label` is a kernel's name or a statement's text, and `shape` a launch's grid and block."""

    kind: Kind
    label: str = ""
    location: str = ""
    shape: tuple[int, ...] = ()
    # Each part of an allocation that the host has read.
    downloads: list[tuple[Allocation, range]] = field(default_factory=list)
    only_searches: bool = False  # For algorithms, so any values that it leaves are right.
    is_opaque_launch: bool = False
    has_changed_memory: bool = False  # Known only of a saved step.

    @property
    def configuration(self) -> str:
        """A launch's grid and block, as in its chevrons."""
        sizes = []
        for extents in (self.shape[:3], self.shape[3:]):
            sizes.append(str(extents[0]) if extents[1:] == (1, 1) else f"dim3{extents}")
        return f"<<<{', '.join(sizes)}>>>"


@dataclass(frozen=True)
class Kernel:
    mangled: str
    demangled: str


class StopError(Exception):
    """Ends the program. The text, if any, says why it was cut short."""


class Listener(Protocol):
    """Memory is up to date whenever one of these is called, and the program waits."""

    def allocated(self, allocation: Allocation, call: Call) -> None:
        """`call` made it, or registered it as a variable."""

    def before_launch(self, kernel: Kernel, arguments: int) -> None: ...

    def took(self, step: Step) -> None: ...

    def at_exit(self) -> None: ...

    def at_cut(self) -> None:
        """The run ends early, at a limit."""

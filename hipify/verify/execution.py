"""How one run of a program ended."""

from dataclasses import dataclass

from hipify.base.processes import Ending, Finished, signal_of
from hipify.device.report import CountedKernel


@dataclass(frozen=True)
class Execution:
    """`launched` is None where nothing counts launches. The texts are the software device's."""

    finished: Finished
    has_kernels: bool = False
    launched: bool | None = None
    unsupported: str = ""
    fault: str = ""
    assertion: str = ""
    race: str = ""  # The fault, if it is one.
    stuck: str = ""  # The deadlock that would explain a time-out.
    ran_unasked: bool = False  # The device ran late work, though the host had not waited.
    counted: tuple[CountedKernel, ...] = ()

    @property
    def ended_by_itself(self) -> bool:
        was_stopped = self.unsupported or self.fault or self.assertion
        was_killed = self.finished.ending is not Ending.EXITED or signal_of(self.finished.status)
        return not was_stopped and not was_killed

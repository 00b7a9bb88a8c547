"""Attends a program that was linked with the recorder, for as long as it runs."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from hipify.verify.devices import Device
from hipify.verify.evidence import Run
from hipify.verify.execution import Execution
from hipify.verify.program import Program
from hipify.verify.trace.comparer import Comparer
from hipify.verify.trace.file import TraceReader, TraceWriter
from hipify.verify.trace.findings import Comparison
from hipify.verify.trace.image import BlockStore
from hipify.verify.trace.naming import Names
from hipify.verify.trace.plan import Plan, Traced
from hipify.verify.trace.reference import Reference
from hipify.verify.trace.remote import ProgramGoneError, Remote
from hipify.verify.trace.session import Session
from hipify.verify.trace.source_lines import Command, SourceLines
from hipify.verify.trace.steps import StopError


@dataclass(frozen=True)
class Tracer:
    """`binaries` are the executable, and then the modules that it loads.

    `device` and `gpu` say where it runs. The GPU's name may be unknown.
    """

    program: Program
    binaries: Sequence[Path]
    device: str
    gpu: str
    command: Command

    @classmethod
    def on(cls, device: Device, program: Program, binaries: Sequence[Path]) -> "Tracer":
        gpu = ",".join(device.architectures)
        return cls(program, binaries, str(device), gpu, device.toolchain.command)

    def run(self, plan: Plan, scratch: Path, execute: Callable[[dict[str, str]], Execution]) -> Run:
        """`execute` runs the program with the variables that it is given."""
        traced = Traced()
        if not plan:
            return Run(execute({}), traced)
        with ExitStack() as stack:
            remote = stack.enter_context(closing(Remote(scratch / "trace")))
            store = stack.enter_context(closing(BlockStore(scratch)))
            lines = SourceLines(self.binaries[0], self.program.files, self.command)
            session = Session(remote, stack.enter_context(closing(lines)), store, plan.launches)
            if plan.save:
                stack.enter_context(self._saving(plan.save, plan, session, traced))
            elif plan.against:
                stack.enter_context(self._comparing(plan.against, plan, session, traced))
            attending = stack.enter_context(ThreadPoolExecutor(1)).submit(_attend, session, traced)
            try:
                execution = execute(remote.variables)
            finally:
                remote.note_end()
            attending.result()
            # The recorder misses `_exit`, and the end of a program that never used the device.
            if session.listener and execution.ended_by_itself and not traced.was_ended:
                with _noting_a_stop(session, traced):
                    session.listener.at_exit()
        traced.has_own_kernels = session.has_own_kernels
        return Run(execution, traced)

    @property
    def _origin(self) -> str:
        return f"{self.device}, {self.gpu}" if self.gpu else self.device

    @contextmanager
    def _saving(self, path: Path, plan: Plan, session: Session, traced: Traced) -> Iterator[None]:
        with open(path, "wb") as file:
            limit, compresses = plan.limit_mb << 20, not plan.cross_check
            writer = TraceWriter(file, session.memory, self._origin, limit, compresses)
            session.listener = writer
            yield
            writer.close(len(session.threads))
        traced.launches, traced.library_calls = writer.launches, writer.library_calls

    @contextmanager
    def _comparing(
        self, path: Path, plan: Plan, session: Session, traced: Traced
    ) -> Iterator[None]:
        reader = TraceReader(path)
        if plan.cross_check:
            comparison = Comparison(reader.origin.removeprefix(f"{self.device}, "), self.gpu)
        else:
            comparison = Comparison(f"{path.name} ({reader.origin})")
        executable, *modules = self.binaries
        session.listener = comparer = Comparer(
            session,
            Reference(reader, session.memory.store),
            Names(executable, modules, session.remote, session.memory),
            self.program.manifest.compare,
            comparison,
            is_other_gpu=reader.origin != self._origin,
        )
        yield
        traced.launches, traced.library_calls = comparison.launches, comparison.library_calls
        traced.comparison, traced.other_inputs = comparison, comparer.other_inputs


def _attend(session: Session, traced: Traced) -> None:
    try:
        with _noting_a_stop(session, traced):
            session.follow()
    except ProgramGoneError as error:
        if str(error):
            traced.was_ended, traced.failure = True, f"after launch {session.launches}, {error}"
    finally:
        session.remote.end_program()


@contextmanager
def _noting_a_stop(session: Session, traced: Traced) -> Iterator[None]:
    try:
        yield
    except StopError as stop:
        traced.was_ended, traced.cut_short = True, str(stop)
        if traced.cut_short and session.listener:
            session.listener.at_cut()

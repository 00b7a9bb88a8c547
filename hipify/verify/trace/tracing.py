"""Attends a program that was linked with the recorder, for as long as it runs."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from hipify.base.files import replacing
from hipify.verify.program import Program
from hipify.verify.trace.comparer import Comparer
from hipify.verify.trace.file import TraceReader, TraceWriter
from hipify.verify.trace.findings import Comparison
from hipify.verify.trace.naming import Names
from hipify.verify.trace.plan import Plan, Traced
from hipify.verify.trace.reference import Reference
from hipify.verify.trace.remote import ProgramGoneError, Remote
from hipify.verify.trace.session import Session
from hipify.verify.trace.source_lines import Command, SourceLines
from hipify.verify.trace.steps import StopError


@contextmanager
def tracing(
    plan: Plan,
    program: Program,
    binaries: Sequence[Path],
    scratch: Path,
    origin: str,
    command: Command,
) -> Iterator[tuple[dict[str, str], Traced]]:
    """Gives the variables to run the program with. The result is complete after the block.

    `binaries` are the executable, and then the modules that it loads.
    """
    executable, *modules = binaries
    traced = Traced()
    if not plan:
        yield {}, traced
        return
    sources = {*program.sources, *program.spare_sources, *program.headers}
    with ExitStack() as stack:
        remote = stack.enter_context(closing(Remote(scratch / "trace")))
        lines = stack.enter_context(closing(SourceLines(executable, sources, command)))
        session = Session(remote, lines, plan.launches)
        if plan.save:
            file = stack.enter_context(replacing(plan.save))
            writer = TraceWriter(file, session.memory, origin, plan.limit_mb << 20, plan.compresses)
            session.listener = writer
            stack.callback(lambda: writer.close(writer.saw_exit, len(session.threads)))
        elif plan.against:
            traced.comparison = Comparison(plan.reference_name or plan.against.name)
            reference = Reference(TraceReader(plan.against))
            names = Names(executable, modules, remote, session.memory)
            session.listener = Comparer(
                session, reference, names, program.manifest.compare, traced.comparison
            )
        attending = stack.enter_context(ThreadPoolExecutor(1)).submit(_attend, session, traced)
        try:
            yield remote.variables, traced
        finally:
            remote.note_end()
        attending.result()


def _attend(session: Session, traced: Traced) -> None:
    try:
        session.follow()
    except StopError as stop:
        traced.was_ended, traced.cut_short = True, str(stop)
        if traced.cut_short and isinstance(session.listener, Comparer):
            session.listener.at_cut()
    except ProgramGoneError as error:
        if str(error):
            traced.was_ended, traced.failure = True, f"after launch {session.launches}, {error}"
    finally:
        session.remote.end_program()

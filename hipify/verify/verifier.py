"""Takes programs through conversion, build and run, several at a time."""

import os
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path

from hipify.base.errors import HipifyError
from hipify.base.files import cache_directory
from hipify.settings import for_release
from hipify.verify.build import Build, Compiler, forget_unused
from hipify.verify.conversion import ConvertedProgram
from hipify.verify.devices import Device, SoftwareDevice, choose_device
from hipify.verify.gpus import gpu_architectures
from hipify.verify.manifest import Mark
from hipify.verify.processes import Processes
from hipify.verify.program import Program
from hipify.verify.results import Outcome, Result, Stage, StageError
from hipify.verify.running import Run
from hipify.verify.toolchain import Toolchain
from hipify.verify.trace.plan import Plan

DEFAULT_ARCHITECTURE = "gfx90a"
DEFAULT_TIMEOUT = 120.0


@dataclass(frozen=True)
class Options:
    """`timeout` serves programs whose manifest has none. `keep` is where to leave each run."""

    run: bool = True
    device: str = "auto"
    runner: tuple[str, ...] = ()
    architectures: tuple[str, ...] = ()
    standard: str | None = None
    timeout: float = DEFAULT_TIMEOUT
    jobs: int | None = None
    cache: bool = True
    keep: Path | None = None
    races: bool = False
    plan: Plan = field(default_factory=Plan)
    cross_check: bool = False


@dataclass(frozen=True)
class _Job:
    """`program.settings.arch` says what to build for. Without a device, the job ends there."""

    program: Program
    device: Device | None
    plan: Plan = field(default_factory=Plan)


def verify(
    programs: Sequence[Program],
    toolchain: Toolchain,
    options: Options,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> list[Result]:
    """One result for each program and architecture, in the order given."""
    device = device_for(toolchain, options) if options.run else None
    local = () if device or options.architectures else gpu_architectures(toolchain)
    programs = [
        replace(each, settings=for_release(each.settings, toolchain.release)) for each in programs
    ]
    tasks = [list(_jobs(program, device, local, options)) for program in programs]
    if not options.cross_check:
        tasks = [[job] for jobs in tasks for job in jobs]
    processes = Processes(options.jobs or len(os.sched_getaffinity(0)))
    with _storage(options.cache) as storage, ThreadPoolExecutor(processes.jobs) as pool:
        verifier = _Verifier(toolchain, options, processes, storage)
        try:
            futures = [pool.submit(verifier.results_of, jobs) for jobs in tasks]
            progress(0, len(tasks))
            for done, future in enumerate(as_completed(futures), 1):
                future.result()
                progress(done, len(tasks))
        finally:
            processes.cancel()
            pool.shutdown(cancel_futures=True)
    return [result for future in futures for result in future.result()]


def device_for(toolchain: Toolchain, options: Options) -> Device:
    if options.runner and options.plan:
        raise HipifyError("a traced program must run on this machine, so not with --runner")
    if not options.races and not options.cross_check:
        return choose_device(toolchain, options.device, options.runner, options.architectures)
    if options.runner or options.device == "gpu":
        raise HipifyError(
            f"{'--races' if options.races else '--cross-check'} needs the software device"
        )
    return replace(SoftwareDevice.build(toolchain), seeks_races=options.races)


def _jobs(
    program: Program, device: Device | None, local_gpus: tuple[str, ...], options: Options
) -> Iterator[_Job]:
    """The runs on the device, and a build for each architecture that they do not cover."""

    def built_for(*architectures: str) -> Program:
        return replace(program, settings=program.settings._replace(arch=architectures))

    wanted = options.architectures or program.settings.arch
    places = device.places_for(wanted) if device else []
    if options.cross_check and len(places) < 2:
        raise HipifyError("--cross-check compares two GPUs: give --arch twice, or not at all")
    for place in places:
        plan = options.plan if place is places[0] else replace(options.plan, save=None)
        yield _Job(built_for(*place.architectures), place, plan)
    if device is None:
        wanted = wanted or local_gpus or (DEFAULT_ARCHITECTURE,)
    for architecture in dict.fromkeys(wanted):
        if not any(architecture in place.architectures for place in places):
            yield _Job(built_for(architecture), None)


@contextmanager
def _storage(use_cache: bool) -> Iterator[Path]:
    """Prefers the cache directory even for scratch: on a cluster, the nodes can see it."""
    cache = Path(cache_directory(), "verify")
    try:
        cache.mkdir(parents=True, exist_ok=True)
        is_writable = os.access(cache, os.W_OK)
    except OSError:
        is_writable = False
    if use_cache and is_writable:
        for part in cache.iterdir():
            forget_unused(part)
        yield cache
    else:
        with tempfile.TemporaryDirectory(dir=cache.parent if is_writable else None) as scratch:
            yield Path(scratch)


class _Verifier:
    def __init__(
        self, toolchain: Toolchain, options: Options, processes: Processes, storage: Path
    ) -> None:
        self._toolchain = toolchain
        self._options = options
        self._processes = processes
        self._storage = storage
        self._compiler = Compiler(toolchain, processes, storage / "built")
        (storage / "runs").mkdir(exist_ok=True)

    def results_of(self, jobs: Sequence[_Job]) -> list[Result]:
        """Of several jobs, the first is the reference for the others."""
        if len(jobs) == 1:
            return [self._result_of(jobs[0])]
        with tempfile.TemporaryDirectory(dir=self._storage / "runs") as scratch:
            trace, (first, *others) = Path(scratch, "trace"), jobs
            results = [
                self._result_of(
                    replace(first, plan=replace(first.plan, save=trace, compresses=False))
                )
            ]
            plan = replace(
                first.plan,
                against=trace if trace.exists() else None,
                reference_name=results[0].architectures[0],
            )
            return results + [self._result_of(replace(job, plan=plan)) for job in others]

    def _result_of(self, job: _Job) -> Result:
        program, manifest = job.program, job.program.manifest
        architectures = tuple(program.settings.arch)
        result = Result(program.name, program.main, architectures, Stage.NONE, Outcome.SKIPPED)
        if reason := self._reason(manifest.skip, program):
            return replace(result, detail=reason)
        start = time.monotonic()
        conversion = ConvertedProgram(program, self._storage / "converted")
        device = job.device if manifest.stage is Stage.RUN else None
        try:
            build = Build(
                program,
                conversion,
                self._compiler,
                self._options.standard,
                device,
                job.plan if device else Plan(),
            )
            built = build.run()
        except StageError as error:
            result = replace(
                result, stage=error.stage, outcome=error.outcome, detail=error.detail, log=error.log
            )
        else:
            result = replace(result, stage=Stage.LINK, outcome=Outcome.PASSED)
            if device is not None:
                keep = self._options.keep
                place = keep.absolute() if keep else self._storage / "runs"
                timeout = manifest.timeout or self._options.timeout
                run = Run(
                    program, built, device, job.plan, timeout, self._processes, place, bool(keep)
                )
                result = run.add_to(result, self._reason(manifest.flaky, program))
        # A program that is expected to fail when run may well build.
        is_decided = result.outcome is not Outcome.PASSED or result.stage is manifest.stage
        return replace(
            result,
            diagnostics=conversion.diagnostics,
            seconds=time.monotonic() - start,
            expected_failure=self._reason(manifest.expected_failure, program) if is_decided else "",
        )

    def _reason(self, marks: Sequence[Mark], program: Program) -> str:
        version = self._toolchain.version
        return next((m.reason for m in marks if m.applies(program.settings.arch, version)), "")

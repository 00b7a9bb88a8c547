"""Takes programs through conversion, build and run, several at a time."""

import os
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from hipify.base.errors import HipifyError
from hipify.base.eviction import forget_unused
from hipify.base.files import cache_directory
from hipify.base.processes import Processes
from hipify.device import Check
from hipify.settings import for_release
from hipify.toolchain import Toolchain
from hipify.toolchain.gpus import DEFAULT_ARCHITECTURE, gpu_architectures
from hipify.verify.build import Build, Compiler
from hipify.verify.conversion import ConvertedProgram
from hipify.verify.devices import Device, SoftwareDevice, choose_device
from hipify.verify.evidence import Evidence
from hipify.verify.manifest import Mark
from hipify.verify.program import Program
from hipify.verify.results import Result, Stage, StageError
from hipify.verify.running import Runner
from hipify.verify.trace.plan import Plan
from hipify.verify.trials import carry_out, keep_trace_if_passed
from hipify.verify.verdict import decide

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
    unwritten: bool = False
    plan: Plan = field(default_factory=Plan)


@dataclass(frozen=True)
class _Job:
    """`program.settings.arch` says what to build for. Without a device, the job ends there."""

    program: Program
    device: Device | None


@dataclass(frozen=True)
class _Task:
    """Jobs that must run one after the other, as those of a cross-check must."""

    jobs: Sequence[_Job]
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
        replace(program, settings=for_release(program.settings, toolchain.release))
        for program in programs
    ]
    tasks = [task for program in programs for task in _tasks(program, device, local, options)]
    processes = Processes(options.jobs or len(os.sched_getaffinity(0)))
    with storage_for(options.cache) as storage, ThreadPoolExecutor(processes.jobs) as pool:
        verifier = _Verifier(toolchain, options, processes, storage)
        try:
            futures = [pool.submit(verifier.results_of, task) for task in tasks]
            progress(0, len(tasks))
            for done, future in enumerate(as_completed(futures), 1):
                future.result()
                progress(done, len(tasks))
        finally:
            processes.cancel()
            pool.shutdown(cancel_futures=True)
    return [result for future in futures for result in future.result()]


def device_for(toolchain: Toolchain, options: Options) -> Device:
    if options.runner and options.plan and not options.plan.cross_check:
        raise HipifyError(
            "a traced program must run beside hipify: in place of --runner, start hipify itself"
            " with the launcher"
        )
    asked = {Check.RACES: options.races, Check.UNWRITTEN: options.unwritten}
    checks = tuple(check for check, is_asked in asked.items() if is_asked)
    if not checks and not options.plan.cross_check:
        return choose_device(toolchain, options.device, options.runner, options.architectures)
    if options.runner or options.device == "gpu":
        raise HipifyError(f"--{checks[0] if checks else 'cross-check'} needs the software device")
    return replace(SoftwareDevice.build(toolchain), checks=checks)


def _tasks(
    program: Program, device: Device | None, local_gpus: tuple[str, ...], options: Options
) -> Iterator[_Task]:
    """The runs on the device, and a build for each architecture that they do not cover."""

    def built_for(*architectures: str) -> Program:
        return replace(program, settings=program.settings._replace(arch=architectures))

    wanted = options.architectures or program.settings.arch
    places = device.places_for(wanted) if device else []
    jobs = [_Job(built_for(*place.architectures), place) for place in places]
    if options.plan.cross_check:
        require_two_gpus(places)
        yield _Task(jobs, options.plan)
    else:
        for job in jobs:
            yield _Task([job], options.plan if job is jobs[0] else replace(options.plan, save=None))
    if device is None:
        wanted = wanted or local_gpus or (DEFAULT_ARCHITECTURE,)
    for architecture in dict.fromkeys(wanted):
        if not any(architecture in place.architectures for place in places):
            yield _Task([_Job(built_for(architecture), None)])


def require_two_gpus(places: Sequence[Device]) -> None:
    if len(places) < 2:
        raise HipifyError("--cross-check compares two GPUs: give --arch twice, or not at all")


@contextmanager
def storage_for(use_cache: bool) -> Iterator[Path]:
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

    def results_of(self, task: _Task) -> list[Result]:
        trials = [partial(self._evidence, job) for job in task.jobs]
        with tempfile.TemporaryDirectory(dir=self._storage / "runs") as scratch:
            trace = Path(scratch, "trace")
            results = list(map(decide, carry_out(trials, task.plan, trace)))
            keep_trace_if_passed(task.plan, trace, results[0])
        return results

    def _evidence(self, job: _Job, plan: Plan) -> Evidence:
        program, manifest = job.program, job.program.manifest
        evidence = Evidence(
            program.name,
            program,
            tuple(program.settings.arch),
            skip=self._reason(manifest.skip, program),
            flaky=self._reason(manifest.flaky, program),
            expected_failure=self._reason(manifest.expected_failure, program),
        )
        if evidence.skip:
            return evidence
        start = time.monotonic()
        conversion = ConvertedProgram(program, self._storage / "converted")
        device = job.device if manifest.stage is Stage.RUN else None
        standard, plan = self._options.standard, plan if device else Plan()
        try:
            built = Build(program, conversion, self._compiler, standard, device, plan).run()
        except StageError as error:
            evidence = replace(evidence, build_error=error)
        else:
            if device is not None:
                keep = self._options.keep
                place = keep.absolute() if keep else self._storage / "runs"
                timeout = manifest.timeout or self._options.timeout
                runner = Runner(program, built, device, timeout, self._processes, place, bool(keep))
                evidence = runner.add_runs(evidence, plan)
        seconds = time.monotonic() - start
        return replace(evidence, diagnostics=conversion.diagnostics, seconds=seconds)

    def _reason(self, marks: Sequence[Mark], program: Program) -> str:
        version = self._toolchain.version
        return next((m.reason for m in marks if m.applies(program.settings.arch, version)), "")

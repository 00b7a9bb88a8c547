"""Compiles a program's kernels, runs it on the software device, and joins what the two say."""

import os
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path

from hipify.base.processes import Processes
from hipify.device import Check, Mode
from hipify.device.report import CountedKernel, CountedPlace
from hipify.perf.advice import advice_for
from hipify.perf.profile import Kernel, Line, Profile, total_of
from hipify.perf.resources import CompiledKernel, kernels_in
from hipify.settings import for_release
from hipify.support import SUPPORT_FOLDER
from hipify.toolchain import Toolchain
from hipify.verify.build import Build, Compiler
from hipify.verify.conversion import ConvertedProgram
from hipify.verify.devices import SoftwareDevice, usual_pair
from hipify.verify.evidence import Evidence
from hipify.verify.program import Program
from hipify.verify.results import Stage, StageError
from hipify.verify.running import Runner
from hipify.verify.scan import Scan
from hipify.verify.trace.plan import Plan
from hipify.verify.verdict import failure_of_run
from hipify.verify.verifier import Options, storage_for

_LARGEST_BLOCK = 1024
_NOT_OWN = re.compile(rf"/({SUPPORT_FOLDER}|include/hip|include/c\+\+|lib/clang)/")


def measure(programs: Sequence[Program], toolchain: Toolchain, options: Options) -> list[Profile]:
    """One for each program and GPU, in the order given."""
    jobs = []
    for program in programs:
        settings = for_release(program.settings, toolchain.release)
        for gpu in options.architectures or settings.arch or usual_pair(toolchain):
            jobs.append(replace(program, settings=settings._replace(arch=(gpu,))))
    device = SoftwareDevice.build(toolchain) if options.run else None
    processes = Processes(options.jobs or len(os.sched_getaffinity(0)))
    with storage_for(options.cache) as storage, ThreadPoolExecutor(processes.jobs) as pool:
        compiler = Compiler(toolchain, processes, storage / "built")
        profiler = _Profiler(compiler, device, options, processes, storage)
        try:
            return list(pool.map(profiler.profile_of, jobs))
        finally:
            processes.cancel()
            pool.shutdown(cancel_futures=True)


@dataclass(frozen=True)
class _Profiler:
    compiler: Compiler
    device: SoftwareDevice | None
    options: Options
    processes: Processes
    storage: Path

    def profile_of(self, program: Program) -> Profile:
        [gpu] = program.settings.arch
        profile = Profile(program.name, str(program.main), gpu)
        device = replace(self.device, architecture=gpu) if self.device else None
        conversion = ConvertedProgram(program, self.storage / "converted")
        build = Build(program, conversion, self.compiler, self.options.standard, device, Plan())
        counted: Sequence[CountedKernel] = ()
        if not (why_not := _why_it_cannot_run(program, device)) and device:
            counted, why_not = self._run(program, build, device)
        profile.not_run = why_not
        try:
            kernels = _joined(_compiled(build), counted)
            _try_bounds(kernels, build)
        except StageError as error:
            profile.error = str(error.diagnostics[0]) if error.diagnostics else error.detail
            return profile
        names = self.compiler.toolchain.run(["c++filt"], input="\n".join(kernels)).stdout
        for kernel, name in zip(kernels.values(), names.splitlines(), strict=False):
            kernel.name = name
            kernel.advice = list(advice_for(kernel))
        profile.kernels = sorted(kernels.values(), key=lambda kernel: kernel.rank, reverse=True)
        return profile

    def _run(
        self, program: Program, build: Build, device: SoftwareDevice
    ) -> tuple[Sequence[CountedKernel], str]:
        """The counts of a run that has failed would mislead."""
        try:
            built = build.run()
        except StageError as error:
            return (), f"it does not build: {error.detail}"
        timeout = program.manifest.timeout or self.options.timeout
        place = self.storage / "runs"
        runner = Runner(program, built, device, timeout, self.processes, place, keeps=False)
        run = runner.execute(Plan(), Mode(Check.PROFILE))
        evidence = Evidence(program.name, program, device.architectures)
        if failure := failure_of_run(evidence, run, timeout):
            return (), f"its run {failure.outcome}: {failure.detail}"
        return run.execution.counted, ""


def _why_it_cannot_run(program: Program, device: SoftwareDevice | None) -> str:
    if device is None or program.manifest.stage is not Stage.RUN:
        return "it was only to be built"
    if device.places_for(device.architectures) != [device]:
        return f"the software device cannot be {device.architecture}"
    has_main = Scan(program.main).has_main(program.settings.defines)
    return "" if has_main else "it has no main()"


def _is_own(path: str) -> bool:
    return bool(path) and not _NOT_OWN.search(path)


def _compiled(build: Build, flags: Sequence[str] = ()) -> dict[str, CompiledKernel]:
    texts = (path.read_text("latin-1") for path in build.assembly(flags))
    return {kernel.symbol: kernel for text in texts for kernel in kernels_in(text, _is_own)}


def _joined(
    compiled: dict[str, CompiledKernel], counted: Iterable[CountedKernel]
) -> dict[str, Kernel]:
    """By symbol. Several files, modules or processes may have run a kernel of one name."""
    kernels = {
        symbol: Kernel(symbol, kernel.file, kernel.line, kernel.resources)
        for symbol, kernel in compiled.items()
    }
    places: dict[str, list[CountedPlace]] = defaultdict(list)
    for run in counted:
        kernel = kernels.setdefault(run.symbol, Kernel(run.symbol, is_library=run.is_library))
        kernel.launches += run.launches
        kernel.block_sizes.update(run.block_sizes)
        places[run.symbol] += run.places
    for symbol, its_places in places.items():
        kernels[symbol].lines = _by_line(its_places, kernels[symbol])
    return kernels


def _by_line(places: Iterable[CountedPlace], kernel: Kernel) -> list[Line]:
    """Code that the compiler has merged has no line of the program's, and gets the kernel's."""
    groups: dict[tuple[str, int], list[CountedPlace]] = defaultdict(list)
    for place in places:
        file, _, number = place.location.rpartition(":")
        groups[(file, int(number)) if _is_own(file) else (kernel.file, kernel.line)].append(place)
    lines = []
    for (file, line), group in sorted(groups.items()):
        support: Counter[str] = Counter()
        for place in group:
            if place.support:
                support[place.support] += place.counts.instructions
        lines.append(Line(file, line, total_of(place.counts for place in group), dict(support)))
    return lines


def _try_bounds(kernels: dict[str, Kernel], build: Build) -> None:
    """Compiles again, so that advice on launch bounds can say what they would gain."""
    unbounded = {
        symbol: kernel
        for symbol, kernel in kernels.items()
        if kernel.resources and kernel.resources.vector_spills
        if kernel.resources.largest_block == _LARGEST_BLOCK > kernel.likely_block
    }
    for size in {kernel.likely_block for kernel in unbounded.values()}:
        bounded = _compiled(build, [f"--gpu-max-threads-per-block={size}"])
        for symbol, kernel in unbounded.items():
            if kernel.likely_block == size:
                kernel.when_bounded = bounded[symbol].resources

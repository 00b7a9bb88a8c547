"""Convert, compile, link and run CUDA programs on ROCm."""

import argparse
import math
import os
import re
import shlex
import signal
import sys
from collections.abc import Sequence
from itertools import combinations
from pathlib import Path

from tqdm import tqdm

from hipify.base.errors import HipifyError
from hipify.base.files import write_atomically
from hipify.cli.installing import provide_pytorch
from hipify.cli.options import (
    add_build_options,
    add_conversion_options,
    add_dual_option,
    conversion_words,
    settings_from,
)
from hipify.cli.outputs import JUNIT, RESULTS, SARIF, TRACE, require_replaceable
from hipify.configure.project import Project
from hipify.configure.systems import system_in
from hipify.settings import Settings
from hipify.toolchain import Toolchain, find_toolchain, require_toolchain
from hipify.toolchain.releases import Release
from hipify.verify import formats
from hipify.verify.discovery import find_programs
from hipify.verify.manifest import STANDARD
from hipify.verify.program import Program
from hipify.verify.project import Verification, verify_project
from hipify.verify.record import record, require_nvidia
from hipify.verify.results import Result, StageError
from hipify.verify.trace.file import TraceReader
from hipify.verify.trace.plan import DEFAULT_LIMIT_MB, Plan
from hipify.verify.verifier import DEFAULT_TIMEOUT, Options, verify


def add_program_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths",
        nargs="+",
        type=Path,
        metavar="PATH",
        help="a source file, a program's folder, or a folder of programs",
    )
    parser.add_argument(
        "--stage", choices=("build", "run"), default="run", help="how far to go (default: run)"
    )
    parser.add_argument(
        "--arch",
        action="append",
        metavar="GFX",
        help="build for this GPU, and run as it on the software device; may be repeated"
        " (default: gfx942 and gfx1100)",
    )
    parser.add_argument("--std", type=_standard, metavar="STD", help="default: gnu++17")
    parser.add_argument(
        "--timeout",
        type=_seconds,
        default=DEFAULT_TIMEOUT,
        metavar="SECONDS",
        help="for programs whose manifest gives none (default: %(default)g)",
    )


def configure(parser: argparse.ArgumentParser) -> None:
    add_program_options(parser)
    parser.add_argument(
        "--shard", type=_shard, default=(1, 1), metavar="I/N", help="take share I of N, from 1"
    )
    project = parser.add_argument_group("whole projects")
    project.add_argument(
        "--project",
        action="store_true",
        help="check the converted build against the original, and run the project's own tests",
    )
    add_build_options(project)
    project.add_argument(
        "--test",
        action="append",
        type=_runner,
        default=[],
        metavar="COMMAND",
        help="run this in the build's folder, in place of the project's tests",
    )
    add_dual_option(project)
    running = parser.add_argument_group("running")
    place = running.add_mutually_exclusive_group()
    place.add_argument(
        "--device",
        choices=("auto", "gpu", "software"),
        default="auto",
        help="default: an AMD GPU if there is one, else the software device",
    )
    place.add_argument(
        "--runner",
        type=_runner,
        default=(),
        metavar="COMMAND",
        help="start each program through a launcher, such as 'srun --gpus=1'",
    )
    place.add_argument(
        "--record",
        action="store_true",
        help="run the originals with nvcc on an NVIDIA GPU, and save their output as expected",
    )
    running.add_argument(
        "--races", action="store_true", help="also fail on a race, even if the result is right"
    )
    running.add_argument(
        "--unwritten",
        action="store_true",
        help="also fail on a read of device or shared memory that nothing wrote",
    )
    running.add_argument(
        "--keep", type=Path, metavar="DIR", help="leave each run's binary and files in DIR"
    )
    comparing = parser.add_argument_group("comparing two runs")
    trace = comparing.add_mutually_exclusive_group()
    trace.add_argument(
        "--save-trace",
        type=Path,
        metavar="FILE",
        help="save what each launch changes in device memory",
    )
    trace.add_argument(
        "--against", type=Path, metavar="FILE", help="stop at the first difference from that trace"
    )
    trace.add_argument(
        "--cross-check", action="store_true", help="compare a run on 64 lanes with one on 32"
    )
    comparing.add_argument(
        "--launches",
        type=_count,
        metavar="N",
        help="end each run, as a pass so far, after N launches",
    )
    comparing.add_argument(
        "--trace-limit",
        type=_count,
        default=DEFAULT_LIMIT_MB,
        metavar="MB",
        help="end a run once its trace is this large (default: %(default)s)",
    )
    output = parser.add_argument_group("output")
    output.add_argument(
        "--format", choices=("text", "json", "junit", "sarif"), default="text", help="default: text"
    )
    output.add_argument("--json", type=Path, metavar="FILE", help="also write JSON to FILE")
    output.add_argument("--junit", type=Path, metavar="FILE", help="also write JUnit XML to FILE")
    output.add_argument("--sarif", type=Path, metavar="FILE", help="also write SARIF to FILE")
    output.add_argument(
        "-v", "--verbose", action="store_true", help="also show the output of programs that pass"
    )
    add_conversion_options(parser)


def clean_up_on_signals() -> None:
    """Programs run in sessions of their own, and only our clean-up would end them."""
    for ending in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(ending, signal.default_int_handler)


def run(arguments: argparse.Namespace) -> int:
    clean_up_on_signals()
    _check_files(arguments)
    if arguments.project:
        return _verify_project(arguments)
    if arguments.build_arg or arguments.build_system or arguments.test or arguments.dual:
        raise HipifyError("--build-arg, --build-system, --test and --dual go with --project")
    share, shares = arguments.shard
    programs = find_programs(arguments.paths, lambda folder: settings_from(arguments, [folder]))
    programs = programs[share - 1 :: shares]
    plan = _plan(arguments)
    if (plan.save or plan.against) and len(programs) != 1:
        raise HipifyError(f"a trace is of one program, and the paths hold {len(programs)}")
    if arguments.record:
        return _record(programs, arguments, plan)
    toolchain = toolchain_for(arguments.rocm)
    options = _options(arguments, settings_from(arguments, arguments.paths), plan)
    with tqdm(desc="Verifying", unit="program", disable=None, leave=False) as bar:

        def advance(done: int, total: int) -> None:
            bar.total, bar.n = total, done
            bar.refresh()

        results = verify(programs, toolchain, options, advance)
    status = _show(results, toolchain, arguments)
    folders = (*arguments.paths, *(program.folder for program in programs))
    if arguments.format == "text" and any(map(system_in, dict.fromkeys(folders))):
        print("The project's build files were not used. `hipify verify --project` uses them.")
    return status


def _verify_project(arguments: argparse.Namespace) -> int:
    folder, *others = arguments.paths
    if others or not folder.is_dir():
        raise HipifyError("--project takes one folder, the one that holds the build file")
    if arguments.record or arguments.std or arguments.shard != (1, 1):
        raise HipifyError("--record, --std and --shard do not go with --project")
    settings, toolchain = settings_from(arguments, [folder]), toolchain_for(arguments.rocm)
    options = _options(arguments, settings, _plan(arguments))
    project = Project.at(
        folder.resolve(), arguments.build_system, arguments.build_arg, arguments.keep
    )
    if project.needs_pytorch:
        provide_pytorch(toolchain)
    verification = verify_project(project, settings, toolchain, options, arguments.test)
    status = _show(verification.results, toolchain, arguments)
    command = shlex.join(_convert_command(project, verification, arguments))
    stream = sys.stdout if arguments.format == "text" else sys.stderr
    print(f"To get the same conversion: {command}", file=stream)
    return status


def _convert_command(
    project: Project, verification: Verification, arguments: argparse.Namespace
) -> list[str]:
    found, settings = verification.found, verification.settings
    paths = [found.root] if found.is_whole else [part.path for part in project.parts_with_code]
    words = ["hipify", "convert", *map(os.path.relpath, paths)]
    words += ["-o", f"{project.folder.name}-hip"]
    if settings.dual:
        words.append("--dual")
    if verification.is_configured:
        words.append("--configure")
        if paths[0] != str(project.folder):
            words.append(f"--build-from={os.path.relpath(project.folder)}")
        if arguments.build_system:
            words.append(f"--build-system={arguments.build_system}")
        words += (f"--build-arg={argument}" for argument in arguments.build_arg)
    if settings.rocm:
        words.append(f"--rocm={settings.rocm}")
    return [*words, f"--arch={','.join(settings.arch)}", *conversion_words(arguments)]


def _options(arguments: argparse.Namespace, settings: Settings, plan: Plan) -> Options:
    return Options(
        run=arguments.stage == "run",
        device=arguments.device,
        runner=arguments.runner,
        architectures=tuple(settings.arch),
        standard=arguments.std,
        timeout=arguments.timeout,
        jobs=settings.jobs,
        cache=settings.cache,
        keep=arguments.keep,
        races=arguments.races,
        unwritten=arguments.unwritten,
        plan=plan,
    )


def _show(results: list[Result], toolchain: Toolchain, arguments: argparse.Namespace) -> int:
    def document(kind: str) -> str:
        if kind == "text":
            return formats.as_text(results, str(toolchain), arguments.verbose)
        if kind == "sarif":
            from hipify.report.formats import as_sarif  # It imports every module that has a code.

            return as_sarif(formats.as_diagnostics(results)) + "\n"
        return (formats.as_json if kind == "json" else formats.as_junit)(results, str(toolchain))

    print(document(arguments.format), end="")
    for kind in ("json", "junit", "sarif"):
        if path := getattr(arguments, kind):
            write_atomically(path.resolve(), document(kind).encode())
    return 0 if all(result.acceptable for result in results) else 1


def _check_files(arguments: argparse.Namespace) -> None:
    kinds = {
        "--json": RESULTS,
        "--junit": JUNIT,
        "--sarif": SARIF,
        "--save-trace": TRACE,
        "--against": None,
    }
    paths = {option: getattr(arguments, option[2:].replace("-", "_")) for option in kinds}
    given = {option: path for option, path in paths.items() if path}
    for first, second in combinations(given, 2):
        if given[first].resolve() == given[second].resolve():
            raise HipifyError(f"{first} and {second} both name {given[first]}")
    for option, path in given.items():
        if kind := kinds[option]:
            require_replaceable(path, kind)


def _plan(arguments: argparse.Namespace) -> Plan:
    save, against = (path and path.resolve() for path in (arguments.save_trace, arguments.against))
    plan = Plan(save, against, arguments.cross_check, arguments.launches, arguments.trace_limit)
    is_checked = arguments.races or arguments.unwritten
    if (plan or is_checked) and arguments.stage == "build":
        raise HipifyError("--stage build runs nothing, so there is nothing to trace or to watch")
    if arguments.record and (against or arguments.cross_check or is_checked):
        raise HipifyError(
            "--record runs the original; --against, --cross-check, --races and --unwritten run"
            " the port"
        )
    if against:
        TraceReader(against).check()
    return plan


def toolchain_for(oldest: str | None) -> Toolchain:
    """`--rocm` names the oldest release to build on, so that release is used if it is here."""
    release = Release.starting(oldest or "")
    return require_toolchain(release if release and find_toolchain(release) else None)


def _record(programs: Sequence[Program], arguments: argparse.Namespace, plan: Plan) -> int:
    require_nvidia()
    status = 0
    for program in programs:
        try:
            cut_short = record(program, arguments.std, arguments.timeout, plan)
        except StageError as error:
            print(f"{program.name}: {error.detail}\n{error.log}".rstrip(), file=sys.stderr)
            status = 1
        else:
            print(f"{program.name}: {cut_short or f'wrote {program.expected_output}'}")
            if plan.save:
                print(f"{program.name}: wrote {plan.save}")
    return status


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) == 0:
        raise argparse.ArgumentTypeError(f"expected a whole number above zero, not '{text}'")
    return int(text)


def _standard(text: str) -> str:
    if not STANDARD.fullmatch(text):
        raise argparse.ArgumentTypeError(f"expected a standard such as c++20, not '{text}'")
    return text


def _shard(text: str) -> tuple[int, int]:
    numbers = re.fullmatch(r"(\d+)/(\d+)", text)
    if not numbers or not 1 <= int(numbers[1]) <= int(numbers[2]):
        raise argparse.ArgumentTypeError(f"expected I/N with I from 1 to N, not '{text}'")
    return int(numbers[1]), int(numbers[2])


def _runner(text: str) -> tuple[str, ...]:
    try:
        words = shlex.split(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(f"cannot split '{text}' into words: {error}") from None
    if not words:
        raise argparse.ArgumentTypeError("expected a command")
    return tuple(words)


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not seconds > 0:
        raise argparse.ArgumentTypeError(f"expected a number of seconds above zero, not '{text}'")
    return seconds

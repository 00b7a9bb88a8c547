"""Verifies a whole project: with its converted build files, and by its own tests."""

import os
import shlex
import shutil
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from hipify.base.errors import HipifyError
from hipify.base.files import cache_directory
from hipify.project.tree import Tree
from hipify.settings import Settings, for_release
from hipify.support import COMPAT_FOLDER
from hipify.syntax.languages import is_source
from hipify.verify.devices import Device
from hipify.verify.gpus import gpu_architectures
from hipify.verify.manifest import Manifest, shared_manifest
from hipify.verify.processes import Processes
from hipify.verify.program import Program
from hipify.verify.project.building import Builder, convert_project
from hipify.verify.project.systems import Command, Recipe, Test, system_in
from hipify.verify.project.testing import Tester
from hipify.verify.results import Outcome, Result, Stage, StageError
from hipify.verify.toolchain import Toolchain
from hipify.verify.verifier import DEFAULT_ARCHITECTURE, Options, device_for


def verify_project(
    folder: Path,
    settings: Settings,
    toolchain: Toolchain,
    options: Options,
    build_arguments: Command = (),
    test_commands: Sequence[Command] = (),
) -> list[Result]:
    """A result for the build, and then one for each test on each architecture."""
    folder, start = folder.resolve(), time.monotonic()
    if (system := system_in(folder)) is None:
        raise HipifyError(f"{folder}: --project needs a CMakeLists.txt, meson.build or Makefile")
    places = device_for(toolchain, options).places_for(settings.arch) if options.run else []
    if options.cross_check and len(places) < 2:
        raise HipifyError("--cross-check compares two GPUs: give --arch twice, or not at all")
    wanted = [*settings.arch, *(name for place in places for name in place.architectures)]
    gpus = tuple(dict.fromkeys(wanted or gpu_architectures(toolchain) or [DEFAULT_ARCHITECTURE]))
    is_dual = settings.dual or (folder / COMPAT_FOLDER).is_dir()
    settings = for_release(settings, toolchain.release)._replace(arch=gpus, dual=is_dual)
    processes = Processes(options.jobs or len(os.sched_getaffinity(0)))
    with _scratch(folder.name, options.keep) as scratch:
        recipe = Recipe(
            scratch / "source", scratch / "build", gpus, build_arguments, is_dual, processes.jobs
        )
        tree = convert_project(folder, recipe.source, settings)
        with_types = bool(options.plan) or options.cross_check
        flags = tuple(dict.fromkeys(flag for place in places for flag in place.build_flags))
        builder = Builder(
            system(recipe), toolchain, processes, folder, scratch, gpus, with_types, flags
        )
        built = _build(builder, tree)
        results = [replace(built, seconds=time.monotonic() - start)]
        if not (places and built.acceptable):
            return results
        tests = [Test(shlex.join(each), each, builder.system.folder) for each in test_commands]
        if not (tests := tests or builder.system.tests(builder.ask)):
            return [replace(results[0], detail="it has no tests; name one with --test")]
        if (options.plan.save or options.plan.against) and len(tests) > 1:
            raise HipifyError(f"a trace is of one program, and the project has {len(tests)} tests")
        program = _as_program(tree, settings)
        tester = Tester(builder, program, program.manifest.timeout or options.timeout)
        return results + [
            result if result.acceptable else replace(result, diagnostics=built.diagnostics)
            for result in _test_results(tester, tests, places, options)
        ]


@contextmanager
def _scratch(name: str, keep: Path | None) -> Iterator[Path]:
    """Always a new folder, so that nothing of an earlier build can make this one pass."""
    parent = keep.absolute() if keep else Path(cache_directory(), "verify", "runs")
    try:
        parent.mkdir(parents=True, exist_ok=True)
        scratch = Path(tempfile.mkdtemp(prefix=f"{name}-", dir=parent))
    except OSError as error:
        raise HipifyError(f"{parent}: {error.strerror}") from error
    try:
        yield scratch.resolve()
    finally:
        if not keep:
            shutil.rmtree(scratch, ignore_errors=True)


def _build(builder: Builder, tree: Tree) -> Result:
    folder, diagnostics = builder.original, tuple(tree.diagnostics)
    result = Result(
        folder.name,
        folder,
        builder.architectures,
        Stage.LINK,
        Outcome.PASSED,
        diagnostics=diagnostics,
    )
    try:
        builder.build()
    except StageError as error:
        return replace(
            result, stage=error.stage, outcome=error.outcome, detail=error.detail, log=error.log
        )
    return result


def _as_program(tree: Tree, settings: Settings) -> Program:
    """Of a manifest, only what does not describe one program applies."""
    folder = Path(tree.root)
    given = shared_manifest(folder)
    manifest = Manifest(
        environment=given.environment,
        timeout=given.timeout,
        must_launch=given.must_launch,
        failure_pattern=given.failure_pattern,
        compare=given.compare,
    )
    sources = tuple(Path(file.source) for file in tree.files if is_source(file.source))
    return Program(
        folder.name,
        folder,
        folder / "tests",
        sources,
        (),
        (),
        (),
        (),
        settings,
        manifest,
        None,
        False,
    )


def _test_results(
    tester: Tester, tests: list[Test], places: list[Device], options: Options
) -> list[Result]:
    """One at a time, since they share the build's folder."""
    runs = []
    for test in tests:
        plan, trace = options.plan, tester.builder.scratch / "trace"
        if options.cross_check:
            plan = replace(plan, save=trace, compresses=False)
        for place in places:
            runs.append(tester.run(test, place, plan))
            plan = replace(plan, save=None)
            if options.cross_check and trace.exists():
                plan = replace(plan, against=trace, reference_name=places[0].architectures[0])
        trace.unlink(missing_ok=True)
    if not tester.program.manifest.must_launch or any(execution.launched for _, execution in runs):
        return [result for result, _ in runs]
    return [
        replace(result, outcome=Outcome.FAILED, detail="no test launched any of the kernels")
        if execution.has_kernels and result.outcome is Outcome.PASSED
        else result
        for result, execution in runs
    ]

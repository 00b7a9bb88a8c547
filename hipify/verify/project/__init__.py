"""Verifies a whole project: with its converted build files, and by its own tests."""

import os
import shlex
import shutil
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path

from hipify.base.errors import HipifyError
from hipify.base.files import cache_directory
from hipify.project.tree import Tree
from hipify.settings import Settings, for_release
from hipify.support import COMPAT_FOLDER
from hipify.syntax.languages import is_source
from hipify.tables import load_tables
from hipify.toolchain import Toolchain
from hipify.toolchain.gpus import DEFAULT_ARCHITECTURE, gpu_architectures
from hipify.verify.devices import Device
from hipify.verify.evidence import Evidence, ProjectFacts
from hipify.verify.manifest import Manifest, shared_manifest
from hipify.verify.processes import Processes
from hipify.verify.program import Program
from hipify.verify.project.building import Builder, convert_project
from hipify.verify.project.systems import Command, Recipe, Test, system_in
from hipify.verify.project.testing import Tester
from hipify.verify.results import Outcome, Result, StageError
from hipify.verify.scan import Scan
from hipify.verify.trace.plan import Plan
from hipify.verify.trials import carry_out, keep_trace
from hipify.verify.verdict import decide, shortfall_of_tests
from hipify.verify.verifier import Options, device_for, require_two_gpus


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
    if options.plan.cross_check:
        require_two_gpus(places)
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
        flags = tuple(dict.fromkeys(flag for place in places for flag in place.build_flags))
        with_types = bool(options.plan.against) or options.plan.cross_check
        builder = Builder(
            system(recipe), toolchain, processes, folder, scratch, gpus, with_types, flags
        )
        program = _as_program(tree, settings)
        build = Evidence(folder.name, program, gpus, diagnostics=tuple(tree.diagnostics))
        try:
            builder.build()
        except StageError as error:
            build = replace(build, build_error=error)
        results = [decide(replace(build, seconds=time.monotonic() - start))]
        if build.build_error or not places:
            return results
        tests = [Test(shlex.join(words), words, builder.system.folder) for words in test_commands]
        tests = tests or builder.system.tests(builder.ask)
        if (options.plan.save or options.plan.against) and len(tests) > 1:
            raise HipifyError(f"a trace is of one program, and the project has {len(tests)} tests")
        facts = _facts(program, builder)
        tester = Tester(builder, program, program.manifest.timeout or options.timeout)
        return results + [
            result if result.acceptable else replace(result, diagnostics=build.diagnostics)
            for result in _test_results(tester, tests, places, options.plan, facts)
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


def _facts(program: Program, builder: Builder) -> ProjectFacts:
    tables = load_tables(program.settings)
    has_kernels = calls_cuda = False
    for scan in map(Scan, program.sources):
        has_kernels = has_kernels or scan.has_kernels
        calls_cuda = calls_cuda or scan.names_a_function_of(tables)
    libraries = {name for library in tables.libraries.values() for name in library.link}
    return ProjectFacts(has_kernels, calls_cuda, builder.has_built_for_gpu(libraries))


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
        folder,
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
    tester: Tester, tests: list[Test], places: list[Device], plan: Plan, facts: ProjectFacts
) -> list[Result]:
    """One at a time, since they share the build's folder."""
    trace = tester.builder.scratch / "trace"
    rows = [
        carry_out([partial(tester.run, test, place) for place in places], plan, trace)
        for test in tests
    ]
    shortfalls = [
        shortfall_of_tests([row[place] for row in rows], facts) for place in range(len(places))
    ]
    results = [
        decide(replace(evidence, shortfall=shortfall))
        for row in rows
        for evidence, shortfall in zip(row, shortfalls, strict=True)
    ]
    if all(result.outcome is Outcome.SKIPPED for result in results) and any(shortfalls):
        gpus, shortfall = tester.builder.architectures, next(filter(None, shortfalls))
        results.append(decide(Evidence("tests", tester.program, gpus, shortfall=shortfall)))
    if plan.save and results[0].outcome is Outcome.PASSED:
        keep_trace(trace, plan.save)
    return results

"""Verifies a whole project: with its converted build files, and by its own tests."""

import os
import shlex
import time
from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from functools import partial
from itertools import chain, repeat
from pathlib import Path
from typing import NamedTuple

from hipify.base.errors import HipifyError
from hipify.base.eviction import forget_unused
from hipify.base.files import cache_directory
from hipify.base.processes import Processes
from hipify.base.store import digest_of
from hipify.configure.building import Build
from hipify.configure.project import Project
from hipify.configure.recording import NotConfigured, Recording, record
from hipify.configure.scratch import Scratch, new_scratch
from hipify.configure.settings import with_recording
from hipify.configure.systems import Command
from hipify.diagnostics import Code, Diagnostic
from hipify.project.dual_trees import dual_root
from hipify.project.tree import Input, Tree
from hipify.settings import Settings, for_release
from hipify.syntax.languages import is_source
from hipify.tables import load_tables
from hipify.toolchain import Toolchain
from hipify.toolchain.gpus import DEFAULT_ARCHITECTURE, gpu_architectures
from hipify.verify.devices import Device
from hipify.verify.evidence import Evidence, ProjectFacts
from hipify.verify.manifest import Manifest, shared_manifest
from hipify.verify.program import Program
from hipify.verify.project.building import has_built_for_gpu, run_build, session_for, summary_of
from hipify.verify.project.cases import with_cases
from hipify.verify.project.comparing import compare_builds
from hipify.verify.project.converting import ConvertedProject, input_of
from hipify.verify.project.suites import Test, tests_of
from hipify.verify.project.testing import Tester
from hipify.verify.results import Outcome, Result, Stage, StageError
from hipify.verify.scan import Scan
from hipify.verify.trace.plan import Plan
from hipify.verify.trials import carry_out, keep_trace_if_passed
from hipify.verify.verdict import decide, shortfall_of_tests
from hipify.verify.verifier import Options, device_for, require_two_gpus

NOT_CONFIGURED = Code(
    "HIP646",
    "original-not-configured",
    "error",
    "low",
    "`verify --project` compares the converted build with the original one, which it runs with the "
    "stand-in toolkit, and the original did not configure. Mostly it lacks a package or an option: "
    "see `hipify toolchain add` and `--build-arg`. With `--ignore HIP646`, the converted build is "
    "tested without the comparison, and each file's flags are guessed.",
)

_OPERATORS_ON_CPU = "PyTorch's own operators ran on the CPU"


class Verification(NamedTuple):
    # One for the build, and then one for each test on each architecture.
    results: list[Result]
    # What was converted, and how.
    found: Input
    settings: Settings
    is_configured: bool


def verify_project(
    project: Project,
    settings: Settings,
    toolchain: Toolchain,
    options: Options,
    test_commands: Sequence[Command] = (),
) -> Verification:
    start = time.monotonic()
    places = device_for(toolchain, options).places_for(settings.arch) if options.run else []
    if options.plan.cross_check:
        require_two_gpus(places)
    wanted = [*settings.arch, *(name for place in places for name in place.architectures)]
    gpus = tuple(dict.fromkeys(wanted or gpu_architectures(toolchain) or [DEFAULT_ARCHITECTURE]))
    dual_top = dual_root(project.folder) or (str(project.folder) if settings.dual else None)
    settings = for_release(settings, toolchain.release)._replace(arch=gpus, dual=bool(dual_top))
    original, findings = _record(project, settings, toolchain)
    if original:
        settings = with_recording(settings, original, toolchain)
    found = input_of(project, dual_top)
    processes = Processes(options.jobs or len(os.sched_getaffinity(0)))
    with _scratch(project, options.keep) as scratch:
        converted = ConvertedProject.write(project, found, settings, scratch)
        system = project.system_for(scratch, toolchain, gpus, processes.jobs, settings.dual)
        session = session_for(scratch, toolchain, places, options.plan, options.cache)
        build = Build(project, system, scratch, session, toolchain, processes)
        error = run_build(build, converted)
        if original:
            findings += compare_builds(original, build.commands(), not error, converted, toolchain)
        shortfall = StageError(Stage.CONVERT, summary_of(findings[0])) if findings else None
        program = _as_program(project.folder, converted.tree, settings)
        evidence = Evidence(
            project.folder.name,
            program,
            gpus,
            build_error=error or shortfall,
            diagnostics=(*findings, *converted.tree.diagnostics),
            seconds=time.monotonic() - start,
        )
        results = [decide(evidence)]
        if places and not error:
            tester = Tester(build, program, program.manifest.timeout or options.timeout)
            results += [
                result if result.acceptable else replace(result, diagnostics=evidence.diagnostics)
                for result in _test_results(tester, test_commands, places, options.plan)
            ]
    return Verification(results, found, settings, original is not None)


def _record(
    project: Project, settings: Settings, toolchain: Toolchain
) -> tuple[Recording | None, list[Diagnostic]]:
    try:
        return record(project, toolchain, settings.jobs, settings.cache), []
    except NotConfigured as error:
        if NOT_CONFIGURED.id in settings.ignore:
            return None, []
        message = f"the original build does not configure, so nothing was compared: {error.cause}"
        return None, [NOT_CONFIGURED.at(project.top_file, 1, 1, message, error.remedy)]


def _scratch(project: Project, keep: Path | None) -> AbstractContextManager[Scratch]:
    """Always a new folder, so that nothing of an earlier build can make this one pass."""
    if keep:
        return new_scratch(keep, project.folder.name, keep=True)
    parent = Path(cache_directory(), "verify", "runs")
    forget_unused(parent)
    return new_scratch(parent, digest_of(project.folder)[:12])


def _facts(program: Program, build: Build) -> ProjectFacts:
    tables = load_tables(program.settings)
    has_kernels = calls_cuda = False
    for scan in map(Scan, program.sources):
        has_kernels = has_kernels or scan.has_kernels
        calls_cuda = calls_cuda or scan.names_a_function_of(tables)
    libraries = {name for library in tables.libraries.values() for name in library.link}
    return ProjectFacts(has_kernels, calls_cuda, has_built_for_gpu(build.scratch, libraries))


def _as_program(folder: Path, tree: Tree, settings: Settings) -> Program:
    """Of a manifest, only what does not describe one program applies."""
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
    tester: Tester, commands: Sequence[Command], places: list[Device], plan: Plan
) -> list[Result]:
    """One at a time, since they share the build's folder."""
    build = tester.build
    tests = [Test(shlex.join(words), words, build.system.folder) for words in commands]
    tests = tests or tests_of(build)
    if (plan.save or plan.against) and len(tests) > 1:
        raise HipifyError(f"a trace is of one program, and the project has {len(tests)} tests")
    facts, trace = _facts(tester.program, build), build.scratch.folder / "trace"
    rows = [
        carry_out([partial(tester.run, test, place) for place in places], plan, trace)
        for test in tests
    ]
    shortfalls = [
        shortfall_of_tests([row[place] for row in rows], facts) for place in range(len(places))
    ]
    judged = [
        replace(evidence, shortfall=shortfall)
        for row in rows
        for evidence, shortfall in zip(row, shortfalls, strict=True)
    ]
    results = list(map(decide, judged))
    if all(result.outcome is Outcome.SKIPPED for result in results) and any(shortfalls):
        gpus, shortfall = tuple(build.system.architectures), next(filter(None, shortfalls))
        results.append(decide(Evidence("tests", tester.program, gpus, shortfall=shortfall)))
    keep_trace_if_passed(plan, trace, results[0])
    cases = [evidence.runs.alone.cases if evidence.runs else () for evidence in judged]
    pairs = zip(results, chain(cases, repeat(())), strict=False)
    results = [row for whole, its_cases in pairs for row in with_cases(whole, its_cases)]
    if build.system.pytorch and build.system.pytorch.is_cpu_build:
        results = [replace(result, caveat=_OPERATORS_ON_CPU) for result in results]
    return results

"""Turns the record of a build into settings, which convert each file as it is compiled."""

import os
import re
from collections.abc import Iterator, Sequence

from hipify.buildfiles.flags import HIP_STREAM_SWITCH, PER_THREAD_LAUNCHES
from hipify.configure.commands import Compile
from hipify.configure.origins import Place
from hipify.configure.places import Places
from hipify.configure.project import Project
from hipify.configure.recording import Recording, on_this_machine, record
from hipify.configure.scratch import BUILD_FOLDER
from hipify.diagnostics import Code, Diagnostic
from hipify.project.configured import write_configured
from hipify.project.discovery import is_within
from hipify.rules.names.include import FETCHED_CUDA, USE_RUN
from hipify.semantics.setup import Flags
from hipify.settings import Settings
from hipify.toolchain import Toolchain, require_toolchain

INTERRUPTED = Code(
    "HIP641",
    "original-build-stopped",
    "warning",
    "low",
    "`--configure` runs the original build with placeholders for objects and programs, and that "
    "run stopped before its end. Files that it did not reach are converted with guessed flags, and "
    "`verify --project` cannot compare their commands. If the step that failed is optional, switch "
    "it off with `--build-arg`.",
)


def configured(project: Project, settings: Settings) -> Settings:
    """Runs the project's own code. Raises HipifyError if the build does not configure."""
    toolchain = require_toolchain()
    return with_recording(
        settings, record(project, toolchain, settings.jobs, settings.cache), toolchain
    )


def with_recording(settings: Settings, recording: Recording, toolchain: Toolchain) -> Settings:
    by_source: dict[str, list[Compile]] = {}
    for step in sorted(recording.commands.compiles, key=lambda step: step.output):
        by_source.setdefault(step.source, []).append(step)
    flags = {source: _flags(steps, recording, toolchain) for source, steps in by_source.items()}
    # A source that is compiled through a link is converted where it lies.
    flags = {os.path.realpath(source): found for source, found in flags.items()} | flags
    path = write_configured(recording.made.folder, flags, list(_notes(recording)))
    return settings._replace(compile_commands=path)


def _flags(steps: Sequence[Compile], recording: Recording, toolchain: Toolchain) -> Flags:
    """For a source and all its compiles. Those as CUDA count, if there are any."""

    def places_of(path: str) -> list[str]:
        own = [] if is_within(path, BUILD_FOLDER) else [on_this_machine(toolchain, path)]
        return [*filter(os.path.exists, own), *recording.made.places_of(path)]

    steps = [step for step in steps if step.language == "cuda"] or steps
    first = steps[0]
    beside = recording.made.places_of(os.path.dirname(first.source))
    folders = (place for step in steps for name in step.include_dirs for place in places_of(name))
    forced = (places_of(name) if os.path.isabs(name) else [name] for name in first.forced_includes)
    return Flags(
        tuple(dict.fromkeys((*folders, *beside))),
        (
            *(item for item in first.defines.items() if _holds_for_all(*item, steps)),
            *_implied(steps),
        ),
        first.language,
        first.standard,
        tuple(places[0] for places in forced if places),
    )


def _implied(steps: Sequence[Compile]) -> list[tuple[str, str]]:
    is_per_thread = any(PER_THREAD_LAUNCHES in step.options for step in steps)
    return [(HIP_STREAM_SWITCH, "1")] if is_per_thread else []


def _holds_for_all(name: str, value: str, steps: Sequence[Compile]) -> bool:
    """A macro that varies must not silence the branches which another of the compiles takes."""
    values = {step.defines.get(name) for step in steps}
    return len(values) == 1 or (None not in values and not re.fullmatch(r"\d+", value))


def _notes(recording: Recording) -> Iterator[Diagnostic]:
    project, places = recording.project, Places(recording)
    if recording.interruption:
        message = f"the original build stopped early: {recording.interruption}"
        yield INTERRUPTED.at(project.top_file, 1, 1, message, "What it did not reach is guessed")
    for folder in recording.fetched:
        steps = (step for step in recording.commands.compiles if step.language == "cuda")
        if step := next((step for step in steps if is_within(step.source, folder)), None):
            name = os.path.basename(folder).removesuffix("-src")
            place = next(places.spelling(name), Place(project.top_file, 1))
            source = os.path.relpath(step.source, folder)
            message = f"the build fetches `{name}` and compiles its `{source}` as CUDA"
            yield FETCHED_CUDA.at(*place, 1, message, USE_RUN)

"""A dry run of the original build with the stand-in toolkit, and the record of what it did."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from hipify.base.errors import HipifyError
from hipify.base.eviction import forget_unused
from hipify.base.files import PACKAGE, cache_directory, locked, write_atomically
from hipify.base.processes import Processes
from hipify.base.store import Store, digest_of, stamp, stamps
from hipify.configure.building import Build, Step
from hipify.configure.commands import Commands, Compile, Link
from hipify.configure.interception.calls import TOOLS_AND_SCRIPTS
from hipify.configure.interception.session import Session
from hipify.configure.made import Made
from hipify.configure.origins import Origin, Origins, Place, ask_for_origins, origins_of
from hipify.configure.project import Project
from hipify.configure.scratch import new_scratch
from hipify.tables import MAPPINGS
from hipify.toolchain import Toolchain, sandbox
from hipify.toolchain.gpus import DEFAULT_ARCHITECTURE
from hipify.toolchain.remedies import remedies_in
from hipify.toolkit.folder import toolkit_folder
from hipify.toolkit.search import project_search

# These differ between two runs of one command, and no build heeds them.
_VOLATILE_VARIABLES = {"_", "PWD", "OLDPWD", "SHLVL", "COLUMNS", "LINES"}
_TOOLKIT_FOLDER = re.compile(r"/(usr/local|usr/lib|opt)/cuda(-[\d.]+)?(/|$)")


class NotConfigured(HipifyError):
    """The original build stopped before it had compiled anything."""

    def __init__(self, project: Project, cause: str, remedy: str) -> None:
        super().__init__(f"{project.top_file}: the build does not configure: {cause}. {remedy}")
        self.cause, self.remedy = cause, remedy


@dataclass(frozen=True)
class Recording:
    """Paths are neutral: the user's, or below `BUILD_FOLDER`."""

    project: Project
    made: Made
    commands: Commands
    origins: Origins
    # The folders of the dependencies that the build fetches, unless they support HIP.
    fetched: list[str]
    # Why the build stopped before its end, if it did.
    interruption: str


def record(project: Project, toolchain: Toolchain, jobs: int | None, use_cache: bool) -> Recording:
    """Raises NotConfigured. A record is used again until a file or the environment changes."""
    slot = digest_of(project.folder, project.system.name, project.arguments)
    made, store = Made(Path(cache_directory(), "configured", slot)), Store("recordings")
    try:
        made.folder.mkdir(parents=True, exist_ok=True)
        os.utime(made.folder)
    except OSError as error:
        raise HipifyError(
            f"cannot configure in {made.folder}: {error.strerror};"
            " set HIPIFY_CACHE_DIR to a folder that you may write to"
        ) from error
    forget_unused(made.folder.parent)
    with locked(made.folder):
        key = _key(project, toolchain)
        stored = store.get(slot, key) if use_cache else None
        if stored and stored["made"] == _listing(made):
            return _from_plain(project, made, stored)
        recording = _dry_run(project, made, toolchain, jobs or len(os.sched_getaffinity(0)))
        # What stopped a build, such as a failed download, may be gone next time.
        if not recording.interruption:
            store.put(slot, key, _as_plain(recording))
        return recording


def _dry_run(project: Project, made: Made, toolchain: Toolchain, jobs: int) -> Recording:
    with new_scratch(made.folder, "run") as scratch:
        scratch.copy(project.parts)
        scratch.complete(project.parts, may_link=sandbox.is_available())
        system = project.system_for(scratch, toolchain, [DEFAULT_ARCHITECTURE], jobs)
        session = Session(str(scratch.folder), is_dry=True)
        build = Build(project, system, scratch, session, toolchain, Processes(jobs))
        arguments = ask_for_origins(build)
        # The compilers are themselves while the build tries them out.
        if command := system.configure_command():
            step = build.run(command)
            if not step.finished.succeeded:
                raise _not_configured(build, step, made)
        step = build.run(
            (*system.build_command(), *arguments), build.interception(TOOLS_AND_SCRIPTS)
        )
        commands = build.commands()
        if not step.finished.succeeded and not commands.compiles:
            raise _not_configured(build, step, made)
        commands = Commands(list(_with_own_folders(build, commands.compiles)), commands.links)
        origins = origins_of(build, commands, step.log)
        interruption = "" if step.finished.succeeded else scratch.neutral(step.failure_message)
        fetched = made.keep(build, commands)
        return Recording(project, made, commands, origins, fetched, interruption)


def _not_configured(build: Build, step: Step, made: Made) -> NotConfigured:
    log = made.folder / "log"
    write_atomically(log, build.scratch.neutral(step.log).encode())
    remedies = remedies_in(build.toolchain, step.log) or ["Give it its options with --build-arg"]
    remedy = ". ".join([*remedies, f"All that it printed is in {log}"])
    return NotConfigured(
        build.project, build.scratch.neutral(step.failure_message).rstrip("."), remedy
    )


def _with_own_folders(build: Build, compiles: list[Compile]) -> Iterator[Compile]:
    """Without the include folders that are CUDA's, ROCm's or the system's, or do not exist."""
    toolchain = build.toolchain
    ours = (f"{toolkit_folder(toolchain)}/", toolchain.inside(toolchain.include_directory) + "/")

    def counts(folder: str) -> bool:
        if f"{folder}/" in ours or folder.startswith(ours[0]) or _TOOLKIT_FOLDER.match(folder):
            return False
        places = (build.scratch.actual(folder), Path(on_this_machine(toolchain, folder)))
        return any(map(Path.is_dir, places)) and bool(project_search([("-I", Path(folder))]))

    wanted = set(filter(counts, {folder for step in compiles for folder in step.include_dirs}))
    for step in compiles:
        yield step._replace(include_dirs=[name for name in step.include_dirs if name in wanted])


def on_this_machine(toolchain: Toolchain, path: str) -> str:
    """A private toolchain has a /usr of its own."""
    private = toolchain.root and path.startswith("/usr/") and toolchain.root / path[1:]
    return str(private) if private and private.exists() else path


def _key(project: Project, toolchain: Toolchain) -> str:
    variables = sorted(pair for pair in os.environ.items() if pair[0] not in _VOLATILE_VARIABLES)
    release = (stamps(PACKAGE, (".py", ".c", ".cmake")), stamps(MAPPINGS, (".yaml",)))
    files = [(path, stamp(path)) for path in project.files]
    return digest_of(release, toolchain, toolchain.contents, variables, files)


def _listing(made: Made) -> str:
    """Shows whether the files that a record counts on are still there."""
    folders = sorted(made.folder.glob("hipify-*/"))
    return digest_of([stamps(str(folder), ("",)) for folder in folders])


def _as_plain(recording: Recording) -> dict[str, Any]:
    return {
        "made": _listing(recording.made),
        "compiles": recording.commands.compiles,
        "links": recording.commands.links,
        "origins": recording.origins.by_name,
        "names": list(recording.origins.names.items()),
        "fetched": recording.fetched,
    }


def _from_plain(project: Project, made: Made, plain: dict[str, Any]) -> Recording:
    commands = Commands(
        list(map(Compile._make, plain["compiles"])), list(map(Link._make, plain["links"]))
    )
    origins = {
        name: Origin(Place(*place), {word: Place(*at) for word, at in words.items()})
        for name, (place, words) in plain["origins"].items()
    }
    return Recording(
        project, made, commands, Origins(origins, dict(plain["names"])), plain["fetched"], ""
    )

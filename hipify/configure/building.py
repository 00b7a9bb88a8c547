"""Runs the commands of a build in its scratch folder, with its compilers intercepted."""

import re
import shlex
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from hipify.base.files import cache_directory
from hipify.base.processes import Ending, Finished, Processes, describe_status
from hipify.configure.commands import Commands
from hipify.configure.interception.calls import TOOLS, read_calls
from hipify.configure.interception.preloading import intercepting
from hipify.configure.interception.session import Session
from hipify.configure.project import Project
from hipify.configure.scratch import Scratch
from hipify.configure.systems import BuildSystem, Command, Python
from hipify.hooks import hook_variables
from hipify.toolchain import Toolchain, sandbox
from hipify.toolkit.environment import toolkit_command

LONGEST_STEP_SECONDS = 6 * 3600

_ERROR = re.compile(
    r"(?m)^CMake Error.*(?:\n  .*)*|^.*\b(?:error|ERROR|\w+Error):.*$"
    r"|^.*\bld[.\w]*: (?!warning).*$|^.*: (?:command )?not found$|^\S+: \*\*\* .*$"
    r"|^g?make\S*: .*: No such file or directory$"
)


class Step(NamedTuple):
    command: Command
    finished: Finished

    @property
    def log(self) -> str:
        return self.finished.stdout + self.finished.stderr

    @property
    def failure_message(self) -> str:
        """The first error in one line."""
        if self.finished.ending is Ending.TIMED_OUT:
            return f"`{shlex.join(self.command)}` never ended"
        if error := _ERROR.search(self.log):
            return " ".join(error[0].split())
        return f"{self.command[0]}: {describe_status(self.finished.status)}"


@dataclass(frozen=True)
class Build:
    """A dry run is of the original, and has the stand-in toolkit."""

    project: Project
    system: BuildSystem
    scratch: Scratch
    session: Session
    toolchain: Toolchain
    processes: Processes

    @property
    def variables(self) -> dict[str, str]:
        """For the build and for its tests. The stand-in toolkit brings its own hooks."""
        variables = self.system.variables
        if isinstance(self.system, Python) and not self.session.is_dry:
            gpus = self.system.architectures
            variables |= hook_variables(self.toolchain, gpus, variables["PYTHONPATH"])
        return variables

    def interception(self, tools: str = TOOLS) -> dict[str, str]:
        return intercepting(self.session, self.toolchain, tools)

    def run(self, command: Command, variables: Mapping[str, str] | None = None) -> Step:
        """All that it prints is in `stdout`, in order."""
        confinement = None
        if sandbox.is_available():
            writable = [self.scratch.folder, Path(cache_directory())]
            confinement = sandbox.Confinement(self.project.folder, writable)
        settings = {
            "LC_ALL": "C",
            # The user's own folder for temporary files may be read-only in there.
            "TMPDIR": str(self.scratch.temporaries),
            # Or `git describe` would refresh the index of a worktree's repository.
            "GIT_OPTIONAL_LOCKS": "0",
            **self.variables,
            **(variables or {}),
        }
        merged = ("sh", "-c", 'exec "$@" 2>&1', "sh", *command)
        if self.session.is_dry:
            gpus = self.system.architectures
            whole = toolkit_command(self.toolchain, merged, gpus, settings, confinement)
        else:
            whole = self.toolchain.command(merged, settings, confinement)
        return Step(command, self.processes.run(whole, self.system.folder, LONGEST_STEP_SECONDS))

    def commands(self) -> Commands:
        """What the build has compiled and linked so far, by the user's paths."""
        return Commands.of(read_calls(self.session.log), self.scratch.neutral)

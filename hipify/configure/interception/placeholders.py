"""What a dry run leaves in the place of objects, libraries and programs."""

import os
import re
import shlex
import sys
from contextlib import suppress

from hipify.configure.interception.calls import Call, dependency_file_of, link_inputs, outputs_of
from hipify.configure.interception.session import TARGET_VARIABLE, WRAPPER_VARIABLE, Session
from hipify.toolkit.command_line import CommandLine
from hipify.toolkit.dependencies import write_rule

# What a program's placeholder tells the wrapper, in place of a tool's name.
RUN = "--run"

_EMPTY_ARCHIVE = b"!<arch>\n"
_SCRIPT = b"#!/bin/sh\n"
_OF_PROBES = re.compile(
    r"^/dev/(null|stdin|fd/)|/(CMakeScratch|CMakeTmp|CompilerId\w+|meson-private)/|/conftest\."
)
_LONGEST_TRIAL = 1000
_NO_PROGRAM = {"-shared", "-r"}


def is_probe(session: Session, call: Call, line: CommandLine) -> bool:
    """Whether the build is only trying the tool out, and so needs its true answer."""
    if os.environ.get(TARGET_VARIABLE) == "":
        return True
    if line.output in ("-", os.devnull) or "-" in line.inputs.values():
        return True
    if _OF_PROBES.search(f"{call.folder}/"):
        return True
    if call.make_target and _is_trial_program(session, call, line):
        return True
    names = [str(source.path) for source in line.sources]
    names = names or [name for option, name in link_inputs(line) if not option]
    return any(
        _OF_PROBES.search(path)
        or (path.startswith(f"{session.temporaries}/") and not is_placeholder(path))
        for path in map(call.path_of, names)
    )


def _is_trial_program(session: Session, call: Call, line: CommandLine) -> bool:
    """A few lines for the host that a recipe has written, and that use none of the project."""
    if len(line.inputs) != 1 or not line.sources or line.sources[0].language == "hip":
        return False
    copy = call.path_of(line.sources[0].path)
    if os.path.exists(copy.removeprefix(session.tree)) and copy.startswith(session.tree):
        return False
    with suppress(OSError), open(copy, "rb") as file:
        text = file.read(_LONGEST_TRIAL)
        return len(text) < _LONGEST_TRIAL and b"main" in text and b'include "' not in text
    return False


def is_placeholder(path: str) -> bool:
    with suppress(OSError), open(path, "rb") as file:
        start = file.read(len(_SCRIPT))
        return not start or start.startswith((_EMPTY_ARCHIVE, _SCRIPT))
    return False


def write_outputs(line: CommandLine) -> None:
    """Raises OSError where the tool would fail for want of a source or a folder."""
    for source in line.sources:
        os.stat(source.path)
    if line.phase in ("-M", "-MM"):
        objects = [f"{source.path.stem}.o" for source in line.sources]
        _write_rule(line, line.dependency_file or line.output, objects)
        return
    for output in outputs_of(line):
        if "--emit-static-lib" in line.link:
            _write(output, _EMPTY_ARCHIVE)
        elif line.phase or _NO_PROGRAM.intersection(line.link):
            _write(output, b"")
        else:
            words = [os.environ[WRAPPER_VARIABLE], RUN, os.path.abspath(output)]
            _write(output, _SCRIPT + os.fsencode(f'exec {shlex.join(words)} "$@"\n'), 0o777)
    if dependency_file := dependency_file_of(line):
        _write_rule(line, dependency_file, outputs_of(line))


def _write_rule(line: CommandLine, destination: str | None, objects: list[str]) -> None:
    targets = " ".join(line.dependency_targets[1::2] or objects)
    sources = (str(source.path) for source in line.sources)
    rule = os.fsencode(write_rule(targets, sources, phony=False))
    if destination in (None, "-"):
        sys.stdout.buffer.write(rule)
    else:
        _write(destination, rule)


def _write(path: str, data: bytes, mode: int = 0o666) -> None:
    with suppress(FileNotFoundError):
        os.unlink(path)
    with open(os.open(path, os.O_WRONLY | os.O_CREAT, mode), "wb") as file:
        file.write(data)

"""Takes the place of each tool that a build calls: logs the call, and runs the tool or fakes it."""

import os
import signal
import sys
from typing import NoReturn

from hipify.base.errors import HipifyError
from hipify.configure.interception import placeholders
from hipify.configure.interception.calls import Call, append_call, command_line, link_inputs
from hipify.configure.interception.session import (
    FOLDER_VARIABLE,
    TARGET_VARIABLE,
    TOOLS_VARIABLE,
    Session,
)
from hipify.toolkit.command_line import CommandLine, expand_options_files


def main(session_file: str, program: str, *arguments: str) -> NoReturn:
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    # The tool itself, and whatever it starts, is then left alone.
    os.environ.pop(TOOLS_VARIABLE, None)
    session = Session.read(session_file)
    if program == placeholders.RUN:
        from hipify.configure.interception.replay import run_for_real

        run_for_real(session, *arguments)
    if os.path.basename(program) == "nvcc" and not session.is_dry:
        # Where CUDA is installed, such a build would succeed.
        sys.exit("error: the converted build still calls nvcc")
    command = [program, *arguments]
    make = (os.environ.get(name, "") for name in (TARGET_VARIABLE, FOLDER_VARIABLE))
    try:
        call = Call(program, tuple(expand_options_files(arguments)), os.getcwd(), *make)
        line = command_line(call)
    except HipifyError:
        _become(command)  # The tool says it better.
    if session.is_dry:
        _pretend(session, call, line, command)
    _build(session, call, line, command)


def _pretend(session: Session, call: Call, line: CommandLine, command: list[str]) -> NoReturn:
    if placeholders.is_probe(session, call, line):
        _become(command)
    if call.tool == "strip":
        sys.exit(0)
    if _makes_code(call, line):
        append_call(session.log, call)
    elif line.phase not in ("-M", "-MM"):
        _become(command)
    if call.tool == "ar":
        _become(command)
    try:
        placeholders.write_outputs(line)
    except OSError as error:
        sys.exit(f"{call.tool}: error: {error.filename}: {error.strerror}")
    sys.exit(0)


def _build(session: Session, call: Call, line: CommandLine, command: list[str]) -> NoReturn:
    if _makes_code(call, line):
        append_call(session.log, call)
        if "clang" in call.tool and any(source.language == "hip" for source in line.sources):
            command[1:1] = session.hip_flags
        if session.cache and line.phase and call.tool != "nvcc":
            from hipify.configure.interception.reuse import compile_or_reuse

            sys.exit(compile_or_reuse(session, call, line, command))
    _become(command)


def _makes_code(call: Call, line: CommandLine) -> bool:
    if line.phase:
        return line.phase in ("-c", "-S") and bool(line.sources)
    files = (name for option, name in link_inputs(line) if not option)
    return call.tool != "strip" and (bool(line.sources) or any(map(os.path.isfile, files)))


def _become(command: list[str]) -> NoReturn:
    os.execv(command[0], command)

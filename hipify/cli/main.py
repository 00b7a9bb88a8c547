"""Chooses the command. Only that one is imported, which keeps start-up short."""

import argparse
import gc
import os
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from importlib import import_module
from typing import NoReturn

from hipify.base.errors import HipifyError
from hipify.base.version import __version__
from hipify.cli.outputs import buffer_stdout

COMMANDS = {
    "convert": "convert files or trees; the word `convert` may be left out",
    "check": "write nothing, and print what would not port",
    "verify": "convert, compile, link and run CUDA programs on ROCm",
    "run": "run any command as if this machine had CUDA and an AMD GPU",
    "perf": "show what each kernel costs on each GPU, and what to change",
    "report": "show what a port would take",
    "explain": "say what a CUDA name becomes, or what a diagnostic code means",
    "toolchain": "provide a ROCm, show which is in use, or run a command in it",
}
_USAGES = {
    "explain": "hipify explain [options] NAME",
    "run": "hipify run [--arch GFX] [--races] [--] COMMAND...",
    "toolchain": None,
}
_HELP_WIDTH = 80
_OBJECTS_PER_COLLECTION = 100_000
_INTERRUPTED = 130
_PIPE_CLOSED = 141


def console() -> None:
    """The `hipify` command."""
    if sys.argv[1:2] and sys.argv[1] in ("verify", "run", "perf", "toolchain"):
        buffer_stdout()
        sys.exit(main())
    run_briefly(main)


def run_briefly(program: Callable[[], int]) -> NoReturn:
    """Run a conversion as a whole process. Most take less time than Python's housekeeping would."""
    gc.set_threshold(_OBJECTS_PER_COLLECTION)
    buffer_stdout()
    status = program()
    with suppress(OSError):
        sys.stdout.flush()
        sys.stderr.flush()
    # A tracer, such as coverage, reports in the usual way out.
    (os._exit if sys.gettrace() is None and sys.getprofile() is None else sys.exit)(status)


def main(argv: Sequence[str] | None = None) -> int:
    try:
        status = _dispatch(list(sys.argv[1:] if argv is None else argv))
        sys.stdout.flush()
    except HipifyError as error:
        print(f"hipify: error: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print("hipify: interrupted", file=sys.stderr)
        return _INTERRUPTED
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _PIPE_CLOSED
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        print(f"hipify: error: {place}{error.strerror or error}", file=sys.stderr)
        return 2
    return status


def _dispatch(argv: list[str]) -> int:
    if not argv or argv[0] in ("-h", "--help", "--version"):
        parser = _overview()
        parser.parse_args(argv)
        parser.print_help(sys.stderr)
        return 2
    if argv[0] not in COMMANDS:
        if any(word.startswith("-") for word in argv):
            from hipify.compat.legacy import is_legacy

            if is_legacy(argv):
                return int(import_module("hipify.cli.legacy").run(argv))
        argv = ["convert", *argv]
    name, *rest = argv
    parser = command_parser(name)
    # Paths may come before, between and after the options.
    parse = parser.parse_args if name in ("run", "toolchain") else parser.parse_intermixed_args
    return int(import_module(f"hipify.cli.{name}").run(parse(rest)))


def command_parser(name: str) -> argparse.ArgumentParser:
    command = import_module(f"hipify.cli.{name}")
    # Left to find the width itself, argparse imports shutil and with it three compressors.
    formatter = partial(argparse.HelpFormatter, width=_HELP_WIDTH)
    usage = _USAGES.get(name, f"hipify {name} [options] PATH...")
    parser = argparse.ArgumentParser(
        f"hipify {name}", usage, command.__doc__, formatter_class=formatter
    )
    command.configure(parser)
    return parser


def _overview() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "hipify",
        description="Moves CUDA code to AMD GPUs, and runs the result to check it.",
        epilog="Exit status: 0 done, 1 findings, 2 bad usage or unreadable input.",
    )
    parser.add_argument("--version", action="version", version=f"hipify {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name, summary in COMMANDS.items():
        commands.add_parser(name, help=summary)
    return parser

"""Provide a ROCm where there is none, add to it, say which is in use, or run a command in it."""

import argparse
import json
import os
import sys
from contextlib import closing
from typing import NoReturn

from hipify.base.errors import HipifyError
from hipify.cli.installing import TerminalProgress
from hipify.toolchain.additions import is_complete
from hipify.toolchain.finding import (
    find_toolchain,
    release_from_environment,
    require_toolchain,
)
from hipify.toolchain.install import add, install, installed
from hipify.toolchain.inventory import Inventory
from hipify.toolchain.releases import DEFAULT, TESTED, Release, parse_release

# Each library's header, and its name for the linker if it has one.
LIBRARIES = {
    "hipBLAS": ("hipblas/hipblas.h", "hipblas"),
    "hipBLASLt": ("hipblaslt/hipblaslt.h", "hipblaslt"),
    "hipCUB": ("hipcub/hipcub.hpp", None),
    "hipFFT": ("hipfft/hipfft.h", "hipfft"),
    "hipRAND": ("hiprand/hiprand.h", "hiprand"),
    "hipSOLVER": ("hipsolver/hipsolver.h", "hipsolver"),
    "hipSPARSE": ("hipsparse/hipsparse.h", "hipsparse"),
    "MIOpen": ("miopen/miopen.h", "MIOpen"),
    "RCCL": ("rccl/rccl.h", "rccl"),
    "rocThrust": ("thrust/version.h", None),
}


def configure(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(required=True, metavar="ACTION")
    installer = actions.add_parser("install", help="install a private ROCm unless there is a ROCm")
    installer.set_defaults(action=_install)
    adder = actions.add_parser("add", help="add Debian packages to the private ROCm")
    adder.add_argument("packages", nargs="+", metavar="PACKAGE", help="such as zlib1g-dev")
    adder.set_defaults(action=_add)
    for action in (installer, adder):
        action.add_argument(
            "--mirror",
            metavar="URL",
            help="the Debian mirror (default: the one given before, else the one that apt uses)",
        )
    show = actions.add_parser("show", help="say which ROCm is in use, and what it has")
    show.add_argument("--format", choices=("text", "json"), default="text", help="default: text")
    show.set_defaults(action=_show)
    execute = actions.add_parser("exec", help="run a command with ROCm's tools on its PATH")
    execute.add_argument(
        "words", nargs=argparse.REMAINDER, metavar="COMMAND", help="with its arguments"
    )
    execute.set_defaults(action=_execute)
    for action in (installer, adder, show, execute):
        _add_release_option(action)


def _add_release_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--rocm",
        type=_release,
        metavar="RELEASE",
        help=f"{' or '.join(map(str, TESTED))} (default: your own ROCm, else {DEFAULT})",
    )


def _release(text: str) -> Release:
    try:
        return parse_release(text)
    except HipifyError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def run(arguments: argparse.Namespace) -> int:
    arguments.action(arguments)
    return 0


def _install(arguments: argparse.Namespace) -> None:
    release = arguments.rocm or release_from_environment()
    found = find_toolchain(release)
    present = found if found and found.root is None else installed(release)
    if present and (present.root is None or is_complete(Inventory.read(present.prefix))):
        print(f"Nothing to do: using {present}")
        return
    with closing(TerminalProgress()) as progress:
        toolchain = install(arguments.mirror, progress, release=release)
    if release is None and toolchain.rocm != DEFAULT and not present:
        print(f"The mirror has no ROCm {DEFAULT}", file=sys.stderr)
    print(f"{'Updated' if present else 'Installed'} {toolchain}")


def _add(arguments: argparse.Namespace) -> None:
    toolchain = require_toolchain(arguments.rocm)
    with closing(TerminalProgress()) as progress:
        add(toolchain, arguments.packages, arguments.mirror, progress)
    print(f"{toolchain} has {' '.join(arguments.packages)}")


def _show(arguments: argparse.Namespace) -> None:
    toolchain = require_toolchain(arguments.rocm)
    libraries = {}
    for title, (header, library) in LIBRARIES.items():
        if not toolchain.has_header(header):
            libraries[title] = "missing"
        elif library and not toolchain.has_library(library):
            libraries[title] = "headers only"
        else:
            libraries[title] = "installed"
    inventory = Inventory.read(toolchain.prefix)
    added = inventory.added if inventory else []
    if arguments.format == "json":
        facts = {
            "version": 1,
            "rocm": toolchain.release,
            "prefix": str(toolchain.prefix),
            "private": toolchain.is_private,
            "libraries": libraries,
            "added": added,
        }
        print(json.dumps(facts, indent=2))
        return
    print(toolchain)
    for title, state in libraries.items():
        print(f"  {title:<10} {state}")
    if added:
        print(f"Added: {' '.join(added)}")
    if toolchain.root and not is_complete(inventory):
        print(f"Run `hipify toolchain install --rocm {toolchain.release}` to bring it up to date")


def _execute(arguments: argparse.Namespace) -> NoReturn:
    words = arguments.words[1:] if arguments.words[:1] == ["--"] else arguments.words
    if not words:
        raise HipifyError("give a command to run, as in `hipify toolchain exec cmake --version`")
    command = require_toolchain(arguments.rocm).command(words)
    os.execvp(command[0], command)

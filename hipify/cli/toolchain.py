"""Provide a ROCm where there is none, say which is in use, or run a command in it."""

import argparse
import json
import os
import sys
from typing import NoReturn

from tqdm import tqdm

from hipify.base.errors import HipifyError
from hipify.toolchain.finding import (
    find_toolchain,
    release_from_environment,
    require_toolchain,
)
from hipify.toolchain.install import Plan, Progress, install, installed
from hipify.toolchain.releases import DEFAULT, TESTED, Release, parse_release
from hipify.toolchain.repairs import repair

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
    installer.add_argument(
        "--mirror", metavar="URL", help="the Debian mirror (default: the one that apt uses)"
    )
    installer.set_defaults(action=_install)
    show = actions.add_parser("show", help="say which ROCm is in use, and what it has")
    show.add_argument("--format", choices=("text", "json"), default="text")
    show.set_defaults(action=_show)
    execute = actions.add_parser("exec", help="run a command with ROCm's tools on its PATH")
    execute.add_argument("words", nargs=argparse.REMAINDER, metavar="COMMAND")
    execute.set_defaults(action=_execute)
    for action in (installer, show, execute):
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


class _TerminalProgress(Progress):
    def __init__(self) -> None:
        self._step = ""
        self._bar: tqdm[NoReturn] | None = None

    def waiting(self) -> None:
        print("Waiting for another installation to finish", file=sys.stderr)

    def planned(self, plan: Plan) -> None:
        if plan.release not in TESTED:
            tested = " and ".join(map(str, TESTED))
            print(
                f"Warning: hipify has not been tested with ROCm {plan.release}, only with {tested}",
                file=sys.stderr,
            )
        print(
            f"Installing ROCm {plan.release} into {plan.root}: {len(plan.packages)} packages,"
            f" {plan.download_bytes / 1e9:.1f} GB to download,"
            f" {plan.installed_bytes / 1e9:.1f} GB on disk",
            file=sys.stderr,
        )

    def advanced(self, step: str, done_bytes: int, total_bytes: int) -> None:
        if self._bar is None or step != self._step:
            self.close()
            self._step = step
            self._bar = tqdm(desc=step, total=total_bytes, unit="B", unit_scale=True, disable=None)
            if self._bar.disable:
                print(step, file=sys.stderr)
        self._bar.update(done_bytes - self._bar.n)

    def close(self) -> None:
        if self._bar is not None:
            self._bar.close()


def _install(arguments: argparse.Namespace) -> None:
    release = arguments.rocm or release_from_environment()
    found = find_toolchain(release)
    if present := (found if found and found.root is None else installed(release)):
        if present.root:
            repair(present.root)
        print(f"Nothing to do: using {present}")
        return
    progress = _TerminalProgress()
    try:
        toolchain = install(arguments.mirror, progress, release=release)
    finally:
        progress.close()
    if release is None and toolchain.rocm != DEFAULT:
        print(f"The mirror has no ROCm {DEFAULT}", file=sys.stderr)
    print(f"Installed {toolchain}")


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
    if arguments.format == "json":
        facts = {
            "version": 1,
            "rocm": toolchain.release,
            "prefix": str(toolchain.prefix),
            "private": toolchain.root is not None,
            "libraries": libraries,
        }
        print(json.dumps(facts, indent=2))
        return
    print(toolchain)
    for title, state in libraries.items():
        print(f"  {title:<10} {state}")


def _execute(arguments: argparse.Namespace) -> NoReturn:
    words = arguments.words[1:] if arguments.words[:1] == ["--"] else arguments.words
    if not words:
        raise HipifyError("give a command to run, as in `hipify toolchain exec cmake --version`")
    command = require_toolchain(arguments.rocm).command(words)
    os.execvp(command[0], command)

"""Run any command as if this machine had CUDA and an AMD GPU.

Builds find a stand-in for the CUDA toolkit, and programs use the GPU, or else the software device.
The exit status is the command's.
"""

import argparse
import os
import re
import shlex
import sys
import tempfile
import threading
from collections.abc import Sequence
from pathlib import Path

from hipify import device as software
from hipify.base.errors import HipifyError
from hipify.device.report import STOPPED_STATUS, read_problems
from hipify.pytorch.interpreter import needs_pytorch
from hipify.settings import architectures
from hipify.toolchain import Toolchain, require_toolchain
from hipify.toolchain.gpus import gpu_architectures
from hipify.toolchain.remedies import remedies_in
from hipify.toolkit.environment import toolkit_command
from hipify.toolkit.foreground import run_in_foreground
from hipify.toolkit.outputs import Output, dated_back, differs_by_choice, is_stale, outputs_near
from hipify.toolkit.targets import KERNEL_FLAGS_VARIABLE, named_architectures
from hipify.verify.devices import SoftwareDevice, usual_pair

# With this variable set, the device becomes a GPU that the program was built for.
_FOLLOWS_PROGRAM = "HIPIFY_DEVICE_FOLLOWS_PROGRAM"
_PYTHON_COMMAND = re.compile(r"(python|pip)3?|pytest|(ba|z)?sh|make")
_PATIENCE_SECONDS = 5
_LINE_TABLES = ("-Xarch_device", "-gline-tables-only")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--arch",
        action="append",
        default=[],
        metavar="GFX",
        help="the GPU to build for and to run as; may be repeated",
    )
    parser.add_argument(
        "--races",
        action="store_true",
        help="use the software device, and stop at a data race or a missing synchronisation",
    )
    parser.add_argument(
        "words", nargs=argparse.REMAINDER, metavar="COMMAND", help="with its arguments"
    )


def run(arguments: argparse.Namespace) -> int:
    words = arguments.words[1:] if arguments.words[:1] == ["--"] else arguments.words
    if not words or not words[0]:
        raise HipifyError("give a command to run, as in `hipify run make check`")
    named = architectures(arguments.arch) or named_architectures()
    toolchain = require_toolchain()
    gpus = gpu_architectures(toolchain)
    outputs = outputs_near(words)
    targets = [name for name in named if name != "native"] or list(gpus)
    targets = targets or _last_built_for(outputs) or [usual_pair(toolchain)[0]]
    has_gpu = any(name.partition(":")[0] in gpus for name in targets)
    device = None
    if arguments.races or not has_gpu:
        device = _device(toolchain, targets, arguments.races)

    with tempfile.TemporaryDirectory(prefix="hipify-run-") as scratch:
        report = Path(scratch, "device-report")
        mode = software.Mode(software.Check.RACES if arguments.races else None)
        variables = _device_variables(device, report, mode, bool(named)) if device else {}
        # For a Makefile that has been converted, and so does not call the stand-in for nvcc.
        variables["HCC_AMDGPU_TARGET"] = os.getenv("HCC_AMDGPU_TARGET") or ",".join(targets)
        variables |= _pytorch_variables(words, toolchain)
        stale = [output for output in outputs if is_stale(output, targets, toolchain)]
        errors = bytearray() if _configures_cmake(words) else None
        with dated_back(stale) as left:
            status = run_in_foreground(
                words,
                lambda command: toolkit_command(toolchain, command, targets, variables),
                errors,
            )
        problems = read_problems(report)
    _repeat_problems(problems, status)
    if left and len(left) == len(stale) and differs_by_choice(left[0], targets):
        _say(f"{left[0].path} is for another GPU or other settings, and was not built again")
    if status:
        log = errors.decode(errors="replace") if errors else _meson_log(words)
        for remedy in remedies_in(toolchain, log):
            _say(remedy)
    return status


def _pytorch_variables(words: Sequence[str], toolchain: Toolchain) -> dict[str, str]:
    """For a Python command in a project, or with a program, that imports PyTorch."""
    if not (_PYTHON_COMMAND.fullmatch(words[0]) and needs_pytorch(map(Path, [".", *words[1:]]))):
        return {}
    from hipify.cli.installing import provide_pytorch

    folder = os.path.dirname(provide_pytorch(toolchain).path)
    # pip reads this 0 as "do not isolate", and an isolated build would fetch PyTorch for CUDA.
    return {"PATH": os.pathsep.join([folder, *os.get_exec_path()]), "PIP_NO_BUILD_ISOLATION": "0"}


def _repeat_problems(problems: Sequence[software.Failure], status: int) -> None:
    """A test runner may have hidden what the device said."""
    if problems and (status != STOPPED_STATUS or len(problems) > 1):
        _say("the software device stopped a program:")
        for problem in dict.fromkeys(map(str, problems)):
            print(f"  {problem}", file=sys.stderr)


def _configures_cmake(words: Sequence[str]) -> bool:
    """CMake names a missing package nowhere but on its error stream."""
    return Path(words[0]).name == "cmake" and not {"--build", "--install", "-E"} & set(words)


def _meson_log(words: Sequence[str]) -> str:
    folders = words[1:] if Path(words[0]).name == "meson" and "setup" in words else ()
    logs = (Path(folder, "meson-logs/meson-log.txt") for folder in folders)
    lines = (line for log in filter(os.path.isfile, logs) for line in log.read_bytes().splitlines())
    return "\n".join(line.decode(errors="replace") for line in lines if b"ERROR:" in line)


def _last_built_for(outputs: Sequence[Output]) -> list[str]:
    return next((output.architectures for output in outputs if output.architectures), [])


def _device(toolchain: Toolchain, targets: Sequence[str], seeks_races: bool) -> SoftwareDevice:
    """For a GPU that it cannot be, builds still work, and it refuses their programs by name."""
    known = [name for name in targets if name.partition(":")[0] in software.ARCHITECTURES]
    if seeks_races and not known:
        choices = ", ".join(software.ARCHITECTURES)
        raise HipifyError(f"--races needs the software device, so give --arch one of {choices}")
    notice = threading.Timer(_PATIENCE_SECONDS, _say, ["compiling the software device, once"])
    notice.start()
    try:
        return SoftwareDevice.build(toolchain, (known or usual_pair(toolchain))[0])
    finally:
        notice.cancel()
        notice.join()


def _device_variables(
    device: SoftwareDevice, report: Path, mode: software.Mode, is_named: bool
) -> dict[str, str]:
    variables = device.variables(report, {}, mode)
    variables[KERNEL_FLAGS_VARIABLE] = shlex.join([*_LINE_TABLES, *device.build_flags])
    if not is_named:
        variables[_FOLLOWS_PROGRAM] = "1"
    return variables


def _say(message: str) -> None:
    print(f"hipify: {message}", file=sys.stderr)

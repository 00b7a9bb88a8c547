"""Answers the hooks in the user's Python. Arguments and answers are JSON, on the streams."""

import json
import sys
from collections.abc import Callable
from pathlib import Path

from hipify.cli.nvcc import Terminal
from hipify.hooks.cupy_support import Argument, convert_call, empty_roctracer
from hipify.pytorch import library
from hipify.settings import for_release, nearest_settings
from hipify.toolchain import require_toolchain
from hipify.toolkit.steps import Console, StepFailed


def main() -> int:
    answer = _QUESTIONS[sys.argv[1]]
    arguments = json.load(sys.stdin)
    return Terminal("hipify").status_of(
        lambda console: console.write(json.dumps(answer(console, **arguments)))
    )


def _pytorch_device(console: Console, python: str, package: str, version: str) -> str:
    torch, toolchain = library.Installation(python, Path(package), version), require_toolchain()
    if not torch.is_tested:
        tested = " and ".join(library.TESTED_RELEASES)
        console.warn(f"the cuda device is untested with PyTorch {version}; it is made for {tested}")
    folder = library.folder_for(torch, toolchain)
    if not folder.is_dir():
        print(f"hipify: compiling a cuda device for PyTorch {version}, once", file=sys.stderr)
        library.build(torch, toolchain)
    return str(folder)


def _cupy_kernel(
    console: Console,
    function: str,
    listed: list[Argument],
    named: dict[str, Argument],
    file: str,
    line: int,
) -> list[tuple[int | str, Argument]]:
    """Each diagnostic stands on the line of the program's call."""
    settings, _ = nearest_settings(Path(file).absolute().parent)
    settings = for_release(settings, require_toolchain().release)
    changes, diagnostics = convert_call(function, listed, named, settings)
    for diagnostic in diagnostics:
        if diagnostic.severity != "note":
            console.show(diagnostic._replace(file=file, line=line, column=1))
    if any(diagnostic.severity == "error" for diagnostic in diagnostics):
        raise StepFailed(1)
    return changes


def _roctracer(console: Console) -> str:
    return str(empty_roctracer(require_toolchain()))


_QUESTIONS: dict[str, Callable[..., object]] = {
    "pytorch-device": _pytorch_device,
    "cupy-kernel": _cupy_kernel,
    "roctracer": _roctracer,
}

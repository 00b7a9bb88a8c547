"""Shows how the installation of packages goes."""

import sys
from contextlib import closing
from typing import NoReturn

from tqdm import tqdm

from hipify.cli.printing import counted
from hipify.pytorch.interpreter import Interpreter, interpreter_with_pytorch
from hipify.toolchain import Toolchain
from hipify.toolchain.install import Plan, Progress
from hipify.toolchain.releases import TESTED


def provide_pytorch(toolchain: Toolchain) -> Interpreter:
    with closing(TerminalProgress("PyTorch's CPU build ")) as progress:
        return interpreter_with_pytorch(toolchain, progress)


class TerminalProgress(Progress):
    def __init__(self, what: str = "") -> None:
        self._what = what
        self._step = ""
        self._bar: tqdm[NoReturn] | None = None

    def waiting(self) -> None:
        print("Waiting for another installation to finish", file=sys.stderr)

    def planned(self, plan: Plan) -> None:
        if plan.release not in TESTED and not plan.is_addition:
            tested = " and ".join(map(str, TESTED))
            print(
                f"Warning: hipify has not been tested with ROCm {plan.release}, only with {tested}",
                file=sys.stderr,
            )
        action = f"Installing ROCm {plan.release} into"
        if plan.is_addition:
            action = f"Adding {self._what}to"
        print(
            f"{action} {plan.root}: {counted(len(plan.packages), 'package')},"
            f" {_size(plan.download_bytes)} to download, {_size(plan.installed_bytes)} on disk",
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


def _size(byte_count: int) -> str:
    return f"{byte_count / 1e9:.1f} GB" if byte_count >= 1e9 else f"{byte_count / 1e6:.1f} MB"

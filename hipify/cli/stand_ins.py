"""The stand-in toolkit's programs, other than nvcc."""

import os
import sys

from hipify.base.errors import HipifyError
from hipify.cli.nvcc import Terminal
from hipify.toolchain import require_toolchain
from hipify.toolkit import answers
from hipify.toolkit.bin2c import bin2c
from hipify.toolkit.facts import fact
from hipify.toolkit.host import HostCompiler
from hipify.toolkit.steps import Console, Steps
from hipify.toolkit.targets import default_architectures


def host_compiler() -> int:
    _, compiler, *arguments = sys.argv
    terminal = Terminal("hipify")
    return terminal.status_of(lambda console: HostCompiler(compiler, arguments, console).run())


def remedies() -> int:
    """Reads a compiler's errors, and says how to get what they miss."""
    errors = sys.stdin.buffer.read().decode(errors="replace")
    return Terminal("hipify").status_of(lambda console: Steps(console).show_remedies(errors))


def nvidia_smi() -> int:
    def answer(console: Console) -> None:
        for line in answers.nvidia_smi(sys.argv[1:], default_architectures(require_toolchain())):
            console.write(f"{line}\n")

    return Terminal("nvidia-smi").status_of(answer)


def embedder() -> int:
    return Terminal("bin2c").status_of(lambda console: console.write(bin2c(sys.argv[1:])))


def part_of_nvcc() -> int:
    """Meson asks nvlink for its version. Nothing else that these do has a meaning here."""

    def answer(console: Console) -> None:
        if not {"--version", "-V"}.intersection(sys.argv):
            raise HipifyError("it works on NVIDIA's code, and there is none. Let nvcc do this step")
        console.write(answers.version_text())

    return Terminal(os.path.basename(sys.argv[0])).status_of(answer)


def device_query() -> int:
    print(fact("compute_capability"), end="")
    return 0

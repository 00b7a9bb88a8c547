"""The stand-in toolkit's programs, other than nvcc."""

import sys

from hipify.cli.nvcc import Terminal
from hipify.toolchain import require_toolchain
from hipify.toolkit import answers
from hipify.toolkit.facts import fact
from hipify.toolkit.host import HostCompiler
from hipify.toolkit.steps import Console
from hipify.toolkit.targets import default_architectures


def host_compiler() -> int:
    _, compiler, *arguments = sys.argv
    terminal = Terminal("hipify")
    return terminal.status_of(lambda console: HostCompiler(compiler, arguments, console).run())


def nvidia_smi() -> int:
    def answer(console: Console) -> None:
        for line in answers.nvidia_smi(sys.argv[1:], default_architectures(require_toolchain())):
            console.write(f"{line}\n")

    return Terminal("nvidia-smi").status_of(answer)


def device_query() -> int:
    print(fact("compute_capability"), end="")
    return 0

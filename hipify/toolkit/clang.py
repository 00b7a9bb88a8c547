"""Compiles with ROCm's clang what nvcc would have compiled."""

import os
import shlex
from collections.abc import Sequence
from dataclasses import dataclass, replace

from hipify.toolchain import Toolchain
from hipify.toolkit.command_line import CommandLine, Source
from hipify.toolkit.search import rocm_flags
from hipify.toolkit.steps import Steps
from hipify.toolkit.targets import KERNEL_FLAGS_VARIABLE


@dataclass(frozen=True)
class Clang:
    toolchain: Toolchain
    architectures: Sequence[str]
    steps: Steps

    def command(self, language: str = "hip") -> list[str]:
        words = [self.toolchain.compiler, "-Qunused-arguments"]
        if language == "hip":
            words += self.toolchain.hip_flags
            words += [f"--offload-arch={name}" for name in self.architectures]
            words += shlex.split(os.environ.get(KERNEL_FLAGS_VARIABLE, ""))
        return words

    def compile(self, line: CommandLine, source: Source, output: str | None) -> bool:
        """`line` holds clang's options. Returns whether the output has code for the GPU."""
        from hipify.toolkit.compiling import compile_copy, converted_copy

        compiler = self.command(source.language)
        flags = [flag for flag in line.flags if _suits(flag, source.language)]
        standard = [] if source.language == "c" else ["-std=gnu++17"]
        own = replace(line, flags=[*rocm_flags(self.toolchain), *standard, *flags])
        if self.steps.is_dry_run:
            self.steps.run(
                [*compiler, *own.flags, own.phase, str(source.path), "-o", output or "-"]
            )
            return False
        with converted_copy(own, source, self.toolchain.release) as copy:
            # nvcc defines __NVCC__ in a C++ file too, and conversion makes that a test for HIP.
            if source.language != "c++" or not (copy.needs_hip_compiler or copy.asks_for_nvcc):
                compile_copy(compiler, own, source, copy, output, self.steps)
                return source.language == "hip"
        return self.compile(line, source._replace(language="hip"), output)


def _suits(flag: str, language: str) -> bool:
    if flag.startswith("-std="):
        return ("++" in flag) == (language != "c")
    return language == "hip" or not flag.startswith(("-fgpu-", "-fno-gpu-", "-fhip-", "-fno-hip-"))

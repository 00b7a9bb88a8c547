"""Which AMD GPUs the toolkit builds for."""

import os

from hipify.settings import architectures, load_settings
from hipify.toolchain import Toolchain
from hipify.toolchain.gpus import DEFAULT_ARCHITECTURE, gpu_architectures

ARCHITECTURE_VARIABLE = "HIPIFY_ARCH"
# What the software device needs of the compiler, so that it can name source lines.
KERNEL_FLAGS_VARIABLE = "HIPIFY_KERNEL_FLAGS"


def named_architectures() -> tuple[str, ...]:
    """Those of the environment, or else of the settings."""
    return architectures(os.environ.get(ARCHITECTURE_VARIABLE) or load_settings().arch)


def default_architectures(toolchain: Toolchain) -> tuple[str, ...]:
    return named_architectures() or gpu_architectures(toolchain) or (DEFAULT_ARCHITECTURE,)

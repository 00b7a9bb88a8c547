"""Finds the ROCm to build with: the user's own, or a private one that hipify installs."""

from hipify.toolchain.finding import find_toolchain, private_root, require_toolchain
from hipify.toolchain.rocm import Toolchain

__all__ = ["Toolchain", "find_toolchain", "private_root", "require_toolchain"]

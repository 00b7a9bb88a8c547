"""Finds the ROCm to build with: the user's own, or the private one that hipify installs."""

from hipify.verify.toolchain.rocm import Toolchain, find_toolchain, private_root, require_toolchain

__all__ = ["Toolchain", "find_toolchain", "private_root", "require_toolchain"]

"""The software device: a stand-in for libamdhip64 that interprets GPU code on the CPU."""

import os
from pathlib import Path

from hipify.device.library import build
from hipify.device.report import Problem, Report, read_report

__all__ = ["ARCHITECTURE", "Problem", "Report", "build", "environment", "read_report"]

ARCHITECTURE = "gfx900"

# MIOpen times every candidate algorithm. These are slow to build or to interpret.
_SKIPPED_MIOPEN_SOLVERS = (
    "MIOPEN_DEBUG_CONV_FFT",
    "MIOPEN_DEBUG_CONV_GEMM",
    "MIOPEN_DEBUG_CONV_IMPLICIT_GEMM",
    "MIOPEN_DEBUG_CONV_WINOGRAD",
    "MIOPEN_DEBUG_GCN_ASM_KERNELS",
)


def environment(folder: Path, report_path: Path) -> dict[str, str]:
    """The variables that make a HIP program run on the device built in `folder`."""
    return {
        "LD_LIBRARY_PATH": str(folder),
        "HIPIFY_DEVICE_REPORT": str(report_path),
        **{name: os.environ.get(name, "0") for name in _SKIPPED_MIOPEN_SOLVERS},
    }

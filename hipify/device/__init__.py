"""The software device: an HSA runtime under ROCm's HIP runtime, which interprets GPU code."""

import os
from pathlib import Path

from hipify.device.library import build
from hipify.device.report import Problem, Report, read_report

__all__ = [
    "ARCHITECTURE",
    "ARCHITECTURES",
    "Problem",
    "Report",
    "build",
    "environment",
    "read_report",
]

ARCHITECTURES = ("gfx900", "gfx90a", "gfx942", "gfx1100", "gfx1151", "gfx1201")
ARCHITECTURE = "gfx900"  # What the library is when it is not told.

# MIOpen times every candidate algorithm. These are slow to build or to interpret.
_SKIPPED_MIOPEN_SOLVERS = (
    "MIOPEN_DEBUG_CONV_FFT",
    "MIOPEN_DEBUG_CONV_GEMM",
    "MIOPEN_DEBUG_CONV_IMPLICIT_GEMM",
    "MIOPEN_DEBUG_CONV_WINOGRAD",
    "MIOPEN_DEBUG_GCN_ASM_KERNELS",
)

# Switches of ROCm's runtime.
_RUNTIME_SETTINGS = {
    "HIP_VISIBLE_DEVICES": "0,1",  # The user's choice is among the real GPUs.
    "GPU_MAX_HW_QUEUES": "256",  # Streams that share a queue are ordered by accident.
    "DEBUG_HIP_MEM_POOL_VMHEAP": "0",  # Each block of a pool is an allocation, with its bounds.
    "AMD_COMGR_CACHE": "1",  # Or every process compiles the runtime's own kernels.
}


def environment(
    folder: Path,
    report_path: Path,
    architecture: str = ARCHITECTURE,
    races: bool = False,
    patience: int | None = None,
) -> dict[str, str]:
    """The variables that make a HIP program run on the device built in `folder`.

    With `patience`, work runs only when the host waits for it, or has made no call for that many
    seconds.
    """
    return {
        "LD_LIBRARY_PATH": str(folder),
        "HIPIFY_DEVICE_REPORT": str(report_path),
        "HIPIFY_DEVICE_ARCH": architecture,
        **_RUNTIME_SETTINGS,
        **({"HIPIFY_DEVICE_RACES": "1"} if races else {}),
        **({"HIPIFY_DEVICE_LATE": str(patience)} if patience else {}),
        **{name: os.environ.get(name, "0") for name in _SKIPPED_MIOPEN_SOLVERS},
    }

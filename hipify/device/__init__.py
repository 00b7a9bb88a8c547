"""The software device: an HSA runtime under ROCm's HIP runtime, which interprets GPU code."""

import os
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from hipify.device.library import build
from hipify.device.report import Failure, Report, read_report

__all__ = [
    "ARCHITECTURE",
    "ARCHITECTURES",
    "AT_ONCE",
    "Check",
    "Failure",
    "Mode",
    "Report",
    "build",
    "environment",
    "read_report",
]

ARCHITECTURES = ("gfx900", "gfx90a", "gfx942", "gfx950", "gfx1100", "gfx1151", "gfx1201")
ARCHITECTURE = "gfx900"  # What the library is when it is not told.

# MIOpen times every candidate algorithm. These are slow to build or to interpret.
SKIPPED_MIOPEN_SOLVERS = (
    "MIOPEN_DEBUG_CONV_FFT",
    "MIOPEN_DEBUG_CONV_GEMM",
    "MIOPEN_DEBUG_CONV_IMPLICIT_GEMM",
    "MIOPEN_DEBUG_CONV_WINOGRAD",
    "MIOPEN_DEBUG_GCN_ASM_KERNELS",
)

# Switches of ROCm's runtime.
_RUNTIME_SETTINGS = {
    "GPU_MAX_HW_QUEUES": "256",  # Streams that share a queue are ordered by accident.
    "DEBUG_HIP_MEM_POOL_VMHEAP": "0",  # Each block of a pool is an allocation, with its bounds.
    "AMD_COMGR_CACHE": "1",  # Or every process compiles the runtime's own kernels.
}


# The user's choice is among the real GPUs. A program may still make its own.
_CHOICES_OF_GPU = ("HIP_VISIBLE_DEVICES", "CUDA_VISIBLE_DEVICES")


class Check(StrEnum):
    """What the device looks for, besides the faults that it always catches."""

    RACES = "races"
    WAITS = "waits"  # Only the races of work with the host and with other streams.
    UNWRITTEN = "unwritten"
    PROFILE = "profile"  # No fault: what each kernel executes.


class Mode(NamedTuple):
    """With `patience`, work is late: it runs only when the host waits for it, or has made no call
    for that many seconds. A check sets its own pace.
    """

    check: Check | None = None
    patience: int | None = None


AT_ONCE = Mode()


def environment(
    folder: Path, report_path: Path, architecture: str = ARCHITECTURE, mode: Mode = AT_ONCE
) -> dict[str, str]:
    """The variables that make a HIP program run on the device built in `folder`."""
    return {
        "LD_LIBRARY_PATH": str(folder),
        "HIPIFY_DEVICE_REPORT": str(report_path),
        "HIPIFY_DEVICE_ARCH": architecture,
        "HIPIFY_DEVICE_CHECK": str(mode.check or ""),
        "HIPIFY_DEVICE_LATE": str(mode.patience or 0),
        **_RUNTIME_SETTINGS,
        **{name: "0,1" for name in _CHOICES_OF_GPU if name in os.environ},
        **{name: os.environ.get(name, "0") for name in SKIPPED_MIOPEN_SOLVERS},
    }

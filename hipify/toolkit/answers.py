"""What nvcc and nvidia-smi print when a build asks about the toolkit or the GPU."""

import argparse
import os
import shlex
from collections.abc import Iterator, Sequence
from pathlib import Path

from hipify.base.version import __version__
from hipify.toolkit.facts import cuda_release, fact, nvcc_version


def version_text() -> str:
    """Line for line as nvcc's, since builds pick it apart in every way."""
    release = cuda_release()
    return (
        "nvcc: NVIDIA (R) Cuda compiler driver, as hipify stands in for it\n"
        "This is hipify-nvcc, which is not NVIDIA's\n"
        "Builds for AMD GPUs\n"
        f"Cuda compilation tools, release {release}, V{nvcc_version()}\n"
        f"Build cuda_{release}.r{release}/hipify-nvcc.{__version__}\n"
    )


def architecture_names(prefix: str) -> list[str]:
    return [f"{prefix}_{number}" for number in fact("architectures")]


def profile(toolkit: Path, architectures: Sequence[str]) -> list[str]:
    """The settings with which nvcc's -v opens."""
    return [
        f"_HERE_={toolkit}/bin",
        f"_TARGET_DIR_=targets/{os.uname().machine}-linux",
        f"TOP={toolkit}",
        f"PATH={os.environ.get('PATH', os.defpath)}",
        f'INCLUDES="-I{toolkit}/include"',
        f'SYSTEM_INCLUDES="-isystem" "{toolkit}/include/cccl"',
        f"LIBRARIES={shlex.quote(f'-L{toolkit}/lib64')}",
        f'GPU="-arch compute_{fact("compute_capability")} stands for {" ".join(architectures)}"',
    ]


def nvidia_smi(arguments: Sequence[str], architectures: Sequence[str]) -> Iterator[str]:
    """It lists one GPU for each architecture that is built for."""
    parser = argparse.ArgumentParser("nvidia-smi", allow_abbrev=False)
    parser.add_argument("-L", "--list-gpus", action="store_true")
    parser.add_argument("-i", "--id")
    parser.add_argument("--query-gpu")
    parser.add_argument("--format", default="csv")
    asked, _ = parser.parse_known_args(arguments)
    gpus = [_gpu(index, architectures) for index in range(len(architectures))]
    gpus = [gpu for gpu in gpus if asked.id is None or gpu["index"] in asked.id.split(",")]
    if asked.query_gpu:
        fields = [field.strip() for field in asked.query_gpu.split(",")]
        if "noheader" not in asked.format:
            yield ", ".join(fields)
        for gpu in gpus:
            yield ", ".join(gpu.get(field.removeprefix("gpu_"), "[N/A]") for field in fields)
        return
    if not asked.list_gpus:
        driver = f"Driver Version: {fact('driver_version')}"
        yield f"| NVIDIA-SMI (hipify's stand-in)  {driver}  CUDA Version: {cuda_release()} |"
    yield from (f"GPU {gpu['index']}: {gpu['name']}" for gpu in gpus)


def _gpu(index: int, architectures: Sequence[str]) -> dict[str, str]:
    major, minor = divmod(fact("compute_capability"), 10)
    return {
        "index": str(index),
        "count": str(len(architectures)),
        "name": f"AMD {architectures[index]}",
        "compute_cap": f"{major}.{minor}",
        "driver_version": fact("driver_version"),
    }

"""The AMD GPUs that a program started from here would see."""

import os
import re
from dataclasses import dataclass
from pathlib import Path

from hipify.base.errors import HipifyError
from hipify.toolchain import Toolchain

# What is built for where nothing names a GPU.
DEFAULT_ARCHITECTURE = "gfx90a"
DRIVER = Path("/dev/kfd")
NODES = Path("/sys/class/kfd/kfd/topology/nodes")
WSL_DRIVER = Path("/dev/dxg")
OVERRIDE = "HSA_OVERRIDE_GFX_VERSION"


@dataclass(frozen=True)
class _Gpu:
    architecture: str
    uuid: str


def gpu_architectures(toolchain: Toolchain) -> tuple[str, ...]:
    """What to build for, given the variables that hide a GPU or make it pass for another."""
    if _may_open(DRIVER):
        gpus = _listed_by_driver()
        if (chosen := os.environ.get("ROCR_VISIBLE_DEVICES")) is not None:
            gpus = _visible(gpus, chosen)
    else:
        gpus = _listed_by_runtime(toolchain) if _may_open(WSL_DRIVER) else []
    # HIP chooses among the GPUs that the runtime below it has left.
    if chosen := os.environ.get("HIP_VISIBLE_DEVICES") or os.environ.get("CUDA_VISIBLE_DEVICES"):
        gpus = _visible(gpus, chosen)
    return tuple(dict.fromkeys(gpu.architecture for gpu in gpus))


def _may_open(device: Path) -> bool:
    return os.access(device, os.R_OK | os.W_OK)


def _listed_by_driver() -> list[_Gpu]:
    gpus = []
    for node in sorted(NODES.glob("[0-9]*"), key=lambda node: int(node.name)):
        try:
            properties = dict(re.findall(r"(\w+) (\d+)", (node / "properties").read_text()))
        except OSError:  # a GPU that this container was not given
            continue
        if target := int(properties.get("gfx_target_version", 0)):
            real = (target // 10000, target // 100 % 100, target % 100)
            major, minor, stepping = _override(node.name) or real
            uuid = f"GPU-{int(properties.get('unique_id', 0)):016X}"
            gpus.append(_Gpu(f"gfx{major}{minor:x}{stepping:x}", uuid))
    return gpus


def _override(node: str) -> tuple[int, ...] | None:
    for variable in (f"{OVERRIDE}_{node}", OVERRIDE):
        if (text := os.environ.get(variable)) is not None:
            if not re.fullmatch(r"\d+\.\d+\.\d+", text):
                raise HipifyError(f"{variable} is '{text}', but ROCm needs a form such as 11.0.0")
            return tuple(map(int, text.split(".")))
    return None


def _listed_by_runtime(toolchain: Toolchain) -> list[_Gpu]:
    """WSL's device lists nothing, and serves other vendors' GPUs as well, so ROCm has to say."""
    listing = toolchain.run(["rocminfo"]).stdout
    agents = re.findall(r"^ *Name: +(gfx\w+)\s+Uuid: +(\S+)", listing, re.MULTILINE)
    return [_Gpu(architecture, uuid.upper()) for architecture, uuid in agents]


def _visible(gpus: list[_Gpu], chosen: str) -> list[_Gpu]:
    """An entry is a position or the start of a UUID. One that fits no single GPU ends the list."""
    visible = []
    for entry in map(str.strip, chosen.upper().split(",")):
        if entry.startswith("GPU-"):
            named = [gpu for gpu in gpus if gpu.uuid.startswith(entry)]
        else:
            named = [gpu for position, gpu in enumerate(gpus) if str(position) == entry]
        if len(named) != 1:
            break
        visible += named
    return visible

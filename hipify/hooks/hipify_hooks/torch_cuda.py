"""Makes PyTorch's CPU build present itself as PyTorch for ROCm, with hipify's `cuda` device."""

import ctypes
import json
import os
import runpy
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import SimpleNamespace
from typing import Any

from .helper import SETTINGS, ask

# Where the device's headers and libraries are, once it is loaded.
folders: list[str] = []


@contextmanager
def importing(torch: Any) -> Iterator[None]:
    package = torch.__path__[0]
    version = runpy.run_path(os.path.join(package, "version.py"))
    if version.get("cuda"):
        print("hipify: this PyTorch is built for CUDA; install its CPU build", file=sys.stderr)
    if version.get("cuda") or version.get("hip"):
        yield
        return
    release = version["__version__"]
    folder = ask("pytorch-device", python=sys.executable, package=package, version=release)
    # PyTorch asks only once whether it has a GPU, so the library comes first.
    library = ctypes.CDLL(os.path.join(folder, "lib/libtorch_hip.so"))
    folders.append(folder)
    yield
    torch.version.hip = torch.version.rocm = SETTINGS["hip"]
    _add_device(torch, library)
    _add_streams(torch)
    _add_storages(torch)


def _add_device(torch: Any, library: ctypes.CDLL) -> None:
    library.hipify_device_properties.restype = ctypes.c_char_p
    library.hipify_blas_handle.restype = ctypes.c_void_p
    cuda, native, accelerator = torch.cuda, torch._C, torch.accelerator

    def properties(device: int) -> SimpleNamespace:
        return SimpleNamespace(**json.loads(library.hipify_device_properties()))

    def exchange_device(device: int) -> int:
        accelerator.set_device_index(device)
        return 0

    native._cuda_getDeviceCount = lambda: 1
    native._cuda_getDevice = lambda: 0
    native._cuda_setDevice = accelerator.set_device_index
    native._cuda_synchronize = accelerator.synchronize
    native._cuda_getArchFlags = lambda: properties(0).gcnArchName.partition(":")[0]
    native._cuda_getCurrentBlasHandle = lambda: library.hipify_blas_handle()
    native._cuda_memoryStats = lambda device: {}
    native._cuda_emptyCache = lambda: None
    native._cuda_resetPeakMemoryStats = lambda device: None
    # PyTorch's own TestCase imports the module for graphs, which takes these from a CUDA build.
    native._cuda_CUDAAllocator_AllocatorState = object
    native._set_cached_tensors_enabled = lambda is_enabled: None
    cuda.graphs._cuda_isCurrentStreamCapturing = lambda: False
    cuda._get_device_properties = properties
    cuda._exchange_device = cuda._maybe_exchange_device = exchange_device
    cuda._initialized = True
    torch.backends.cuda.is_built = lambda: True
    generator = torch.Generator("cuda")
    library.hipify_set_default_generator(ctypes.c_void_p(generator._cdata))
    cuda.default_generators = (generator,)


def _add_streams(torch: Any) -> None:
    """PyTorch has streams and events for any accelerator, which lack only `torch.cuda`'s names."""

    def new_stream(cls: type, device: object = None, priority: int = 0, **fields: int) -> object:
        if fields:
            return torch.Stream.__new__(cls, **fields)
        return torch.Stream.__new__(cls, "cuda", priority=priority)

    def new_event(cls: type, enable_timing: bool = False, *others: bool, **named: bool) -> object:
        # An event refuses to be compared with one of a subclass.
        return torch.Event("cuda", enable_timing=enable_timing)

    def current(device: int) -> tuple[int, int, int]:
        stream = torch.accelerator.current_stream()
        return stream.stream_id, stream.device_index, stream.device_type

    cuda, native = torch.cuda, torch._C
    handle = property(lambda stream: stream.stream_id)
    members = {"__new__": new_stream, "cuda_stream": handle}
    cuda.Stream = cuda.streams.Stream = type("Stream", (torch.Stream,), members)
    cuda.Event = cuda.streams.Event = type("Event", (torch.Event,), {"__new__": new_event})
    native._cuda_getCurrentStream = current
    native._cuda_getDefaultStream = lambda device: (0, *current(device)[1:])
    native._cuda_getCurrentRawStream = lambda device: current(device)[0]
    native._cuda_setStream = lambda **fields: torch.accelerator.set_stream(torch.Stream(**fields))


def _add_storages(torch: Any) -> None:
    """The CPU build makes no storage for a GPU, except that of a tensor."""
    new_storage = torch.UntypedStorage.__new__

    def new(cls: type, *sizes: object, **named: Any) -> object:
        if torch.device(named.get("device") or "cpu").type != "cuda":
            return new_storage(cls, *sizes, **named)
        return torch.empty(sizes or 0, dtype=torch.uint8, device="cuda").untyped_storage()

    torch.UntypedStorage.__new__ = new

"""Has CuPy's kernels converted as the program makes them, when their whole source is known."""

import ctypes
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from .helper import SETTINGS, ask

_KERNEL_CLASSES = ("RawKernel", "RawModule", "ElementwiseKernel", "ReductionKernel")


@contextmanager
def importing(cupy: Any) -> Iterator[None]:
    os.environ.setdefault("ROCM_HOME", SETTINGS["rocm"])
    try:
        ctypes.CDLL("libroctracer64.so.4")
    except OSError:
        ctypes.CDLL(ask("roctracer"))
    yield
    if not cupy.cuda.runtime.is_hip:
        raise ImportError("this CuPy is built for CUDA; under hipify, install its ROCm build")
    if SETTINGS["toolkit"]:
        for name in _KERNEL_CLASSES:
            setattr(cupy, name, _converting(getattr(cupy, name)))


def _converting(original: type) -> type:
    class Converting(type):
        def __call__(cls, *listed: object, **named: object) -> object:
            caller = sys._getframe(1)
            # CuPy's own kernels are written for ROCm too.
            if caller.f_globals.get("__name__", "").partition(".")[0] in ("cupy", "cupyx"):
                return original(*listed, **named)
            arguments: dict[Any, object] = {**dict(enumerate(listed)), **named}
            changes = ask(
                "cupy-kernel",
                function=original.__name__,
                listed=[value if _is_text(value) else None for value in listed],
                named={key: value for key, value in named.items() if _is_text(value)},
                file=caller.f_code.co_filename,
                line=caller.f_lineno,
            )
            for key, value in changes:
                arguments[key] = tuple(value) if isinstance(value, list) else value
            listed = tuple(map(arguments.pop, range(len(listed))))
            return original(*listed, **arguments)

        def __instancecheck__(cls, instance: object) -> bool:
            return isinstance(instance, original)

    return Converting(original.__name__, (original,), {"__doc__": original.__doc__})


def _is_text(value: object) -> bool:
    parts = value if isinstance(value, tuple) else (value,)
    return all(isinstance(part, str) for part in parts)

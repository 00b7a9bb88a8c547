"""Points `torch.utils.cpp_extension` at the toolchain, and under `hipify run` at hipify's nvcc."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from typing import Any

from . import torch_cuda
from .helper import SETTINGS

_BEFORE_CPP_20 = re.compile(r"(?<=-std=)(c|gnu)\+\+1[147]\b")


@contextmanager
def importing(cpp_extension: Any) -> Iterator[None]:
    yield
    if not cpp_extension.torch.version.hip:
        return
    cpp_extension.ROCM_HOME = SETTINGS["rocm"]
    cpp_extension.IS_HIP_EXTENSION = True
    _add_folders(cpp_extension)
    if torch_cuda.folders and _needs_cpp_20(cpp_extension.torch):
        _raise_standard(cpp_extension)
    if SETTINGS["toolkit"]:
        _convert_as_compiled(cpp_extension, SETTINGS["toolkit"])


def _add_folders(cpp_extension: Any) -> None:
    include_paths = cpp_extension.include_paths

    def with_the_devices(*arguments: object, **named: object) -> list[str]:
        # As a system folder, /usr/include would come before the C++ library's own.
        own = [path for path in include_paths(*arguments, **named) if path != "/usr/include"]
        return [*own, *(os.path.join(folder, "include") for folder in torch_cuda.folders)]

    cpp_extension.include_paths = with_the_devices
    libraries = [os.path.join(folder, "lib") for folder in torch_cuda.folders]
    libraries.append(os.environ.get("LIBRARY_PATH", ""))
    os.environ["LIBRARY_PATH"] = os.pathsep.join(filter(None, libraries))


def _needs_cpp_20(torch: Any) -> bool:
    return b"#error C++20" in Path(torch.__path__[0], "include/ATen/ATen.h").read_bytes()


def _raise_standard(cpp_extension: Any) -> None:
    """Many extensions ask for C++17, and the PyTorch that stands in need not be their choice."""
    write_ninja_file = cpp_extension._write_ninja_file

    def with_cpp_20(**named: Any) -> None:
        for name, flags in named.items():
            if name.endswith("cflags") and flags:
                named[name] = [_BEFORE_CPP_20.sub(r"\1++20", flag) for flag in flags]
        write_ninja_file(**named)

    cpp_extension._write_ninja_file = with_cpp_20


def _convert_as_compiled(cpp_extension: Any, toolkit: str) -> None:
    """PyTorch's converter then changes no file, and its hipcc is our nvcc."""
    join_rocm_home = cpp_extension._join_rocm_home

    def with_our_compiler(*parts: str) -> str:
        is_compiler = parts == ("bin", "hipcc")
        return os.path.join(toolkit, "bin/nvcc") if is_compiler else join_rocm_home(*parts)

    cpp_extension._join_rocm_home = with_our_compiler
    cpp_extension.CUDA_HOME = toolkit
    converter: Any = import_module("torch.utils.hipify.hipify_python")
    converter.hipify = lambda *arguments, **named: {}

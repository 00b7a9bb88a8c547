"""Compiles as PyTorch for ROCm's module of this name does. Linking would need its libraries."""

import os
import subprocess
import sysconfig
from pathlib import Path

from setuptools import Extension
from setuptools.command.build_ext import build_ext

from .hipify import hipify_python

CUDA_HOME = None
ROCM_HOME = "/usr"
INCLUDE = Path(__file__).parents[1] / "include"
FOR_ALL = ["-D__HIP_PLATFORM_AMD__=1", "-DUSE_ROCM=1", "-DHIPBLAS_V2", "-fPIC", "-std=c++20"]
FOR_HIPCC = [
    "-DCUDA_HAS_FP16=1",
    "-D__HIP_NO_HALF_OPERATORS__=1",
    "-D__HIP_NO_HALF_CONVERSIONS__=1",
    "-DHIP_ENABLE_WARP_SYNC_BUILTINS=1",
    *(f"--offload-arch={name}" for name in os.environ["PYTORCH_ROCM_ARCH"].split(";")),
]
CppExtension = Extension


def CUDAExtension(name, sources, **options):
    paths = [os.path.abspath(source) for source in sources]
    results = hipify_python.hipify(
        project_directory=os.getcwd(),
        output_directory=os.getcwd(),
        header_include_dirs=options.get("include_dirs", []),
        includes=[os.path.join(os.getcwd(), "*")],
        extra_files=paths,
        show_progress=False,
        is_pytorch_extension=True,
        hipify_extra_files_only=True,
    )
    converted = [os.path.relpath(results[path].hipified_path or path) for path in paths]
    return Extension(name, converted, **options)


class BuildExtension(build_ext):
    @classmethod
    def with_options(cls, **options):
        return cls

    def build_extension(self, extension):
        folders = [INCLUDE, INCLUDE / "torch/csrc/api/include", sysconfig.get_path("include")]
        shared = [
            *FOR_ALL,
            "-DTORCH_EXTENSION_NAME=extension",
            *(f"-I{folder}" for folder in [*extension.include_dirs, *self.include_dirs, *folders]),
            *(f"-D{name}={value or 1}" for name, value in extension.define_macros),
        ]
        given = extension.extra_compile_args
        given = given if isinstance(given, dict) else {"cxx": given, "nvcc": given}
        for source in extension.sources:
            if source.endswith((".cu", ".hip")):
                command = ["hipcc", *FOR_HIPCC, *given.get("nvcc", []), *shared]
            else:
                flags = self.compiler.compiler_so[1:]
                command = ["g++", *flags, *given.get("cxx", []), *shared, "-fsyntax-only"]
            subprocess.run([*command, "-c", source, "-o", f"{source}.o"], check=True)

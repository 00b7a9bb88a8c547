"""A `torch` package with PyTorch's real headers, converted for ROCm by its own converter."""

import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

from hipify.base.files import cache_directory, locked

# This wheel is the smallest, and has the same headers as the others.
WHEEL = ["torch==2.13.0", "--platform=macosx_14_0_arm64", "--python-version=3.11"]
STAND_IN = Path(__file__).parents[1] / "compat/torch_stand_in/cpp_extension.py"
GENERATED_BY_CMAKE = {
    "c10/hip/impl/hip_cmake_macros.h": "#pragma once\n#define C10_HIP_BUILD_SHARED_LIBS\n",
    "ATen/hip/HIPConfig.h": "#pragma once\n#define AT_ROCM_ENABLED() 1\n"
    + "".join(
        f"#define AT_{name}_ENABLED() 0\n"
        for name in ("CUDNN", "MAGMA", "CUSPARSELT", "HIPSPARSELT")
    ),
}
CONVERT = """
import os
from torch.utils.hipify.hipify_python import hipify
folders = ["c10/cuda", "ATen/cuda", "ATen/native/cuda", "THC"]
top = os.path.abspath("torch/include")
hipify(top, output_directory=top, show_progress=False,
       includes=[f"*/{folder}/*" for folder in folders], hip_clang_launch=True)
"""


def pytorch_for_rocm():
    """The folder to put on PYTHONPATH."""
    folder = Path(cache_directory(), "tests", WHEEL[0].replace("==", "-"))
    folder.mkdir(parents=True, exist_ok=True)
    with locked(folder):
        if not (folder / "complete").exists():
            _make(folder)
            (folder / "complete").touch()
        shutil.copy(STAND_IN, folder / "torch/utils")
    return folder


def _make(folder):
    download = ["pip", "download", "--quiet", "--no-deps", "--only-binary=:all:", *WHEEL]
    subprocess.run([sys.executable, "-m", *download], cwd=folder, check=True)
    [path] = folder.glob("*.whl")
    with zipfile.ZipFile(path) as wheel:
        wanted = ("torch/include/", "torch/utils/hipify/")
        wheel.extractall(folder, [name for name in wheel.namelist() if name.startswith(wanted)])
    path.unlink()
    (folder / "torch/__init__.py").write_text("from . import version\n\n__version__ = '2.13.0'\n")
    (folder / "torch/version.py").write_text("cuda = None\nhip = '7.2'\n")
    (folder / "torch/utils/__init__.py").touch()
    subprocess.run([sys.executable, "-c", CONVERT], cwd=folder, check=True)
    for name, text in GENERATED_BY_CMAKE.items():
        (folder / "torch/include" / name).write_text(text)

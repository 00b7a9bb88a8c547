"""Finds a Python whose PyTorch can use an AMD GPU, or gives the private toolchain one."""

import os
import re
import shlex
import shutil
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from hipify.base.errors import HipifyError
from hipify.base.files import cache_directory, locked, write_atomically
from hipify.base.store import digest_of
from hipify.pytorch.library import TESTED_RELEASES
from hipify.toolchain import Toolchain
from hipify.toolchain.install import Progress, add

_DEBIAN_PACKAGES = (
    *("python3-torch", "libtorch-dev", "pybind11-dev", "python3-dev", "python3-numpy"),
    *("python3-setuptools", "python3-pip", "python3-pytest"),
)
_DEBIANS_PYTHON = "/usr/bin/python3"
_BUILD_FILES = ("setup.py", "pyproject.toml")
_NEEDS_PYTORCH = re.compile(rb"""(?m)^\s*(from|import) torch\b|["']torch["'<>=~ ]""")
# It reads the file alone, since importing PyTorch takes seconds.
_ASK_FOR_BUILD = """
import importlib.util, os, runpy
package = importlib.util.find_spec("torch").submodule_search_locations[0]
version = runpy.run_path(os.path.join(package, "version.py"))
print("rocm" if version.get("hip") else "cuda" if version.get("cuda") else "cpu")
"""


class Interpreter(NamedTuple):
    path: str
    # Whether its PyTorch is the CPU build, which gets our device.
    is_cpu_build: bool


def needs_pytorch(paths: Iterable[Path]) -> bool:
    """Of Python programs, and of the folders of Python packages."""
    for path in paths:
        files = [path / name for name in _BUILD_FILES] if os.path.isdir(path) else [path]
        for file in filter(os.path.isfile, files):
            if file.suffix in (".py", ".toml") and _NEEDS_PYTORCH.search(file.read_bytes()):
                return True
    return False


def interpreter_with_pytorch(toolchain: Toolchain, progress: Progress | None = None) -> Interpreter:
    """The user's, if it will do. Or else Debian's, which this installs if need be."""
    users = shutil.which("python3")
    if users and not (toolchain.root and users == _DEBIANS_PYTHON):
        build = toolchain.run([users, "-c", _ASK_FOR_BUILD]).stdout.strip()
        if build in ("rocm", "cpu"):
            return Interpreter(users, build == "cpu")
    if toolchain.root is None:
        raise HipifyError(
            "this needs PyTorch, and python3 has neither its ROCm build nor its CPU build:"
            f" install either, as release {TESTED_RELEASES[-1]} if it is the CPU build"
        )
    add(toolchain, _DEBIAN_PACKAGES, progress=progress)
    return Interpreter(str(_virtual_environment(toolchain) / "bin/python3"), True)


def _virtual_environment(toolchain: Toolchain) -> Path:
    """Where pip may install, as the toolchain is read-only."""
    python = os.path.realpath(toolchain.prefix / "bin/python3")
    folder = Path(cache_directory(), "pytorch", f"venv-{digest_of(python)[:12]}")
    folder.mkdir(parents=True, exist_ok=True)
    with locked(folder):
        if not (folder / "bin/pytest").exists():
            options = ("--system-site-packages", "--without-pip")
            made = toolchain.run([_DEBIANS_PYTHON, "-m", "venv", *options, folder])
            if made.returncode:
                raise HipifyError(f"cannot make a virtual environment: {made.stderr.strip()}")
            start = f"#!/bin/sh\nexec {shlex.quote(str(folder / 'bin/python3'))}"
            for name, module in (("pip", "pip"), ("pip3", "pip"), ("pytest", "pytest")):
                script = f'{start} -P -m {module} "$@"\n'
                write_atomically(folder / "bin" / name, os.fsencode(script), 0o755)
    return folder

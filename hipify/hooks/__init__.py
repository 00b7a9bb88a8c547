"""Adapts PyTorch and CuPy to ROCm, in any Python that a command starts.

This folder goes on that Python's path. What it holds imports nothing of hipify's.
"""

import json
import os
import sys
from collections.abc import Sequence

from hipify.base.files import PACKAGE
from hipify.toolchain import Toolchain

FOLDER = os.path.dirname(__file__)

_HELPER = (
    f"import sys; sys.path.insert(0, {os.path.dirname(PACKAGE)!r});"
    " from hipify.cli.hook_helper import main; sys.exit(main())"
)


def hook_variables(
    toolchain: Toolchain, architectures: Sequence[str], path: str, toolkit: str = ""
) -> dict[str, str]:
    """`path` is the PYTHONPATH so far. With a `toolkit`, sources are converted on the way."""
    settings = {
        "helper": [sys.executable, "-I", "-c", _HELPER],
        "rocm": toolchain.inside(toolchain.prefix),
        "hip": ".".join(map(str, toolchain.version)),
        "toolkit": toolkit,
    }
    variables = {
        "HIPIFY_HOOKS": json.dumps(settings),
        "PYTHONPATH": os.pathsep.join(filter(None, (FOLDER, path))),
    }
    if architectures:
        variables["PYTORCH_ROCM_ARCH"] = ";".join(architectures)
    return variables

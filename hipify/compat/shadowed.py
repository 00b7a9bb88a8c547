"""Finds the modules of another package named hipify, which this one hides.

PyTorch's build appends a folder to `sys.path` and runs `from hipify import hipify_python`. An
installed package comes earlier on that path, so we hand the import on.
"""

import sys
from importlib import import_module
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import ModuleType

_PYTORCH_MODULES = {"hipify_python", "cuda_to_hip_mappings", "constants"}
_ALIAS = "_shadowed_hipify"


def find_module(name: str) -> ModuleType | None:
    """Import `name` from PyTorch's hipify package, if one is on `sys.path`."""
    if name not in _PYTORCH_MODULES:
        return None
    for entry in sys.path:
        if not Path(entry, "hipify", "hipify_python.py").is_file():
            continue
        if _ALIAS not in sys.modules:
            _import_under_alias(entry)
        return import_module(f"{_ALIAS}.{name}")
    return None


def _import_under_alias(entry: str) -> None:
    """Under a name of its own, the package's relative imports find its modules and not ours."""
    folder = Path(entry, "hipify").absolute()
    sys.modules[_ALIAS] = package = ModuleType(_ALIAS)
    package.__path__ = [str(folder)]
    if (folder / "__init__.py").is_file():
        SourceFileLoader(_ALIAS, str(folder / "__init__.py")).exec_module(package)

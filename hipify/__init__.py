"""Moves CUDA code to AMD GPUs. The names in `__all__` are the public API; the rest is private."""

from hipify.api import FileResult, Translation, translate, translate_project
from hipify.diagnostics import Diagnostic
from hipify.errors import HipifyError
from hipify.settings import Settings, load_settings
from hipify.version import __version__

__all__ = [
    "Diagnostic",
    "FileResult",
    "HipifyError",
    "Settings",
    "Translation",
    "__version__",
    "load_settings",
    "translate",
    "translate_project",
]


def __getattr__(name: str) -> object:
    # PyTorch's build imports its own converter from a top-level package that is also called hipify.
    from hipify.compat.shadowed import find_module

    if (module := find_module(name)) is None:
        raise AttributeError(f"module 'hipify' has no attribute '{name}'")
    return module

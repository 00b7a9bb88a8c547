"""Moves CUDA code to AMD GPUs. The names in `__all__` are the public API; the rest is private."""

from typing import TYPE_CHECKING

from hipify.base.errors import HipifyError
from hipify.base.version import __version__
from hipify.diagnostics import Diagnostic
from hipify.settings import Settings, load_settings

if TYPE_CHECKING:
    from hipify.api import FileResult, Translation, translate, translate_project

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


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})


def __getattr__(name: str) -> object:
    if name in __all__:  # The command starts sooner without these.
        import hipify.api

        return getattr(hipify.api, name)
    # PyTorch's build imports its own converter from a top-level package that is also called hipify.
    from hipify.compat.shadowed import find_module

    if (module := find_module(name)) is None:
        raise AttributeError(f"module 'hipify' has no attribute '{name}'")
    return module

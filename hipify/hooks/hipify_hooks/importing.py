"""Calls a hook around the import of each module that has one."""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType

_HOOKS = {
    "cupy": "hipify_hooks.cupy_kernels",
    "torch": "hipify_hooks.torch_cuda",
    "torch.utils.cpp_extension": "hipify_hooks.torch_building",
}


class Watcher:
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name not in _HOOKS:
            return None
        others = (finder for finder in sys.meta_path if not isinstance(finder, Watcher))
        specs = (finder.find_spec(name, path, target) for finder in others)
        spec = next(filter(None, specs), None)
        if spec is None or spec.loader is None:
            return spec
        execute = spec.loader.exec_module

        def execute_in_hook(module: ModuleType) -> None:
            with import_module(_HOOKS[name]).importing(module):
                execute(module)

        spec.loader.exec_module = execute_in_hook  # type: ignore[method-assign]
        return spec

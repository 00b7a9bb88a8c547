"""Python imports this as it starts. The module of this name that it hides is run too."""

import os
import sys
from importlib.machinery import PathFinder
from importlib.util import module_from_spec

if sys.version_info >= (3, 10) and "HIPIFY_HOOKS" in os.environ:
    from hipify_hooks.importing import Watcher

    sys.meta_path.insert(0, Watcher())

others = [folder for folder in sys.path if folder != os.path.dirname(__file__)]
hidden = PathFinder.find_spec("sitecustomize", others)
if hidden and hidden.loader:
    hidden.loader.exec_module(module_from_spec(hidden))

"""CUDA libraries that are installed where a compiler looks unasked, such as /usr/include/faiss."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from hipify.semantics.packages import is_written_for_cuda
from hipify.settings import Settings
from hipify.tables import Tables, load_tables

_SEARCH_VARIABLES = {"CPATH": "-I", "CPLUS_INCLUDE_PATH": "-isystem", "C_INCLUDE_PATH": "-isystem"}
_SYSTEM_FOLDERS = ("/usr/local/include", "/usr/include")
_ROCM_PACKAGES = ("hip", "roc", "hsa", "miopen", "rccl", "thrust")


def default_search() -> dict[str, str]:
    """Each folder that a compiler searches unasked, with the option that it counts as."""
    search: dict[str, str] = {}
    for variable, option in _SEARCH_VARIABLES.items():
        for folder in filter(None, os.environ.get(variable, "").split(os.pathsep)):
            search.setdefault(os.path.abspath(folder), option)
    return search | dict.fromkeys(_SYSTEM_FOLDERS, "-isystem")


@dataclass(frozen=True)
class InstalledHeaders:
    """Finds a header in `folders`, if the package that it belongs to has to be converted."""

    folders: tuple[str, ...]

    def __call__(self, name: str, includer: str) -> Iterator[str]:
        package = name.partition("/")[0]
        if package.startswith((*_ROCM_PACKAGES, ".")) or _tables().header(name):
            return
        for folder in self.folders:
            if os.path.isfile(path := f"{folder}/{name}"):
                if is_written_for_cuda(f"{folder}/{package}", _tables()):
                    yield path
                return


@cache
def _tables() -> Tables:
    return load_tables(Settings())

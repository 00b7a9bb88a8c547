"""What the conversion of a build file knows about the project around it."""

import os
from typing import NamedTuple

from hipify.settings import Settings
from hipify.support import COMPAT_FOLDER, SUPPORT_FOLDER


class BuildContext(NamedTuple):
    renames_sources: bool
    """Whether `.cu` files become `.hip`. If not, the build must be told that they are HIP."""
    libraries: frozenset[str]
    """The mapping tables that the project's sources use."""
    settings: Settings
    renamed: frozenset[str] = frozenset()
    """The base names of the files that were renamed."""
    kept: frozenset[str] = frozenset()
    """The paths of the `.cu` files that were not."""
    folder: str = ""
    """Where the build file lies."""
    root: str = ""
    """The top of the project."""
    cmake_folders: frozenset[str] = frozenset()
    """The project's folders that have a `CMakeLists.txt`."""
    has_host_code: bool = False
    """Whether a C++ file that nvcc need not compile includes a header of the toolkit."""
    has_arm_before_shims: bool = False
    """Whether a C or C++ file tests for the platform before a generated header has defined it."""
    suffixes: frozenset[str] = frozenset()
    """Those of the project's sources."""
    cmake_texts: frozenset[tuple[str, str]] = frozenset()
    """The path and text of each CMake file."""
    meson_compiles_cuda: bool = False
    """Whether the project uses Meson's language for CUDA."""
    path: str = ""
    """The build file."""
    build_texts: frozenset[tuple[str, str]] = frozenset()
    """The path and text of each Make and Meson file, which share their variables."""
    hip_only_sources: frozenset[str] = frozenset()
    """The paths of the C++ files that a host compiler cannot compile with ROCm's headers."""

    @property
    def helper_folder(self) -> str:
        """The way from the build file to the generated files that the build uses."""
        name = COMPAT_FOLDER if self.settings.dual else SUPPORT_FOLDER
        return os.path.relpath(os.path.join(self.root, name), self.folder or ".")

    @property
    def compat_folder(self) -> str:
        """The way from the build file to the headers of a tree for both vendors."""
        return os.path.relpath(os.path.join(self.root, COMPAT_FOLDER), self.folder or ".")

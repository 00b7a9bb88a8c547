"""Runs a command as if this machine had the CUDA toolkit."""

import os
import re
import sysconfig
from collections.abc import Mapping, Sequence
from pathlib import Path

from hipify.hooks import hook_variables
from hipify.toolchain import Toolchain, sandbox
from hipify.toolkit.folder import TOOLKIT_VARIABLE, toolkit_folder
from hipify.toolkit.request import NOT_FOR_NVIDIA
from hipify.toolkit.targets import ARCHITECTURE_VARIABLE
from hipify.toolkit.usual_folder import USUAL_FOLDER, redirecting_library, usual_folder_mounts
from hipify.toolkit.wrappers import Wrappers

_ROOT_VARIABLES = (
    "CUDA_HOME",
    "CUDA_PATH",
    "CUDA_ROOT",
    "CUDA_BIN_PATH",
    "CUDA_TOOLKIT_ROOT",
    "CUDAToolkit_ROOT",
)
_COMPILER_VARIABLES = ("CC", "CXX", "CUDAHOSTCXX")
_SPLITS_PATHS = re.compile(r"[\s:]")


def toolkit_command(
    toolchain: Toolchain,
    arguments: Sequence[str],
    architectures: Sequence[str] = (),
    variables: Mapping[str, str] | None = None,
    confinement: sandbox.Confinement | None = None,
) -> list[str]:
    """Like `Toolchain.command`, and builds find the stand-in toolkit. It provides no device."""
    toolkit = toolkit_folder(toolchain)
    wrappers = Wrappers(toolkit, toolchain)
    given = {**os.environ, **(variables or {})}
    settings = _variables(toolkit, toolchain, wrappers, given)
    if architectures:
        settings[ARCHITECTURE_VARIABLE] = ",".join(architectures)
    settings |= hook_variables(toolchain, architectures, given.get("PYTHONPATH", ""), str(toolkit))
    mounts = []
    if TOOLKIT_VARIABLE in os.environ:
        pass  # An outer command has put the toolkit in its usual place.
    elif toolchain.root or sandbox.is_available():
        bind = "--ro-bind-try" if confinement else "--bind-try"
        mounts = [*usual_folder_mounts(toolkit, toolchain, bind), *wrappers.mounts()]
    elif not _SPLITS_PATHS.search(str(toolkit)):
        preloaded = [given.get("LD_PRELOAD", ""), str(redirecting_library(toolkit, toolchain))]
        settings["LD_PRELOAD"] = " ".join(preloaded).strip()
        settings["ASAN_OPTIONS"] = f"verify_asan_link_order=0:{given.get('ASAN_OPTIONS', '')}"
    if mounts and _SPLITS_PATHS.search(str(toolkit)):  # Makefiles seldom quote these.
        settings |= dict.fromkeys(_ROOT_VARIABLES, str(USUAL_FOLDER))
    return toolchain.command(arguments, {**(variables or {}), **settings}, confinement, mounts)


def _variables(
    toolkit: Path, toolchain: Toolchain, wrappers: Wrappers, given: Mapping[str, str]
) -> dict[str, str]:
    def before(name: str, first: object, separator: str = os.pathsep) -> str:
        return separator.join(filter(None, (str(first), given.get(name))))

    # The user's own Python and compilers come first.
    folders = os.get_exec_path(given)
    folders += [toolchain.inside(toolchain.prefix / "bin"), sysconfig.get_path("scripts")]
    variables = {
        **dict.fromkeys(_ROOT_VARIABLES, str(toolkit)),
        **{name: wrappers.command(given[name]) for name in _COMPILER_VARIABLES if name in given},
        TOOLKIT_VARIABLE: str(toolkit),
        "CUDACXX": str(toolkit / "bin/nvcc"),
        "PATH": os.pathsep.join([str(toolkit / "bin"), *wrappers.search_path(folders)]),
        "LIBRARY_PATH": before("LIBRARY_PATH", toolkit / "lib"),
        "CMAKE_PREFIX_PATH": before("CMAKE_PREFIX_PATH", toolkit),
        "PKG_CONFIG_PATH": before("PKG_CONFIG_PATH", toolkit / "lib/pkgconfig"),
        "NVCC_PREPEND_FLAGS": before("NVCC_PREPEND_FLAGS", NOT_FOR_NVIDIA, " "),
        # ccache would not see which AMD GPU an object is for.
        "CCACHE_DISABLE": "1",
    }
    if toolchain.prefix.name != "usr":
        # A host compiler's link gives a program no way to ROCm's libraries.
        libraries = (given.get("LD_LIBRARY_PATH"), str(toolchain.prefix / "lib"))
        variables["LD_LIBRARY_PATH"] = os.pathsep.join(filter(None, libraries))
    return variables

"""Runs a command as if this machine had the CUDA toolkit."""

import os
import sysconfig
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from hipify.toolchain import Toolchain, sandbox
from hipify.toolkit.facts import fact
from hipify.toolkit.folder import TOOLKIT_VARIABLE, toolkit_folder
from hipify.toolkit.targets import ARCHITECTURE_VARIABLE
from hipify.toolkit.wrappers import Wrappers

USUAL_FOLDER = Path("/usr/local/cuda")
# NVIDIA's nvcc takes this from the environment, does not know it, and stops. Ours skips it.
NOT_FOR_NVIDIA = "--hipify-run-cannot-use-NVIDIAs-nvcc"

_ROOT_VARIABLES = (
    "CUDA_HOME",
    "CUDA_PATH",
    "CUDA_ROOT",
    "CUDA_BIN_PATH",
    "CUDA_TOOLKIT_ROOT",
    "CUDAToolkit_ROOT",
    TOOLKIT_VARIABLE,
)
_COMPILER_VARIABLES = ("CC", "CXX", "CUDAHOSTCXX")
# Where distributions put NVIDIA's toolkit.
_PACKAGED_FOLDERS = ("/opt/cuda", "/usr/lib/cuda")
_PACKAGED_NVCC = "/usr/bin/nvcc"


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
    settings = _variables(toolkit, toolchain, wrappers, {**os.environ, **(variables or {})})
    if architectures:
        settings[ARCHITECTURE_VARIABLE] = ",".join(architectures)
    mounts = []
    if can_mount(toolchain):
        bind = "--ro-bind-try" if confinement else "--bind-try"
        mounts = [*_mounts(toolkit, toolchain, bind), *wrappers.mounts()]
    return toolchain.command(arguments, {**(variables or {}), **settings}, confinement, mounts)


def can_mount(toolchain: Toolchain) -> bool:
    """Whether the toolkit can be shown at /usr/local/cuda, unless an outer command has done so."""
    return TOOLKIT_VARIABLE not in os.environ and bool(toolchain.root or sandbox.is_available())


def hint_for_usual_folder(toolchain: Toolchain) -> str | None:
    if TOOLKIT_VARIABLE in os.environ or can_mount(toolchain):
        return None
    toolkit = toolkit_folder(toolchain)
    if USUAL_FOLDER.resolve() == toolkit.resolve():
        return None
    return f"without bubblewrap, hipify cannot stand in there. Name {toolkit} in its place"


def _variables(
    toolkit: Path, toolchain: Toolchain, wrappers: Wrappers, given: Mapping[str, str]
) -> dict[str, str]:
    def before(name: str, first: object, separator: str = os.pathsep) -> str:
        return separator.join(filter(None, (str(first), given.get(name))))

    folders = [sysconfig.get_path("scripts"), toolchain.inside(toolchain.prefix / "bin")]
    folders += os.get_exec_path(given)
    return {
        **dict.fromkeys(_ROOT_VARIABLES, str(toolkit)),
        **{name: wrappers.command(given[name]) for name in _COMPILER_VARIABLES if name in given},
        "CUDACXX": str(toolkit / "bin/nvcc"),
        "PATH": os.pathsep.join([str(toolkit / "bin"), *wrappers.search_path(folders)]),
        "LIBRARY_PATH": before("LIBRARY_PATH", toolkit / "lib"),
        "CMAKE_PREFIX_PATH": before("CMAKE_PREFIX_PATH", toolkit),
        "PKG_CONFIG_PATH": before("PKG_CONFIG_PATH", toolkit / "lib/pkgconfig"),
        "NVCC_PREPEND_FLAGS": before("NVCC_PREPEND_FLAGS", NOT_FOR_NVIDIA, " "),
        # ccache would not see which AMD GPU an object is for.
        "CCACHE_DISABLE": "1",
    }


def _mounts(toolkit: Path, toolchain: Toolchain, bind: str) -> Iterator[str]:
    """Names can be added to /usr/local only by building it anew."""
    local = USUAL_FOLDER.parent
    entries = sorted(local.iterdir())
    toolkits = {entry for entry in entries if entry.name.partition("-")[0] == USUAL_FOLDER.name}
    toolkits |= {USUAL_FOLDER, *(Path(f"{USUAL_FOLDER}-{number}") for number in fact("releases"))}
    yield from ("--tmpfs", str(local))
    for entry in sorted({*entries, *toolkits}):
        if entry in toolkits:
            yield from ("--symlink", str(toolkit), str(entry))
        elif entry.is_symlink():
            yield from ("--symlink", os.readlink(entry), str(entry))
        else:
            yield from (bind, str(entry), str(entry))
    yield from ("--remount-ro", str(local))  # What was written there would be lost.
    for path in (*_PACKAGED_FOLDERS, _PACKAGED_NVCC):
        if os.path.exists(path) and not (toolchain.root and path.startswith("/usr/")):
            ours = toolkit / "bin/nvcc" if path == _PACKAGED_NVCC else toolkit
            yield from ("--ro-bind", str(ours), os.path.realpath(path))

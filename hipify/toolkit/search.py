"""Where a converted file's headers are sought."""

from collections.abc import Iterable
from pathlib import Path

from hipify.toolchain import Toolchain

Search = list[tuple[str, Path]]


def project_search(search: Iterable[tuple[str, Path]]) -> Search:
    """CUDA's own headers must not be found, and -isystem /usr/include breaks <cmath>."""
    return [(option, folder) for option, folder in search if not _is_toolkit(folder)]


def rocm_flags(toolchain: Toolchain) -> list[str]:
    """What a C or C++ compiler needs for HIP's headers."""
    folder = toolchain.inside(toolchain.include_directory)
    search = [] if folder == "/usr/include" else ["-isystem", folder]
    return ["-D__HIP_PLATFORM_AMD__", *search]


def _is_toolkit(folder: Path) -> bool:
    if folder == Path("/usr/include"):
        return True
    holder = folder.parent if folder.name == "cccl" else folder
    return (holder / "driver_types.h").is_file() and (holder / "cuda_runtime_api.h").is_file()

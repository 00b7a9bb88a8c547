"""Where a converted file's headers are sought."""

from collections.abc import Iterable
from pathlib import Path

from hipify.toolchain import Toolchain

Search = list[tuple[str, Path]]

_ORDER = ("-iquote", "-I", "-isystem", "-idirafter")
_CCCL_HEADERS = ("thrust/version.h", "cub/cub.cuh", "cuda/std/version", "nv/target")


def project_search(search: Iterable[tuple[str, Path]]) -> Search:
    """The folders in the order in which a compiler tries them.

    CUDA's own headers must not be found, and -isystem /usr/include breaks <cmath>.
    """
    kept = [(option, folder) for option, folder in search if not _is_toolkit(folder)]
    return sorted(kept, key=lambda entry: _ORDER.index(entry[0]))


def rocm_flags(toolchain: Toolchain) -> list[str]:
    """What a C or C++ compiler needs for HIP's headers."""
    folder = toolchain.inside(toolchain.include_directory)
    search = [] if folder == "/usr/include" else ["-isystem", folder]
    return ["-D__HIP_PLATFORM_AMD__", *search]


def _is_toolkit(folder: Path) -> bool:
    if folder == Path("/usr/include"):
        return True
    is_cuda = all((folder / name).is_file() for name in ("driver_types.h", "cuda_runtime_api.h"))
    return is_cuda or _is_cccl(folder)


def _is_cccl(folder: Path) -> bool:
    """NVIDIA's Thrust, CUB or libcu++, which builds also fetch. ROCm's take their place."""
    if not any((folder / name).is_file() for name in _CCCL_HEADERS):
        return False
    parts = {name.partition("/")[0] for name in _CCCL_HEADERS}
    is_checkout = folder.resolve().name.lower().startswith(("thrust", "cub", "cccl"))
    return is_checkout or {entry.name for entry in folder.iterdir() if entry.is_dir()} <= parts

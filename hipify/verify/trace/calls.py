"""What the functions of CUDA, HIP and their libraries mean to a trace."""

import re
from collections.abc import Iterable
from enum import Enum, auto
from pathlib import Path

RECORDER = Path(__file__).with_name("recorder.c")


class Role(Enum):
    REGISTER_KERNEL = auto()
    REGISTER_VARIABLE = auto()
    REGISTER_MANAGED = auto()
    KERNEL_HANDLE = auto()
    MODULE_KERNEL = auto()
    ALLOCATE = auto()
    ALLOCATE_PITCHED = auto()
    ALLOCATE_MANAGED = auto()
    ALLOCATE_PINNED = auto()
    FREE = auto()
    RESET = auto()
    LAUNCH = auto()
    MODULE_LAUNCH = auto()
    CONFIGURED_LAUNCH = auto()  # Its grid and block are the first six words of a structure.
    OPAQUE_LAUNCH = auto()  # Its kernels and their arguments are not known.
    BEGIN_CAPTURE = auto()
    END_CAPTURE = auto()
    COPY = auto()
    COPY_ROWS = auto()
    COPY_FROM_SYMBOL = auto()
    TRANSFER = auto()  # Any other copy, and any fill.
    LIBRARY = auto()
    ASK_ABOUT_GPU = auto()
    SEED = auto()
    EXIT = auto()


# The first that matches applies. A name comes without its vendor's prefix and its version.
_RUNTIME = {
    "RegisterFunction": Role.REGISTER_KERNEL,
    "RegisterVar": Role.REGISTER_VARIABLE,
    "RegisterManagedVar": Role.REGISTER_MANAGED,
    "GetKernel|GetFuncBySymbol": Role.KERNEL_HANDLE,
    "ModuleGetFunction": Role.MODULE_KERNEL,
    "(Malloc|MemAlloc)(FromPool)?(Async)?": Role.ALLOCATE,
    "(Malloc|MemAlloc)Pitch": Role.ALLOCATE_PITCHED,
    "(Malloc|MemAlloc)Managed": Role.ALLOCATE_MANAGED,
    "(Malloc|MemAlloc)Host|(Mem)?Host(Alloc|Malloc)": Role.ALLOCATE_PINNED,
    "(Mem)?Free(Async|Host)?|HostFree": Role.FREE,
    "DeviceReset|CtxDestroy": Role.RESET,
    "ModuleLaunch(Cooperative)?Kernel": Role.MODULE_LAUNCH,
    "Launch(Cooperative)?Kernel": Role.LAUNCH,
    "(Drv)?LaunchKernelExC?": Role.CONFIGURED_LAUNCH,
    "GraphLaunch": Role.OPAQUE_LAUNCH,
    "StreamBeginCapture(ToGraph)?": Role.BEGIN_CAPTURE,
    "StreamEndCapture": Role.END_CAPTURE,
    "Memcpy(DtoH|HtoD|DtoD)?(Async|WithStream)?": Role.COPY,
    r"GetDeviceProperties\w*|DeviceGetAttribute|MemGetInfo|\w*Occupancy\w+": Role.ASK_ABOUT_GPU,
    "Memcpy2D(Async)?": Role.COPY_ROWS,
    "MemcpyFromSymbol(Async)?": Role.COPY_FROM_SYMBOL,
    r"Mem(cpy|set)\w*": Role.TRANSFER,
}
_RUNTIME_NAME = re.compile(
    r"_*(?P<vendor>cuda|cu|hip)(?P<stem>[A-Z]\w*?)(_v\d)?(_pt[ds][sz]|_spt)?"
)
_LIBRARY = re.compile(r"(cu|hip|roc)(blas|sparse|solver|fft|rand)\w+|(cudnn|miopen|nccl)[A-Z]\w+")
# These leave device memory alone, and programs make hundreds of them. Calls are traced one at a
# time, so those of NCCL's that wait for other threads must stay out too.
_BOOKKEEPING = re.compile(
    r"(?i)create|destroy|descriptor$|size(ext)?(_64)?$|(get|set)(?!matrix|vector|tensor|r[fsi])"
    r"|^ncclComm"
)
_BLAS_DOWNLOAD = re.compile(r"(?:cublas|hipblas|rocblas)Get(Vector|Matrix)")
_LIBRARY_KERNEL = re.compile(r"hipify_support_|(void )?(thrust|cub|hipcub|rocprim|cuda|hipify)::")


def role_of(function: str) -> Role | None:
    if function in ("srand", "srandom", "srand48"):
        return Role.SEED
    if function == "exit":
        return Role.EXIT
    if _LIBRARY.fullmatch(function):
        return None if _BOOKKEEPING.search(function) else Role.LIBRARY
    if not (parts := _RUNTIME_NAME.fullmatch(function)):
        return None
    role = next(
        (role for stem, role in _RUNTIME.items() if re.fullmatch(stem, parts["stem"])), None
    )
    return Role.MODULE_LAUNCH if role is Role.LAUNCH and parts["vendor"] == "cu" else role


def is_algorithm_search(function: str) -> bool:
    """It may run candidates on its output buffer, or may remember their ranking."""
    return function.startswith(("cudnnFind", "miopenFind"))


def downloaded_argument(function: str) -> int | None:
    """For BLAS's calls that copy to the host, the index of the argument that they copy from."""
    if found := _BLAS_DOWNLOAD.match(function):
        return 2 if found[1] == "Vector" else 3
    return None


def is_library_kernel(demangled: str) -> bool:
    """Such kernels have no counterparts in the other vendor's library."""
    return bool(_LIBRARY_KERNEL.match(demangled))


def kernel_name(demangled: str) -> str:
    """Without the types, which conversion renames."""
    name = demangled.replace("(anonymous namespace)::", "")
    while (shorter := re.sub(r"<[^<>]*>", "", name)) != name:
        name = shorter
    return name.partition("(")[0].rpartition(" ")[2]


def recorder_flags(vendor: str, symbols: Iterable[str]) -> tuple[list[str], list[str]]:
    """For compiling the recorder, and for the linker. `symbols` are those that a program uses."""
    traced = sorted(name for name in set(symbols) if role_of(name) not in (None, Role.EXIT))
    calls = "".join(f"TRACED({name})" for name in traced)
    compiling = ["-c", "-fPIC", "-w", f"-DVENDOR={vendor}", f"-DTRACED_CALLS={calls}"]
    return [*compiling, "-x", "c", str(RECORDER)], [f"--wrap={name}" for name in traced]


def preloading_variables(recorder: Path, project: Path) -> dict[str, str]:
    """For a recorder that is a library. It takes only the calls of the binaries in `project`."""
    return {"LD_PRELOAD": str(recorder), "HIPIFY_TRACED_FOLDER": f"{project.resolve()}/"}


def linked_symbols(listing: str) -> list[str]:
    """From `nm`. NVIDIA's runtime is linked statically, so its functions count though defined."""
    rows = re.findall(r" ([UTt]) (\w+)(?:@\S+)?$", listing, re.MULTILINE)
    return [name for kind, name in rows if kind == "U" or name.lstrip("_").startswith("cuda")]

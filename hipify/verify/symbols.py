"""Reads a linker's complaints, and finds the sources and libraries that would answer them."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from hipify.verify.scan import Scan

# GNU ld, lld (which links device code) and nvlink each have their own wording.
UNDEFINED = re.compile(
    r"undefined reference to [`'](.+)'|undefined (?:hidden |protected )?symbol: (.+)", re.IGNORECASE
)
MANGLED_NAME = re.compile(r"_Z\D*(\d+)(\w+)")

# The prefix of a library's functions, and its name for the linker. The longest prefix counts.
CUDA_LIBRARIES = {
    **{name: name for name in ("cublas", "cublasLt", "cudnn", "cufft", "curand", "cusolver")},
    **{name: name for name in ("cusparse", "nccl", "nvrtc")},
    "cu": "cuda",
}
ROCM_LIBRARIES = {
    **{f"hip{name}": f"hip{name}" for name in ("blas", "fft", "rand", "rtc", "solver", "sparse")},
    **{f"roc{name}": f"roc{name}" for name in ("blas", "fft", "rand", "solver", "sparse")},
    "hipblasLt": "hipblaslt",
    "miopen": "MIOpen",
    "nccl": "rccl",
    "roctx": "roctx64",
}


def undefined_symbols(log: str) -> list[str]:
    return list(dict.fromkeys(host or device for host, device in UNDEFINED.findall(log)))


def sources_defining(symbols: Sequence[str], spares: Sequence[Path]) -> list[Path]:
    """For each symbol, the first of `spares` that defines it."""
    names = set(map(plain_name, symbols))
    chosen = []
    for path in spares:
        if not names:
            break
        scan = Scan(path)
        if (defined := set(filter(scan.defines, names))) and not scan.has_main(()):
            chosen.append(path)
            names -= defined
    return chosen


def libraries_defining(symbols: Sequence[str], libraries: Mapping[str, str]) -> list[str]:
    prefixes = (max(filter(name.startswith, libraries), key=len, default="") for name in symbols)
    return [libraries[prefix] for prefix in dict.fromkeys(prefixes) if prefix]


def plain_name(symbol: str) -> str:
    """`scale` for `void ns::__device_stub__scale<float>(float*)`."""
    if mangled := MANGLED_NAME.match(symbol):
        return mangled[2][: int(mangled[1])]
    head = re.sub(r"\[abi:\w+\]|\(anonymous namespace\)", "", symbol)
    while (shorter := re.sub(r"<[^<>]*>", "", head)) != head:
        head = shorter
    words = re.findall(r"\w+", head.partition("(")[0])
    return str(words[-1]).removeprefix("__device_stub__") if words else symbol

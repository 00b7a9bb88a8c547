"""Reads a linker's errors, and finds the sources and libraries that would answer them."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from hipify.tables.shipped import shipped_table
from hipify.verify.scan import Scan, Symbol

# GNU ld, lld (which links device code) and nvlink each have their own wording.
UNDEFINED = re.compile(
    r"undefined reference to [`']([^'\n]+)'|undefined (?:hidden |protected )?symbol: (.+)",
    re.IGNORECASE,
)

_PREFIXES = shipped_table("build/libraries.yaml")["function_prefixes"]
CUDA_LIBRARIES: dict[str, str] = _PREFIXES["cuda"]
ROCM_LIBRARIES: dict[str, str] = _PREFIXES["rocm"]


def undefined_symbols(log: str) -> list[str]:
    return list(dict.fromkeys(host or device for host, device in UNDEFINED.findall(log)))


def sources_defining(symbols: Sequence[str], spares: Sequence[Path]) -> list[Path]:
    """For each symbol, the first of `spares` that defines it."""
    names = set(map(parse_symbol, symbols))
    chosen = []
    for path in spares:
        if not names:
            break
        scan = Scan(path)
        if (defined := set(filter(scan.defines, names))) and not scan.has_main(()):
            chosen.append(path)
            names -= defined
    return chosen


def is_defined_in_any(symbols: Sequence[str], sources: Sequence[Path]) -> bool:
    return any(Scan(path).defines(parse_symbol(symbol)) for symbol in symbols for path in sources)


def libraries_defining(symbols: Sequence[str], libraries: Mapping[str, str]) -> list[str]:
    prefixes = (max(filter(name.startswith, libraries), key=len, default="") for name in symbols)
    return [libraries[prefix] for prefix in dict.fromkeys(prefixes) if prefix]


def parse_symbol(text: str) -> Symbol:
    """`scale` of `ns` for `void ns::__device_stub__scale<float>(float*)`."""
    if text.startswith("_Z"):
        words = _mangled_words(text)
    else:
        head = re.sub(r"\[abi:\w+\]|~", "", text)
        while (shorter := re.sub(r"<[^<>]*>", "", head)) != head:
            head = shorter
        words = head.partition("(")[0].rpartition(" ")[2].split("::")
    owner, name = ["", "", *words][-2:]
    return Symbol(name.removeprefix("__device_stub__"), owner)


def _mangled_words(text: str) -> list[str]:
    """Each word follows its length, and only a nested name has more than one."""
    words = []
    rest = text.lstrip("_ZNK")
    while length := re.match(r"\d+", rest):
        end = length.end() + int(length[0])
        words.append(rest[length.end() : end])
        rest = rest[end:]
    return words if text.startswith("_ZN") else words[:1]

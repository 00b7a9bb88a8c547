"""What a file's name says about its contents."""

import os

CUDA_SUFFIXES = frozenset({".cu", ".cuh"})
UNIT_SUFFIXES = frozenset({".cu", ".hip", ".c", ".cc", ".cpp", ".cxx", ".c++"})
HEADER_SUFFIXES = frozenset(
    {".cuh", ".h", ".hh", ".hpp", ".hxx", ".h++", ".inc", ".inl", ".ipp", ".tpp", ".tcc", ".txx"}
)


def suffix_of(path: str) -> str:
    """The suffix that counts: `config.h.in` is a header."""
    suffix = os.path.splitext(path.removesuffix(".in"))[1]
    return ".cpp" if suffix == ".C" else suffix.lower()


def is_source(path: str) -> bool:
    return (suffix := suffix_of(path)) in UNIT_SUFFIXES or suffix in HEADER_SUFFIXES


def hip_name(path: str) -> str:
    stem = path.removesuffix(".in")
    return stem[:-3] + ".hip" + path[len(stem) :] if suffix_of(path) == ".cu" else path

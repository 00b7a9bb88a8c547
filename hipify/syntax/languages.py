"""What a file's name says about its contents."""

import os

CUDA_SUFFIXES = frozenset({".cu", ".cuh"})
UNIT_SUFFIXES = frozenset({".cu", ".hip", ".c", ".cc", ".cpp", ".cxx", ".c++"})
HEADER_SUFFIXES = frozenset(
    {".cuh", ".h", ".hh", ".hpp", ".hxx", ".h++", ".inc", ".inl", ".ipp", ".tpp", ".tcc", ".txx"}
)
# After a source's suffix, these mark a backup, a product of the build, or a text about the source.
_NOT_A_VARIANT = frozenset(
    {".bak", ".orig", ".old", ".rej", ".swp", ".prehip", ".patch", ".diff", ".o", ".d", ".i", ".ii"}
    | {".html", ".xml", ".md", ".rst", ".txt", ".json", ".py", ".cmake", ".log", ".gcov", ".tex"}
)


def inner_suffix(path: str) -> str | None:
    """The `.h` of a name such as `backend.h.cuda`, which may be one variant of a source."""
    stem, outer = os.path.splitext(path)
    inner = os.path.splitext(stem)[1].lower()
    is_variant = outer.lower() not in _NOT_A_VARIANT and not is_source(path)
    return inner if is_variant and inner in UNIT_SUFFIXES | HEADER_SUFFIXES else None


def suffix_of(path: str) -> str:
    """The suffix that counts: `config.h.in` is a header."""
    suffix = os.path.splitext(path.removesuffix(".in"))[1]
    return ".cpp" if suffix == ".C" else suffix.lower()


def is_source(path: str) -> bool:
    return (suffix := suffix_of(path)) in UNIT_SUFFIXES or suffix in HEADER_SUFFIXES


def hip_name(path: str) -> str:
    stem = path.removesuffix(".in")
    return stem[:-3] + ".hip" + path[len(stem) :] if suffix_of(path) == ".cu" else path

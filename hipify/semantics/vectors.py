"""The names of CUDA's value types."""

_ELEMENTS = {
    "char": "signed char",
    "uchar": "unsigned char",
    "short": "short",
    "ushort": "unsigned short",
    "int": "int",
    "uint": "unsigned int",
    "long": "long",
    "ulong": "unsigned long",
    "longlong": "long long",
    "ulonglong": "unsigned long long",
    "float": "float",
    "double": "double",
}
# HIP aligns these to 32 bytes and CUDA to 16, so the tables give them plain structs of our own.
WIDE_VECTORS = ("long4", "ulong4", "longlong4", "ulonglong4", "double4")
# HIP's vectors of these names hold `char`, so the tables give them HIP's class for `signed char`.
CHAR_VECTORS = ("char1", "char2", "char3", "char4")
RENAMED_VECTORS = frozenset({*WIDE_VECTORS, *CHAR_VECTORS})
# The vectors that become HIP's classes, with the type of their elements.
VECTORS = {
    name: element
    for prefix, element in _ELEMENTS.items()
    for size in "1234"
    if (name := prefix + size) not in WIDE_VECTORS
}
COMPLEX_TYPES = {
    **dict.fromkeys(("cuComplex", "cuFloatComplex", "cufftComplex"), "float2"),
    **dict.fromkeys(("cuDoubleComplex", "cufftDoubleComplex"), "double2"),
}
HALVES = frozenset({"__half", "__nv_bfloat16"})
# Each way to write one of them, or a pair of them.
HALF_WORDS = frozenset(
    f"{name}{pair}"
    for name in ("half", "nv_half", "__half", "__nv_half", "nv_bfloat16", "__nv_bfloat16")
    for pair in ("", "2")
)


def converted_name(name: str) -> str:
    """How converted code spells a type that clang has named."""
    return f"hipify_{name}" if name in RENAMED_VECTORS else name

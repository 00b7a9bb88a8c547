"""Questions that several rules ask about device code."""

from collections.abc import Iterator

from hipify.rules.unit import Unit
from hipify.semantics.references import Reference
from hipify.semantics.regions import Region
from hipify.syntax.declarators import QUALIFIERS
from hipify.syntax.tokens import Source

# CUDA's vector types, with the type of their elements.
VECTOR_TYPES = {
    f"{prefix}{count}": element
    for prefix, element in {
        "char": "signed char",
        "uchar": "unsigned char",
        "short": "short",
        "ushort": "unsigned short",
        "int": "int",
        "uint": "unsigned",
        "long": "long",
        "ulong": "unsigned long",
        "longlong": "long long",
        "ulonglong": "unsigned long long",
        "float": "float",
        "double": "double",
    }.items()
    for count in "1234"
}
COMPLEX_TYPES = {
    **dict.fromkeys(("cuComplex", "cuFloatComplex", "cufftComplex"), "float2"),
    **dict.fromkeys(("cuDoubleComplex", "cufftDoubleComplex"), "double2"),
}
HALF_TYPES = frozenset(
    f"{prefix}{name}{pair}"
    for prefix, name in (("", "half"), ("__", "half"), ("nv_", "bfloat16"), ("__nv_", "bfloat16"))
    for pair in ("", "2")
)
WARP_WORDS = frozenset(
    [
        f"__{name}{form}"
        for name in ("shfl", "shfl_up", "shfl_down", "shfl_xor", "ballot", "any", "all")
        for form in ("", "_sync")
    ]
    + [f"__reduce_{name}_sync" for name in ("add", "min", "max", "and", "or", "xor")]
    + ["__match_any_sync", "__match_all_sync", "__uni_sync", "__activemask", "__syncwarp"]
    + [f"Warp{name}" for name in ("Reduce", "Scan", "Load", "Store", "Exchange", "MergeSort", "Id")]
    + ["LaneId", "warpSize"]
)
# `warp_names.h` offers these in the global namespace, beside a program's own overloads.
OVERLOADABLE_WARP_FUNCTIONS = frozenset(
    [f"__shfl{form}{sync}" for form in ("", "_up", "_down", "_xor") for sync in ("", "_sync")]
    + [f"__{name}_sync" for name in ("all", "any", "ballot", "match_all", "match_any")]
    + [f"__reduce_{name}_sync" for name in ("add", "min", "max", "and", "or", "xor")]
)

_DEVICE_SIDE = frozenset({"__device__", "__global__"})
_AFTER_NAME = frozenset({"=", ",", ";", "[", "{", "("})
_BEFORE_TYPE = frozenset({"(", ",", ";", "{", "}", ":", "::", ">", ""})
_NO_TYPE = frozenset({"return", "else", "case", "sizeof"})


def is_built_cuda(unit: Unit, index: int) -> bool:
    """Whether a token is in code that was written for CUDA, and that an AMD build may compile."""
    return unit.regions.at(index) is not Region.HIP and unit.regions.at(index) < Region.DEAD


def sees_nvcc(unit: Unit) -> bool:
    """Whether nvcc compiles the file, as far as it and the files around it show."""
    is_host_source = unit.suffix in (".c", ".cc", ".cpp", ".cxx")
    has_kernels = not _DEVICE_SIDE.isdisjoint(unit.source.words)
    shares_kernels = not _DEVICE_SIDE.isdisjoint(unit.facts.mentions) and not is_host_source
    return unit.suffix != ".hip" and (unit.is_cuda or has_kernels or shares_kernels)


def warp_uses(unit: Unit) -> list[Reference]:
    """Where the file uses a name whose meaning depends on the width of a warp."""
    return [
        use
        for use in unit.references
        if unit.source[use.last] in WARP_WORDS and is_built_cuda(unit, use.last)
    ]


def sources_in_view(unit: Unit) -> list[Source]:
    """The project headers that the file reaches, and then the file itself."""
    return [*(header.source for header in unit.headers), unit.source]


def function_head(source: Source, index: int) -> list[str]:
    """The words that introduce the outermost function around a token."""
    heads = [scope.head for scope in source.scopes.around(index) if scope.kind == "function"]
    return source.tokens[heads[-1].start : heads[-1].stop] if heads else []


def function_body(source: Source, index: int) -> range:
    """The tokens of the innermost function or macro around a token."""
    if directive := source.directive_at(index):
        return directive.operands
    function = source.scopes.function_around(index)
    return (
        range(function.head.stop, source.brackets.partner(function.head.stop))
        if function
        else range(0)
    )


def is_in_device_function(source: Source, index: int) -> bool:
    return not _DEVICE_SIDE.isdisjoint(function_head(source, index))


def plain_calls(source: Source, names: frozenset[str]) -> Iterator[int]:
    """Where one of the names is followed by `(`, and is neither a member nor in a namespace."""
    for index in source.find(names):
        before = source[index - 1]
        is_scoped = (
            before == "::"
            and source[index - 2] not in ("return", "else")
            and (source[index - 2].isidentifier() or source[index - 2] == ">")
        )
        if source[index + 1] == "(" and before not in (".", "->", "define") and not is_scoped:
            yield index


def vector_aliases(unit: Unit) -> dict[str, str]:
    """Every name in view that stands for a vector type, with that type."""
    known = {**{name: name for name in VECTOR_TYPES}, **COMPLEX_TYPES}
    for source in sources_in_view(unit):
        for alias, target in source.synonyms:
            if target in known:
                known[alias] = known[target]
    return known


def declared_types(source: Source, name: str, before: int) -> list[str]:
    """The words that may be the type in the closest earlier declaration of a name."""
    for index in source.recent_uses(name, before):
        if source[index - 1] == "," and source[index + 1] in _AFTER_NAME:
            words = _leading_words(source, index)
        else:
            words = _words_before(source, index)
        if words and _NO_TYPE.isdisjoint(words):
            return words
    return []


def _words_before(source: Source, name: int) -> list[str]:
    stop = name
    while source[stop - 1] in ("&", "*", *QUALIFIERS):
        stop -= 1
    start = stop
    while source[start - 1].isidentifier() and not source.directive_at(start - 1):
        start -= 1
    is_product = stop < name and source[start - 1] not in _BEFORE_TYPE
    return [] if is_product and not source.directive_at(start - 1) else source.tokens[start:stop]


def _leading_words(source: Source, name: int) -> list[str]:
    """For `b` in `unsigned int a, b;` these are `unsigned int`."""
    if source[source.brackets.enclosing(name)] in ("(", "["):
        return []
    start = source.scopes.statement_start(name)
    while source[start] == "," and source[start - 1] == "}":
        start = source.scopes.statement_start(source.brackets.partner(start - 1))
    stop = start
    while source[stop].isidentifier() or source[stop] in ("*", "&"):
        stop += 1
    return source.tokens[start : stop - 1] if stop > start else []

"""A `__device__` function with C linkage gets the host symbol that nvcc gives it.

nvcc emits a stub that exits, and clang emits nothing. A C file may call the function on a path that
a build for the GPU never takes, and would then no longer link.

    extern "C" __device__ int twice(int x) {...}    extern "C" __device__ int twice(int x) {...}
                                                    HIPIFY_HOST_STUB(twice)
"""

from collections import Counter
from collections.abc import Iterator

from hipify.rules import rule
from hipify.rules.findings import Finding, Fix, Need
from hipify.rules.kernel._kernel_code import is_built_cuda
from hipify.rules.kernel.execution_space import disagreeing
from hipify.rules.unit import Unit
from hipify.syntax.bodies import Function, declared_functions
from hipify.syntax.languages import UNIT_SUFFIXES
from hipify.syntax.source import Source

_STUB = "HIPIFY_HOST_STUB"
# With one of these, a function has a host symbol already, or none that another file could use.
_NEEDS_NO_STUB = frozenset(
    {"__host__", "__global__", "static", "inline", "__inline__", "__forceinline__", "constexpr"}
)


@rule(words={"__device__"})
def host_stub(unit: Unit) -> Iterator[Finding]:
    source = unit.source
    # A text that stands alone may be compiled at run time, and then has no host side.
    if unit.suffix not in UNIT_SUFFIXES or unit.layout.inlines_support or not unit.sees({'"C"'}):
        return
    definitions = [function for function in declared_functions(source) if function.has_body]
    counts = Counter(source[function.name] for function in definitions)
    stubbed = {source[index + 2] for index in source.find(_STUB)}
    for function in definitions:
        name, end = source[function.name], function.tokens[-1]
        is_alone = counts[name] == 1 and name not in stubbed
        if is_alone and _is_device_only(unit, function) and _has_c_linkage(unit, function):
            edit = unit.wrap(end, end, "", f"{source.newline}{_STUB}({name})")
            yield Fix((edit, Need("host_stub.h", end)))


def _is_device_only(unit: Unit, function: Function) -> bool:
    head = unit.source.tokens[function.tokens.start : function.name]
    is_free = not function.owner and head[-1:] != ["::"]
    is_marked = "__device__" in head and _NEEDS_NO_STUB.isdisjoint(head)
    return is_free and is_marked and is_built_cuda(unit, function.name)


def _has_c_linkage(unit: Unit, function: Function) -> bool:
    """By its definition, or by a prototype."""
    name = unit.source[function.name]
    sources = [file.source for file in (unit.file, *unit.headers) if name in file.source.words]
    declarations = [
        (source, other)
        for source in sources
        for other in declared_functions(source)
        if source[other.name] == name and not other.owner
    ]
    if not any(_is_extern_c(source, other) for source, other in declarations):
        return False
    # Where the qualifiers disagree, another rule may give the function to the host as well.
    return all(later.words != [name] for _, later in disagreeing(unit))


def _is_extern_c(source: Source, function: Function) -> bool:
    heads = [range(function.tokens.start, function.name)]
    heads += (scope.head for scope in source.scopes.around(function.name))
    return any('"C"' in source.tokens[head.start : head.stop] for head in heads)

"""A pointer gets a cast where CUDA has a template for it and HIP has only the C function.

Most of these are kernels passed by name.

    cudaFuncSetAttribute(scan<float, 4>, attribute, bytes);
    hipFuncSetAttribute((const void *)scan<float, 4>, attribute, bytes);
"""

from collections.abc import Iterator

from hipify.rules import rule
from hipify.rules.calls import written_calls
from hipify.rules.findings import Finding
from hipify.rules.unit import Unit
from hipify.syntax.brackets import OPENING

_KERNEL = "const void *"
# For each function, the argument's position and the type that HIP wants.
_CASTS = {
    "cudaFuncGetAttributes": (1, _KERNEL),
    "cudaFuncSetAttribute": (0, _KERNEL),
    "cudaFuncSetCacheConfig": (0, _KERNEL),
    "cudaFuncSetSharedMemConfig": (0, _KERNEL),
    "cudaLaunch": (0, _KERNEL),
    "cudaLaunchKernel": (0, _KERNEL),
    "cudaHostGetDevicePointer": (0, "void **"),
}
_CAST_KEYWORDS = ("reinterpret_cast", "static_cast")


@rule(words=_CASTS)
def pointer_argument(unit: Unit) -> Iterator[Finding]:
    source = unit.source
    for function, _, arguments in written_calls(unit, _CASTS.keys()):
        position, wanted = _CASTS[function]
        if len(arguments) <= position:
            continue
        argument = range(arguments[position].first, arguments[position].last + 1)
        if _is_cast_to_void(unit, argument):
            continue
        if source[argument.start] == "__VA_ARGS__":
            # Parentheses would join all the arguments into one; without them the first is cast.
            yield unit.wrap(argument.start, argument.start, f"({wanted})")
            continue
        before, after = ("(", ")") if _needs_parentheses(unit, argument) else ("", "")
        yield unit.wrap(argument.start, argument.stop - 1, f"({wanted}){before}", after)


def _is_cast_to_void(unit: Unit, argument: range) -> bool:
    tokens = [
        word for word in unit.source.tokens[argument.start : argument.stop] if word != "const"
    ]
    return tokens[:3] == ["(", "void", "*"] or (
        tokens[0] in _CAST_KEYWORDS and tokens[1:4] == ["<", "void", "*"]
    )


def _needs_parentheses(unit: Unit, argument: range) -> bool:
    source = unit.source
    if source.directive_at(argument.start):
        return True
    index = argument.start
    while index < argument.stop:
        if source[index] in ("?", "+", "-", "="):
            return True
        if source[index] in OPENING:
            index = max(index, source.brackets.partner(index))
        index += 1
    return False

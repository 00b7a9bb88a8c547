"""A pointer gets a cast where CUDA has a template for it and HIP has only the C function.

Most of these are kernels passed by name.

    cudaFuncSetAttribute(scan<float, 4>, attribute, bytes);
    hipFuncSetAttribute((const void *)scan<float, 4>, attribute, bytes);
"""

from collections.abc import Iterator

from hipify.rules import rule
from hipify.rules.calls import forwarded_as, is_hidden, written_calls
from hipify.rules.findings import Finding
from hipify.rules.unit import Unit
from hipify.syntax.brackets import OPENING
from hipify.tables import Row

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
_ENDS_WITH_POINTER = ("cudaFuncGetAttributes", "cudaLaunch")
_CAST_KEYWORDS = ("reinterpret_cast", "static_cast")


@rule(words=_CASTS)
def pointer_argument(unit: Unit) -> Iterator[Finding]:
    seen = set()
    for function, callee, arguments in written_calls(unit, _CASTS.keys()):
        position, wanted = _CASTS[function]
        if len(arguments) <= position or any(map(is_hidden, arguments[:position])):
            continue
        pointer = arguments[position]
        if pointer.words[-1] == "...":
            continue
        seen.add(callee.last)
        argument = range(pointer.first, pointer.last + 1)
        if _is_cast_to_void(unit, argument):
            continue
        # Parentheses would join a macro's arguments into one; without them the first is cast.
        if _needs_parentheses(unit, argument) and not is_hidden(pointer):
            yield unit.wrap(pointer.first, pointer.last, f"({wanted})(", ")")
        else:
            yield unit.wrap(pointer.first, pointer.last, f"({wanted})")
    for use in unit.references_to(set(_CASTS)):
        if use.last not in seen:
            yield from forwarded_as(unit, use, _forms(use.row, *_CASTS[use.row.name]))


def _forms(row: Row, position: int, wanted: str) -> dict[str, str]:
    """The function's one form, for any number of arguments."""
    earlier = "".join(f"${number}, " for number in range(1, position + 1))
    later = f", ${position + 2}*" if row.name not in _ENDS_WITH_POINTER else ""
    return {"any": f"{row.to}({earlier}({wanted})${position + 1}{later})"}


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

"""A pointer gets a cast where CUDA has a template for it and HIP has only the C function.

Most of these are kernels passed by name.

    cudaFuncSetAttribute(scan<float, 4>, attribute, bytes);
    hipFuncSetAttribute((const void *)scan<float, 4>, attribute, bytes);
"""

from collections.abc import Iterator
from typing import NamedTuple

from hipify.rules import rule
from hipify.rules.calls import forwarded_as, is_hidden, written_calls
from hipify.rules.findings import Finding
from hipify.rules.unit import Unit
from hipify.syntax.brackets import OPENING
from hipify.tables import Row
from hipify.tables.shipped import shipped_table


class _Cast(NamedTuple):
    position: int
    type: str
    is_last: bool = False


_CASTS = {
    function: _Cast(**cast)
    for function, cast in shipped_table("behaviour/arguments.yaml")["pointer_casts"].items()
}
_CAST_KEYWORDS = ("reinterpret_cast", "static_cast")


@rule(words=_CASTS)
def pointer_argument(unit: Unit) -> Iterator[Finding]:
    seen = set()
    for function, callee, arguments in written_calls(unit, _CASTS.keys()):
        position, wanted, _ = _CASTS[function]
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
            yield from forwarded_as(unit, use, _forms(use.row, _CASTS[use.row.name]))


def _forms(row: Row, cast: _Cast) -> dict[str, str]:
    """The function's one form, for any number of arguments."""
    position, wanted, is_last = cast
    earlier = "".join(f"${number}, " for number in range(1, position + 1))
    later = "" if is_last else f", ${position + 2}*"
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

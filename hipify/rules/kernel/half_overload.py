"""A number that is passed as a half is cast, where an overload takes a pair of halves.

HIP's `__half2` can be made from one number, and CUDA's cannot, so the call would be ambiguous.
The same goes for bfloat16. Where a template may pass other types too, the call is reported.

    Twin(__half each);                   Twin(__half each);
    Twin(__half2 pair);                  Twin(__half2 pair);
    Twin twin(3.f);                      Twin twin(static_cast<__half>(3.f));
"""

from collections.abc import Iterator

from hipify.rules import on_nodes
from hipify.rules.editing import fix, report, wrap
from hipify.rules.findings import Finding
from hipify.rules.kernel._dialect import REFUSED
from hipify.rules.kernel._kernel_code import sees_nvcc
from hipify.rules.unit import Unit
from hipify.semantics import kinds
from hipify.semantics.nodes import Node
from hipify.semantics.origin import Origin
from hipify.semantics.vectors import HALF_WORDS

# HIP's name for each type of one number.
_SINGLES = {"__half": "__half", "__nv_bfloat16": "__hip_bfloat16"}
_PAIRS = frozenset(word for word in HALF_WORDS if word.endswith("2"))


@on_nodes(kinds.CALL, mentions=_PAIRS, only_if=sees_nvcc)
def half_overload(unit: Unit, call: Node) -> Iterator[Finding]:
    callee = call.referenced
    if callee is None or callee.origin is not Origin.PROGRAM or callee.kind not in kinds.FUNCTIONS:
        return
    # An operator's object is an argument, and no parameter.
    arguments = call.arguments[-len(callee.arguments) :] if callee.arguments else []
    for position, argument in enumerate(arguments):
        number = _converted_number(argument)
        if number is None:
            continue
        single = argument.type.cuda_name
        if not any(_takes(other, position, f"{single}2") for other in _overloads(callee)):
            continue
        if (text := number.any_text) and not argument.is_generic:
            # With parentheses, `Twin twin(__half(x))` would declare a function.
            yield fix(text, wrap(text, f"static_cast<{_SINGLES[single]}>(", ")"))
        else:
            message = f"in HIP this number also converts to `{single}2`, so the call is ambiguous"
            yield report(REFUSED, number, message, "Cast it to the parameter's type")


def _converted_number(argument: Node) -> Node | None:
    """What a conversion that nobody wrote turns into a half."""
    conversion = argument.ignore_paren_casts
    if conversion.cuda_name not in _SINGLES or conversion.kind != kinds.CALL:
        return None
    numbers = [value for value in conversion.arguments if value.type.is_number]
    return numbers[0] if numbers and numbers[0].extent.begin == conversion.extent.begin else None


def _overloads(function: Node) -> Iterator[Node]:
    written = function.template or function
    if written.owner.kind in kinds.CLASSES:
        neighbours = written.owner.children
    else:
        neighbours = [node for node, _ in function.tree.declarations]
    return (node for node in neighbours if node.spelling == written.spelling)


def _takes(function: Node, position: int, name: str) -> bool:
    parameters = [child for child in function.children if child.kind == kinds.PARAMETER]
    return position < len(parameters) and parameters[position].type.cuda_name == name

"""A cuFFT handle that is set to a number such as -1, or compared with one, gets a cast.

`cufftHandle` is an `int`, and programs use -1 for "no plan". `hipfftHandle` is a pointer.

    cufftHandle plan = -1;     hipfftHandle plan = (hipfftHandle)-1;
"""

from collections.abc import Iterator

from hipify.rules import on_nodes
from hipify.rules.editing import fix, wrap, wrap_in_call
from hipify.rules.findings import Finding
from hipify.rules.unit import Unit
from hipify.semantics import kinds
from hipify.semantics.lists import conversions
from hipify.semantics.nodes import Node
from hipify.semantics.types import FFT_HANDLE


@on_nodes(
    kinds.IMPLICIT,
    kinds.LIST,
    mentions={"cufftHandle"},
    only_if=lambda unit: unit.tables.row("cufftHandle"),
)
def fft_handle_number(unit: Unit, node: Node) -> Iterator[Finding]:
    if node.kind == kinds.LIST:
        converted = list(conversions(node))
    else:
        converted = [(node.children[0], node.type)] if node.is_transparent else []
    for value, kind in converted:
        is_number = kind.name == FFT_HANDLE and _is_marker(value) and not value.user.is_generic
        if is_number and (text := value.text):
            if len(text.words) <= 2:
                yield fix(text, wrap(text, "(hipfftHandle)"))
            else:
                yield fix(text, wrap_in_call(text, "(hipfftHandle)"))


def _is_marker(number: Node) -> bool:
    """A plain 0 is a null pointer too."""
    is_null = number.value == 0 and number.ignore_paren_casts.kind in (kinds.INTEGER, kinds.NULL)
    return (
        number.type.bits > 0
        and number.value is not None
        and not is_null
        and number.user.kind not in kinds.CASTS
    )

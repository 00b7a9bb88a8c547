"""A cuFFT handle that is set to a number such as -1, or compared with one, gets a cast.

`cufftHandle` is an `int`, and programs use -1 for "no plan". `hipfftHandle` is a pointer.

    cufftHandle plan = -1;     hipfftHandle plan = (hipfftHandle)-1;
"""

from collections.abc import Iterator

from hipify.rules import rule
from hipify.rules.editing import fix, wrap
from hipify.rules.findings import Finding
from hipify.rules.unit import Unit
from hipify.semantics import kinds
from hipify.semantics.lists import conversions
from hipify.semantics.nodes import Node
from hipify.semantics.program import grouped
from hipify.semantics.types import FFT_HANDLE


@rule(mentions={"cufftHandle"})
def fft_handle_number(unit: Unit) -> Iterator[Finding]:
    if unit.tables.row("cufftHandle") is None:
        return
    implicit = (each for each in unit.program.nodes(kinds.IMPLICIT) if each.is_transparent)
    pairs = [(each.children[0], each.type) for each in implicit]
    pairs += (pair for node in unit.program.nodes(kinds.LIST) for pair in conversions(node))
    numbers = (value for value, kind in pairs if kind.name == FFT_HANDLE and _is_marker(value))
    for text in grouped(
        (each for each in numbers if not each.user.is_generic), lambda node: node.text
    ):
        is_tight = (
            len(text.words) <= 2 or text.file.source.brackets.partner(text.first) == text.last
        )
        yield fix(text, wrap(text, "(hipfftHandle)" + "(" * (not is_tight), ")" * (not is_tight)))


def _is_marker(number: Node) -> bool:
    """A plain 0 is a null pointer too."""
    is_null = number.value == 0 and number.bare.kind in (kinds.INTEGER, kinds.NULL)
    return (
        number.type.bits > 0
        and number.value is not None
        and not is_null
        and number.user.kind not in kinds.CASTS
    )

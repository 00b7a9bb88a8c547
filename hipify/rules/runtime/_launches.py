"""The launches that a file writes with chevrons, as the parse shows them."""

from typing import NamedTuple

from hipify.rules.questions import is_left_open
from hipify.rules.unit import Unit, shared
from hipify.semantics.nodes import Node


class Launch(NamedTuple):
    call: Node
    grid: Node
    block: Node


@shared
def launches_in(unit: Unit) -> dict[int, list[Launch]]:
    """By the token that opens the chevrons: the launch in each instantiation and expansion.

    One is left out unless the parse shows them all.
    """
    found: dict[int, list[Launch]] = {}
    for call in unit.program.calls({"cudaConfigureCall", "__cudaPushCallConfiguration"}):
        if call.token and call.token.file is unit.file and len(call.arguments) >= 2:
            found.setdefault(call.token.first, []).append(Launch(call.user, *call.arguments[:2]))
    return {
        first: uses for first, uses in found.items() if not is_left_open(unit, unit.text(first))
    }

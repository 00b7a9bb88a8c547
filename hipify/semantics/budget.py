"""How much work the analyses may do, so that no function can stall a conversion.

Work is counted in steps and not in seconds, so the result is the same on every machine.
"""

from __future__ import annotations

from enum import Enum
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from hipify.semantics.nodes import Node

# What each analysis may spend on a function, for each of its nodes.
STEPS_PER_NODE = 20
# What a parse may spend beyond that, on whichever functions need it.
SPARE_STEPS = 100_000


class Check(Enum):
    """Each with the words that tell a user what was skipped."""

    ORIGINS = "the checks that follow a value to its source, such as a warp's mask"
    LIMITS = "the checks of a number's range in casts and shifts"
    THREADS = "the checks of which threads reach a barrier, a lock or a warp function"


class Budget:
    def __init__(self) -> None:
        self._left: dict[tuple[Check, Node | None], int] = {}
        self._spare = SPARE_STEPS
        # For each check and function, the first node at which it was given up.
        self.skipped: dict[tuple[Check, Node | None], Node] = {}

    def allows(self, check: Check, node: Node, steps: int) -> bool:
        """Charge the function around the node. If it cannot pay, the answer must be "unknown"."""
        account = check, node.function
        if account not in self._left:
            self._left[account] = STEPS_PER_NODE * sum(1 for _ in (node.function or node).walk())
        borrowed = max(steps - self._left[account], 0)
        if account in self.skipped or borrowed > self._spare:
            self.skip(check, node)
            return False
        self._left[account] -= steps - borrowed
        self._spare -= borrowed
        return True

    def skip(self, check: Check, node: Node) -> None:
        self.skipped.setdefault((check, node.function), node)

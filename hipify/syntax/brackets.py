"""Which bracket closes which, and where a call's arguments lie."""

from __future__ import annotations

from array import array
from bisect import bisect_left
from collections.abc import Sequence

from hipify.syntax.conditionals import ALTERNATIVES, OPENERS
from hipify.syntax.tokens import Directive, Tokens

NONE = -1

_OPENER_OF = {")": "(", "]": "[", "}": "{"}
OPENING = frozenset(_OPENER_OF.values())
CLOSING = frozenset(_OPENER_OF)
_ANGLE_DEPTH = {"<": 1, ">": -1, ">>": -2, ">>>": -3}
_NEVER_IN_TEMPLATE_ARGUMENTS = frozenset({";", "{", "}", "", "?", "||", "=", "<<<"})
_AFTER_TEMPLATE_ARGUMENTS = frozenset(
    {"(", "{", "[", "::", ".", ",", ")", "}", ":", "?", "==", "!="}
)
_LONGEST_TEMPLATE_ARGUMENTS = 400


class Brackets:
    """Each macro body and each `#if` branch is matched on its own, so none upsets the rest."""

    def __init__(self, source: Tokens) -> None:
        self._source = source
        self._partner = array("i", [NONE]) * len(source.tokens)
        self._parent = array("i", self._partner)
        # From `_boundaries[n]` onwards, the innermost open bracket is `_innermost[n]`.
        self._boundaries = array("i", [-1])
        self._innermost = array("i", [NONE])
        self._match()

    def _match(self) -> None:
        source = self._source
        brackets = source.find(OPENING | CLOSING)
        # For each open #if: the bracket that was open at its start, and after its first branch.
        chains: list[tuple[int, int | None, bool]] = []
        current, done = NONE, 0
        for directive in source.directives:
            inside = bisect_left(brackets, directive.first, done)
            after = bisect_left(brackets, directive.stop, inside)
            current = self._scan(brackets[done:inside], current)
            self._mark(directive.first - 1, NONE)
            self._scan(brackets[inside:after], NONE)
            current = self._across(directive, current, chains)
            self._mark(directive.stop - 1, current)
            done = after
        self._scan(brackets[done:], current)

    def _across(
        self, directive: Directive, current: int, chains: list[tuple[int, int | None, bool]]
    ) -> int:
        if directive.name in OPENERS:
            chains.append((current, None, self._source[directive.first + 2] == "0"))
        elif chains and (directive.name in ALTERNATIVES or directive.name == "endif"):
            at_start, kept, is_disabled = chains.pop()
            if kept is None and not is_disabled:
                kept = current
            if directive.name == "endif":
                return at_start if kept is None else kept
            chains.append((at_start, kept, False))
            return at_start
        return current

    def _mark(self, index: int, innermost: int) -> None:
        self._boundaries.append(index)
        self._innermost.append(innermost)

    def _scan(self, brackets: Sequence[int], current: int) -> int:
        tokens, parent, partner = self._source.tokens, self._parent, self._partner
        for index in brackets:
            token = tokens[index]
            if token in OPENING:
                parent[index] = current
                current = index
            else:
                while token == "}" and current != NONE and tokens[current] != "{":
                    current = parent[current]
                if current != NONE and tokens[current] == _OPENER_OF[token]:
                    partner[index], partner[current] = current, index
                    current = parent[current]
            self._innermost.append(current)
        self._boundaries.extend(brackets)
        return current

    def partner(self, index: int) -> int:
        """The matching bracket, or NONE."""
        return self._partner[index] if 0 <= index < len(self._partner) else NONE

    def enclosing(self, index: int) -> int:
        """The innermost bracket that is open at a token, or NONE."""
        return self._innermost[bisect_left(self._boundaries, index) - 1]

    def arguments(self, opening: int) -> list[range] | None:
        """The comma-separated items inside a bracket, or None if it is never closed."""
        closing = self.partner(opening)
        if closing <= opening:
            return None
        source, items = self._source, []
        start = index = opening + 1
        while index < closing:
            token = source[index]
            if token == ",":
                items.append(range(start, index))
                start = index + 1
            elif token in OPENING:
                index = max(index, self.partner(index))
            elif token == "<" and self._opens_template_arguments(index):
                index = self.closing_angle(index)
            index += 1
        return [*items, range(start, closing)] if closing > opening + 1 else []

    def _opens_template_arguments(self, index: int) -> bool:
        closing = self.closing_angle(index)
        if closing == NONE or not self._source[index - 1].isidentifier():
            return False
        # In `a < b, c > d` an operand follows the `>`.
        return self._source[closing + 1] in _AFTER_TEMPLATE_ARGUMENTS

    def closing_angle(self, index: int) -> int:
        """The `>` that would close template arguments opened at `index`, or NONE."""
        return self._other_angle(index, 1)

    def opening_angle(self, index: int) -> int:
        return self._other_angle(index, -1)

    def _other_angle(self, index: int, step: int) -> int:
        entering, leaving = (OPENING, CLOSING) if step > 0 else (CLOSING, OPENING)
        depth = 0
        # Parameters, unlike arguments, may have defaults.
        has_defaults = step > 0 and self._source[index - 1] == "template"
        never = (
            _NEVER_IN_TEMPLATE_ARGUMENTS - {"=", "?", "||"}
            if has_defaults
            else _NEVER_IN_TEMPLATE_ARGUMENTS
        )
        for _ in range(_LONGEST_TEMPLATE_ARGUMENTS):
            token = self._source[index]
            if token in leaving or token in never:
                break
            if token in entering and (index := self.partner(index)) == NONE:
                break
            depth += step * _ANGLE_DEPTH.get(token, 0)
            if depth <= 0:
                return index
            index += step
        return NONE

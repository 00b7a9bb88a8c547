"""The value of an `#if` expression when only some macros are known. None stands for unknown."""

import operator
import re
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

MAX_NESTING = 100


class Macro(NamedTuple):
    is_defined: bool
    value: int | None


UNDEFINED = Macro(False, 0)

COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
_ARITHMETIC: dict[str, Callable[[int, int], int]] = {
    **COMPARISONS,
    "|": operator.or_,
    "^": operator.xor,
    "&": operator.and_,
    "<<": lambda left, right: left << min(right, 64),
    ">>": operator.rshift,
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
    "%": operator.mod,
}
_UNARY: dict[str, Callable[[int], int]] = {
    "!": operator.not_,
    "-": operator.neg,
    "+": operator.pos,
    "~": operator.invert,
}
_LEVELS = ("||", "&&", "|", "^", "&", "== !=", "< <= > >=", "<< >>", "+ -", "* / %")
PRECEDENCE = {symbol: level for level, row in enumerate(_LEVELS, 1) for symbol in row.split()}
_SYNONYMS = {"and": "&&", "or": "||", "not": "!", "true": "1", "false": "0"}
_INTEGER = r"(0[xX][0-9a-fA-F]{1,16}|0[bB][01]{1,64}|[1-9][0-9]{0,19}|(0[0-7]{0,22}))[uUlL]*"


def integer(token: str) -> int | None:
    literal = re.fullmatch(_INTEGER, token.replace("'", "")) if token[:1].isdigit() else None
    return int(literal[1], 8 if literal[2] else 0) if literal else None


def evaluate(tokens: Sequence[str], macros: Mapping[str, Macro]) -> int | None:
    """Anything malformed, or nested beyond `MAX_NESTING`, is unknown."""
    parser = _Parser([_SYNONYMS.get(token, token) for token in tokens], macros)
    try:
        value = parser.conditional(0)
    except ValueError:
        return None
    return None if parser.remaining else value


class _Parser:
    def __init__(self, tokens: list[str], macros: Mapping[str, Macro]) -> None:
        self.remaining = tokens[::-1]
        self._macros = macros

    def _take(self) -> str:
        if not self.remaining:
            raise ValueError("the expression ends early")
        return self.remaining.pop()

    def _accept(self, token: str) -> bool:
        return self.remaining[-1:] == [token] and bool(self._take())

    def _expect(self, token: str) -> None:
        if not self._accept(token):
            raise ValueError(f"expected {token}")

    def conditional(self, depth: int) -> int | None:
        test = self._binary(1, depth)
        if not self._accept("?"):
            return test
        if_true = self.conditional(depth + 1)
        self._expect(":")
        if_false = self.conditional(depth + 1)
        if test is None:
            return if_true if if_true == if_false else None
        return if_true if test else if_false

    def _binary(self, lowest: int, depth: int) -> int | None:
        left = self._operand(depth)
        while self.remaining and PRECEDENCE.get(self.remaining[-1], 0) >= lowest:
            symbol = self._take()
            left = _combine(symbol, left, self._binary(PRECEDENCE[symbol] + 1, depth + 1))
        return left

    def _operand(self, depth: int) -> int | None:
        if depth > MAX_NESTING:
            raise ValueError("nested too deeply")
        token = self._take()
        if token in _UNARY:
            value = self._operand(depth + 1)
            return None if value is None else int(_UNARY[token](value))
        if token == "(":
            value = self.conditional(depth + 1)
            self._expect(")")
            return value
        if token == "defined":
            has_parentheses = self._accept("(")
            macro = self._macros.get(self._take())
            if has_parentheses:
                self._expect(")")
            return None if macro is None else int(macro.is_defined)
        if not token.isidentifier():
            return integer(token)
        if self._accept("("):
            self._skip_arguments()
            return None
        return self._macros[token].value if token in self._macros else None

    def _skip_arguments(self) -> None:
        depth = 1
        while depth:
            token = self._take()
            depth += (token == "(") - (token == ")")


def _combine(symbol: str, left: int | None, right: int | None) -> int | None:
    if symbol in ("&&", "||"):
        decisive = symbol == "||"
        if any(side is not None and bool(side) == decisive for side in (left, right)):
            return int(decisive)
        return None if None in (left, right) else int(not decisive)
    if left is None or right is None:
        return None
    # C rounds towards zero and wraps where Python does neither, so those cases stay unknown.
    if symbol in ("/", "%", "<<", ">>") and (left < 0 or right < (symbol in ("/", "%"))):
        return None
    value = int(_ARITHMETIC[symbol](left, right))
    return value if abs(value) < 2**63 else None

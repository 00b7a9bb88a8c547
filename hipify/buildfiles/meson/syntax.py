"""Parses a Meson file into statements and expressions that know their place in the text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from hipify.rules.findings import Span

_TOKEN = re.compile(
    r"(?P<blank>[ \t\r\ufeff]+|#[^\n]*|\\[ \t]*(?:#[^\n]*)?\r?\n)"
    r"|f?'''.*?'''|f?'(?:[^'\\]|\\.)*'|\w+|[+=!<>]=|.",
    re.DOTALL,
)
_PRECEDENCE = [{"or"}, {"and"}, {"==", "!=", "<", "<=", ">", ">=", "in", "not"}, {"+", "-"}]
_PRECEDENCE += [{"*", "/", "%"}]
_CLOSER = {"(": ")", "[": "]", "{": "}"}


class MesonSyntaxError(Exception):
    def __init__(self, message: str, offset: int) -> None:
        super().__init__(message)
        self.offset = offset


class Kind(Enum):
    STRING = auto()
    # A variable, a number or a boolean.
    NAME = auto()
    ARRAY = auto()
    DICT = auto()
    CALL = auto()
    INDEX = auto()
    # An operator or parentheses, with their operands.
    OPERATION = auto()


@dataclass(eq=False)
class Node:
    kind: Kind
    start: int
    end: int
    text: str = ""
    """A string's contents as between single quotes, a name, a callee or an operator."""
    items: list["Node"] = field(default_factory=list)
    """Elements, positional arguments or operands."""
    pairs: list[tuple["Node", "Node"]] = field(default_factory=list)
    """Keyword arguments, or a dictionary's entries."""
    receiver: "Node | None" = None

    @property
    def span(self) -> Span:
        return Span(self.start, self.end)

    @property
    def string(self) -> str | None:
        return self.text if self.kind is Kind.STRING else None

    def calls(self, *names: str) -> bool:
        return self.kind is Kind.CALL and self.text in names

    def keyword(self, name: str) -> "Node | None":
        return next((value for key, value in self.pairs if key.text == name), None)

    def listed(self) -> list["Node"]:
        """An array's elements at any depth, as Meson flattens arguments, or else the node."""
        if self.kind is not Kind.ARRAY:
            return [self]
        return [element for item in self.items for element in item.listed()]

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in (self.receiver, *self.items, *(value for _, value in self.pairs)):
            yield from child.walk() if child else ()


@dataclass(eq=False)
class Statement:
    keyword: str
    """Such as `if`, `foreach`, `=` or `+=`; empty for an expression."""
    variables: list[str]
    value: Node | None
    span: Span
    lines: Span
    """The whole lines that must stay together: its own, or those of the block that it heads."""
    is_settled: bool = False
    """Whether it lies in a conditional that tests USE_HIP."""
    is_for_amd: bool = False


class _Token(NamedTuple):
    start: int
    end: int
    text: str


def parse(text: str) -> list[Statement]:
    """The statements of all blocks, in order. Raises MesonSyntaxError."""
    try:
        statements = list(_Parser(text).statements())
    except RecursionError:
        raise MesonSyntaxError("the brackets nest too deeply", 0) from None
    _follow_blocks(statements, text)
    return statements


def _follow_blocks(statements: list[Statement], text: str) -> None:
    # For each open block, its own statements, and who takes the branch that has been reached.
    blocks: list[tuple[list[Statement], list[str]]] = []
    for statement in statements:
        if statement.keyword in ("if", "foreach"):
            blocks.append(([], [""]))
        if statement.keyword in ("if", "foreach", "elif", "else", "endif", "endforeach"):
            if not blocks:
                raise MesonSyntaxError(
                    f"this `{statement.keyword}` has no block", statement.span[0]
                )
            own, vendor = blocks[-1]
            own.append(statement)
            if test := re.match(r"(?:el)?if\s+(not\s)?.*\bUSE_HIP\b", text[slice(*statement.span)]):
                vendor[0] = "nvidia" if test[1] else "amd"
            elif statement.keyword in ("elif", "else") and vendor[0]:
                vendor[0] = "amd" if vendor[0] == "nvidia" else "nvidia"
        statement.is_settled = any(vendor[0] for _, vendor in blocks)
        statement.is_for_amd = any(vendor[0] == "amd" for _, vendor in blocks)
        if statement.keyword in ("endif", "endforeach"):
            own, _ = blocks.pop()
            whole = Span(own[0].lines.start, statement.lines.end)
            for member in own:
                member.lines = whole
    if blocks:
        raise MesonSyntaxError("this block is never closed", blocks[-1][0][0].span.start)


def _tokens(text: str) -> Iterator[_Token]:
    depth = 0
    for found in _TOKEN.finditer(text):
        depth += (found[0] in _CLOSER) - (found[0] in _CLOSER.values())
        if not found["blank"] and (found[0] != "\n" or depth <= 0):
            yield _Token(*found.span(), found[0])
    yield from [_Token(len(text), len(text), "\n"), _Token(len(text), len(text), "")]


class _Parser:
    def __init__(self, text: str) -> None:
        self._tokens = list(_tokens(text))
        self._position = 0

    def statements(self) -> Iterator[Statement]:
        line_start = 0
        while self._next.text:
            if self._next.text != "\n":
                start = self._next.start
                keyword, variables, value = self._statement()
                span = Span(start, self._end)
                yield Statement(keyword, variables, value, span, Span(line_start, self._next.end))
            line_start = self._expect("\n").end

    @property
    def _next(self) -> _Token:
        return self._tokens[self._position]

    @property
    def _end(self) -> int:
        return self._tokens[self._position - 1].end

    def _take(self) -> _Token:
        token = self._next
        self._position += bool(token.text)
        return token

    def _accept(self, text: str) -> bool:
        return self._next.text == text and bool(self._take())

    def _expect(self, text: str) -> _Token:
        if self._next.text != text:
            wanted = "the end of the line" if text == "\n" else f"`{text}`"
            raise MesonSyntaxError(f"expected {wanted}", self._next.start)
        return self._take()

    def _statement(self) -> tuple[str, list[str], Node | None]:
        if self._next.text in ("else", "endif", "endforeach", "break", "continue"):
            return self._take().text, [], None
        if self._next.text in ("if", "elif"):
            return self._take().text, [], self._expression()
        if self._accept("foreach"):
            variables = [self._take().text]
            if self._accept(","):
                variables.append(self._take().text)
            self._expect(":")
            return "foreach", variables, self._expression()
        value = self._expression()
        if value.kind is Kind.NAME and self._next.text in ("=", "+="):
            return self._take().text, [value.text], self._expression()
        return "", [], value

    def _expression(self) -> Node:
        condition = self._binary(0)
        if not self._accept("?"):
            return condition
        first = self._expression()
        self._expect(":")
        operands = [condition, first, self._expression()]
        return Node(Kind.OPERATION, condition.start, self._end, "?", operands)

    def _binary(self, level: int) -> Node:
        if level == len(_PRECEDENCE):
            return self._unary()
        left = self._binary(level + 1)
        while self._next.text in _PRECEDENCE[level]:
            operator = self._take().text
            if operator == "not":
                self._expect("in")
            operands = [left, self._binary(level + 1)]
            left = Node(Kind.OPERATION, left.start, self._end, operator, operands)
        return left

    def _unary(self) -> Node:
        if self._next.text in ("not", "-"):
            operator, operand = self._take(), self._unary()
            return Node(Kind.OPERATION, operator.start, operand.end, operator.text, [operand])
        node = self._primary()
        while self._next.text in (".", "["):
            if self._take().text == ".":
                name = self._take().text
                self._expect("(")
                node = self._bracketed(Node(Kind.CALL, node.start, 0, name, receiver=node), ")")
            else:
                node = self._bracketed(Node(Kind.INDEX, node.start, 0, receiver=node), "]")
        return node

    def _primary(self) -> Node:
        start, end, text = self._take()
        if text in _CLOSER:
            kind = {"(": Kind.OPERATION, "[": Kind.ARRAY, "{": Kind.DICT}[text]
            return self._bracketed(Node(kind, start, 0, text), _CLOSER[text])
        if len(text) > 1 and text.endswith("'"):
            return Node(Kind.STRING, start, end, _contents(text.removeprefix("f")))
        if not re.fullmatch(r"\w+", text):
            raise MesonSyntaxError("expected an expression", start)
        if self._accept("("):
            return self._bracketed(Node(Kind.CALL, start, 0, text), ")")
        return Node(Kind.NAME, start, end, text)

    def _bracketed(self, node: Node, closer: str) -> Node:
        while self._next.text != closer:
            item = self._expression()
            if self._accept(":"):
                node.pairs.append((item, self._expression()))
            else:
                node.items.append(item)
            if not self._accept(","):
                break
        node.end = self._expect(closer).end
        return node


def _contents(literal: str) -> str:
    if not literal.startswith("'''"):
        return literal[1:-1]
    # Nothing is an escape between three quotes.
    return re.sub(r"['\\]", r"\\\g<0>", literal[3:-3]).replace("\n", "\\n")

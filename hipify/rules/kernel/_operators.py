"""The operators that a program declares outside its classes, or as their friends."""

from collections.abc import Iterator
from typing import NamedTuple

from hipify.diagnostics import Code
from hipify.rules.unit import Unit
from hipify.semantics import kinds
from hipify.semantics.file import File
from hipify.semantics.nodes import Node
from hipify.semantics.program import grouped
from hipify.semantics.text import Text
from hipify.semantics.types import Type
from hipify.syntax.declarators import BUILT_IN_TYPES

OPERATOR_MAY_LOSE = Code(
    "HIP320",
    "operator-may-lose",
    "warning",
    "low",
    "The program defines an operator on vectors that HIP's own may beat, which works element by "
    "element. With a vector and a number, that happens for a type of number that the program's "
    "operators do not take: cast such numbers. An operator that is a template over every type "
    "always loses: define it for each vector type instead.",
)

SUPPORT = "own_overloads.h"
ARITHMETIC = frozenset({"+", "-", "*", "/", "%", "&", "|", "^", "<<", ">>"})
COMPOUND = frozenset(f"{symbol}=" for symbol in ARITHMETIC)
# Those that HIP defines between two vectors, and between a vector and a number.
BINARY = ARITHMETIC | COMPOUND | {"==", "!="}


class Parameter(NamedTuple):
    # Its type as written, and its name if it has one.
    written: Text
    name: str
    # None in a macro, in a template, and where the parse did not reach.
    type: Type | None

    @property
    def words(self) -> list[str]:
        return [word for word in self.written.words if word not in ("const", "&", "::", "volatile")]


class Operator(NamedTuple):
    keyword: Text
    symbol: str
    closing: int
    parameters: list[Parameter]
    # None in a macro, in a template, and where the parse did not reach.
    function: Node | None


def operators(unit: Unit, files: list[File]) -> Iterator[Operator]:
    """Tokens find them in every branch and macro, and the parse gives the types."""
    declared = (node for tree in unit.program.trees for node, _ in tree.declarations)
    functions = (
        function
        for function in (*declared, *unit.program.nodes(kinds.FUNCTION))
        if function.kind == kinds.FUNCTION
    )
    nodes = grouped(
        (
            function
            for function in functions
            if function.overloaded_operator and not function.template
        ),
        lambda node: node.token,
    )
    for file in files:
        source = file.source
        for keyword in source.find("operator"):
            opening = keyword + (4 if source[keyword + 2] == "##" else 2)
            items = source.brackets.arguments(opening) if source[opening] == "(" else None
            scope = next(source.scopes.around(keyword), None)
            head = source.tokens[source.scopes.statement_start(keyword) : keyword]
            is_free = scope is None or scope.kind in ("namespace", "linkage") or "friend" in head
            if items and all(items) and is_free and source[keyword - 1] not in ("::", ".", "->"):
                text = Text(file, keyword, keyword)
                node = None if text.is_in_macro else next(iter(nodes.get(text, ())), None)
                parameters = [
                    _parameter(text.at(item.start, item.stop - 1), node, number)
                    for number, item in enumerate(items)
                ]
                yield Operator(
                    text, source[keyword + 1], source.brackets.partner(opening), parameters, node
                )


def _parameter(text: Text, function: Node | None, number: int) -> Parameter:
    kind = (
        function.arguments[number].type if function and number < len(function.arguments) else None
    )
    whole = Parameter(text, "", kind if kind and kind.is_known else None)
    last = text.words[-1]
    if len(whole.words) > 1 and last.isidentifier() and last not in BUILT_IN_TYPES:
        return whole._replace(written=text.at(text.first, text.last - 1), name=last)
    return whole

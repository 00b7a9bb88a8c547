"""The text that an expression makes, as far as the module spells it."""

import ast
import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import count

from hipify.buildfiles.python_source import PythonSource
from hipify.embedded.formats import BRACES, DOLLAR, JINJA, PERCENT, Style, with_fields
from hipify.embedded.literals import literal_pieces
from hipify.embedded.names import Names
from hipify.embedded.pieces import Piece, fixed, text_of, unknown

Literal = ast.Constant | ast.JoinedStr

# These change only blanks, or the type.
_KEEPING_METHODS = frozenset({"strip", "lstrip", "rstrip", "encode", "decode", "expandtabs"})
_KEEPING_FUNCTIONS = frozenset({"textwrap.dedent", "inspect.cleandoc", "str"})
_FILLING_METHODS = frozenset({"substitute", "safe_substitute", "render"})
# Names that double a string, one after another, would take exponential time.
_MOST_STEPS = 2000


class Evaluation:
    """Of one text. It remembers what the text was made of."""

    def __init__(self, source: PythonSource, names: Names) -> None:
        self._source = source
        self._names = names
        self._open: list[ast.expr] = []
        self.steps = 0
        self.literals: list[Literal] = []
        # What the program looks for in the text, to put something else there.
        self.replaced: list[str] = []
        self.is_filled_in = False

    def of(self, node: ast.expr) -> list[Piece]:
        return self._known(node) or [unknown(self._source.span(node)[0])]

    def of_lines(self, node: ast.expr) -> list[Piece]:
        """A string, or a list of them."""
        items = self._items(node)
        return self.of(node) if items is None else self._joined("\n", items, node)

    def _known(self, node: ast.expr) -> list[Piece] | None:
        self.steps += 1
        if node in self._open or self.steps > _MOST_STEPS:
            return None
        self._open.append(node)
        try:
            return self._evaluate(node)
        finally:
            self._open.pop()

    def _evaluate(self, node: ast.expr) -> list[Piece] | None:
        match node:
            case ast.Constant(value=str() | bytes()) | ast.JoinedStr():
                self.literals.append(node)
                return literal_pieces(self._source, node, self._field)
            case ast.Name() | ast.Attribute():
                parts = self._names.parts_of(node)
                if len(parts) == 1:
                    return self._known(parts[0])
                return [piece for part in parts for piece in self.of(part)] or None
            case ast.BinOp(left=left, op=ast.Add(), right=right):
                sides = self._known(left), self._known(right)
                if any(sides):
                    return [*(sides[0] or self.of(left)), *(sides[1] or self.of(right))]
            case ast.BinOp(left=template, op=ast.Mod(), right=values):
                items = self._items(values) or [values]
                return self._filled(template, PERCENT, items, self._entries(values))
            case ast.Call():
                return self._call(node)
        return None

    def _call(self, call: ast.Call) -> list[Piece] | None:
        if call.args and not _KEEPING_FUNCTIONS.isdisjoint(self._names.full_names(call.func)):
            return self._value(call.args[0])
        if not isinstance(call.func, ast.Attribute):
            return None
        owner, method = call.func.value, call.func.attr
        named = {keyword.arg: keyword.value for keyword in call.keywords if keyword.arg}
        match method, call.args:
            case "format", arguments:
                return self._filled(owner, BRACES, arguments, named)
            case "format_map", [values]:
                return self._filled(owner, BRACES, [], self._entries(values))
            case "replace", [ast.Constant(value=str(old)), *_]:
                self.replaced.append(old)
                return self._known(owner)
            case "join", [parts] if (items := self._items(parts)) is not None:
                separator = self._known(owner)
                return separator and self._joined(text_of(separator), items, call)
            case _ if method in _FILLING_METHODS:
                return self._rendered(owner, method, named)
            case _ if method in _KEEPING_METHODS:
                return self._known(owner)
        return None

    def _rendered(
        self, template: ast.expr, method: str, values: Mapping[str, ast.expr]
    ) -> list[Piece] | None:
        match self._resolved(template):
            case ast.Call(func=maker, args=[text, *_]):
                is_mako = any(name.startswith("mako.") for name in self._names.full_names(maker))
                style = JINJA if method == "render" and not is_mako else DOLLAR
                return self._filled(text, style, [], values)
        return None

    def _filled(
        self,
        template: ast.expr,
        style: Style,
        listed: Sequence[ast.expr],
        named: Mapping[str, ast.expr],
    ) -> list[Piece] | None:
        if (pieces := self._known(template)) is None:
            return None
        self.is_filled_in = True
        is_counted = not any(isinstance(value, ast.Starred) for value in listed)
        numbers = count()

        def value_of(field: re.Match[str]) -> list[Piece] | None:
            key = field["key"] or ""
            if not key.partition(":")[0]:
                key = f"{next(numbers)}{key}"
            if key.isdecimal() and is_counted and int(key) < len(listed):
                return self._value(listed[int(key)])
            return self._value(named[key]) if key in named else None

        return with_fields(pieces, style, value_of)

    def _field(self, node: ast.expr) -> list[Piece] | None:
        """Before Python 3.12, the nodes inside an f-string do not have their true places."""
        return self._value(node) if isinstance(node, ast.Name | ast.Attribute) else None

    def _value(self, node: ast.expr) -> list[Piece] | None:
        match self._resolved(node):
            case ast.Constant(value=int() | float() as number) as constant:
                return [fixed(str(number), self._source.span(constant)[0])]
        return self._known(node)

    def _joined(self, separator: str, items: Iterable[ast.expr], at: ast.expr) -> list[Piece]:
        between = fixed(separator, self._source.span(at)[0])
        return [piece for item in items for piece in (between, *self.of(item))][1:]

    def _items(self, node: ast.expr) -> list[ast.expr] | None:
        """None also for a list that the program goes on to change."""
        value = self._resolved(node)
        if isinstance(node, ast.Name) and len(list(self._names.statements_about(node))) > 1:
            return None
        return value.elts if isinstance(value, ast.List | ast.Tuple) else None

    def _entries(self, node: ast.expr) -> dict[str, ast.expr]:
        match self._resolved(node):
            case ast.Dict(keys=keys, values=values):
                pairs = zip(keys, values, strict=True)
                return {str(k.value): value for k, value in pairs if isinstance(k, ast.Constant)}
            case ast.Call(func=ast.Name(id="dict"), keywords=keywords):
                return {keyword.arg: keyword.value for keyword in keywords if keyword.arg}
        return {}

    def _resolved(self, node: ast.expr) -> ast.expr:
        seen = set()
        while isinstance(node, ast.Name | ast.Attribute) and node not in seen:
            seen.add(node)
            if len(parts := self._names.parts_of(node)) == 1:
                node = parts[0]
        return node

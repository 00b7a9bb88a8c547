"""What each pair of braces is. Read from tokens, so it holds in macros and inactive branches."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from hipify.syntax.brackets import NONE, Brackets
from hipify.syntax.tokens import Tokens

ScopeKind = Literal["namespace", "linkage", "class", "enum", "function", "block", "initializer"]

CLASS_KEYS = frozenset({"struct", "class", "union"})
_CONTROL = frozenset({"if", "else", "for", "while", "do", "switch", "try", "catch", "case"})
_NOT_A_FUNCTION = frozenset(
    {"__attribute__", "__declspec", "__launch_bounds__", "__align__", "alignas", "decltype"}
    | {"__cluster_dims__", "__maxnreg__", "noexcept", "throw", "requires"}
)
_BEFORE_INITIALIZER = frozenset({"=", ",", "(", "return"})
_LONGEST_HEAD = 2000
_DEEPEST = 256


class Scope(NamedTuple):
    kind: ScopeKind
    # Namespaces and classes whose members are visible inside: its own name first, then bases.
    names: tuple[str, ...]
    # The tokens that introduce it, up to the opening brace at `head.stop`.
    head: range
    # For a function, the `(` of its parameters.
    parameters: int = NONE


class Scopes:
    def __init__(self, source: Tokens, brackets: Brackets) -> None:
        self._source = source
        self._brackets = brackets
        self._known: dict[int, Scope] = {}

    def around(self, index: int) -> Iterator[Scope]:
        """The scopes that hold a token, from the innermost outwards."""
        for _ in range(_DEEPEST):
            if (index := self._brackets.enclosing(index)) == NONE:
                return
            if self._source[index] == "{":
                yield self.opened_at(index)

    def function_around(self, index: int) -> Scope | None:
        return next((scope for scope in self.around(index) if scope.kind == "function"), None)

    def opened_at(self, brace: int) -> Scope:
        if brace not in self._known:
            self._known[brace] = self._classify(brace)
        return self._known[brace]

    def statement_start(self, index: int) -> int:
        """The first token of the declaration or statement that holds a token."""
        source, directive = self._source, self._source.directive_at(index)
        floor = max(directive.first + 3 if directive else 0, index - _LONGEST_HEAD)
        while index > floor and source[index - 1] not in (";", "{", "}", "(", "["):
            if directive is None and source.directive_at(index - 1):
                break
            if source[index] == "template" and source[index - 1] == ")":
                break  # A macro that needs no semicolon comes before it.
            opening = self._brackets.partner(index - 1)
            index = opening if 0 <= opening < index else index - 1
        return index

    def _classify(self, brace: int) -> Scope:
        source = self._source
        end = brace
        while (directive := source.directive_at(end - 1)) and directive.stop <= brace:
            end = directive.first
        head = range(self._head_start(end), brace)
        outer = self._outer_tokens(range(head.start, end))
        words = [source[index] for index in outer]
        if source[brace - 1] in _BEFORE_INITIALIZER:
            return Scope("initializer", (), head)
        if "namespace" in words:
            names = words[words.index("namespace") + 1 :]
            is_open = "inline" in words or not names
            kind: ScopeKind = "linkage" if is_open else "namespace"
            return Scope(kind, tuple(name for name in reversed(names) if name != "::"), head)
        if words[-2:-1] == ["extern"]:
            return Scope("linkage", (), head)
        if not words or words[0] in _CONTROL:
            return Scope("block", (), head)
        calls = [i for i in outer if source[i] == "(" and source[i - 1] not in _NOT_A_FUNCTION]
        keys = [i for i in outer if source[i] in CLASS_KEYS or source[i] == "enum"]
        if keys and not (calls and calls[-1] > keys[0] + 2):
            return self._type_scope(head, words[outer.index(keys[0]) :])
        if calls:
            return self._function_scope(head, outer, calls)
        return Scope("initializer", (), head)

    def _head_start(self, end: int) -> int:
        start = self.statement_start(end)
        # A constructor's `: a{1}, b{2}` has braces of its own.
        while self._source[start - 1] == "}" and self._source[start] in (",", "{"):
            opening = self._brackets.partner(start - 1)
            if opening == NONE or not self._source[opening - 1].isidentifier():
                break
            earlier = self.statement_start(opening)
            if self._source[opening - 2] not in (":", ",") or end - earlier > _LONGEST_HEAD:
                break
            start = earlier
        return start

    def _outer_tokens(self, tokens: range) -> list[int]:
        """Skip what is inside brackets and template arguments."""
        outer, index = [], tokens.start
        while index < tokens.stop:
            outer.append(index)
            if self._source[index] == "<" and self._source[index - 1] != "operator":
                index = max(index, self._brackets.closing_angle(index))
            index = max(index, self._brackets.partner(index)) + 1
        return outer

    def _type_scope(self, head: range, words: list[str]) -> Scope:
        colon = words.index(":") if ":" in words else len(words)
        own = [word for word in words[1:colon] if word.isidentifier() and word != "final"]
        if words[0] == "enum":
            is_scoped = bool(own) and own[0] in CLASS_KEYS
            return Scope("enum", tuple(own[-1:]) if is_scoped else (), head)
        bases = [word for word in words[colon:] if word.isidentifier()]
        return Scope("class", (own[-1] if own else "", *bases), head)

    def _function_scope(self, head: range, outer: list[int], calls: list[int]) -> Scope:
        source = self._source
        colon = next((i for i in outer if source[i] == ":" and i > calls[0]), head.stop)
        parameters = [index for index in calls if index < colon][-1]
        before = [
            source[index] for index in outer if index < parameters and source[index] not in "<~"
        ]
        owners = []
        while before[-2:-1] == ["::"] and len(before) > 2:
            del before[-2:]
            owners.append(before[-1])
        return Scope("function", tuple(owners), head, parameters)

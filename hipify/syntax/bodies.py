"""The bodies of a file's functions and macros, by name."""

from bisect import bisect
from collections.abc import Iterator
from typing import NamedTuple

from hipify.syntax.brackets import NONE
from hipify.syntax.source import Source

# The compiler may need such a body, or call it, although no code names it.
_ALWAYS_NEEDED = frozenset({"constexpr", "consteval", "auto", "operator", "begin", "end", "get"})
_WITH_EFFECT = ("define", "undef", "include")
_NOT_A_PROTOTYPE = frozenset({"=", "typedef", "using", "static_assert"})
_PROTOTYPE_ENDS = ([";"], ["const", ";"], ["noexcept", ";"], ["const", "noexcept", ";"])


class Function(NamedTuple):
    name: int
    tokens: range
    has_body: bool
    # The class that it is declared in, or "".
    owner: str


def declared_functions(source: Source) -> Iterator[Function]:
    """The definitions and prototypes outside other functions and macros, in order."""
    done = 0
    for opening in source.find("("):
        name, closing = opening - 1, source.brackets.partner(opening)
        if opening < done or closing < opening or source.directive_at(opening):
            continue
        outer = source.brackets.enclosing(opening)
        scope = source.scopes.opened_at(outer) if source[outer] == "{" else None
        if outer != NONE and (not scope or scope.kind not in ("namespace", "linkage", "class")):
            continue
        end = closing + 1
        while source[end] not in ("{", ";", "=", "}", ""):
            end = max(end, source.brackets.partner(end)) + 1
        first = source.scopes.statement_start(opening)
        if source[end] == "{":
            is_function = source.scopes.opened_at(end).parameters == opening
        else:
            is_declarator = first < name and _NOT_A_PROTOTYPE.isdisjoint(source.tokens[first:name])
            is_function = is_declarator and source.tokens[closing + 1 : end + 1] in _PROTOTYPE_ENDS
        if is_function and source[name].isidentifier():
            done = max(end, source.brackets.partner(end)) + 1
            owner = (scope.names[0] or "?") if scope and scope.kind == "class" else ""
            yield Function(name, range(first, done), source[end] == "{", owner)


def function_bodies(source: Source) -> Iterator[tuple[str, range]]:
    """Those outside other functions. The name is "" for one that a parse cannot do without."""
    effects = [directive.first for directive in source.directives if directive.name in _WITH_EFFECT]
    done = -1
    for opening in source.find("{"):
        closing = source.brackets.partner(opening)
        if opening < done or closing < opening or source.directive_at(opening):
            continue
        scope = source.scopes.opened_at(opening)
        if scope.kind != "function":
            continue
        done, head = closing, source.tokens[scope.head.start : opening]
        name = scope.parameters - 1
        if source[name].endswith(">"):
            name = source.brackets.opening_angle(name) - 1
        branch_at = source.conditionals.branch_at
        is_plain = (
            source[name].isidentifier()
            and _ALWAYS_NEEDED.isdisjoint(head)
            and branch_at(opening) is branch_at(closing)
            and bisect(effects, opening) == bisect(effects, closing)
        )
        yield source[name] if is_plain else "", range(opening + 1, closing)


def macro_bodies(source: Source) -> Iterator[tuple[str, range]]:
    for directive in source.directives:
        if directive.name == "define":
            yield source[directive.first + 2], range(directive.first + 3, directive.stop)

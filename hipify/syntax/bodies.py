"""The bodies of a file's functions and macros, by name."""

from bisect import bisect
from collections.abc import Iterator

from hipify.syntax.tokens import Source

# The compiler may need such a body, or call it, although no code names it.
_ALWAYS_NEEDED = frozenset({"constexpr", "consteval", "auto", "operator", "begin", "end", "get"})
_WITH_EFFECT = ("define", "undef", "include")


def function_bodies(source: Source) -> Iterator[tuple[str, range]]:
    """Those outside other functions. The name is "" for one that a parse cannot do without."""
    effects = [each.first for each in source.directives if each.name in _WITH_EFFECT]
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

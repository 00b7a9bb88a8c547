"""Expanding a few macros by ourselves, in every way that their definitions allow."""

from collections import ChainMap, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import islice, product
from typing import NamedTuple

from hipify.syntax.macros import definition
from hipify.syntax.source import Source

_MOST_VARIANTS = 16
_MOST_TOKENS = 100_000
_DEEPEST = 100


class Macro(NamedTuple):
    parameters: tuple[str, ...] | None
    body: tuple[str, ...]


class _TooLargeError(Exception):
    pass


class Macros:
    """A name may have several definitions, in different branches."""

    def __init__(self, sources: Iterable[Source]) -> None:
        self._definitions: dict[str, list[Macro]] = defaultdict(list)
        for source in sources:
            for directive in source.directives:
                if directive.name == "define":
                    name, parameters, body = definition(source, directive)
                    names = (
                        None
                        if parameters is None
                        else tuple(p.replace("...", "__VA_ARGS__") for p in parameters)
                    )
                    macro = Macro(names, tuple(source.tokens[body.start : body.stop]))
                    if macro not in self._definitions[name]:
                        self._definitions[name].append(macro)

        # For names that only pasting makes.
        self._first = {name: macros[0] for name, macros in self._definitions.items()}

    def users_of(self, names: Iterable[str]) -> set[str]:
        """These names, and the macros that lead to them."""
        users = defaultdict(list)
        for name, macros in self._definitions.items():
            for word in {word for macro in macros for word in macro.body}:
                users[word].append(name)
        found = set(pending := list(names))
        while pending:
            fresh = set(users[pending.pop()]) - found
            found |= fresh
            pending += fresh
        return found

    def expansions(self, tokens: Sequence[str]) -> Iterator[list[str]]:
        """None at all if the result would be huge."""
        reached = self._reached(tokens)
        choices = product(*(self._definitions[name] for name in reached))
        with suppress(_TooLargeError):
            for chosen in islice(choices, _MOST_VARIANTS):
                yield _Expander(
                    ChainMap(dict(zip(reached, chosen, strict=True)), self._first)
                ).expand(tokens, frozenset())

    def _reached(self, tokens: Sequence[str]) -> list[str]:
        reached = [word for word in dict.fromkeys(tokens) if self._definitions.get(word)]
        for name in reached:
            words = dict.fromkeys(word for macro in self._definitions[name] for word in macro.body)
            reached += [
                word for word in words if self._definitions.get(word) and word not in reached
            ]
        return reached


class _Expander:
    def __init__(self, macros: Mapping[str, Macro]) -> None:
        self._macros = macros
        self._budget = _MOST_TOKENS
        self._depth = 0

    def expand(self, tokens: Sequence[str], active: frozenset[str]) -> list[str]:
        self._budget -= len(tokens)
        self._depth += 1
        if self._budget < 0 or self._depth > _DEEPEST:
            raise _TooLargeError
        result, index = [], 0
        while index < len(tokens):
            name, index = tokens[index], index + 1
            macro = None if name in active else self._macros.get(name)
            if macro and macro.parameters is None:
                result += self.expand(self._substitute(macro, [], active), active | {name})
            elif macro and (call := _arguments(tokens, index, len(macro.parameters or ()))):
                arguments, index = call
                result += self.expand(self._substitute(macro, arguments, active), active | {name})
            else:
                result.append(name)
        self._depth -= 1
        return result

    def _substitute(
        self, macro: Macro, arguments: list[list[str]], active: frozenset[str]
    ) -> list[str]:
        given = dict(zip(macro.parameters or (), arguments, strict=False))
        result: list[str] = []
        for before, word, after in zip(
            ("", *macro.body), macro.body, (*macro.body[1:], ""), strict=False
        ):
            if word == "##" or (word == "#" and after in given):
                continue
            if word in given and before == "#":
                text = (
                    " ".join(given[word])
                    if all(map(str.isalnum, given[word]))
                    else "".join(given[word])
                )
                piece = ['"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"']
            elif word in given:
                piece = given[word] if "##" in (before, after) else self.expand(given[word], active)
            else:
                piece = [word]
            if before == "##" and result and piece:
                piece = [result.pop() + piece[0], *piece[1:]]
            result += piece
        return result


def _arguments(
    tokens: Sequence[str], opening: int, most: int
) -> tuple[list[list[str]], int] | None:
    """The last takes all that is left. Also returns the index after the closing parenthesis."""
    if opening == len(tokens) or tokens[opening] != "(":
        return None
    arguments: list[list[str]] = [[]]
    depth = 0
    for index in range(opening + 1, len(tokens)):
        depth += (tokens[index] == "(") - (tokens[index] == ")")
        if depth < 0:
            return arguments, index + 1
        if tokens[index] == "," and depth == 0 and len(arguments) < most:
            arguments.append([])
        else:
            arguments[-1].append(tokens[index])
    return None

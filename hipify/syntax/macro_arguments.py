"""What a function-like macro does with one of its arguments."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hipify.syntax.macros import Definition, definition
from hipify.syntax.source import Source


class Substitution(NamedTuple):
    """One definition of the macro, and the tokens of its body that stand for the argument."""

    source: Source
    macro: Definition
    places: list[int]


class MacroArguments:
    def __init__(self, source: Source, sources_in_view: Sequence[Source]) -> None:
        self._source = source
        self._in_view = sources_in_view
        self._definitions: dict[str, list[tuple[Source, Definition]]] = {}

    def substitutions(self, first: int, last: int) -> list[Substitution]:
        """Empty unless the tokens are one whole argument of a macro in view."""
        source = self._source
        if source[first - 1] not in ("(", ",") or source[last + 1] not in (")", ","):
            return []
        opening = source.brackets.enclosing(first)
        macros = self._named(source[opening - 1]) if source[opening] == "(" else []
        arguments = source.brackets.arguments(opening) if macros else None
        if not arguments or range(first, last + 1) not in arguments:
            return []
        position = arguments.index(range(first, last + 1))
        return [_substitution(*macro, position) for macro in macros]

    def calls_of(self, first: int, last: int) -> list[tuple[Source, int]]:
        """Where the body calls `cudaFree` for `CALL(cudaFree, p)`. Empty if it has another use."""
        uses = self._uses(first, last)
        are_calls = (text.after(index) == "(" and text[index - 1] != "##" for text, index in uses)
        return uses if all(are_calls) else []

    def pasted_from(self, first: int, last: int) -> Iterator[str]:
        """The names that the body makes by pasting the argument onto a word."""
        for source, index in self._uses(first, last):
            before = source[index - 2] if source[index - 1] == "##" else ""
            after = source[index + 2] if source[index + 1] == "##" else ""
            if before or after:
                yield before + self._source[last] + after

    def is_only_member(self, first: int, last: int) -> bool:
        """As `warpSize` is in `FIELD(properties, warpSize)`."""
        uses = self._uses(first, last)
        return bool(uses) and all(source[index - 1] in (".", "->") for source, index in uses)

    def _uses(self, first: int, last: int) -> list[tuple[Source, int]]:
        substitutions = self.substitutions(first, last)
        return [(source, index) for source, _, places in substitutions for index in places]

    def _named(self, name: str) -> list[tuple[Source, Definition]]:
        if name not in self._definitions:
            self._definitions[name] = [
                (source, definition(source, directive))
                for source in self._in_view
                for index in source.find(name)
                if source[index - 1] == "define" and (directive := source.directive_at(index))
            ]
        return self._definitions[name]


def _substitution(source: Source, macro: Definition, position: int) -> Substitution:
    """An argument that only becomes a string has no place."""
    parameter = (macro.parameters or [])[position : position + 1]
    places = [i for i in macro.body if source[i] in parameter and source[i - 1] != "#"]
    return Substitution(source, macro, places)

"""Macro definitions, and the names that they build with `##`."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from hipify.syntax.source import Source
from hipify.syntax.tokens import Directive


class Definition(NamedTuple):
    name: str
    # None for a macro that takes no arguments.
    parameters: list[str] | None
    body: range


class Paste(NamedTuple):
    """A name that `macro` builds. Patterns are format strings over its arguments: `cuda{0}`."""

    macro: str
    pattern: str
    # The pattern once the macro's body has been converted.
    converted: str
    # Whether the name is all that the macro expands to.
    is_whole: bool
    # A bit for each argument that the macro uses nowhere else, and that may therefore change.
    free_arguments: int


class PasteSite(NamedTuple):
    paste: Paste
    # The token of the pattern's leading text, when it stands in this macro's own body.
    prefix: int | None


def definition(source: Source, directive: Directive) -> Definition:
    name = directive.first + 2
    rest = source.tokens[name + 1 : directive.stop]
    if rest[:1] == ["("] and ")" in rest and source.ends[name] == source.starts[name + 1]:
        count = rest.index(")")
        parameters = [word for word in rest[1:count] if word != ","]
        return Definition(source[name], parameters, range(name + count + 2, directive.stop))
    return Definition(source[name], None, range(name + 1, directive.stop))


def pragma_bodies(source: Source) -> Iterator[range]:
    """The macro bodies that are a `#pragma` line."""
    for index in source.find("pragma"):
        directive = source.directive_at(index)
        if directive and directive.name == "define" and source[index - 1] == "#":
            _, parameters, body = definition(source, directive)
            if body.start == index - 1 and len(body) > 2 and "pragma" not in (parameters or ()):
                yield body


def paste_sites(
    source: Source, macro: Definition, known: Mapping[str, Sequence[Paste]]
) -> Iterator[PasteSite]:
    """What the macro pastes itself, and what it has the `known` macros paste for it."""
    index = macro.body.start
    while index < macro.body.stop:
        last = index
        while source[last + 1] == "##" and last + 2 < macro.body.stop:
            last += 2
        if last > index:
            operands = range(index, last + 1, 2)
            pattern = "".join(f"{{{number}}}" for number in range(len(operands)))
            whole = Paste("", pattern, pattern, True, -1)
            yield from _site(source, macro, whole, [range(i, i + 1) for i in operands], last)
        elif source[index] in known and source[index + 1] == "(":
            arguments = source.brackets.arguments(index + 1) or []
            for inner in known[source[index]]:
                yield from _site(
                    source, macro, inner, arguments, source.brackets.partner(index + 1)
                )
        index = last + 1


def _site(
    source: Source, macro: Definition, inner: Paste, arguments: list[range], last: int
) -> Iterator[PasteSite]:
    used = arguments_in(inner.pattern)
    if not used or any(number >= len(arguments) or len(arguments[number]) != 1 for number in used):
        return
    parameters = macro.parameters or []
    body = source.tokens[macro.body.start : macro.body.stop]
    places = {number: arguments[number].start for number in used}
    if inner.macro:
        places = {
            n: i if source[i] in parameters else _expanded(source, i) for n, i in places.items()
        }
    pieces = [""] * len(arguments)
    free = 0
    for number in used:
        word = source[places[number]]
        if not word.replace("_", "a").isalnum() or word == "__VA_ARGS__":
            return
        pieces[number] = f"{{{parameters.index(word)}}}" if word in parameters else word
        if word in parameters and body.count(word) == 1 and inner.free_arguments >> number & 1:
            free |= 1 << parameters.index(word)
    first = arguments[0].start - (2 if inner.macro else 0)
    is_whole = inner.is_whole and macro.body == range(first, last + 1)
    patterns = inner.pattern.format(*pieces), inner.converted.format(*pieces)
    owns_prefix = inner.pattern.startswith("{") and not pieces[used[0]].startswith("{")
    prefix = places[used[0]] if owns_prefix else None
    yield PasteSite(Paste(macro.name, *patterns, is_whole, free), prefix)


def _expanded(source: Source, index: int) -> int:
    """For `PREFIX` after `#define PREFIX cuda`, the token `cuda`. Any other token is itself."""
    return source.one_word_macros.get(source[index], index)


def arguments_in(pattern: str) -> list[int]:
    return [int(part.partition("}")[0]) for part in pattern.split("{")[1:]]


def invocations(source: Source, paste: Paste) -> Iterator[tuple[int, list[range], list[str]]]:
    """Each use of the macro with fixed words to paste: its index, arguments, and those words."""
    used = arguments_in(paste.pattern)
    for index in source.find(paste.macro):
        arguments = source.brackets.arguments(index + 1) if source[index + 1] == "(" else None
        if not arguments or source[index - 1] == "define" or max(used, default=0) >= len(arguments):
            continue
        words = [
            source[_expanded(source, argument.start)] if argument and n in used else ""
            for n, argument in enumerate(arguments)
        ]
        directive = source.directive_at(index)
        parameters = (definition(source, directive).parameters if directive else None) or ()
        if all(len(arguments[n]) <= 1 and words[n] not in parameters for n in used):
            yield index, arguments, words

"""Diagnostics that share a cause, such as every use of a library that cannot be ported."""

import re
from collections.abc import Iterable, Iterator

from hipify.diagnostics import Diagnostic

QUOTED_NAME = re.compile(r"`([^`]+)`")
_MOST_SHOWN_SINGLY = 3
_MOST_LINES_NAMED = 8


def only_with(diagnostic: Diagnostic, option: str) -> Diagnostic:
    """The same, for code that is compiled only if the macro `option` is defined."""
    advice = f"{_condition(option)} {diagnostic.way_out}"
    return diagnostic._replace(way_out=advice.rstrip(), option=option)


def _condition(option: str) -> str:
    return f"Only a build that defines {option} needs this."


def cause_of(diagnostic: Diagnostic) -> tuple[str, ...]:
    """The same for diagnostics that differ only in the names that they quote."""
    wording = QUOTED_NAME.sub("", f"{diagnostic.message} {diagnostic.way_out}")
    return diagnostic.code, diagnostic.severity, wording


def terminal_lines(diagnostics: Iterable[Diagnostic]) -> Iterator[str]:
    """Those in optional code come last, under the name of their option."""
    by_option: dict[str, list[Diagnostic]] = {"": []}
    for diagnostic in diagnostics:
        advice = diagnostic.way_out.removeprefix(_condition(diagnostic.option)).lstrip()
        by_option.setdefault(diagnostic.option, []).append(diagnostic._replace(way_out=advice))
    for option, group in by_option.items():
        if option:
            yield f"Only in a build that defines {option}:"
        yield from _folded(group)


def _folded(diagnostics: list[Diagnostic]) -> Iterator[str]:
    """Of many in a file with one cause, the first stands for the rest, whose lines follow it."""
    groups: dict[tuple[str, ...], list[Diagnostic]] = {}
    for diagnostic in diagnostics:
        groups.setdefault((diagnostic.file, *cause_of(diagnostic)), []).append(diagnostic)
    for diagnostic in diagnostics:
        group = groups[diagnostic.file, *cause_of(diagnostic)]
        if len(group) <= _MOST_SHOWN_SINGLY:
            yield str(diagnostic)
        elif diagnostic is group[0]:
            yield str(diagnostic)
            yield f"    and {len(group) - 1} more like it, on {_lines_of(group[1:])}"


def _lines_of(diagnostics: list[Diagnostic]) -> str:
    lines = list(dict.fromkeys(str(diagnostic.line) for diagnostic in diagnostics))
    if len(lines) > _MOST_LINES_NAMED:
        lines[_MOST_LINES_NAMED:] = ["..."]
    return f"lines {', '.join(lines)}" if len(lines) > 1 else f"line {lines[0]}"

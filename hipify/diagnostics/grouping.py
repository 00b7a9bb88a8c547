"""Diagnostics that share a cause, such as every use of a library that cannot be ported."""

import re
from collections.abc import Iterable, Iterator

from hipify.diagnostics import Diagnostic

QUOTED_NAME = re.compile(r"`([^`]+)`")
_OPTION = re.compile(r"Only a build that defines (\w+) needs this\. ?")
_MOST_SHOWN_SINGLY = 3
_MOST_LINES_NAMED = 8


def only_with(diagnostic: Diagnostic, option: str) -> Diagnostic:
    """The same, for code that is compiled only if the macro `option` is defined."""
    advice = f"Only a build that defines {option} needs this. {diagnostic.way_out}"
    return diagnostic._replace(way_out=advice.rstrip())


def option_of(diagnostic: Diagnostic) -> str:
    """The macro that `only_with` was given, or ""."""
    found = _OPTION.match(diagnostic.way_out)
    return found[1] if found else ""


def cause_of(diagnostic: Diagnostic) -> tuple[str, ...]:
    """The same for diagnostics that differ only in the names that they quote."""
    wording = QUOTED_NAME.sub("", f"{diagnostic.message} {diagnostic.way_out}")
    return diagnostic.code, diagnostic.severity, wording


def terminal_lines(diagnostics: Iterable[Diagnostic]) -> Iterator[str]:
    """Those in optional code come last, under the name of their option."""
    by_option: dict[str, list[Diagnostic]] = {"": []}
    for each in diagnostics:
        by_option.setdefault(option_of(each), []).append(each)
    for option, group in by_option.items():
        if option:
            yield f"Only in a build that defines {option}:"
        yield from _folded([each._replace(way_out=_OPTION.sub("", each.way_out)) for each in group])


def _folded(diagnostics: list[Diagnostic]) -> Iterator[str]:
    """Of many in a file with one cause, the first stands for the rest, whose lines follow it."""
    groups: dict[tuple[str, ...], list[Diagnostic]] = {}
    for each in diagnostics:
        groups.setdefault((each.file, *cause_of(each)), []).append(each)
    for each in diagnostics:
        group = groups[each.file, *cause_of(each)]
        if len(group) <= _MOST_SHOWN_SINGLY:
            yield str(each)
        elif each is group[0]:
            lines = list(dict.fromkeys(str(other.line) for other in group[1:]))
            named = ", ".join(lines[:_MOST_LINES_NAMED]) + ", ..." * (
                len(lines) > _MOST_LINES_NAMED
            )
            yield str(each)
            yield f"    and {len(group) - 1} more like it, on line{'s' * (len(lines) > 1)} {named}"

"""Telling what blocks the build from what lies in code that nothing builds or calls."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator
from functools import cache

from hipify.diagnostics import Diagnostic
from hipify.diagnostics.grouping import only_with, option_of
from hipify.rewrite.conversion import Conversion, Withdrawn
from hipify.syntax.languages import UNIT_SUFFIXES, suffix_of

Conversions = dict[str, Conversion]

_WORD_OUTSIDE_TEXT = re.compile(rb'//[^\n]*|/\*.*?\*/|"(?:[^"\\\n]|\\.)*"|(\w+)', re.DOTALL)


def by_relevance(done: Conversions, read: Callable[[str], bytes]) -> Conversions:
    changed = dict(_in_gated_headers(done))
    words_in = cache(lambda path: _words(_outside(read(path), done[path].withdrawn)))
    for path, conversion in done.items():
        if conversion.withdrawn:
            called = set[str]().union(*map(words_in, _compiled_with(path, done)))
            changed[path] = _without_uncalled(changed.get(path, conversion), read(path), called)
    return done | changed


def _in_gated_headers(done: Conversions) -> Iterator[tuple[str, Conversion]]:
    for path, option in _gates(done).items():
        conversion = done[path]
        if option:
            found = (_as_optional(each, option) for each in conversion.diagnostics)
            yield path, conversion._replace(diagnostics=tuple(found))
        else:
            yield path, conversion._replace(diagnostics=(), uses={})


def _as_optional(diagnostic: Diagnostic, option: str) -> Diagnostic:
    is_blocker = diagnostic.severity == "error" and not option_of(diagnostic)
    return only_with(diagnostic, option) if is_blocker else diagnostic


def _gates(done: Conversions) -> dict[str, str]:
    """The headers that no file always includes, each with its option, or with "" for never."""
    gates: dict[str, str] = {}
    pending = [path for each in done.values() for path in each.gated_includes]
    includers: dict[str, list[str]] = {}
    for path, conversion in done.items() if pending else ():
        for header in filter(None, (lookup.path for lookup in conversion.lookups)):
            includers.setdefault(header, []).append(path)
    for header in pending:
        if header in gates or header not in done or suffix_of(header) in UNIT_SUFFIXES:
            continue
        ways = [
            done[path].gated_includes.get(header, gates.get(path)) for path in includers[header]
        ]
        if None not in ways:
            gates[header] = next(filter(None, ways), "")
            pending += filter(None, (lookup.path for lookup in done[header].lookups))
    return gates


def _compiled_with(path: str, done: Conversions) -> set[str]:
    includers = {other for other, conversion in done.items() if path in conversion.headers}
    beside = {header for other in includers for header in done[other].headers if header in done}
    return {path, *includers, *beside}


def _without_uncalled(conversion: Conversion, text: bytes, called: set[str]) -> Conversion:
    """An error in a function that the AMD build leaves out, and never calls, is a warning."""
    # A function can call only those above it.
    lines = text.splitlines()
    for function in reversed(conversion.withdrawn):
        if function.name in called:
            called |= _words(lines[function.first_line - 1 : function.last_line])
    unused = [each for each in conversion.withdrawn if each.name not in called]
    return conversion._replace(
        diagnostics=tuple(_eased(each, unused) for each in conversion.diagnostics)
    )


def _outside(text: bytes, functions: tuple[Withdrawn, ...]) -> list[bytes]:
    lines = text.splitlines()
    for function in reversed(functions):
        del lines[function.first_line - 1 : function.last_line]
    return lines


def _words(lines: list[bytes]) -> set[str]:
    return {word.decode() for word in _WORD_OUTSIDE_TEXT.findall(b"\n".join(lines)) if word}


def _eased(diagnostic: Diagnostic, unused: list[Withdrawn]) -> Diagnostic:
    begun = bisect_right(unused, diagnostic.line, key=lambda function: function.first_line)
    function = unused[begun - 1] if begun else None
    if diagnostic.severity != "error" or function is None or function.last_line < diagnostic.line:
        return diagnostic
    name = f"`{function.name}`" if function.name else "this overload"
    way_out = f"Nothing calls {name}, so the AMD build leaves it out"
    return diagnostic._replace(severity="warning", way_out=way_out)

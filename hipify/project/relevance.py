"""Telling what blocks the build from what lies in code that nothing builds or calls."""

import re
from collections.abc import Callable, Iterator
from functools import cache

from hipify.diagnostics import Diagnostic
from hipify.diagnostics.grouping import only_with
from hipify.rewrite.conversion import Conversion, Dormant
from hipify.syntax.languages import UNIT_SUFFIXES, suffix_of

Conversions = dict[str, Conversion]

_WORD_OUTSIDE_TEXT = re.compile(rb'//[^\n]*|/\*.*?\*/|"(?:[^"\\\n]|\\.)*"|(\w+)', re.DOTALL)


def by_relevance(
    done: Conversions, read: Callable[[str], bytes], compiler_follows: bool = False
) -> Conversions:
    """Names can only suggest what is called, so if the `compiler_follows`, it is left to judge."""
    changed = dict(_in_gated_headers(done))
    words_in = cache(lambda path: _words(_outside(read(path), done[path].dormant)))
    for path, conversion in done.items():
        unused, advice = list(conversion.dormant), "The build stops here only if it uses {}"
        if unused and not compiler_follows:
            called = set[str]().union(*map(words_in, _compiled_with(path, done)))
            unused, advice = (
                _unused(unused, read(path), called),
                "Nothing uses {}, so it is not built",
            )
        if unused:
            known = changed.get(path, conversion)
            found = (_as_unused(diagnostic, unused, advice) for diagnostic in known.diagnostics)
            changed[path] = known._replace(diagnostics=tuple(found))
    return done | changed


def _in_gated_headers(done: Conversions) -> Iterator[tuple[str, Conversion]]:
    for path, option in _gates(done).items():
        conversion = done[path]
        if option:
            found = (_as_optional(diagnostic, option) for diagnostic in conversion.diagnostics)
            yield path, conversion._replace(diagnostics=tuple(found))
        else:
            yield path, conversion._replace(diagnostics=(), uses={})


def _as_optional(diagnostic: Diagnostic, option: str) -> Diagnostic:
    is_blocker = diagnostic.severity == "error" and not diagnostic.option
    return only_with(diagnostic, option) if is_blocker else diagnostic


def _gates(done: Conversions) -> dict[str, str]:
    """The headers that no file always includes, each with its option, or with "" for never."""
    gates: dict[str, str] = {}
    pending = [path for conversion in done.values() for path in conversion.gated_includes]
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


def _unused(dormant: list[Dormant], text: bytes, called: set[str]) -> list[Dormant]:
    lines, unused = text.splitlines(), dormant
    while used := [code for code in unused if code.name in called]:
        unused = [code for code in unused if code not in used]
        called = called.union(
            *(_words(lines[code.first_line - 1 : code.last_line]) for code in used)
        )
    return unused


def _outside(text: bytes, dormant: tuple[Dormant, ...]) -> list[bytes]:
    inside = {line for code in dormant for line in range(code.first_line, code.last_line + 1)}
    return [line for number, line in enumerate(text.splitlines(), 1) if number not in inside]


def _words(lines: list[bytes]) -> set[str]:
    return {word.decode() for word in _WORD_OUTSIDE_TEXT.findall(b"\n".join(lines)) if word}


def _as_unused(diagnostic: Diagnostic, unused: list[Dormant], advice: str) -> Diagnostic:
    code = next((one for one in unused if one.first_line <= diagnostic.line <= one.last_line), None)
    if diagnostic.severity != "error" or code is None:
        return diagnostic
    name = f"`{code.name}`" if code.name else "this overload"
    return diagnostic._replace(severity="warning", way_out=advice.format(name))

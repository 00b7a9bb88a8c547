"""What a program does with a string of kernel source."""

import re
from itertools import accumulate

from hipify.rules.unit import Unit
from hipify.syntax.brackets import NONE
from hipify.syntax.source import Source
from hipify.syntax.strings import Literal

_PRINTING = frozenset({"printf", "puts", "perror"})
_PRINTING_STREAMS = frozenset({"cout", "cerr", "clog", "stdout", "stderr"})
_FORMATTING = frozenset({"sprintf", "snprintf", "asprintf", "format"})
# Jitify takes a program's name from its first line.
_NAME_LINE = r"[\w./-]+\n"


def may_reach_nvrtc(unit: Unit, literal: Literal) -> bool:
    uses = _uses(unit, literal)
    is_only_printed = bool(uses) and all(_is_printed(*use) for use in uses)
    return "nvrtc" in unit.facts.libraries and not is_only_printed


def is_piece(unit: Unit, literal: Literal) -> bool:
    """Whether text that is put at its start may land in the wrong place, or overfill a buffer."""
    depths = accumulate({"{": 1, "}": -1}.get(character, 0) for character in literal.value)
    is_format = any(_callee(*use) in _FORMATTING for use in _uses(unit, literal))
    return is_format or min(depths) < 0 or bool(re.match(_NAME_LINE, literal.value))


def _uses(unit: Unit, literal: Literal) -> list[tuple[Source, int]]:
    """Where the variable that it initialises is read, or else the literal itself."""
    source, name = unit.source, literal.first - 2
    if source[name] == "]":
        name = source.brackets.partner(name) - 1
    if source[literal.first - 1] != "=" or source[literal.last + 1] != ";":
        return [(source, literal.first)]
    return [
        (file.source, index)
        for file in (unit.file, *unit.headers)
        for index in file.source.find(source[name])
        if file is not unit.file or index != name
    ]


def _callee(source: Source, index: int) -> str:
    opening = source.brackets.enclosing(index)
    return source[opening - 1] if opening != NONE and source[opening] == "(" else ""


def _is_printed(source: Source, index: int) -> bool:
    statement = source.tokens[source.scopes.statement_start(index) : index + 3]
    return _callee(source, index) in _PRINTING or not _PRINTING_STREAMS.isdisjoint(statement)

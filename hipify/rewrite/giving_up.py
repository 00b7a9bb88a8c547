"""Telling an `#if` branch that does the work from one that is idle or only reports failure.

No parse takes every such branch, so this reads tokens. It knows the names of C, C++ and CUDA, and
follows the program's own to their definitions.
"""

import re
from collections.abc import Iterator

from hipify.rules.questions import function_names
from hipify.rules.unit import Unit, shared
from hipify.syntax.conditionals import Branch
from hipify.syntax.macros import definition

_FAILING_CALLS = frozenset(
    {"abort", "exit", "_Exit", "terminate", "assert", "static_assert", "__assert_fail", "perror"}
    | {"printf", "fprintf", "__trap", "__brkpt", "__builtin_trap", "__builtin_unreachable"}
)
# For the text of strings, and for CUDA's statuses.
_FAILURE = re.compile(r"(?i)\btrap\b|unreachable|unsupported|not.?(implemented|supported)")
_CHOICES = frozenset({"if", "switch", "?", "||", "&&"})
_IDLE = frozenset({"(", ")", ";", "void", "return", "0", "{", "}", "do", "while"})
_CAST_TO_VOID = re.compile(r"[do{( ]*(\( void \)|static_cast < void >)[( ]*\w+[) ]*")
_DEEPEST = 4

Words = list[str]


def does_work(unit: Unit, branch: Branch) -> bool:
    words = unit.source.tokens[branch.body.start : branch.stop]
    return not gives_up(unit, branch) and not _is_idle(unit, words, _DEEPEST)


def gives_up(unit: Unit, branch: Branch) -> bool:
    return _gives_up(unit, unit.source.tokens[branch.body.start : branch.stop], _DEEPEST)


def _gives_up(unit: Unit, words: Words, depth: int) -> bool:
    for before, word, after, first_argument in _in_context(words):
        if word == "throw" or (before, word) in (("#", "error"), ("::", "cerr")):
            return True
        is_text = word.endswith('"') or unit.tables.row(word) is not None
        if is_text and _FAILURE.search(word):
            return True
        if before in (".", "->"):
            continue
        bodies = _bodies(unit).get(word, [])
        if word in _FAILING_CALLS and after == "(" and not bodies:
            return True
        # A check fails only sometimes, unless it is given `false`.
        is_forced = after == "(" and first_argument in ("false", "0")
        for body in bodies if depth else ():
            if (is_forced or _CHOICES.isdisjoint(body)) and _gives_up(unit, body, depth - 1):
                return True
    return False


def _in_context(words: Words) -> Iterator[tuple[str, str, str, str]]:
    padded = ["", *words, "", ""]
    return zip(padded, padded[1:-2], padded[2:], padded[3:], strict=False)


def _is_idle(unit: Unit, words: Words, depth: int) -> bool:
    statements = " ".join(words).split(";")
    return all(_has_no_effect(unit, statement.split(), depth) for statement in statements)


def _has_no_effect(unit: Unit, statement: Words, depth: int) -> bool:
    rest = [word for word in statement if word not in _IDLE]
    if not rest:
        return True
    if statement[0] == "return":
        # The program's own constant may mean "not supported".
        return rest[-1] in _constants(unit) and rest[1::2] == ["::"] * (len(rest) // 2)
    if _CAST_TO_VOID.fullmatch(" ".join(statement)):
        return True
    name, is_called = statement[0], statement[1:2] == ["("] and statement[-1] == ")"
    if not name.isidentifier() or not (is_called or len(statement) == 1):
        return False
    if bodies := _bodies(unit).get(name):
        return depth > 0 and all(_is_idle(unit, body, depth - 1) for body in bodies)
    # What a header out of sight declares may do anything.
    is_declared = unit.tables.row(name) is not None or name in function_names(unit)
    is_reserved = name.startswith("__") or name == "asm"
    return not is_called or (not is_declared and not is_reserved and unit.has_unseen_header)


@shared
def _bodies(unit: Unit) -> dict[str, list[Words]]:
    """Of the program's functions and macros."""
    found: dict[str, list[Words]] = {}
    for file in (unit.file, *unit.headers):
        source = file.source
        macros = (definition(source, line) for line in source.directives if line.name == "define")
        for name, body in (*file.functions, *((macro.name, macro.body) for macro in macros)):
            found.setdefault(name, []).append(source.tokens[body.start : body.stop])
    return found


@shared
def _constants(unit: Unit) -> set[str]:
    """The program's enumerators."""
    found: set[str] = set()
    for source in (file.source for file in (unit.file, *unit.headers)):
        for opening in source.find("{") if "enum" in source.words else ():
            if source.scopes.opened_at(opening).kind == "enum":
                items = source.brackets.arguments(opening) or ()
                found.update(source[item.start] for item in items if item)
    return found

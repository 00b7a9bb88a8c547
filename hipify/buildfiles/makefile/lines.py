"""Reads a Makefile's logical lines as GNU Make does, without evaluating them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache

from hipify.rules.findings import Span

_LINE = re.compile(r"((?:\\\\|\\\r?\n|(?!\r\n)[^\n])*+)(?:\r?\n|\Z)")
_COMMENT = re.compile(r"(?<![\\$])#")
_RECIPE_COMMENT = re.compile(r"(?:^|(?<=[\s@]))#")
_ASSIGNMENT = re.compile(
    r"(?P<targets>[^=:\n]+:(?!:?=))?\s*(?:(?:export|override|private)\s+)*"
    r"(?P<name>[^\s:=?+!]+)\s*(?:[?+!]|:{1,3})?=[ \t]*"
)
_CONDITIONAL = re.compile(r"\s*(?:(?P<opens>ifn?(?:eq|def))|else|(?P<closes>endif))(?![^\s(#])")
_DIRECTIVE = re.compile(r"\s*(?:[-s]?include|vpath|export|unexport|undefine)\b")
_DEFINE = re.compile(r"\s*(?:(?:override|export)\s+)*(?:define\s+(?P<name>[^\s:=?+!]+)|endef\b)")
_TESTS_SWITCH = re.compile(r"\s*(?:else\s+)?if(?P<negated>n)?(?:eq|def)\b.*\bUSE_HIP\b")


class Kind(Enum):
    VALUE = auto()
    RECIPE = auto()
    # A rule, a condition, a directive, or what stands before a value.
    OTHER = auto()


@dataclass
class Statement:
    """The whole lines that must stay together: one logical line, a `define` or a conditional."""

    start: int
    end: int


@dataclass(frozen=True)
class Line:
    """Code without its comment."""

    kind: Kind
    start: int
    text: str
    statement: Statement
    variable: str = ""
    is_settled: bool = False
    """Whether it lies in a conditional that tests USE_HIP."""
    is_for_amd: bool = False
    rule: str = ""
    """For a recipe, its targets and prerequisites."""

    @property
    def span(self) -> Span:
        return Span(self.start, self.start + len(self.text))


@dataclass
class _Conditional:
    statement: Statement
    tests_switch: bool = False
    is_for_amd: bool = False


@lru_cache(maxsize=64)
def lines_of(text: str) -> tuple[Line, ...]:
    return tuple(_Reader().read(text))


class _Reader:
    def __init__(self) -> None:
        self._conditionals: list[_Conditional] = []
        self._defines: list[tuple[Statement, str]] = []
        self._rule = ""
        self._recipe_prefix = "\t"

    def read(self, text: str) -> Iterator[Line]:
        for found in _LINE.finditer(text, int(text.startswith("\ufeff"))):
            line, statement = found[1], Statement(*found.span())
            # Outside a rule, a tab is mere indentation.
            is_recipe = line.startswith(self._recipe_prefix) and bool(self._rule or self._defines)
            comment = (_RECIPE_COMMENT if is_recipe or self._defines else _COMMENT).search(line)
            code = line[: comment.start() if comment else None].rstrip(" \t")
            if not code.strip():
                continue
            if not is_recipe and (define := _DEFINE.match(code)):
                self._follow_define(define["name"], statement)
            elif self._defines:
                yield self._in_define(code, statement.start, is_recipe)
            elif is_recipe:
                yield self._line(Kind.RECIPE, statement.start + 1, code[1:], statement)
            elif conditional := _CONDITIONAL.match(code):
                yield self._condition(conditional, code, statement)
            else:
                yield from self._statement(code, statement)

    def _follow_define(self, name: str | None, statement: Statement) -> None:
        self._rule = ""
        if name:
            self._defines.append((statement, name))
        elif self._defines:
            self._defines.pop()[0].end = statement.end

    def _in_define(self, code: str, start: int, is_recipe: bool) -> Line:
        """A `define` holds a recipe, a template for `$(eval)` or a list of options."""
        statement, name = self._defines[0]
        assignment = None if is_recipe else _ASSIGNMENT.match(code)
        if assignment and not re.search(r"\w=$", assignment[0]):  # That one is the shell's.
            end = assignment.end()
            return self._line(Kind.VALUE, start + end, code[end:], statement, assignment["name"])
        if code.lstrip().startswith("-"):
            return self._line(Kind.VALUE, start, code, statement, name)
        is_rule = not is_recipe and re.match(r"[^\s:]+\s*:|\s*(ifn?(eq|def)|else)\b", code)
        return self._line(Kind.OTHER if is_rule else Kind.RECIPE, start, code, statement)

    def _condition(self, keyword: re.Match[str], code: str, statement: Statement) -> Line:
        start = statement.start
        if keyword["opens"] or not self._conditionals:
            self._conditionals.append(_Conditional(statement))
        conditional = self._conditionals[-1]
        conditional.statement.end = statement.end
        if test := _TESTS_SWITCH.match(code):
            conditional.tests_switch, conditional.is_for_amd = True, not test["negated"]
        elif conditional.tests_switch and not keyword["closes"]:
            conditional.is_for_amd = not conditional.is_for_amd
        line = self._line(Kind.OTHER, start, code, conditional.statement)
        if keyword["closes"]:
            self._conditionals.pop()
        return line

    def _statement(self, code: str, statement: Statement) -> Iterator[Line]:
        start = statement.start
        assignment = _ASSIGNMENT.match(code)
        if assignment and not re.search(r"\$\([^)]*$|;", assignment[0]):
            self._rule = ""
            name, value = assignment["name"], code[assignment.end() :]
            if name == ".RECIPEPREFIX":
                self._recipe_prefix = value[:1] or "\t"
            yield self._line(Kind.OTHER, start, assignment[0], statement)
            yield self._line(Kind.VALUE, start + assignment.end(), value, statement, name)
            return
        is_rule = ":" in code and not _DIRECTIVE.match(code)
        rule, separator, recipe = code.partition(";") if is_rule else (code, "", "")
        self._rule = rule if is_rule else ""
        yield self._line(Kind.OTHER, start, rule, statement)
        if separator:
            yield self._line(Kind.RECIPE, start + len(rule) + 1, recipe, statement)

    def _line(
        self, kind: Kind, start: int, text: str, statement: Statement, variable: str = ""
    ) -> Line:
        is_settled = any(conditional.tests_switch for conditional in self._conditionals)
        is_for_amd = any(conditional.is_for_amd for conditional in self._conditionals)
        return Line(kind, start, text, statement, variable, is_settled, is_for_amd, self._rule)

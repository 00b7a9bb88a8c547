"""`#if` lines that choose for NVIDIA as they did, and for AMD as the converted line would."""

import re
from collections.abc import Iterator

from hipify.arms import NEW_MARK
from hipify.arms.conditions import hip_macros_among, positions_of
from hipify.arms.marks import MARK
from hipify.arms.masks import without_masks
from hipify.rewrite.edits import Replacement, apply, flatten
from hipify.rules.findings import Edit, Span
from hipify.rules.unit import Unit
from hipify.semantics.regions import ARCHITECTURE, COMPILER_MACROS, PLATFORM
from hipify.syntax.conditionals import Branch
from hipify.syntax.expressions import UNDEFINED, evaluate
from hipify.syntax.source import Source
from hipify.syntax.tokens import Directive

_ON_AMD = f"defined({PLATFORM})"
_BEFORE_TEST = frozenset({"if", "elif", "(", "&&", "||", "!"})
_AFTER_TEST = frozenset({"", ")", "&&", "||"})
_COMMENT = re.compile(r"[ \t]*/\*.*?\*/", re.DOTALL)
_MARK = re.compile(MARK)
_SIMPLE_TEST = re.compile(r"\w+|!?defined\s*\(\s*\w+\s*\)")


class Conditions:
    def __init__(self, unit: Unit, edits: list[Edit]) -> None:
        self._unit = unit
        self._source = source = unit.source
        # Those that lie inside a condition.
        self.edits: dict[Edit, Directive] = {}
        for edit in edits:
            directive = source.directive_at(source.index_at(edit.start))
            is_test = directive is not None and source.conditionals.chain_of(directive)
            if directive and is_test and edit.start > source.starts[directive.first]:
                self.edits[edit] = directive
        self._done = flatten(source.text, self.edits)

    def replacements(self) -> Iterator[Replacement]:
        for directive in dict.fromkeys(self.edits.values()):
            if self._is_answered(self._source.conditionals.chain_of(directive) or []):
                continue
            original, converted = self._tests(directive)
            forms = filter(None, (self._joined(original, converted), self._by_parts(directive)))
            choice = f"{_ON_AMD} ? {_parenthesised(converted)} : {_parenthesised(original)}"
            test = min(forms, key=_length, default=choice)
            if test != original:
                keyword = "elif" if directive.name.startswith("el") else "if"
                yield (*self._span(directive), f"{keyword} {test} /* {NEW_MARK} */")

    def _is_answered(self, chain: list[Branch]) -> bool:
        """By its author, or by someone who has edited our answer."""
        source, regions = self._source, self._unit.regions
        ends = (source.ends[branch.directive.stop - 1] for branch in chain)
        is_marked = any(_MARK.search(source.text, end, source.line_end(end)) for end in ends)
        asks_for_hip = bool(hip_macros_among(regions.words_of(chain)))
        return is_marked or asks_for_hip or regions.knows_hip(chain)

    def possible_answers(self, directive: Directive) -> list[str]:
        """Those that would be right, apart from their parentheses, if not the shortest."""
        converted = self._tests(directive)[1]
        return [f"{_ON_AMD} ? {converted} :", f"|| {_ON_AMD} && {converted}", f"|| {converted}"]

    def _span(self, directive: Directive) -> Span:
        return self._unit.span(directive.first + 1, directive.stop - 1)

    def _tests(self, directive: Directive) -> tuple[str, str]:
        """As it is, and as converted."""
        text, span = self._source.text, self._span(directive)
        converted = _expression(_COMMENT.sub("", apply(text, self._done, span)))
        # An earlier run may have put parentheses around NVIDIA's test.
        while _is_enclosed(converted):
            converted = converted[1:-1].strip()
        return _expression(text[span.start : span.end]), converted

    def _joined(self, original: str, converted: str) -> str | None:
        """The shortest of several forms. None if AMD's answer cannot simply follow."""
        old, new = (Source("", text).tokens for text in (original, converted))
        absent = (*filter(self._unit.tables.row, old), ARCHITECTURE, *COMPILER_MACROS)
        old_on_amd = evaluate(old, dict.fromkeys(absent, UNDEFINED))
        new_on_amd = evaluate(new, {})
        without_hip = dict.fromkeys(hip_macros_among(new), UNDEFINED)
        new_on_nvidia = evaluate(new, without_hip) if without_hip else None
        if None not in (old_on_amd, new_on_amd) and bool(old_on_amd) == bool(new_on_amd):
            return original
        if old_on_amd == 0:
            if new_on_amd:
                answer = _ON_AMD
            elif new_on_nvidia == 0:
                answer = _parenthesised(converted, around=("?", "&&", "||"))
            else:
                answer = f"({_ON_AMD} && {_parenthesised(converted)})"
            return f"{_parenthesised(original, around=('?', '&&'))} || {answer}"
        if old_on_amd and (new_on_amd == 0 or new_on_nvidia):
            answer = _parenthesised(converted) if new_on_nvidia else f"!{_ON_AMD}"
            return f"{_parenthesised(original, around=('?', '||'))} && {answer}"
        return None

    def _by_parts(self, directive: Directive) -> str | None:
        """With an answer beside each test that the conversion changes."""
        source, span = self._source, self._span(directive)
        if {"&&", "||"}.isdisjoint(source[index] for index in directive.operands):
            return None
        answers: list[Replacement] = []
        for start, end, _ in (part for part in self._done if span.start <= part[0] < span.end):
            first, last = source.index_at(start), source.index_at(end) - 1
            if source.tokens[first - 2 : first] == ["defined", "("]:
                first, last = first - 2, last + 1
            elif source[first - 1] == "defined":
                first -= 1
            before, after = source[first - 1], source.after(last)
            part = self._unit.span(first, last)
            original = source.text[part.start : part.end]
            test = self._joined(original, _COMMENT.sub("", apply(source.text, self._done, part)))
            if test is None or before not in _BEFORE_TEST or after not in _AFTER_TEST:
                return None
            if test != original:
                answers.append((*part, test if (before, after) == ("(", ")") else f"({test})"))
        return _expression(apply(source.text, answers, span))


def _length(test: str) -> int:
    """Without blanks and parentheses, which a formatter or an earlier run may have changed."""
    return len(re.findall(r"[^\s\\()]", test))


def _expression(line: str) -> str:
    """Of a directive without its `#`, such as `ifdef A` or `if a || b`."""
    keyword, rest = re.split(r"\b", without_masks(f"#{line}")[1:], maxsplit=2)[1:]
    if keyword.endswith("def"):
        return f"{'!' if keyword.endswith('ndef') else ''}defined({rest.strip()})"
    return rest.strip()


def _parenthesised(test: str, around: tuple[str, ...] = ()) -> str:
    """If it has one of the operators `around`, or by default any operator."""
    if around:
        is_needed = any(positions_of(operator, Source("", test).tokens) for operator in around)
    else:
        is_needed = not _is_enclosed(test) and not _SIMPLE_TEST.fullmatch(test)
    return f"({test})" if is_needed else test


def _is_enclosed(test: str) -> bool:
    words = Source("", test).tokens
    return test.startswith("(") and positions_of(")", words) == [len(words) - 1]

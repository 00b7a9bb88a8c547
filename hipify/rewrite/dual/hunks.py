"""Runs of whole lines that stand twice: converted for AMD, and as they were for NVIDIA."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence

from hipify.arms import NEW_MARK
from hipify.arms.masks import without_masks
from hipify.rewrite.edits import Replacement, apply, flatten
from hipify.rules.findings import Edit, Span
from hipify.rules.questions import may_be_macro
from hipify.rules.unit import Unit
from hipify.semantics.regions import PLATFORM
from hipify.syntax.brackets import NONE
from hipify.syntax.conditionals import Branch

_LONGEST_GAP = 2
_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)")
_CONDITIONAL = re.compile(r"(?:^|(?<=[\r\n]))[ \t]*#[ \t]*(if|el|endif)")


class Hunks:
    def __init__(
        self, unit: Unit, edits: list[Edit], spelt: list[Edit], former: Sequence[Span]
    ) -> None:
        """There is a hunk around each of `spelt`, in which all the `edits` apply.

        A hunk takes in a `former` one that it meets, whose lines a formatter may have split.
        """
        self._former = former
        self._unit = unit
        self._source = source = unit.source
        self.converted = flatten(source.text, edits)
        self._spans: list[Span] = []
        for edit in sorted(spelt, key=lambda edit: edit[:2]):
            span = self._lines_of(edit)
            # An `#if` that one edit inserts is closed by a later one.
            is_open = self._spans and _depth(self.for_amd(self._spans[-1])) > 0
            self._add(Span(self._spans[-1].start, span.end) if is_open else span)
        self._starts = [span.start for span in self._spans]

    def hold(self, offset: int) -> bool:
        number = bisect_right(self._starts, offset) - 1
        return number >= 0 and offset < self._spans[number].end

    def before_masks(self, offset: int) -> int:
        """The start of its hunk, if only a former arm lies between that and the offset."""
        if not self.hold(offset):
            return offset
        start = self._starts[bisect_right(self._starts, offset) - 1]
        return offset if without_masks(self._source.text[start:offset]) else start

    def texts_for_amd(self) -> Iterator[str]:
        return (self._ended(self.for_amd(span)) for span in self._spans)

    def replacements(self) -> Iterator[Replacement]:
        source = self._source
        for span, converted in zip(self._spans, self.texts_for_amd(), strict=True):
            original = self._ended(without_masks(source.text[span.start : span.end]))
            if converted != original:
                yield (*span, both_arms(converted, original, source.newline))

    def _add(self, span: Span) -> None:
        while True:
            while self._spans and self._touch(self._spans[-1], span):
                earlier = self._spans.pop()
                span = Span(min(earlier.start, span.start), max(earlier.end, span.end))
            if (wider := self._widened(span)) == span:
                return self._spans.append(span)
            span = wider

    def _touch(self, earlier: Span, later: Span) -> bool:
        """A line or two between them are fewer than the directives of a second hunk."""
        source = self._source
        if earlier.end >= later.start:
            return True
        lines = _LINE.findall(without_masks(source.text[earlier.end : later.start]))
        is_code = all(line.strip() and not line.lstrip().startswith("#") for line in lines)
        is_added = earlier.start == earlier.end or later.start == later.end
        return not lines or (len(lines) <= _LONGEST_GAP and is_code and not is_added)

    def for_amd(self, span: Span) -> str:
        return without_masks(apply(self._source.text, self.converted, span))

    def _ended(self, text: str) -> str:
        return text if not text or text[-1] in "\r\n" else text + self._source.newline

    def _lines_of(self, edit: Edit) -> Span:
        added = "".join(piece for piece in edit.pieces if isinstance(piece, str))
        start = self._line_start(edit.start)
        if edit.start == edit.end == start and added.endswith(self._source.newline):
            return Span(start, start)
        return self._lines(edit.start, max(edit.end, edit.start + 1))

    def _lines(self, start: int, end: int) -> Span:
        source = self._source
        last_line = self._line_start(min(end, len(source.text)) - 1)
        return Span(self._line_start(start), source.line_end(last_line))

    def _line_start(self, offset: int) -> int:
        """Of the logical line, which a splice, a comment or a raw string may have prolonged."""
        source, line = self._source, self._source.position(offset)[0] - 1
        while line and source.line_end(source.line_starts[line - 1]) > source.line_starts[line]:
            line -= 1
        return source.line_starts[line]

    def _widened(self, span: Span) -> Span:
        """So that it cuts through no edit, no `#if` chain and no arguments of a macro."""
        parts = [span, *self._edits_across(span), *self._chains_across(span)]
        parts += self._macro_calls_across(span)
        parts += (old for old in self._former if old.start < span.end and span.start < old.end)
        start, end = min(part.start for part in parts), max(part.end for part in parts)
        return span if (start, end) == span else self._lines(start, end)

    def _edits_across(self, span: Span) -> Iterator[Span]:
        for edge in span:
            number = bisect_left(self.converted, (edge,)) - 1
            if number >= 0 and self.converted[number][1] > edge:
                yield Span(*self.converted[number][:2])

    def _chains_across(self, span: Span) -> Iterator[Span]:
        source = self._source
        first, stop = (source.index_at(edge) for edge in span)
        for directive in dict.fromkeys(filter(None, map(source.directive_at, range(first, stop)))):
            chain = source.conditionals.chain_of(directive)
            if directive.name == "endif" and (closed := self._branch_before(directive.first)):
                chain = closed.chain
            if chain:
                last = min(chain[-1].stop, len(source.tokens) - 1)
                yield Span(source.starts[chain[0].directive.first], source.ends[last])

    def _branch_before(self, index: int) -> Branch | None:
        branches = self._source.conditionals.branches_around(index - 1)
        return next((branch for branch in branches if branch.stop == index), None)

    def _macro_calls_across(self, span: Span) -> Iterator[Span]:
        """A directive among a macro's arguments is undefined behaviour."""
        source = self._source
        for edge in span:
            opening = source.brackets.enclosing(source.index_at(edge))
            while opening != NONE:
                closing = source.brackets.partner(opening)
                if source[opening] == "(" and closing > 0 and may_be_macro(self._unit, opening - 1):
                    yield Span(source.starts[opening - 1], source.ends[closing])
                opening = source.brackets.enclosing(opening)


def both_arms(for_amd: str, for_nvidia: str, newline: str) -> str:
    switch = f"{PLATFORM} /* {NEW_MARK} */{newline}"
    if not for_amd.strip():
        return f"#ifndef {switch}{for_nvidia}#endif{newline}"
    otherwise = f"#else{newline}{for_nvidia}" if for_nvidia else ""
    return f"#ifdef {switch}{for_amd}{otherwise}#endif{newline}"


def _depth(text: str) -> int:
    found = _CONDITIONAL.findall(text)
    return found.count("if") - found.count("endif")

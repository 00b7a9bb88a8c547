"""The arms of one file: whose each is, and how they follow a new conversion."""

import re
from bisect import bisect_right
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import cached_property
from itertools import accumulate

from hipify.arms.arm import Arm, Language, Span, outside, text_of
from hipify.arms.marks import (
    KEEP,
    KEPT,
    NEW,
    OLD,
    PREFIX,
    REDO,
    REVIEW,
    STAMPED,
    Mark,
    short_digest,
)
from hipify.base.store import digest_of
from hipify.diagnostics import Code, Diagnostic

ARMS_DIVERGE = Code(
    "HIP017",
    "arms-diverge",
    "error",
    "low",
    "In a tree for both vendors, an AMD arm was edited by hand, and its NVIDIA arm has changed as "
    "well. The edit is kept. Bring the AMD arm up to date and change its mark to `hipify:keep`, or "
    "change the mark to `hipify:redo` to have the arm written anew. Then convert again.",
)
MARK_ASTRAY = Code(
    "HIP018",
    "mark-astray",
    "error",
    "low",
    "A comment marks an AMD arm, and its conditional has been changed, or is not closed. hipify "
    "cannot tell the arms apart, so AMD's would not follow NVIDIA's. Restore the conditional, or "
    "delete the mark to maintain the arm yourself.",
)
OLD_ARM = Code(
    "HIP019",
    "old-arm",
    "warning",
    "low",
    "The tree was converted before arms had marks, and this AMD arm is not what hipify would "
    "write. It may be a person's, the work of an earlier release, or behind its NVIDIA arm. It is "
    "kept. Compare the two, and change the mark to `hipify:keep` or to `hipify:redo`.",
)

_ANSWERS = (
    f"Change the mark to `{PREFIX}{KEEP}` once the AMD arm is right, "
    f"or to `{PREFIX}{REDO}` to have it written anew"
)
_ANSWERS_WITHOUT_REDO = (
    f"Change the mark to `{PREFIX}{KEEP}` once the condition is right for AMD, "
    "or leave only NVIDIA's test, with no mark"
)
_LINE_END = re.compile(r"\r\n?|\n")
_STAMPED_COMMENT = re.compile(rf"(?:#|//|/\*)[ \t]*({STAMPED})")

Replacement = tuple[int, int, str]


class Arms:
    """`text` has one character for each byte.

    `claimed` are the keys of arms that count as hipify's although their marks do not show it.
    """

    def __init__(
        self, path: str, text: str, language: Language, claimed: Collection[str] = ()
    ) -> None:
        self.path = path
        self.text = text
        self._language = language
        self._claimed = claimed

    @cached_property
    def all(self) -> list[Arm]:
        """Marked or not."""
        return sorted(self._language.find_arms(self.text), key=lambda arm: arm.span)

    @cached_property
    def marked(self) -> list[Arm]:
        return [arm for arm in self.all if arm.mark] if PREFIX in self.text else []

    @cached_property
    def ours(self) -> list[Arm]:
        """Those that hipify may write anew."""
        arms = self.all if self._claimed or self.marked else []
        others = {arm for arm in arms if not self._is_ours(arm)}
        mixed_chains = {arm.chain for arm in others} - {None}
        if any(map(self._may_need_our_headers, others)):
            others.update(arm for arm in arms if arm.is_for_others)
        return [arm for arm in arms if arm not in others and arm.chain not in mixed_chains]

    def _may_need_our_headers(self, arm: Arm) -> bool:
        """No conversion can tell which, so those that the file includes must stay."""
        was_ours = arm.mark or self._claimed or "hipify" in arm.amd.lower()
        return arm.chain is None and not arm.is_for_others and bool(was_ours)

    def _is_ours(self, arm: Arm) -> bool:
        is_as_written = arm.mark is not None and arm.mark.amd == self.digests(arm).amd
        is_claimed = is_as_written or arm.mark == REDO or self.key(arm) in self._claimed
        return is_claimed and bool(arm.added)

    def digests(self, arm: Arm) -> Mark:
        return Mark(self.digest(arm.nvidia), self.digest(arm.amd))

    def digest(self, text: str) -> str:
        return short_digest(self._language.tokens(text))

    def key(self, arm: Arm) -> str:
        return digest_of(self.path, self.digests(arm))

    def diverged(self) -> Iterator[Arm]:
        """Those that are not as hipify wrote them, and whose NVIDIA arm has changed."""
        for arm in self._by_hand():
            if arm.mark and arm.mark != KEEP and arm.mark.nvidia != self.digests(arm).nvidia:
                yield arm

    def _by_hand(self) -> list[Arm]:
        ours = set(self.ours)
        return [arm for arm in self.marked if arm not in ours]

    def diagnostics(self) -> Iterator[Diagnostic]:
        diverged = set(self.diverged())
        for arm in self._by_hand():
            if arm in diverged:
                yield self.naming(arm, REVIEW if arm.mark == REVIEW else None)
            elif arm.mark and arm.mark.amd == OLD:
                yield self.naming(arm, arm.mark)
        ends = {arm.mark_span[1] for arm in self.marked}
        for comment in _STAMPED_COMMENT.finditer(self.text) if PREFIX in self.text else ():
            if comment.end() not in ends:
                message = "this mark is on no conditional that tells the vendors apart"
                way_out = "Restore the conditional, or delete the mark"
                yield MARK_ASTRAY.at(self.path, self.line_at(comment.start()), 1, message, way_out)

    def naming(self, arm: Arm, old_mark: Mark | None) -> Diagnostic:
        """`old_mark` is for an arm that is older than marks."""
        if old_mark is None:
            code, message = ARMS_DIVERGE, "NVIDIA's arm has changed, and AMD's was edited by hand"
        elif old_mark == REVIEW:
            code, message = ARMS_DIVERGE, "AMD's arm lacks something that NVIDIA's has"
        else:
            code, message = OLD_ARM, "this AMD arm is not what hipify would write, so it is kept"
        way_out = _ANSWERS if arm.added else _ANSWERS_WITHOUT_REDO
        return code.at(self.path, self.line_at(arm.span[0]), 1, message, way_out)

    def line_at(self, offset: int) -> int:
        return bisect_right(self._line_starts, offset)

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(end.end() for end in _LINE_END.finditer(self.text))]

    @cached_property
    def _cuda_spans(self) -> list[Span]:
        added = (span for arm in self.ours for span in arm.added)
        return list(outside((0, len(self.text)), added))

    def without_ours(self) -> str:
        return text_of(self.text, self._cuda_spans)

    def in_file(self, diagnostic: Diagnostic) -> Diagnostic:
        """Move a diagnostic about `without_ours()` to its place in the file."""
        if not self.ours or not self._cuda_spans:
            return diagnostic
        line_starts = [0, *(end.end() for end in _LINE_END.finditer(self.without_ours()))]
        offset = line_starts[min(diagnostic.line, len(line_starts)) - 1] + diagnostic.column - 1
        starts = [0, *accumulate(end - start for start, end in self._cuda_spans[:-1])]
        number = bisect_right(starts, offset) - 1
        offset += self._cuda_spans[number][0] - starts[number]
        line = self.line_at(offset)
        return diagnostic._replace(line=line, column=offset - self._line_starts[line - 1] + 1)

    def updated(self, converted: str) -> str:
        """The file's new text, given a conversion of `without_ours()`.

        An arm that is still right stays as it was formatted.
        """
        result = Arms(self.path, converted, self._language)
        fresh = [arm for arm in result.marked if arm.mark == NEW]
        earlier = self._counterparts(fresh)
        changes = []
        for arm in result.marked:
            if old := earlier.get(arm):
                marking = self.marking(old, self.digests(old))
                changes.append((*arm.span, replaced(self.text, [marking], old.span)))
            elif arm.mark == NEW:
                changes.append(result.marking(arm, self.digests(arm)))
            elif arm.mark == KEEP:
                changes.append(result.marking(arm, Mark(self.digests(arm).nvidia, KEPT)))
        return replaced(converted, changes)

    def _counterparts(self, fresh: list[Arm]) -> dict[Arm, Arm]:
        """Lines that differ only in their blanks are paired last, so that none swap places."""
        found: dict[Arm, Arm] = {}
        likenesses: list[Callable[[Arm], object]] = [
            lambda arm: (self.digests(arm), arm.nvidia),
            self.digests,
        ]
        for likeness in likenesses:
            taken, candidates = set(found.values()), dict[object, list[Arm]]()
            for old in reversed(self.ours):
                if old not in taken:
                    candidates.setdefault(likeness(old), []).append(old)
            for arm in fresh:
                if arm not in found and (alike := candidates.get(likeness(arm))):
                    found[arm] = alike.pop()
        return found

    def marking(self, arm: Arm, mark: Mark) -> Replacement:
        if arm.mark:
            return (*arm.mark_span, str(mark))
        comment = self._language.comment.format(f"{PREFIX}{mark}")
        return (*arm.mark_span, comment.replace("\n", "\r\n") if "\r\n" in self.text else comment)


def replaced(text: str, changes: Iterable[Replacement], span: Span | None = None) -> str:
    """A change inside another one is dropped."""
    position, stop = span or (0, len(text))
    pieces: list[str] = []
    for start, end, new in sorted(changes):
        if start >= position:
            pieces += (text[position:start], new)
            position = end
    return "".join([*pieces, text[position:stop]])

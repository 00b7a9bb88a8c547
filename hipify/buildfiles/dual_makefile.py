"""One Makefile for both vendors: each line that the conversion changes stands twice."""

import re
from bisect import bisect_right
from itertools import accumulate

_HELPER = "cuda_to_hip.mk"
_IF_AMD = "ifeq ($(USE_HIP),1)"
_LOGICAL_LINE = re.compile(r"(?:\\\r?\n|[^\n])*+\n|.+", re.DOTALL)
_OPENS = re.compile(r" *(?:ifn?eq|ifn?def|(?:override +|export +)*define)\b")
_CLOSES = re.compile(r"\s*(?:endif|endef)\b")
_ELSE = re.compile(r" *else\b")
_TESTS_SWITCH = re.compile(r" *ifn?(?:eq|def)\b.*\bUSE_HIP\b")


class DualMakefile:
    def __init__(self, text: str) -> None:
        self._text = text
        self._newline = "\r\n" if "\r\n" in text else "\n"
        self._lines: list[str] = _LOGICAL_LINE.findall(text)
        self._starts = [0, *accumulate(map(len, self._lines))]
        self._changes: dict[int, list[tuple[int, str, str]]] = {}
        # For a line that cannot stand twice by itself, the first and last line of its block.
        self._blocks: dict[int, tuple[int, int]] = {}
        self._settled: set[int] = set()
        self._find_blocks()

    def is_settled(self, offset: int) -> bool:
        """Whether the Makefile already says what happens there under USE_HIP."""
        return self._number_at(offset) in self._settled

    def change(self, offset: int, old: str, new: str) -> None:
        if new != old:
            number = self._number_at(offset)
            self._changes.setdefault(number, []).append((offset - self._starts[number], old, new))

    def render(self, compat_folder: str, steps: list[str]) -> str:
        """`steps` are further lines for the top of the file."""
        pieces, position = [], 0
        for first, last in self._runs():
            numbers = range(first, last + 1)
            for_amd = self._ended("".join(map(self._converted, numbers)))
            for_nvidia = self._ended("".join(self._lines[first : last + 1]))
            pieces += self._lines[position:first]
            pieces += (
                self._ended(_IF_AMD),
                for_amd,
                self._ended("else"),
                for_nvidia,
                self._ended("endif"),
            )
            position = last + 1
        pieces += self._lines[position:]
        if _HELPER not in self._text and (self._changes or steps):
            include = f"include $(dir $(lastword $(MAKEFILE_LIST))){compat_folder}/{_HELPER}"
            top = next(n for n, piece in enumerate(pieces) if not piece.startswith("#"))
            pieces.insert(top, self._newline.join([_IF_AMD, include, *steps, "endif", "", ""]))
        return "".join(pieces)

    def _find_blocks(self) -> None:
        # For each open block, its first line and the others that belong to its structure.
        open_blocks: list[list[int]] = []
        for number, line in enumerate(self._lines):
            if _OPENS.match(line):
                open_blocks.append([number])
            elif open_blocks and _ELSE.match(line):
                open_blocks[-1].append(number)
            elif open_blocks and _CLOSES.match(line):
                first, *others = open_blocks.pop()
                inside, opener = range(first, number + 1), self._lines[first]
                is_conditional = opener.lstrip().startswith("if")
                bound = [first, *others] if is_conditional else inside
                self._blocks |= dict.fromkeys(bound, (first, number))
                self._settled.update(inside if _TESTS_SWITCH.match(opener) else ())

    def _runs(self) -> list[tuple[int, int]]:
        runs: list[tuple[int, int]] = []
        for first, last in sorted(self._blocks.get(each, (each, each)) for each in self._changes):
            if runs and first <= runs[-1][1] + 1:
                first, last = runs[-1][0], max(last, runs.pop()[1])
            runs.append((first, last))
        return runs

    def _converted(self, number: int) -> str:
        line = self._lines[number]
        for start, old, new in reversed(self._changes.get(number, ())):
            line = line[:start] + new + line[start + len(old) :]
        return line

    def _ended(self, text: str) -> str:
        return text if text.endswith("\n") else text + self._newline

    def _number_at(self, offset: int) -> int:
        return bisect_right(self._starts, offset) - 1

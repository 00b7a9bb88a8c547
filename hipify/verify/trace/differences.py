"""Where one allocation of the live run differs from its partner in the saved run.

Nothing here holds more than a block's values at a time, however much differs.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from hipify.verify.trace.findings import Finding
from hipify.verify.trace.image import BLOCK_SIZE, POISON, Block, BlockStore, Image
from hipify.verify.trace.layouts import POINTER, UNKNOWN, size_of_kind
from hipify.verify.trace.memory import Allocation
from hipify.verify.trace.tolerance import Criteria, Severities, Severity
from hipify.verify.trace.values import FLOAT_KINDS, Values, View, values_in

_DIGITS = {"f8": 17, "f4": 9}
_DIGITS_OF_A_HALF = 5


class Pair(NamedTuple):
    live: Image
    saved: Image


class Mismatch(NamedTuple):
    """Differing values in the block with this index, whose bytes are `actual` and `expected`."""

    block: int
    values: Values
    severities: Severities
    actual: bytes
    expected: bytes

    def bytes_in(self, image: Image) -> bytes:
        return image.blocks[self.block].read()


@dataclass(frozen=True)
class Difference:
    """With `earlier`, the images before a step, only in what that step changed in either run.

    With `span`, only in that part of the allocation. `relocate` adjusts a saved block's pointers.
    """

    allocation: Allocation
    images: Pair
    views: Sequence[View]
    criteria: Criteria
    relocate: Callable[[bytes, bytes], bytes] = lambda saved, live: saved
    earlier: Pair | None = None
    span: range | None = None

    @cached_property
    def worst(self) -> Severity:
        return max(set().union(*self._severities.values()), default=Severity.IRRELEVANT)

    @property
    def matters(self) -> bool:
        return self.worst > Severity.ROUNDED

    def mismatches(self, at_least: Severity = Severity.UNSURE) -> Iterator[Mismatch]:
        for index, present in self._severities.items():
            if all(severity < at_least for severity in present):
                continue
            for mismatch in self._in_block(index):
                chosen = mismatch.severities >= at_least
                if chosen.any():
                    yield mismatch._replace(
                        values=mismatch.values.select(chosen),
                        severities=mismatch.severities[chosen],
                    )

    def mended(self, store: BlockStore, up_to: Severity = Severity.WRONG) -> Image:
        """The live run's image, with the saved run's values in place of those that differ."""
        live, saved = self.images
        replacements: dict[int, Block] = {}
        for index, present in self._severities.items():
            if present and min(present) > up_to:
                continue
            actual = live.blocks[index].read()
            data = bytearray(actual)
            for _, values, severities, _, expected in self._in_block(index):
                chosen = values.select((severities >= Severity.ROUNDED) & (severities <= up_to))
                chosen.put(data, chosen.bits(expected))
            if data == saved.blocks[index].read():
                replacements[index] = saved.blocks[index]  # From now on it is kept only once.
            elif data != actual:
                replacements[index] = store.put(bytes(data))
        return live.with_blocks(replacements)

    @cached_property
    def first(self) -> Mismatch:
        """The first of the worst values, alone."""
        index = next(index for index, present in self._severities.items() if self.worst in present)
        firsts = []
        for mismatch in self._in_block(index):
            values = mismatch.values.select(mismatch.severities == self.worst)
            if len(values.starts):
                firsts.append(mismatch._replace(values=values._replace(starts=values.starts[:1])))
        return min(firsts, key=lambda mismatch: int(mismatch.values.starts[0]))

    @property
    def first_position(self) -> int:
        return self.first.block * BLOCK_SIZE + int(self.first.values.starts[0])

    def describe(self, finding: Finding) -> Finding:
        values = self.first.values
        index, field = values.locate(self.first_position)
        return replace(
            finding,
            parameter=values.view.name,
            index=index,
            member=field.name,
            type=field.type_name,
            actual=_show(values, self.first.actual),
            expected=_show(values, self.first.expected),
            count=self._element_count,
        )

    @cached_property
    def _element_count(self) -> int:
        count, block = 0, None
        # An element may have values of several kinds, and may reach into the next block.
        seen = seen_before = np.empty(0, np.intp)
        for mismatch in self.mismatches(self.worst):
            if mismatch.block != block:
                block, seen_before, seen = mismatch.block, seen[-1:], np.empty(0, np.intp)
            view = mismatch.values.view
            positions = mismatch.block * BLOCK_SIZE + mismatch.values.starts
            elements = positions - (positions - view.origin) % view.layout.size
            elements = elements[np.diff(elements, prepend=elements[0] - 1) != 0]
            elements = elements[~np.isin(elements, np.append(seen_before, seen))]
            count += len(elements)
            seen = np.sort(np.append(seen, elements), kind="stable")
        return count

    @cached_property
    def _severities(self) -> dict[int, set[Severity]]:
        """Those that occur in each block that may differ."""
        indexes = set(self.images.live.unshared_blocks(self.images.saved))
        if self.earlier:
            indexes &= {
                *self.images.live.unshared_blocks(self.earlier.live),
                *self.images.saved.unshared_blocks(self.earlier.saved),
            }
        if self.span is not None:
            first, last = self.span.start // BLOCK_SIZE, (self.span.stop - 1) // BLOCK_SIZE
            indexes = {index for index in indexes if first <= index <= last}
        return {
            index: {
                severity
                for mismatch in self._in_block(index)
                for severity in Severity
                if severity.value in mismatch.severities
            }
            for index in sorted(indexes)
        }

    def _in_block(self, index: int) -> Iterator[Mismatch]:
        actual, saved = (image.blocks[index].read() for image in self.images)
        if actual == saved:
            return
        expected = self.relocate(saved, actual)
        for values in values_in(self.views, index * BLOCK_SIZE, len(actual)):
            values = values.select(values.bits(actual) != values.bits(expected))
            if self.earlier:
                live_before, saved_before = (image.blocks[index].read() for image in self.earlier)
                changed = values.bits(actual) != values.bits(live_before)
                values = values.select(changed | (values.bits(saved) != values.bits(saved_before)))
            if self.span is not None:
                starts = values.starts + index * BLOCK_SIZE
                ends = starts + size_of_kind(values.kind)
                values = values.select((ends > self.span.start) & (starts < self.span.stop))
            if len(values.starts):
                severities = self.criteria.judge(values, actual, expected)
                yield Mismatch(index, values, severities, actual, expected)


def _show(value: Values, data: bytes) -> str:
    start, size = int(value.starts[0]), size_of_kind(value.kind)
    if size > 1 and data[start : start + size] == POISON[:size]:
        return "unwritten"
    (number,) = value.numbers(data).tolist()
    if value.mask:
        return str(number // (value.mask & -value.mask))
    if value.kind in FLOAT_KINDS:
        return f"{number:.{_DIGITS.get(value.kind, _DIGITS_OF_A_HALF)}g}"
    return hex(number) if value.kind in (POINTER, UNKNOWN) else str(number)

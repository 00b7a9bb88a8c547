"""Runs the launch that the program waits in again, to learn why its result differs."""

from dataclasses import replace

import numpy as np

from hipify.verify.trace import excuses
from hipify.verify.trace.differences import Difference
from hipify.verify.trace.findings import Finding
from hipify.verify.trace.image import BLOCK_SIZE, Block, Image
from hipify.verify.trace.memory import Allocation, Memory, Snapshot
from hipify.verify.trace.naming import Names
from hipify.verify.trace.remote import Remote
from hipify.verify.trace.tolerance import TOLERANCES, Severity
from hipify.verify.trace.values import FLOAT_KINDS, as_numbers, float_bits, values_in

UNKNOWN_TYPE = "the type is unknown, and as floats the values would agree"
_ORDER = "the result depends on the order of atomics, or on a clock"
_OTHER_PLACES = "these are the same values in another order"
_SENSITIVE = "a change of the kernel's inputs within the tolerance would make this difference"
# A random perturbation may happen to leave a value alone, but not most of many, nor every time.
_PERTURBATIONS = 4
_FEW_VALUES = 16


class Replays:
    """Of one launch, from `inputs`. Each replay leaves its result in device memory."""

    def __init__(self, remote: Remote, memory: Memory, names: Names, inputs: Snapshot) -> None:
        self._remote, self._memory, self._names, self._inputs = remote, memory, names, inputs
        self._reordered: Snapshot | None = None
        self._can_reorder = False

    def run(self) -> Snapshot:
        return self._run(self._inputs)

    def excuse_for(self, difference: Difference, is_other_gpu: bool) -> str | None:
        """Why the difference may be no fault: "" if it surely is none, and None if it is one."""
        reordered = self._run_in_another_order()[difference.allocation]
        if excuses.is_reordering(difference):
            if excuses.between_replays(difference, reordered).matters:
                return ""
            if not self._can_reorder:
                return _OTHER_PLACES
        # The software device takes the same order each time that it is the same GPU.
        order_repeats = self._can_reorder and not is_other_gpu
        if excuses.depends_on_order(difference, reordered, order_repeats):
            return _ORDER
        if difference.worst is Severity.UNSURE:
            return UNKNOWN_TYPE
        return _SENSITIVE if self._is_within_sensitivity(difference) else None

    def with_writer(self, finding: Finding, address: int) -> Finding:
        """Only the software device can tell."""
        self._memory.restore(self._inputs)
        if not self._remote.replay_as(watched=address):
            return finding
        self._remote.make_call()
        location, thread = self._remote.last_writer()
        if not thread:
            return replace(finding, is_unwritten=True)
        return replace(finding, writer_location=location, writer_thread=thread)

    def _run(self, inputs: Snapshot) -> Snapshot:
        self._memory.restore(inputs)
        self._remote.make_call()
        self._memory.refresh()
        return self._memory.snapshot()

    def _run_in_another_order(self) -> Snapshot:
        if self._reordered is None:
            self._can_reorder = self._remote.replay_as(is_reversed=True)
            self._reordered = self.run()
            self._remote.replay_as()
        return self._reordered

    def _is_within_sensitivity(self, difference: Difference) -> bool:
        """Cancellation magnifies rounding. The kernel itself shows by how much, for each value."""
        input_kinds = {
            field.kind
            for allocation in self._inputs
            for view in self._names.views(allocation)
            for field in view.layout.fields
            if field.kind in FLOAT_KINDS
        }
        if not excuses.has_only_wrong_floats(difference):
            return False
        amplitude = max(TOLERANCES[kind] for kind in input_kinds)
        results = []
        for seed in range(_PERTURBATIONS):
            for signed in (amplitude, -amplitude):
                perturbed = {own: self._perturbed(own, seed, signed) for own in self._inputs}
                results.append(self._run(perturbed)[difference.allocation])
            explained, unexplained = excuses.within_sensitivity(difference, results, amplitude)
            if not unexplained:
                return True
            if unexplained > max(explained, _FEW_VALUES):
                break
        return False

    def _perturbed(self, allocation: Allocation, seed: int, amplitude: float) -> Image:
        image, views = self._inputs[allocation], self._names.views(allocation)
        random = np.random.default_rng([seed, allocation.number])
        blocks: dict[int, Block] = {}
        for index, block in enumerate(image.blocks):
            original = block.read()
            data = bytearray(original)
            for values in values_in(views, index * BLOCK_SIZE, len(data)):
                if values.kind in FLOAT_KINDS:
                    values = values.select(np.isfinite(values.numbers(original)))
                    # Never so small that rounding would undo it.
                    moves = random.uniform(-0.5, 0.5, len(values.starts))
                    factors = 1 + amplitude * (moves + np.copysign(0.5, moves))
                    with np.errstate(over="ignore"):
                        bits = float_bits(values.numbers(original) * factors, values.kind)
                    is_finite = np.isfinite(as_numbers(bits, values.kind))
                    values.select(is_finite).put(data, bits[is_finite])
            if data != original:
                blocks[index] = self._memory.store.put(bytes(data))
        return image.with_blocks(blocks)

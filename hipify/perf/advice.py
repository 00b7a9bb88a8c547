"""What to change in a kernel. `tests/perf/test_advice.py` shows that each change helps."""

from collections import Counter
from collections.abc import Iterator

from hipify.perf.profile import Advice, Kernel
from hipify.tables.shipped import shipped_table

# What wastes less than this share of a kernel's lanes or memory traffic gets no advice.
_NOTABLE_SHARE = 0.2
_NOTABLE_EMULATION = 0.5


def advice_for(kernel: Kernel) -> Iterator[Advice]:
    if kernel.is_library:
        return
    for kind, message in (*_on_registers(kernel), *_on_block_size(kernel)):
        yield Advice(kind, kernel.file, kernel.line, message)
    yield from _on_memory(kernel)
    yield from _on_emulation(kernel)


def _on_registers(kernel: Kernel) -> Iterator[tuple[str, str]]:
    now, bounded = kernel.resources, kernel.when_bounded
    if now and bounded and bounded.vector_spills < now.vector_spills:
        size = kernel.likely_block
        condition = "" if kernel.launches else f", if no block has over {size} threads"
        yield (
            "launch-bounds",
            f"it spills {now.vector_spills} registers. With __launch_bounds__"
            f"({size}) it spills {bounded.vector_spills}{condition}",
        )
    elif now and now.scratch_bytes and not now.vector_spills and kernel.counts.scratch_accesses:
        yield (
            "scratch",
            f"each thread keeps {now.scratch_bytes} bytes in scratch memory. Index its local arrays"
            " only with constants, as in an unrolled loop",
        )


def _on_block_size(kernel: Kernel) -> Iterator[tuple[str, str]]:
    if kernel.resources is None:
        return
    lanes = kernel.resources.wavefront_size
    # A block of one thread is meant to be serial.
    for size in sorted(kernel.block_sizes - {1}):
        idle = -size % lanes
        if idle >= _NOTABLE_SHARE * (size + idle):
            yield (
                "block-size",
                f"a block of {size} threads leaves {idle} of a wavefront's {lanes} lanes idle."
                f" Use a multiple of {lanes}",
            )


def _on_memory(kernel: Kernel) -> Iterator[Advice]:
    whole = kernel.counts
    for file, line, counts, _ in kernel.lines:
        wasted = counts.segments - counts.needed_segments
        if counts.uncoalesced_accesses and wasted >= _NOTABLE_SHARE * whole.segments:
            message = (
                f"this touches {counts.segments / counts.needed_segments:.1f} times the global"
                " memory that it needs. Let neighbouring threads use neighbouring elements"
            )
            yield Advice("uncoalesced", file, line, message)
        turns = whole.shared_accesses + whole.bank_conflicts
        if counts.bank_conflicts and counts.bank_conflicts >= _NOTABLE_SHARE * turns:
            each = counts.bank_conflicts / counts.shared_accesses
            message = (
                f"each access of shared memory has {each:.1f} bank conflicts here."
                " Pad the array's rows by one element"
            )
            yield Advice("bank-conflicts", file, line, message)


def _on_emulation(kernel: Kernel) -> Iterator[Advice]:
    for emulation in shipped_table("behaviour/emulations.yaml")["emulations"]:
        costs: Counter[tuple[str, int]] = Counter()
        for line in kernel.lines:
            costs[line.file, line.line] = sum(line.support.get(h, 0) for h in emulation["headers"])
        share = costs.total() / max(kernel.counts.instructions, 1)
        if share >= _NOTABLE_EMULATION:
            [(place, _)] = costs.most_common(1)
            message = f"{share:.0%} of its instructions emulate {emulation['what']}"
            yield Advice("emulation", *place, f"{message}. {emulation['instead']}")

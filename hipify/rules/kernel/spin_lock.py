"""A loop that waits for a lock is reported, because it can hang an AMD GPU.

NVIDIA GPUs since Volta let each thread of a warp make progress by itself. The lanes of a wavefront
run in step: the one that wins the lock waits at the end of the loop for the others, which wait for
the lock. Two CUDA warps can share a wavefront, so one contender in each warp is already too many.

    while (atomicCAS(lock, 0, 1) != 0) {}      for (bool done = false; !done;) {
    work();                                      if (atomicCAS(lock, 0, 1) == 0) {
    atomicExch(lock, 0);                           work(); atomicExch(lock, 0); done = true;
                                                 }
                                               }

A loop under `if (threadIdx.x == 0)` has one contender in each block, and is not reported.
"""

from collections.abc import Iterator

from hipify.diagnostics import Code
from hipify.rules import rule
from hipify.rules.findings import Finding, Problem
from hipify.rules.kernel._kernel_code import is_built_cuda, plain_calls
from hipify.rules.unit import Unit
from hipify.syntax.expressions import integer
from hipify.syntax.tokens import Source

SPIN_LOCK = Code(
    "HIP304",
    "spin-lock",
    "warning",
    "medium",
    "The loop waits until an atomic takes a lock. If two lanes of one wavefront contend for it, "
    "the winner cannot leave the loop before the loser does, and the kernel hangs. Move the "
    "locked work and the unlock into the loop, or let one thread of each block take the lock.",
)

_LOCKING = frozenset(
    f"atomic{name}{scope}" for name in ("CAS", "Exch") for scope in ("", "_block", "_system")
)


@rule(words=_LOCKING)
def spin_lock(unit: Unit) -> Iterator[Finding]:
    source = unit.source
    for index in plain_calls(source, _LOCKING):
        condition = source.brackets.enclosing(index)
        is_spinning = source[condition - 1] == "while" and _tests_a_flag(source, index)
        if (
            is_spinning
            and is_built_cuda(unit, index)
            and not _is_for_one_thread(source, condition - 1)
        ):
            message = "this loop never ends if two lanes of a wavefront contend for the lock"
            yield Problem(
                SPIN_LOCK, index, message, "Do the locked work and the unlock inside the loop"
            )


def _tests_a_flag(source: Source, call: int) -> bool:
    """A lock holds constants, where a retry loop compares with the value that it last read."""
    value = (source.brackets.arguments(call + 1) or [range(0)])[1:2]
    words = [source[index] for argument in value for index in argument]
    return len(words) == 1 and (integer(words[0]) is not None or words[0].isupper())


def _is_for_one_thread(source: Source, loop: int) -> bool:
    heads = [scope.head for scope in source.scopes.around(loop) if scope.kind == "block"]
    heads.append(range(source.scopes.statement_start(loop), loop))
    texts = ("".join(source.tokens[head.start : head.stop]) for head in heads)
    return any(test in text for text in texts for test in ("threadIdx.x==0", "thread_rank()==0"))

"""An atomic operation between two tests of the same condition keeps the warp together.

A leader clears a slot, all lanes add to it, and the leader reads the sum. Without the barriers,
clang joins the two tests and gives the leader an atomic of its own, so it reads only its own share.

    if (leader) *slot = 0;         if (leader) *slot = 0;
    atomicAdd(slot, value);        __builtin_amdgcn_wave_barrier(); atomicAdd(slot, value); ...
    if (leader) use(*slot);        if (leader) use(*slot);
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache, partial

from hipify.rules import rule
from hipify.rules.findings import Finding
from hipify.rules.kernel._kernel_code import has_kernel_code, is_built_cuda
from hipify.rules.unit import Unit
from hipify.syntax.source import Source

_OPERATIONS = ("Add", "Sub", "Min", "Max", "Inc", "Dec", "And", "Or", "Xor")
_ATOMICS = frozenset(f"atomic{name}{scope}" for name in _OPERATIONS for scope in ("", "_block"))
# It emits no instruction, but clang may not copy it into the arms of a branch.
_BARRIER = "__builtin_amdgcn_wave_barrier"


@rule(_ATOMICS)
def converged_atomic(unit: Unit) -> Iterator[Finding]:
    if not has_kernel_code(unit):
        return
    source = unit.file.source
    repeated_tests = cache(partial(_repeated_tests, source))
    for index in source.find(_ATOMICS):
        is_statement = source[index - 1] in (";", "}") and source[index + 1] == "("
        if not is_statement or source[index - 4] == _BARRIER:
            continue
        end = source.brackets.partner(index + 1) + 1
        if end < index or source[end] != ";" or not is_built_cuda(unit, index):
            continue
        opening = source.brackets.enclosing(index)
        if opening < 0 or source[opening] != "{":
            continue
        is_between = any(index in between for between in repeated_tests(opening))
        if is_between and not _is_for_host(source, index):
            yield unit.wrap(index, end, f"{_BARRIER}(); ", f" {_BARRIER}();")


def _is_for_host(source: Source, index: int) -> bool:
    function = source.scopes.function_around(index)
    return function is not None and any(source[word] == "__host__" for word in function.head)


def _repeated_tests(source: Source, opening: int) -> list[range]:
    """From the first `if` of a block to the last with the same condition, outside inner blocks."""
    places = defaultdict(list)
    index, closing = opening + 1, source.brackets.partner(opening)
    while index < closing:
        if source[index] == "if" and source[index + 1] == "(":
            condition = source.tokens[index + 2 : source.brackets.partner(index + 1)]
            places[tuple(condition)].append(index)
        index = max(index, source.brackets.partner(index)) + 1
    return [range(tests[0], tests[-1]) for tests in places.values() if len(tests) > 1]

"""An atomic operation between two tests of the same condition keeps the warp together.

A leader clears a slot, all lanes add to it, and the leader reads the sum. Without the barriers,
clang joins the two tests and gives the leader an atomic of its own, so it reads only its own share.

    if (leader) *slot = 0;         if (leader) *slot = 0;
    atomicAdd(slot, value);        __builtin_amdgcn_wave_barrier(); atomicAdd(slot, value); ...
    if (leader) use(*slot);        if (leader) use(*slot);
"""

from collections.abc import Iterator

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
    source = unit.file.source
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
        before = _conditions(source, opening + 1, index)
        after = _conditions(source, end + 1, source.brackets.partner(opening))
        if before & after and has_kernel_code(unit) and not _is_for_host(source, index):
            yield unit.wrap(index, end, f"{_BARRIER}(); ", f" {_BARRIER}();")


def _is_for_host(source: Source, index: int) -> bool:
    function = source.scopes.function_around(index)
    return function is not None and any(source[word] == "__host__" for word in function.head)


def _conditions(source: Source, start: int, stop: int) -> set[tuple[str, ...]]:
    """Those of the `if` statements in this range, outside its inner blocks."""
    found = set()
    index = start
    while index < stop:
        if source[index] == "if" and source[index + 1] == "(":
            found.add(tuple(source.tokens[index + 2 : source.brackets.partner(index + 1)]))
        index = max(index, source.brackets.partner(index)) + 1
    return found

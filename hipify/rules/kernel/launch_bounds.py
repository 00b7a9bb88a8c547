"""A kernel with many local values gets launch bounds, if every launch of it is known and small.

Without them, clang allows for blocks of 1,024 threads, and gives a thread at most 128 registers.
nvcc gives it 255. Bounds of 512 threads restore that, and leave room for a block that
[is doubled](waiting_warps.md).

    __global__ void recur(float *y) {    static __global__ __launch_bounds__(512) void recur(...) {
      float state[160];                    float state[160];
    recur<<<blocks, 64>>>(y);            recur<<<blocks, 64>>>(y);

No other file may be able to launch the kernel: it is `static`, in an unnamed namespace, or a
template of a source file. In the file of `main`, any other kernel becomes `static`, so that the
linker would name a launch from elsewhere. For the rest, [`hipify perf`](../perf.md) gives advice.
"""

from collections.abc import Iterator

from hipify.rules import rule
from hipify.rules.editing import fix, wrap
from hipify.rules.findings import Finding
from hipify.rules.kernel.constant_alloca import fixed_allocation
from hipify.rules.questions import is_left_open, uses_of
from hipify.rules.runtime._launches import Launch, launches_in
from hipify.rules.unit import Unit
from hipify.semantics import kinds
from hipify.semantics.nodes import Node
from hipify.semantics.values import callee_of, variable_of
from hipify.syntax.languages import UNIT_SUFFIXES

_BOUNDS = 512
_LARGEST_BLOCK = _BOUNDS // 2
# Of local variables. With less, a kernel seldom needs more than 128 registers.
_MANY_BYTES = 64 * 4
_NOT_TO_BOUND = frozenset({"__launch_bounds__", "__maxnreg__", "__attribute__", "extern", "friend"})


@rule(words={"<<<"})
def launch_bounds(unit: Unit) -> Iterator[Finding]:
    if unit.suffix not in UNIT_SUFFIXES or "__global__" not in unit.source.words:
        return
    by_name: dict[int, list[tuple[Node, Launch]]] = {}
    for launch in (one for uses in launches_in(unit).values() for one in uses):
        kernel = callee_of(launch.call)
        if kernel and kernel.place and kernel.place.file is unit.file:
            by_name.setdefault(kernel.place.first, []).append((kernel, launch))
    for name, uses in by_name.items():
        sizes = [_threads_in(launch.block) for _, launch in uses]
        if not all(size and size <= _LARGEST_BLOCK for size in sizes):
            continue
        if max(_local_bytes(kernel) for kernel, _ in uses) < _MANY_BYTES:
            continue
        if _is_only_launched(unit, name, [launch for _, launch in uses]):
            yield from _bounded(unit, name, uses[0][0])


def _bounded(unit: Unit, name: int, kernel: Node) -> Iterator[Finding]:
    source, head = unit.source, _head_of(unit, name)
    words = {source[index] for index in head}
    if "__global__" not in words or words & _NOT_TO_BOUND or kernel.owner.kind == kinds.LINKAGE:
        return
    is_unnamed = kernel.owner.kind == kinds.NAMESPACE and not kernel.owner.spelling
    is_private = "static" in words or is_unnamed or kernel.template is not None
    if not (is_private or _defines_main(unit)):
        return
    marker = unit.text(next(index for index in head if source[index] == "__global__"))
    storage = "" if is_private else "static "
    yield fix(marker, wrap(marker, storage, f" __launch_bounds__({_BOUNDS})"))


def _head_of(unit: Unit, name: int) -> range:
    """The tokens of a declaration before its name."""
    start = name
    while start > 0 and unit.source[start - 1] not in (";", "{", "}"):
        if unit.source.directive_at(start - 1):
            break
        start -= 1
    return range(start, name)


def _defines_main(unit: Unit) -> bool:
    functions = unit.program.nodes(kinds.FUNCTION) if "main" in unit.source.words else []
    places = (function.place for function in functions if function.body)
    return any(place and place.file is unit.file and place.words == ["main"] for place in places)


def _is_only_launched(unit: Unit, name: int, launches: list[Launch]) -> bool:
    """Whether each other mention of the name, here or in a header, is one of these launches."""
    word = unit.source[name]
    if any(word in header.source.words for header in unit.headers):
        return False
    calls = {launch.call for launch in launches}
    for index in unit.source.find(word):
        token = unit.text(index)
        if index == name:
            continue
        uses = [] if is_left_open(unit, token) else uses_of(unit, token)
        launched = [use for use in uses if use.user in calls]
        # A template's own text has a use too, beside those of its instantiations.
        others = [use for use in uses if use not in launched and use.type.is_known]
        if others or not launched:
            return False
    return True


def _threads_in(size: Node) -> int | None:
    """Of a number or a `dim3` that constants make, directly or through a local variable."""
    node = size.ignore_paren_casts
    if node.value is not None:
        return int(node.value)
    if node.kind == kinds.LIST or (node.kind == kinds.CALL and node.cuda_name == "dim3"):
        threads = 1
        for part in node.operands if node.kind == kinds.LIST else node.arguments:
            if (factor := _threads_in(part)) is None:
                return None
            threads *= factor
        return threads
    if node.kind in kinds.CASTS:
        return _threads_in(node.operands[-1])
    variable = variable_of(node) if node.kind == kinds.NAME else None
    if variable is None or variable.kind != kinds.VARIABLE or not _never_changes(variable):
        return None
    return _threads_in(variable.initializer) if variable.initializer else None


def _never_changes(variable: Node) -> bool:
    """It is constant, or local and only ever read."""
    if variable.is_constant:
        return True
    if variable.function is None:
        return False
    names = (name for name in variable.function.walk(kinds.NAME) if name.referenced is variable)
    return all(map(_is_only_read, names))


def _is_only_read(name: Node) -> bool:
    """Clang converts an lvalue to read it, and to bind it to a reference to const."""
    whole = name.parent if name.parent and name.parent.kind == kinds.MEMBER else name
    return whole.parent is not None and whole.parent.kind == kinds.IMPLICIT


def _local_bytes(kernel: Node) -> int:
    """Of its variables, and of those of the functions that it calls."""
    functions, total = [kernel], 0
    for function in functions:
        for variable in function.walk(kinds.VARIABLE):
            if variable.is_local and not variable.has(kinds.SHARED_QUALIFIER):
                total += max(variable.type.size, 0)
            if allocation := fixed_allocation(variable):
                total += int(allocation.arguments[0].value or 0)
        callees = filter(None, map(callee_of, function.walk(kinds.CALL)))
        functions += (callee for callee in dict.fromkeys(callees) if callee not in functions)
    return total

"""A grid with 2³² threads or more along x is folded into two dimensions, or stops the program.

An AMD GPU counts those threads in 32 bits, and ROCm runs the low bits of a larger count.

    __global__ void clear(char *p) {     __global__ void clear(char *p) {
                                           HIPIFY_UNFOLD_GRID;
    clear<<<blocks, 256>>>(p);           clear<<<hipify::fold_if_wide(blocks, 256), 256>>>(p);

A launch is folded where constants make it that wide, or where both the host and the kernel count
in 64 bits. That needs the kernel, and each function below it that reads `blockIdx` or `gridDim`,
in the same file. Any other launch that may be so wide stays as it is, and the file gets a header
that ends the program with a message if it ever is.
"""

from collections.abc import Iterator

from hipify.diagnostics import Code
from hipify.rules import rule
from hipify.rules.editing import opening_statement, span
from hipify.rules.findings import Edit, Finding, Fix, Need, Problem
from hipify.rules.kernel._kernel_code import is_built_cuda
from hipify.rules.runtime._grid_sizes import counts_in_64_bits, is_too_wide, may_be_too_wide
from hipify.rules.runtime._launches import Launch, launches_in
from hipify.rules.unit import Unit
from hipify.semantics import kinds
from hipify.semantics.nodes import Node
from hipify.semantics.origin import Origin
from hipify.semantics.values import callee_of
from hipify.syntax.launches import find_launches

GRID_TOO_WIDE = Code(
    "HIP441",
    "grid-too-wide",
    "error",
    "medium",
    "The launch has 2³² threads or more along x, which an AMD GPU cannot count, and the kernel "
    "reads its place in the grid in a way that cannot be rewritten. Launch fewer blocks, and have "
    "each loop over the work of several.",
)

_UNFOLD = "HIPIFY_UNFOLD_GRID"
_PLACE = ("blockIdx", "gridDim")
_CHANGES = frozenset({"++", "--", "=", "+=", "-=", "*=", "/=", "<<=", ">>=", "#", "{"})


@rule(words={"<<<", "<<", "<"})
def wide_grid(unit: Unit) -> Iterator[Finding]:
    openings = [launch.opening for launch in find_launches(unit.source)]
    folds: list[Edit] = []
    for opening in openings if _UNFOLD not in unit.source.words else ():
        if not is_built_cuda(unit, opening.start) or _is_small_number(unit, opening.stop):
            continue
        uses = launches_in(unit).get(opening.start, [])
        if uses and not any(may_be_too_wide(use.grid, use.block) for use in uses):
            continue
        edits = _folded(unit, uses)
        folds += edits
        if not edits and any(is_too_wide(use.grid, use.block) for use in uses):
            message = "this launch has 2^32 threads or more along x, which AMD GPUs cannot count"
            yield Problem(GRID_TOO_WIDE, opening.start, message, "Launch fewer blocks that loop")
        elif not edits:
            yield Need("grid_limit.h", opening.start, is_device_code=True)
    if folds:
        first = unit.source.index_at(min(edit.start for edit in folds))
        yield Fix((*dict.fromkeys(folds), Need("folded_grid.h", first, is_device_code=True)))


def _is_small_number(unit: Unit, index: int) -> bool:
    """A grid such as `1`, which needs no parse."""
    width = unit.source[index]
    return unit.source[index + 1] == "," and width.isdecimal() and int(width) < 2**22


def _folded(unit: Unit, uses: list[Launch]) -> list[Edit]:
    """Empty if the launch is not to be folded, or cannot be."""
    edits = []
    for use in uses:
        kernel = callee_of(use.call)
        readers = _readers(unit, kernel) if kernel else None
        if kernel is None or readers is None:
            return []
        counts_widely = counts_in_64_bits(use.grid) and any(map(_widens_block_index, readers))
        grid, block = use.grid.text, use.block.text
        if not (grid and block and (counts_widely or is_too_wide(use.grid, use.block))):
            return []
        if grid.is_in_macro or not _is_repeatable(use.block) or grid.words[0] == "{":
            return []
        edits.append(
            Edit(*span(grid), ("hipify::fold_if_wide(", span(grid), ", ", span(block), ")"))
        )
        for function in (kernel, *readers):
            opening = function.body.text if function.body else None
            if not opening or opening.file is not unit.file or opening.words[0] != "{":
                return []
            edits.append(opening_statement(unit.source, opening.first, f"{_UNFOLD};"))
    return edits


def _is_repeatable(block: Node) -> bool:
    words = block.text.words if block.text else []
    calls = (call for call in block.walk(kinds.CALL) if call.cuda_name != "dim3")
    return _CHANGES.isdisjoint(words) and all(call.value is not None for call in calls)


def _readers(unit: Unit, kernel: Node) -> list[Node] | None:
    """The functions that read their place in the grid. None if code out of sight may."""
    if "cooperative_groups" in unit.facts.libraries:
        return None
    functions, readers = [kernel], []
    for function in functions:
        body = function.body
        if body is None or any(function.walk(kinds.ASSEMBLY)):
            return None
        for call in function.walk(kinds.CALL):
            if callee := callee_of(call):
                functions += [] if callee in functions else [callee]
            elif call.origin is not Origin.CUDA and not _is_harmless(call):
                return None
        reads = [name for name in function.walk(kinds.NAME) if name.cuda_name in _PLACE]
        if reads and (function.runs_on_host or not all(_is_in(read, body) for read in reads)):
            return None
        readers += [function] if reads else []
    return readers


def _is_harmless(call: Node) -> bool:
    """A function of the C++ library that takes no code to call, or one that the compiler wrote."""
    callee = call.referenced
    if callee is None or callee.kind not in kinds.FUNCTIONS:
        return False
    takes_numbers = all(argument.type.is_number for argument in call.arguments)
    return (callee.place is None and takes_numbers) or callee.kind == kinds.CONSTRUCTOR


def _is_in(read: Node, body: Node) -> bool:
    """Whether a variable that opens the body would be seen: not in a lambda or an initialiser."""
    holders = (node for node in read.ancestors() if node is body or node.kind == kinds.LAMBDA)
    return next(holders, None) is body


def _widens_block_index(function: Node) -> bool:
    """Whether `blockIdx.x` becomes a 64-bit number before anything can overflow."""
    for name in function.walk(kinds.NAME):
        if name.cuda_name == "blockIdx":
            member = name.user
            widened = (member.with_paren_casts, member.user)
            if any(node.type.bits == 64 for node in widened):
                return True
    return False

"""Whether a launch may have more threads along x than an AMD GPU can count."""

from hipify.semantics import kinds
from hipify.semantics.nodes import Node
from hipify.semantics.values import variable_of, writes_in, writes_to

_MOST_THREADS = 2**32 - 1
_WIDEST_GRID = 2**31 - 1
_WIDEST_BLOCK = 1024
_DEEPEST = 6


def may_be_too_wide(grid: Node, block: Node) -> bool:
    threads = min(_highest(block), _WIDEST_BLOCK)
    widths = _values(grid, _DEEPEST)
    return not all(
        _highest(width) * threads <= _MOST_THREADS or _covers_32_bit_count(width, block)
        for width in widths
    )


def is_too_wide(grid: Node, block: Node) -> bool:
    """Whether constants show that it is, in a launch that CUDA accepts."""
    widths, threads = (
        [int(value.value or 0) for value in _values(size, _DEEPEST)] for size in (grid, block)
    )
    return max(widths) <= _WIDEST_GRID and min(widths) * min(threads) > _MOST_THREADS


def counts_in_64_bits(grid: Node) -> bool:
    """Whether the width is worked out from a 64-bit number that is not constant."""
    return any(
        part.value is None and part.type.bits == 64
        for width in _values(grid, _DEEPEST)
        for part in width.walk(kinds.NAME, kinds.MEMBER, kinds.CALL)
    )


def _values(expression: Node, depth: int) -> list[Node]:
    """What a number, or the `x` of a `dim3`, may be. Only local variables are followed."""
    node = expression.ignore_paren_casts
    earlier = _earlier_values(node) if depth and node.value is None else []
    return [value for step in earlier for value in _values(step, depth - 1)] or [node]


def _earlier_values(node: Node) -> list[Node]:
    if node.kind == kinds.CONDITIONAL:
        return node.operands[1:]
    if node.kind in kinds.CASTS:
        return node.operands[-1:]
    if node.kind == kinds.LIST:
        return node.operands[:1]
    if node.kind == kinds.CALL and node.cuda_name == "dim3":
        return node.arguments[:1]
    if node.kind == kinds.MEMBER and node.cuda_name == "x":
        return node.operands
    variable = variable_of(node) if node.kind == kinds.NAME else None
    if not (variable and variable.kind == kinds.VARIABLE and variable.function):
        return []
    changes = [*writes_to(variable)]
    for field, writes in writes_in(variable.function).items():
        if field.kind == kinds.FIELD and field.name == "x":
            changes += (write for write in writes if _object_of(write.place) is variable)
    values = [change.value for change in changes if change.value]
    return values if len(values) == len(changes) else []


def _object_of(write: Node) -> Node | None:
    """The variable of which a field is written."""
    fields = (
        child.ignore_paren_casts
        for child in write.children
        if child.ignore_paren_casts.kind == kinds.MEMBER
    )
    return next((variable_of(field.operands[0]) for field in fields if field.operands), None)


def _highest(expression: Node, depth: int = _DEEPEST) -> int:
    return max(_own_highest(value, depth - 1) for value in _values(expression, depth))


def _own_highest(node: Node, depth: int) -> int:
    if node.value is not None:
        return int(abs(node.value)) + isinstance(node.value, float)
    bits = node.type.bits or 64
    largest: int = 2 ** (bits - (not node.type.is_unsigned)) - 1
    if depth <= 0:
        return largest
    if node.kind == kinds.CALL and node.name == "min" and node.arguments:
        return min(_highest(argument, depth) for argument in node.arguments)
    if node.kind != kinds.BINARY:
        return largest
    left, right = (_highest(operand, depth) for operand in node.children)
    divisor = _lowest(node.children[1])
    results = {"+": left + right, "*": left * right, "/": left // divisor, "%": right}
    results |= {"-": largest if node.type.is_unsigned else left, ">>": left >> min(divisor - 1, 64)}
    return min(results.get(node.operator, largest), largest)


def _lowest(divisor: Node) -> int:
    return max(min(int(value.value or 1) for value in _values(divisor, _DEEPEST)), 1)


def _covers_32_bit_count(width: Node, block: Node) -> bool:
    """`(n + threads - 1) / threads`, whatever the number of threads is."""
    if width.operator != "/" or width.type.bits != 32:
        return False
    divisors, threads = (_values(size, _DEEPEST) for size in (width.children[1], block))
    if len(divisors) != 1 or len(threads) != 1:
        return False
    variable = variable_of(divisors[0])
    return divisors == threads or (variable is not None and variable is variable_of(threads[0]))

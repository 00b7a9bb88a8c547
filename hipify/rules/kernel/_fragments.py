"""Whether a function relies on which lane holds which element of a WMMA fragment."""

import re
from collections.abc import Iterator
from itertools import takewhile

from hipify.rules.kernel._kernel_code import WARP_WORDS
from hipify.semantics import kinds
from hipify.semantics.nodes import Node
from hipify.semantics.origin import Origin
from hipify.semantics.threads import Frame, Variation, parts_of_if
from hipify.semantics.types import Type
from hipify.semantics.values import callee_of, variable_of, writes_in

_FRAGMENT = "nvcuda::wmma::fragment<"
_ACCUMULATOR = re.compile(rf"{_FRAGMENT}nvcuda::wmma::accumulator, (\d+, \d+, \d+), (.+?)[,>]")
_WARP_WIDE = frozenset({"load_matrix_sync", "store_matrix_sync", "mma_sync", "bmma_sync"})
_SIZES = frozenset({"num_elements", "num_storage_elements"})
_ELEMENTS = 8
_ACROSS_LANES = re.compile(r"shfl|ballot|reduce|scan|match|any|all|atomic|printf", re.IGNORECASE)
_JUMPS = (kinds.BREAK, kinds.RETURN, kinds.GOTO)


def holds_fragments(kind: Type, depth: int = 8) -> bool:
    """Whether it is a fragment, or leads to one through pointers, arrays and fields."""
    if kind.is_pointer or kind.is_array:
        return holds_fragments(kind.inner, depth)
    if kind.cuda_name or not kind.is_record or depth == 0:
        return kind.cuda_name.startswith(_FRAGMENT)
    return any(holds_fragments(field.type, depth - 1) for field in kind.fields)


def relies_on_layout(frame: Frame) -> bool:
    function = frame.function
    if any(map(_reinterprets, function.walk(kinds.IMPLICIT, *kinds.CASTS))):
        return True
    loops = {_loop_over(array) for array in function.walk(kinds.MEMBER) if _is_elements(array)}
    if not all(loop and _treats_elements_alike(frame, loop) for loop in loops):
        return True
    # A call may copy a fragment, or pass it to such a loop.
    calls = (call for call in function.walk(kinds.CALL) if _passes_fragments(call))
    return not all(_is_reached_by_whole_warps(frame, node) for node in (*loops, *calls) if node)


def _reinterprets(cast: Node) -> bool:
    operands = cast.operands
    if not operands or cast.type.name in ("void", "bool"):
        return False
    return holds_fragments(operands[-1].type) and not _is_same_thing(operands[-1].type, cast.type)


def _is_same_thing(one: Type, other: Type) -> bool:
    """Whether they differ at most as an array differs from a pointer."""
    if (one.is_pointer or one.is_array) and (other.is_pointer or other.is_array):
        return _is_same_thing(one.inner, other.inner)
    return one.name == other.name


def _is_elements(member: Node) -> bool:
    """Whether it is a fragment's `x`."""
    return member.cuda_name == "x" and _whole(member).cuda_name.startswith(_FRAGMENT)


def _whole(member: Node) -> Type:
    kind = member.operands[0].type if member.operands else member.type
    return kind.inner if kind.is_pointer else kind


def _passes_fragments(call: Node) -> bool:
    return not call.cuda_name.endswith("_sync") and any(
        holds_fragments(node.type) for node in call.operands if node.kind != kinds.MEMBER
    )


def _loop_over(array: Node) -> Node | None:
    """For `fragment.x[i]`, the loop that takes `i` through all the elements."""
    subscript = array.user
    index = subscript.operands[-1].ignore_paren_casts if subscript.kind == kinds.SUBSCRIPT else None
    counter = variable_of(index) if index and index.kind == kinds.NAME else None
    loop = counter.parent.parent if counter and counter.parent else None
    if not (counter and loop and loop.kind == kinds.FOR and len(loop.children) == 4):
        return None
    _, condition, step, _ = loop.children
    if condition.operator not in ("<", "!=") or step.operator != "++":
        return None
    counted, bound = (operand.ignore_paren_casts for operand in condition.operands)
    starts_at_zero = counter.initializer is not None and counter.initializer.value == 0
    is_whole = bound.cuda_name in _SIZES or bound.value == _ELEMENTS
    is_counted = variable_of(counted) is counter is variable_of(step.operands[0])
    return loop if starts_at_zero and is_whole and is_counted else None


def _treats_elements_alike(frame: Frame, loop: Node) -> bool:
    counter, body = loop.children[0].children[0], loop.children[-1]
    arrays = [member for member in body.walk(kinds.MEMBER) if _is_elements(member)]
    subscripts = {array.user for array in arrays}
    uses = (name for name in body.walk(kinds.NAME) if name.referenced is counter)
    if not all(use.user in subscripts for use in uses) or any(body.walk(*_JUMPS)):
        return False
    if any(subscript.user.operator == "&" for subscript in subscripts):
        return False
    fragments = {variable_of(array) for array in arrays}
    return _share_a_layout(arrays) and _is_same_in_each_lane(frame, body, fragments, set())


def _share_a_layout(arrays: list[Node]) -> bool:
    """Whether all are accumulators of one shape, and hold all integers or all real numbers."""
    matches = [_ACCUMULATOR.match(_whole(array).name) for array in arrays]
    layouts = {(match[1], match[2] == "int") for match in matches if match}
    return all(matches) and len(layouts) == 1


def _is_same_in_each_lane(
    frame: Frame, code: Node, writable: set[Node | None], seen: set[Frame]
) -> bool:
    """Whether the code ignores the lane, and keeps nothing from one element to the next."""
    own = set(code.walk(*kinds.VARIABLES))
    if any(code.walk(kinds.ASSEMBLY)) or not writes_in(code).keys() <= own | writable:
        return False
    if any(map(_writes_through_pointer, code.walk(kinds.BINARY, kinds.COMPOUND_ASSIGNMENT))):
        return False
    if not all(_is_uniform(frame, name) for name in _values_read(code)):
        return False
    for call in code.walk(kinds.CALL):
        if call.origin is Origin.UNKNOWN or call.name in WARP_WORDS:
            return False
        if call.cuda_name and _ACROSS_LANES.search(call.cuda_name):
            return False
        callee = frame.called_at(call) if callee_of(call) else None
        if callee and callee not in seen:
            seen.add(callee)
            if not _is_same_in_each_lane(callee, callee.function, set(), seen):
                return False
    return True


def _writes_through_pointer(operation: Node) -> bool:
    is_assignment = operation.kind == kinds.COMPOUND_ASSIGNMENT or operation.operator == "="
    return is_assignment and variable_of(operation.children[0]) is None


def _values_read(code: Node) -> Iterator[Node]:
    names = code.walk(kinds.NAME, kinds.MEMBER)
    return (name for name in names if name.type.is_scalar and not _is_elements(name))


def _is_uniform(frame: Frame, value: Node) -> bool:
    return frame.variation(value) <= Variation.BY_WARP


def _is_reached_by_whole_warps(frame: Frame, node: Node) -> bool:
    """A statement around a warp-wide call must be reached by whole warps, whatever it tests."""
    around = takewhile(lambda outer: not _has_warp_wide_call(outer), node.ancestors())
    branches = [outer for outer in around if outer.kind == kinds.IF]
    if not _has_warp_wide_call(frame.function):
        branches += (
            branch for branch in frame.function.walk(kinds.IF) if any(branch.walk(*_JUMPS))
        )
    return all(_is_uniform(frame, parts_of_if(branch)[0]) for branch in branches)


def _has_warp_wide_call(code: Node) -> bool:
    return any(call.cuda_name in _WARP_WIDE for call in code.walk(kinds.CALL))

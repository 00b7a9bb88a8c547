"""The calls in which the threads of a warp or of a block meet."""

import re
from collections.abc import Iterable, Iterator
from enum import IntEnum

from hipify.rules.kernel._kernel_code import WARP_WORDS
from hipify.semantics import kinds
from hipify.semantics.nodes import Node
from hipify.semantics.values import callee_of, origins

BLOCK_BARRIERS = frozenset(f"__syncthreads{form}" for form in ("", "_and", "_or", "_count"))
WARP_COLLECTIVES = frozenset(word for word in WARP_WORDS if word.endswith("_sync")) | {"__syncwarp"}
GROUP_COLLECTIVES = frozenset(
    {"sync", "shfl", "shfl_up", "shfl_down", "shfl_xor", "any", "all", "ballot", "match_any"}
    | {"match_all", "reduce", "inclusive_scan", "exclusive_scan"}
)
_MASKLESS = frozenset({"__shfl", "__shfl_up", "__shfl_down", "__shfl_xor", "mma_sync"})
_BLOCK_ASSEMBLY = re.compile(r"\b(bar|barrier)(\.cta)?\.(sync|red)")
_WARP_ASSEMBLY = re.compile(r"\b(shfl|vote|match|redux|mma|ldmatrix|bar\.warp)\.")
_DEEPEST_CALL = 4


class Meeting(IntEnum):
    NONE = 0
    # Of whichever lanes happen to be there, as under `__activemask()`.
    PRESENT_LANES = 1
    WARP = 2
    BLOCK = 3


def widest_meeting(code: Iterable[Node], depth: int = _DEEPEST_CALL) -> Meeting:
    """Also in the functions that the code calls."""
    return max((found for node in code for found in _meetings(node, depth)), default=Meeting.NONE)


def _meetings(code: Node, depth: int) -> Iterator[Meeting]:
    for node in code.walk(kinds.CALL, kinds.ASSEMBLY):
        if depth and (callee := callee_of(node)):
            yield node.tree.remembered(_in_function, callee, depth - 1)
        else:
            yield meeting_at(node)


def _in_function(function: Node, depth: int) -> Meeting:
    return widest_meeting([function], depth)


def meeting_at(node: Node) -> Meeting:
    """That of one of CUDA's own functions, or of inline PTX."""
    if node.kind == kinds.ASSEMBLY:
        text = assembly_of(node)
        if _BLOCK_ASSEMBLY.search(text):
            return Meeting.BLOCK
        return Meeting.WARP if _WARP_ASSEMBLY.search(text) else Meeting.NONE
    name, callee = node.cuda_name, node.referenced
    if not name or callee is None:
        return Meeting.NONE
    if name in BLOCK_BARRIERS or callee.owner.name == "BlockCollective":
        return Meeting.BLOCK
    if name in WARP_COLLECTIVES:
        masks = origins(node.arguments[0]) if node.arguments else ()
        is_open = any(mask.cuda_name == "__activemask" for mask in masks)
        return Meeting.PRESENT_LANES if is_open else Meeting.WARP
    if name in GROUP_COLLECTIVES and (group := subject_of(node)):
        kind = group.ignore_paren_casts.type.name
        if "thread_block_tile" in kind:
            return Meeting.WARP
        if "coalesced_group" in kind:
            return Meeting.PRESENT_LANES
        return Meeting.BLOCK if kind.startswith("cooperative_groups::") else Meeting.NONE
    return Meeting.WARP if name in _MASKLESS else Meeting.NONE


def subject_of(call: Node) -> Node | None:
    """The object of a method, or else the first argument."""
    callee = call.children[0].ignore_paren_casts if call.children else None
    if callee and callee.kind == kinds.MEMBER and callee.operands and callee.name == call.name:
        return callee.operands[0]
    return call.arguments[0] if call.arguments else None


def assembly_of(statement: Node) -> str:
    """The words of an `asm` statement, also where a macro holds it."""
    if (keyword := statement.token) is None:
        return ""
    source, opening = keyword.file.source, keyword.first
    while source[opening] not in ("(", ""):
        opening += 1
    return " ".join(keyword.at(opening, source.brackets.partner(opening)).words)

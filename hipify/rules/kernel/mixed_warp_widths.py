"""A branch for AMD that sets a warp size of 64 is reported, where shared code gets warps of 32.

    #ifdef __HIP_PLATFORM_AMD__
    #define WARP_SIZE 64
    #endif
    sum += __shfl_xor_sync(FULL_MASK, sum, WARP_SIZE / 2);    // stays within 32 lanes

The file is parsed for both vendors, and the rule looks for a number that doubles, in a function
that uses a warp. Such a program was written for both widths, and `--warp native` suits it.
"""

from collections.abc import Iterator

from hipify.diagnostics import Code
from hipify.rules import rule
from hipify.rules.findings import Finding, Problem
from hipify.rules.kernel._kernel_code import (
    WARP_WORDS,
    warp_uses,
)
from hipify.rules.unit import Unit
from hipify.semantics import kinds
from hipify.semantics.file import File
from hipify.semantics.nodes import Node
from hipify.semantics.regions import Region
from hipify.semantics.text import Text
from hipify.semantics.tree import Tree

MIXED_WARP_WIDTHS = Code(
    "HIP303",
    "mixed-warp-widths",
    "warning",
    "medium",
    "The program has a branch for AMD that sets its warp size to the hardware's, and shared code "
    "whose warp functions are converted to work on 32 lanes. On a 64-lane GPU the two disagree. "
    "Convert with `--warp native` if the shared code was written for both widths; otherwise set "
    "that size to 32.",
)

_HARDWARE_WIDTHS = frozenset(
    {"64", "warpSize", "__AMDGCN_WAVEFRONT_SIZE", "__AMDGCN_WAVEFRONT_SIZE__"}
)
# A number on NVIDIA, and what it would be for twice the lanes.
_DOUBLED = {32: 64, 31: 63, 16: 32, 5: 6}


@rule(words=WARP_WORDS, when=("warp", "cuda"))
def mixed_warp_widths(unit: Unit) -> Iterator[Finding]:
    uses = warp_uses(unit)
    if (
        not uses
        or not any(map(_has_width_for_hip, (unit.file, *unit.headers)))
        or not unit.program.trees
    ):
        return
    on_amd = {place: node.value for place, node in _numbers(unit.program.for_hip()).items()}
    for place, node in _numbers(unit.program.trees[0]).items():
        wider = _DOUBLED.get(int(node.value or 0))
        body = node.function.text if node.function else None
        if (
            wider is None
            or on_amd.get(place) != wider
            or place.words == ["warpSize"]
            or body is None
        ):
            continue
        if inside := [
            use for use in uses if body.file is unit.file and body.first <= use.first <= body.last
        ]:
            message = (
                f"`{inside[0].row.name}` works on 32 lanes, while the program's AMD branch sets "
                f"`{place.words[0]}` to the hardware's width"
            )
            yield Problem(
                MIXED_WARP_WIDTHS,
                inside[0].first,
                message,
                "Convert with --warp native, or set it to 32",
            )
            return


def _has_width_for_hip(file: File) -> bool:
    return any(file.regions.at(index) is Region.HIP for index in file.source.find(_HARDWARE_WIDTHS))


def _numbers(tree: Tree) -> dict[Text, Node]:
    nodes = tree.nodes(kinds.NAME, kinds.INTEGER, kinds.CALL, kinds.MEMBER)
    return {node.place: node for node in nodes if node.place and node.type.bits}

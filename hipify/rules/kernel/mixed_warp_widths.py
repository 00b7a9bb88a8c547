"""A branch for AMD that sets a warp size of 64 is reported, where shared code gets warps of 32.

    #ifdef __HIP_PLATFORM_AMD__
    #define WARP_SIZE 64
    #endif
    sum += __shfl_xor_sync(FULL_MASK, sum, WARP_SIZE / 2);    // stays within 32 lanes

Such a program was written for both widths, and `--warp native` suits it.
"""

import re
from collections.abc import Iterator

from hipify.diagnostics import Code
from hipify.rules import rule
from hipify.rules.findings import Finding, Problem
from hipify.rules.kernel._kernel_code import WARP_WORDS, warp_uses
from hipify.rules.unit import Unit
from hipify.semantics.regions import Region
from hipify.semantics.workspace import File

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


@rule(words=WARP_WORDS, when=("warp", "cuda"))
def mixed_warp_widths(unit: Unit) -> Iterator[Finding]:
    names = (name for file in (unit.file, *unit.headers) for name in _hardware_width_names(file))
    if (uses := warp_uses(unit)) and (name := next(names, None)):
        message = (
            f"`{uses[0].row.name}` works on 32 lanes, while the program's AMD branch sets "
            f"`{name}` to the hardware's width"
        )
        way_out = "Convert with --warp native, or set it to 32"
        yield Problem(MIXED_WARP_WIDTHS, uses[0].first, message, way_out)


def _hardware_width_names(file: File) -> Iterator[str]:
    source = file.source
    for index in source.find(_HARDWARE_WIDTHS):
        name = source[index - 2] if source[index - 1] in ("=", "(", "{") else source[index - 1]
        if re.search("(?i)warp|wave", name) and file.regions.at(index) is Region.HIP:
            yield name

"""Textures and surfaces are reported, because AMD's Instinct MI300 and later have none.

The code converts, and builds for other AMD GPUs. It is an error when `--arch` names a GPU without
them, and a note when no GPU is named.
"""

from collections.abc import Iterator

from hipify.diagnostics import Code
from hipify.rules import rule
from hipify.rules.findings import Finding, Problem
from hipify.rules.unit import Unit

NO_TEXTURES = Code(
    "HIP430",
    "no-textures",
    "error",
    "medium",
    "The GPU that the conversion is for has no texture units, and ROCm refuses these functions "
    "there. Read the memory through a pointer, and do any clamping or filtering in the kernel.",
)
NEEDS_TEXTURES = Code(
    "HIP431",
    "needs-textures",
    "note",
    "none",
    "The file reads textures or surfaces. That builds for gfx90a and for Radeon GPUs, and not for "
    "gfx942 or gfx950. Name your GPUs with `--arch` to get an error or nothing instead.",
)

_SHAPES = ("1D", "2D", "3D", "1DLayered", "2DLayered", "Cubemap", "CubemapLayered")
_FUNCTIONS = frozenset(
    {f"tex{shape}{form}" for shape in _SHAPES for form in ("", "Lod", "Grad")}
    | {f"surf{shape}{access}" for shape in _SHAPES for access in ("read", "write")}
    | {"tex1Dfetch", "tex2Dgather"}
)
_WITHOUT_TEXTURES = ("gfx94", "gfx95")


@rule(words=_FUNCTIONS)
def texture_hardware(unit: Unit) -> Iterator[Finding]:
    source = unit.source
    calls = [
        index
        for index in source.find(_FUNCTIONS)
        if source[index + 1] in ("(", "<") and source[index - 1] not in (".", "->")
    ]
    lacking = [name for name in unit.settings.arch if name.startswith(_WITHOUT_TEXTURES)]
    if lacking:
        for index in calls:
            message = f"`{source[index]}` needs texture units, which {lacking[0]} lacks"
            yield Problem(NO_TEXTURES, index, message, "Read the memory through a pointer")
    elif calls and not unit.settings.arch:
        message = "textures and surfaces do not exist on gfx942 and gfx950"
        yield Problem(NEEDS_TEXTURES, calls[0], message)
